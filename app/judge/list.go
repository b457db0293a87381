package judge

import (
	"strings"

	"github.com/nqueens/nqueens/solver"
)

// A List is the first boards of one kind. Read it with Len and At.
type List struct {
	Title string `json:"title"`
	Count int    `json:"count"` // of all the boards, listed or not
	// Capped says how many are listed, if that is not all.
	Capped string  `json:"capped,omitempty"`
	Boards []Board `json:"boards,omitempty"`
	// Solutions is used in place of Boards for the missing solutions, which may be too many to
	// decode one by one. Each solution takes Size digits: its queens' columns.
	Solutions string `json:"solutions,omitempty"`
	Size      int    `json:"size,omitempty"`
}

type Board struct {
	Size int `json:"size"`
	// Squares has two digits for each queen: its row and its column. It is empty above solver.MaxN.
	Squares string `json:"squares"`
	Line    int    `json:"line,omitempty"` // in the text; 0 for a missing solution
	Note    string `json:"note"`
}

const digits = "0123456789abcdefghijklmnopqrstuv"

// Len returns the number of boards listed.
func (l List) Len() int {
	if l.Size > 0 {
		return len(l.Solutions) / l.Size
	}
	return len(l.Boards)
}

func (l List) At(i int) Board {
	if l.Size == 0 {
		return l.Boards[i]
	}
	solution := make(solver.Solution, l.Size)
	for row := range solution {
		solution[row] = strings.IndexByte(digits, l.Solutions[i*l.Size+row])
	}
	return Board{Size: l.Size, Squares: PackSquares(solution.Squares()), Note: solution.String()}
}

// CanBeDrawn reports whether the board is small enough to have its squares.
func (b Board) CanBeDrawn() bool { return b.Size <= solver.MaxN }

func (b Board) Queens() []solver.Square {
	queens := make([]solver.Square, len(b.Squares)/2)
	for i := range queens {
		queens[i] = solver.Square{Row: strings.IndexByte(digits, b.Squares[2*i]), Col: strings.IndexByte(digits, b.Squares[2*i+1])}
	}
	return queens
}

// PackSquares writes squares as [Board.Squares] holds them.
func PackSquares(queens []solver.Square) string {
	packed := make([]byte, 0, 2*len(queens))
	for _, queen := range queens {
		packed = append(packed, digits[queen.Row], digits[queen.Col])
	}
	return string(packed)
}

// PackSolutions writes solutions as [List.Solutions] holds them.
func PackSolutions(solutions []solver.Solution) string {
	var packed []byte
	for _, solution := range solutions {
		for _, col := range solution {
			packed = append(packed, digits[col])
		}
	}
	return string(packed)
}
