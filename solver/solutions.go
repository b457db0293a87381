package solver

import (
	"iter"
	"math/bits"
	"slices"
	"strconv"

	"github.com/nqueens/nqueens/solver/internal/lines"
)

// A Solution is the queen's column in each row.
type Solution []int

// Solutions returns the solutions of size n in lexicographic order. Each is
// found only when the loop asks for it, and is the caller's to keep. The search
// itself takes O(n) memory.
func Solutions(n int) (iter.Seq[Solution], error) {
	if err := CheckSize(n); err != nil {
		return nil, err
	}
	return func(yield func(Solution) bool) {
		var held lines.Held
		queens := make(Solution, n)
		var search func(row int) bool
		search = func(row int) bool {
			if row == n {
				return yield(slices.Clone(queens))
			}
			for safe := lines.All(n) &^ held.Attacked(row); safe != 0; safe &= safe - 1 {
				col := bits.TrailingZeros64(safe)
				queens[row] = col
				held.Toggle(row, col)
				if !search(row + 1) {
					return false
				}
				held.Toggle(row, col)
			}
			return true
		}
		search(0)
	}, nil
}

// Boards returns every solution of size n as a board, as LeetCode 51 asks. The
// list is empty, not nil, for n = 2 and 3. It holds n² bytes for each solution,
// so prefer [Solutions] above n = 13.
func Boards(n int) ([][]string, error) {
	solutions, err := Solutions(n)
	if err != nil {
		return nil, err
	}
	boards := [][]string{}
	for solution := range solutions {
		boards = append(boards, solution.Board())
	}
	return boards, nil
}

// Board returns one string for each row, with Q for the queen and dots elsewhere.
func (s Solution) Board() []string {
	board := make([]string, len(s))
	cells := make([]byte, len(s))
	for row, queen := range s {
		for col := range cells {
			cells[col] = '.'
			if col == queen {
				cells[col] = 'Q'
			}
		}
		board[row] = string(cells)
	}
	return board
}

// Squares returns the queens' squares from the top row down.
func (s Solution) Squares() []Square {
	squares := make([]Square, len(s))
	for row, col := range s {
		squares[row] = Square{row, col}
	}
	return squares
}

// String returns the columns in the form [1, 3, 0, 2].
func (s Solution) String() string {
	// One allocation, which matters for a million queens.
	text := append(make([]byte, 0, 2+len(s)*(len(strconv.Itoa(len(s)))+2)), '[')
	for row, col := range s {
		if row > 0 {
			text = append(text, ", "...)
		}
		text = strconv.AppendInt(text, int64(col), 10)
	}
	return string(append(text, ']'))
}

// Symmetries returns the solution as it is; turned clockwise by a quarter, a
// half and three quarters; and then the left-to-right mirror images of those
// four. All are solutions, and a symmetric board repeats among them.
//
// A list that does not hold each of the columns 0 to len(s)−1 once cannot be
// turned into another such list. Its eight images are nil.
func (s Solution) Symmetries() [8]Solution {
	var images [8]Solution
	if !s.usesEachColumnOnce() {
		return images
	}
	last := len(s) - 1
	turned := slices.Clone(s)
	for turn := range 4 {
		images[turn], images[4+turn], turned = turned, make(Solution, len(s)), make(Solution, len(s))
		for row, col := range images[turn] {
			turned[col], images[4+turn][row] = last-row, last-col
		}
	}
	return images
}

func (s Solution) usesEachColumnOnce() bool {
	used := make([]bool, len(s))
	for _, col := range s {
		if col < 0 || col >= len(s) || used[col] {
			return false
		}
		used[col] = true
	}
	return true
}
