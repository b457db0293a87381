package large

import (
	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/solver"
)

// rows counts the rows that have a queen.
func (s *State) rows() int {
	if s.blocks == nil {
		return 0
	}
	return (len(s.blocks)-1)*compute.RowsPerBlock + s.blocks[len(s.blocks)-1].Rows()
}

// columnsAfter returns a function that gives a row's column after some of the moves.
func (s *State) columnsAfter(moves int) func(row int) int {
	moved := map[int]int{}
	for _, move := range s.history[1 : moves+1] {
		moved[move.Moved.Row] = move.Moved.Col
	}
	return func(row int) int {
		if col, ok := moved[row]; ok {
			return col
		}
		return s.firstColumn(row)
	}
}

func (s *State) firstColumn(row int) int {
	return s.blocks[row/compute.RowsPerBlock].Column(row % compute.RowsPerBlock)
}

// solution returns the board after the last move.
func (s *State) solution() solver.Solution {
	columns := make(solver.Solution, s.N)
	for row := range columns {
		columns[row] = s.firstColumn(row)
	}
	for _, move := range s.history[1:] {
		columns[move.Moved.Row] = move.Moved.Col
	}
	return columns
}
