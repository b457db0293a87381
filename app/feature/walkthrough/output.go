package walkthrough

import (
	"slices"

	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// Output is what the program has stored so far, as the Solutions pane shows it.
type Output struct {
	Title, Tally string
	Boards       []search.Solution
	// Found counts the boards, and AtLatest says that the last has just been stored.
	Found    int64
	AtLatest bool
	// Note stands in for the boards, or says what is odd about them.
	Note string
}

// Output returns the page of it that is on show.
func (s *State) Output() Output {
	cursor := s.shown()
	step := cursor.Step()
	out := Output{Title: "Solutions", Tally: words.Number(step.Found), Boards: s.Solutions(), Found: step.Found, AtLatest: step.Kind == trace.Solution}
	if last, ok := cursor.Last(); ok {
		out.Tally += " of " + words.Number(last.Found)
	}
	if s.Mistake != "" {
		out.Title = "Its output" // Not all are solutions, nor all the solutions.
	}
	switch {
	case step.Kind == trace.Throw:
		out.Note = "None: the program ended with an exception."
	case step.Found == 0 && search.Finished(cursor):
		out.Note = "None: the search has ended without one."
	case step.Found == 0:
		out.Note = "None so far."
	case s.Mistake == trace.NoCopy:
		out.Note = "Each is the working board itself."
		out.Boards = slices.Clone(out.Boards)
		for i := range out.Boards {
			out.Boards[i].Columns = append(solver.Solution{}, step.Columns()...)
		}
	}
	return out
}
