package board

import "github.com/nqueens/nqueens/solver"

// A Scene is all that is drawn on a board. An optional value is a slice of one item or none.
type Scene struct {
	N        int
	Queens   []solver.Square
	Given    []solver.Square // queens that may not be moved
	Phantoms []solver.Square // queens that a faulty program still believes in
	Shaded   []solver.Square // row by row
	Attacks  []solver.Attack
	Mistaken []solver.Attack // attacks that only a faulty program sees
	Clashing []solver.Square
	Solved   bool
	Example  bool // the solution was not just found, so there is nothing to celebrate

	// Marked squares and Lines are an author's, and need not mean anything to the search.
	Marked []solver.Square
	Lines  []Line

	Mark    Mark
	MarkAt  solver.Square
	OpenRow []int // the outlined row, if any

	Lit      []solver.Square
	LitAlong solver.Constraint
	Keys     []solver.Constraint // the key to write on every square, if any
	Counts   []int               // a number to write on every square, row by row, if any
	Pointer  []solver.Square     // the square pointed at, if any
	// PointedRow is the row of a call that is pointed at, if any.
	PointedRow []int
}

// A Line joins two squares.
type Line struct{ From, To solver.Square }

// Solution returns the queens if they solve the board, and otherwise nil.
func (s *Scene) Solution() []solver.Square {
	if !s.Solved {
		return nil
	}
	return s.Queens
}

// PointAtRow picks out a row and its queen, if the board has that row.
func (s *Scene) PointAtRow(row int) {
	if 0 <= row && row < s.N {
		s.PointedRow = []int{row}
	}
}

// A Mark singles out one square.
type Mark uint8

const (
	NoMark  Mark = iota
	Placed       // a frame
	Refused      // a cross
	Lifted       // a broken frame around the outline of a queen
	Hinted       // a broken frame
)
