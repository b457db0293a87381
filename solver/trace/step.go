// Package trace follows the backtracking search one step at a time.
//
// The search fills rows from the top and tries columns from the left. Step 0 is
// the empty board, and step k is the position after k steps. A [Cursor] moves
// over the steps in both directions. It records nothing: the position alone
// says which step came before and which comes next.
package trace

import (
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/lines"
)

// A Kind says what a step did.
type Kind uint8

// The kinds of step.
const (
	Start    Kind = iota // nothing yet: step 0
	Place                // the tried square is safe, and gets a queen
	Blocked              // the tried square is attacked
	Solution             // the last row has just been filled
	Remove               // everything below this queen is explored, so it is lifted
	Throw                // a faulty program stops with an exception at the tried square
)

// String returns the kind's name in lower case.
func (k Kind) String() string {
	if k > Throw {
		return "unknown"
	}
	return [...]string{"start", "place", "blocked", "solution", "remove", "throw"}[k]
}

// A Step is one event of a search, and the position after it. Steps of
// different searches are equal if they agree in all of that.
type Step struct {
	Number int64
	Kind   Kind
	// Square is the square tried or cleared. It is {-1, -1} for [Start] and [Solution].
	Square solver.Square
	// Placed and Found count the placements and solutions so far, this step included.
	Placed, Found int64

	depth   int
	columns [solver.MaxN]uint8 // zero from depth on, so that == works
	held    lines.Held         // the right search's three sets
}

var (
	noSquare  = solver.Square{Row: -1, Col: -1}
	firstStep = Step{Square: noSquare}
)

// Columns returns the column of each queen on the board, from the top row down.
func (s Step) Columns() []int {
	columns := make([]int, s.depth)
	for row := range columns {
		columns[row] = int(s.columns[row])
	}
	return columns
}

// Queens returns the squares of the queens on the board, from the top row down.
func (s Step) Queens() []solver.Square { return solver.Solution(s.Columns()).Squares() }

// Removed counts the backtracks so far.
func (s Step) Removed() int64 { return s.Placed - int64(s.depth) }

// Tried counts the squares tested so far, safe or not.
func (s Step) Tried() int64 { return s.Number - s.Removed() - s.Found }

// nextColumn returns the first column of the open row that is not yet tried.
func (s *Step) nextColumn() int {
	if s.Kind == Blocked || s.Kind == Remove {
		return s.Square.Col + 1
	}
	return 0
}

// advance takes the next step on a board of size n, given the columns of the
// open row that count as attacked. It reports false at the end of the search.
func (s *Step) advance(n int, attacked uint64) bool {
	col := s.nextColumn()
	switch {
	case s.depth == n && s.Kind == Place:
		s.Kind, s.Square = Solution, noSquare
		s.Found++
	case s.depth == 0 && col == n:
		return false
	case s.depth == n || col == n:
		s.Kind, s.Square = Remove, s.pop()
	case attacked>>col&1 != 0:
		s.Kind, s.Square = Blocked, solver.Square{Row: s.depth, Col: col}
	default:
		s.Kind, s.Square = Place, solver.Square{Row: s.depth, Col: col}
		s.push(col)
		s.Placed++
	}
	s.Number++
	return true
}

func (s *Step) push(col int) {
	s.columns[s.depth] = uint8(col)
	s.held.Toggle(s.depth, col)
	s.depth++
}

func (s *Step) pop() solver.Square {
	queen := s.lowestQueen()
	s.depth--
	s.columns[s.depth] = 0
	s.held.Toggle(queen.Row, queen.Col)
	return queen
}

func (s *Step) lowestQueen() solver.Square {
	return solver.Square{Row: s.depth - 1, Col: int(s.columns[s.depth-1])}
}
