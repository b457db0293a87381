// Package diagram is an author's own board: any queens, marked squares, lines and a caption. It judges nothing.
package diagram

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

type State struct {
	N int
	pieces
	Shading bool
	// Numbers is the value of the link's key "numbers".
	Numbers string
	Caption string
	Tool    Tool
	// Opened counts the links that have been opened, each of which replaces what is typed in the caption's box.
	Opened int

	lineStart []solver.Square // the first end of a line whose second is awaited, if any
	past      []pieces
	// replaced is the drawing that a link has taken the place of, and shownAt the size at which this one was last on show.
	replaced *State
	shownAt  int
}

// pieces are what Undo goes back to. Those outside the board are kept, so that a slip of the size slider loses nothing.
type pieces struct {
	queens, marks []solver.Square
	lines         []board.Line
}

// Queens returns those on the board.
func (s *State) Queens() []solver.Square { return s.onBoard().queens }

func (s *State) onBoard() pieces {
	isOff := func(square solver.Square) bool { return !square.On(s.N) }
	return pieces{
		slices.DeleteFunc(slices.Clone(s.queens), isOff),
		slices.DeleteFunc(slices.Clone(s.marks), isOff),
		slices.DeleteFunc(slices.Clone(s.lines), func(line board.Line) bool { return isOff(line.From) || isOff(line.To) }),
	}
}

// Of returns the diagram that is nearest to what a scene shows.
func Of(scene board.Scene) State {
	s := State{N: scene.N, Shading: !scene.Solved && (scene.Shaded != nil || scene.Queens == nil), Numbers: board.NumbersOf(scene.Keys)}
	for _, queen := range scene.Queens {
		if !slices.Contains(s.queens, queen) { // A learner's program may put two on one square.
			s.queens = append(s.queens, queen)
		}
	}
	if scene.Mark != board.NoMark {
		s.marks = []solver.Square{scene.MarkAt}
	}
	for _, attack := range slices.Concat(scene.Attacks, scene.Mistaken) {
		s.addLine(board.Line{From: attack.From, To: attack.To})
	}
	return s
}

func (s *State) Board() board.Content {
	shown := s.onBoard()
	scene := board.Shaded(s.N, shown.queens)
	if !s.Shading {
		scene.Shaded = nil
	}
	scene.Marked, scene.Lines, scene.Keys = shown.marks, shown.lines, board.Numbered[s.Numbers]
	if s.AwaitsLineEnd() {
		scene.Mark, scene.MarkAt = board.Hinted, s.lineStart[0]
	}
	content := board.Content{Scene: scene, Title: fmt.Sprintf("N-Queens, n = %d", s.N), TooFastToAnnounce: true}
	if caption := words.OneLine(s.Caption); caption != "" {
		content.Caption = words.Text{{Text: caption}}
	}
	return content
}

// Follow is called after every action while the board is on show.
func (s *State) Follow() { s.shownAt = s.N }

type action interface{ apply(*State) }

func (s *State) Update(a task.Action, fx *task.Effects) (taken bool) {
	switch a := a.(type) {
	case board.Tap:
		s.tap(solver.Square(a), fx)
	case board.Drag:
		s.drag(a.From, a.To, fx)
	case Undo:
		s.undo(fx)
	case action:
		a.apply(s)
	default:
		return false
	}
	return true
}
