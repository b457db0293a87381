// Package explain says why a run went wrong, and where, in the program's own names and values.
//
// It is asked only about a program whose result is known to be wrong, so a right one is never blamed, however oddly it
// searches. It finds the moment when an invalid board was accepted, or a missing solution was refused, skipped or
// overwritten. It then looks for the earlier line that wrote the value which decided that moment.
package explain

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

type Finding struct {
	Text words.Text
	// Cause names the kind of fault, in words that are the same for every program that has it. It may be empty.
	Cause string
	// Marks are on the lines at fault, the most telling first. A line's first mark is the one that counts.
	Marks []recording.Mark
	// Pointers hold the numbers of events in their Moment fields, until package replay has made the moments.
	Pointers []recording.Pointer
	// Certain says that the recording shows a fault, even if we have misread the program's output.
	Certain bool
	// Complete says that the first mark is on the cause itself.
	Complete bool
	// IsGuess says that the marks are only on lines that might be at fault, and that the text names none of them.
	IsGuess bool
	// HasNoSmallFix says that the cause is in the program's design, so a small change that happens to work would mislead.
	HasNoSmallFix bool
}

// These causes can each be found in more than one way.
const (
	notUndone  = "A choice is not undone"
	noDeeper   = "The search never goes deeper"
	wrongShown = "The search finds solutions, but the answer is wrong"
)

type inquiry struct {
	evidence.Case
	checked answer.Checked
}

// Wrong explains a wrong answer. The finding is empty if it cannot.
func Wrong(c evidence.Case, checked answer.Checked) *Finding {
	q := &inquiry{c, checked}
	// A list of results that holds one board many times also has shared rows, so that is looked for first.
	explainers := []func() *Finding{q.changedAfterStored, q.sharedRows, q.sharedLoopVariable}
	if q.Meant != nil {
		explainers = append(explainers, q.everyOrder, q.queenLeftBehind, q.attackAccepted)
	}
	// These explainers rely on something never happening, which only a whole recording can show.
	if !q.IsCut && q.Meant != nil {
		explainers = append(explainers, q.solutionMissed, q.resultSpoilt)
	}
	if !q.IsCut {
		explainers = append(explainers, q.neverRun)
	}
	f := &Finding{}
	for _, explain := range explainers {
		if found := explain(); found != nil {
			f, found.Certain = found, found.Certain || q.FindsNoSolution()
			break
		}
	}
	q.blameGap(f)
	q.leadWithSlip(f, 0)
	return f
}

func (f *Finding) say(format string, args ...any) {
	if len(f.Text) > 0 {
		format = " " + format
	}
	f.Text = append(f.Text, words.Say(format, args...)...)
}

// lead puts the text, marks and pointers of a cause in front of the finding's own.
func (f *Finding) lead(cause *Finding) {
	if len(f.Text) > 0 {
		cause.Text = append(cause.Text, words.Say(" ")...)
	}
	f.Cause, f.IsGuess = cmp.Or(cause.Cause, f.Cause), false
	f.Text = slices.Concat(cause.Text, f.Text)
	f.Marks = slices.Concat(cause.Marks, f.Marks)
	f.Pointers = slices.Concat(cause.Pointers, f.Pointers)
}

// blame adds marks on sites. It ignores site 0, which is the whole program, and −1.
func (q *inquiry) blame(f *Finding, sites ...int) {
	for _, site := range sites {
		q.note(f, site, "")
	}
}

func (q *inquiry) blameAt(f *Finding, events ...int) {
	for _, event := range events {
		q.blame(f, q.SiteOf(event))
	}
}

func (q *inquiry) blameOutcome(f *Finding, test int) {
	f.say("On line %d, %s.", q.LineOf(test), q.describe(test))
	q.blameAt(f, test)
}

// note marks a site, with a few words to show beside it.
func (q *inquiry) note(f *Finding, site int, note string) {
	if site <= 0 {
		return
	}
	f.Marks = append(f.Marks, recording.Mark{Span: q.Sites[site].Span, Note: note})
}

func WholeLine(line int, note string) recording.Mark {
	return recording.Mark{Span: recording.Span{Line: line, To: 1 << 16}, Note: note}
}

// point adds a button that leads to an event, and returns it so that the caller can set more fields.
func (f *Finding) point(label string, event int, caption string, args ...any) *recording.Pointer {
	f.Pointers = append(f.Pointers, recording.Pointer{Label: label, Moment: event, Caption: words.Say(caption, args...)})
	return &f.Pointers[len(f.Pointers)-1]
}

const theMoment = "Show the moment"

func (q *inquiry) quote(site int) string { return words.Code(q.Sites[site].Text) }

func (q *inquiry) quoteAt(event int) string { return q.quote(q.SiteOf(event)) }

func (q *inquiry) quoteValue(value int) string { return words.Code(q.text(value)) }

const longestValue = 60

func (q *inquiry) text(value int) string { return q.Values.Text(value, longestValue) }

// columns writes a full board as its list of columns.
func columns(queens []solver.Square) string {
	solution := make(solver.Solution, len(queens))
	for _, queen := range queens {
		solution[queen.Row] = queen.Col
	}
	return solution.String()
}
