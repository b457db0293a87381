package infer

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/solver"
)

// This file compares what a program holds, in a variable, with what its calls mean. If the two part, the variable is drawn,
// since only its moves are the program's own.

// gain returns the first queen that a reading gets during a try.
func (s *Search) gain(try Try) (solver.Square, bool) {
	before := s.At(try.Start)
	for _, move := range s.Moves[s.MoveAfter(try.Start):s.MoveAfter(max(try.End-1, try.Start))] {
		if at := slices.IndexFunc(move.Queens, func(queen solver.Square) bool { return !slices.Contains(before, queen) }); at >= 0 {
			return move.Queens[at], true
		}
	}
	return solver.Square{}, false
}

// holds reports whether a variable is the board of a search: whether it gets a queen at each of the first placements.
func (s *Search) holds(calls *Search) bool {
	const compared = 2
	matches := 0
	for i, try := range calls.Tries {
		if try.Placed < 0 || matches == compared {
			continue
		}
		if i+1 < len(calls.Tries) { // A list of results also gains queens, but only deeper in the search.
			try.End = min(try.End, calls.Tries[i+1].Start)
		}
		// Other lists of numbers also look like columns, so a list must have the very same queens.
		if queen, gains := s.gain(try); !gains || queen != try.Square && s.Form.Kind != shape.Grid {
			return false
		}
		matches++
	}
	return s.IsHeld() && matches > 0
}

// beside returns a variable's reading with the queens that it keeps, though the calls have given them up.
func (s Search) beside(calls *Search) *Search {
	for _, try := range calls.Tries {
		queen, gains := s.gain(try)
		// The queen has stayed if the search goes on to another square, and it is there even after the variable's next change.
		goesOn := calls.Tries[len(calls.Tries)-1].Start >= try.End
		next := s.Moves[min(s.MoveAfter(try.End), len(s.Moves)-1)]
		if gains && try.Placed >= 0 && slices.Contains(s.At(try.End), queen) && slices.Contains(next.Queens, queen) && goesOn {
			try.Square = queen
			s.Stays = append(s.Stays, try)
		}
	}
	// A variable that keeps queens no longer shows which row the program is in, but the calls do.
	if s.Stays != nil {
		s.Tries = calls.Tries
	}
	return &s
}
