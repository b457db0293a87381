package recording

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// A Summary is the part of a report that a widget's host page is given.
type Summary struct {
	Outcome judge.Outcome `json:"outcome"`
	Task    judge.Task    `json:"task"`
	// N is the smallest size that fails, the largest that was right, or one that was run.
	N int `json:"n"`
	// Lines are up to three line numbers, from 1, the line to change first. It is never nil.
	Lines []int `json:"lines"`
	// Board says whether the search could be drawn.
	Board    bool   `json:"board"`
	Headline string `json:"headline"`
}

// A Report is all that there is to say about a program. Its texts quote the
// program and its values, so they must be shown as text.
type Report struct {
	Summary
	Language language.Language
	// Cause names the kind of fault, in words that are the same for every program that has it. It is empty if no fault was found.
	Cause string
	// Doubt says why a marker should look at a program that is right, if there is a reason.
	Doubt string
	// Explanation says what goes wrong, and Pointers lead to its moments in the run.
	Explanation words.Text
	Pointers    []Pointer
	// Marks annotate the source. The first is on the line to change.
	Marks []Mark
	// Fix, if set, has been run and found right. The texts above do not give it away.
	Fix *Fix
	// Notes are further remarks, a paragraph each.
	Notes []words.Text
	// Sizes are those that were run, from the smallest. A size that the program declines is unclear.
	Sizes []judge.Size
	// Starts are the ways to start the program, and Readings are the ways to read the board from
	// its recording. Start and Reading are the IDs of those in use, if any.
	Starts, Readings []Option
	Start, Reading   string
}

// A Fix is a small change that makes a program right.
type Fix struct {
	// Source is the whole program with the change, and Text describes the change.
	Source string
	Text   words.Text
}

// An Option is something that the learner can pick. Its label ends the sentence
// "It is started by …" or "The board is read from …".
type Option struct {
	ID    string
	Label words.Text
}

// A Pointer is a button that leads to a moment of the run.
type Pointer struct {
	Label   string
	Moment  int
	Caption words.Text
	// Square is the square in question, if any, and Attacks are those on it.
	Square  *solver.Square
	Attacks []solver.Attack
	// Variable is the one in question, if any, and Item the text of the item in it.
	Variable, Item string
}

// Scene returns the board at the pointer's moment, given its size and the queens that it then has.
func (p *Pointer) Scene(n int, queens []solver.Square) board.Scene {
	scene := board.Shaded(n, queens)
	board.MarkClashes(&scene)
	if p.Square == nil || !p.Square.On(n) {
		return scene
	}
	scene.Mark, scene.MarkAt = board.Refused, *p.Square
	if slices.Contains(queens, *p.Square) {
		scene.Mark = board.Placed
	}
	scene.Attacks = slices.Concat(p.Attacks, scene.Attacks)
	return scene
}

// A Span is a part of one line of the source as it was typed. Lines count from 1.
// From and To count UTF-16 units from 0, as an editor does. To may lie past the line's end.
type Span struct{ Line, From, To int }

// A Mark picks out a part of the source, with a few words or none to show beside it.
type Mark struct {
	Span
	Note string
}
