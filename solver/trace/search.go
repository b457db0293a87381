package trace

import (
	"math/bits"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/lines"
)

// This is the search of the right program. One mask gives the next safe column,
// so a seek passes a whole run of blocked tries with one addition.

// movesAtOnce is how many queens a seek places or lifts between two tests of its
// goal. More would test less often, but leave further to walk step by step at the end.
const movesAtOnce = 128

// forward moves by one step, and reports false at the end of the trace.
func (s *Step) forward(n int) bool { return s.advance(n, s.held.Attacked(s.depth)) }

// back undoes the step, and then works out from the position which step came before.
func (s *Step) back(n int) bool {
	col := s.Square.Col // how many columns of the open row came before
	switch s.Kind {
	case Start:
		return false
	case Solution:
		s.Found--
		col = 0
	case Place:
		s.pop()
		s.Placed--
	case Remove:
		s.push(col)
		col = n
	}
	s.Number--
	before := solver.Square{Row: s.depth, Col: col - 1}
	switch {
	case col == 0 && s.depth == 0:
		s.Kind, s.Square = Start, noSquare
	case col == 0:
		s.Kind, s.Square = Place, s.lowestQueen()
	case s.depth == n:
		s.Kind, s.Square = Solution, noSquare
	case s.held.Attacked(s.depth)>>before.Col&1 != 0:
		s.Kind, s.Square = Blocked, before
	default:
		s.Kind, s.Square = Remove, before
	}
	return true
}

func (s *Step) forwardMany(n int) bool {
	from := s.Number
	for range movesAtOnce {
		s.skipBlocked(n)
		s.forward(n)
	}
	return s.Number != from
}

// backMany is forwardMany in reverse. Only the right search can step back cheaply.
func (s *Step) backMany(n int) bool {
	from := s.Number
	for range movesAtOnce {
		s.unskipBlocked()
		s.back(n)
	}
	return s.Number != from
}

// skipBlocked moves to the last of the blocked tries that come next, if any do.
func (s *Step) skipBlocked(n int) {
	if s.depth == n {
		return
	}
	col := s.nextColumn()
	safeOrEdge := ^(s.held.Attacked(s.depth) & lines.All(n))
	if run := bits.TrailingZeros64(safeOrEdge >> (col & 63)); run > 0 {
		s.Number += int64(run)
		s.Kind, s.Square = Blocked, solver.Square{Row: s.depth, Col: col + run - 1}
	}
}

// unskipBlocked moves back to the first of a run of blocked tries.
func (s *Step) unskipBlocked() {
	if s.Kind == Blocked {
		first := bits.Len64(lines.All(s.Square.Col) &^ s.held.Attacked(s.depth))
		s.Number -= int64(s.Square.Col - first)
		s.Square.Col = first
	}
}
