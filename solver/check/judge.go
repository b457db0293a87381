package check

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/known"
	"github.com/nqueens/nqueens/solver/notation"
)

const (
	maxFaultsListed  = 500
	maxMissingListed = 14200
	// maxListableN is the largest size whose solutions all fit into a text.
	maxListableN = 14
)

// A judge fills in a Report.
type judge struct {
	Report
	ctx   context.Context
	err   error // the context's, once it has been seen
	polls int

	answer     Answer
	lines      lineTable
	firstLines map[packedColumns]int // the line on which each solution was first given
	repeats    map[packedColumns]int // how often each was given again
	faults     faultTally
	fullBoards []packedColumns // the first boards that have one queen in each row, as a search's do
}

func (j *judge) run() error {
	j.N, j.Task, j.Total = j.answer.N, cmp.Or(j.answer.Task, All), -1
	if j.N == 0 {
		j.N = j.sizeByCount()
	}
	if err := cmp.Or(j.checkQuestion(), j.ctx.Err()); err != nil {
		return err
	}
	for board := range j.answer.Boards {
		if j.judgeBoard(board); j.cancelled() {
			return j.err
		}
	}
	if j.Task == All && j.Boards == 0 && j.answer.HasTotal && j.answer.Total > 0 {
		j.Task = Count
	}
	j.judgeCompleteness()
	if (!j.Right() || j.answer.Threw) && j.N <= solver.MaxN {
		j.findSuspects()
		j.findPatterns()
	}
	return j.err
}

// cancelled reports whether the context has ended. It looks only now and then, so loops may call it on every turn.
func (j *judge) cancelled() bool {
	if j.polls++; j.polls%256 == 0 && j.err == nil {
		j.err = j.ctx.Err()
	}
	return j.err != nil
}

func (j *judge) checkQuestion() error {
	isLarge := solver.MaxN < j.N && j.N <= notation.MaxLargeN
	if err := solver.CheckSize(j.N); err != nil && !(isLarge && (j.Task == One || j.Task == Some)) {
		return err
	}
	for _, queen := range j.answer.Given {
		if !queen.On(j.N) {
			return fmt.Errorf("%w: r%dc%d, for n = %d", ErrGiven, queen.Row, queen.Col, j.N)
		}
	}
	return nil
}

// sizeByCount returns the size that has as many solutions as there are boards, or 0.
func (j *judge) sizeByCount() int {
	count := uint64(0)
	for range j.answer.Boards {
		count++
	}
	for n := 1; n <= maxListableN && count > 0; n++ {
		if known.IsTotal(n, count) {
			return n
		}
	}
	return 0
}

// judgeBoard counts one board as invalid, repeated or new.
func (j *judge) judgeBoard(board notation.Board) {
	board.N = cmp.Or(board.N, j.N)
	if j.Boards++; solver.CheckSize(board.N) == nil {
		j.Sizes[board.N]++
	}
	var clashes lineSet
	var columns packedColumns
	isOffBoard := func(queen solver.Square) bool { return !queen.On(j.N) }
	if board.N == j.N && len(board.Queens) == j.N && board.Flaw.Kind == 0 && !slices.ContainsFunc(board.Queens, isOffBoard) {
		if clashes = j.lines.clashesOn(board); !clashes[solver.Row] {
			columns = packSquares(board.Queens)
		}
	}
	if columns != "" && j.N <= solver.MaxN && len(j.fullBoards) < maxFullBoards {
		j.fullBoards = append(j.fullBoards, columns)
	}
	isSolution := columns != "" && clashes == lineSet{}
	isLacking := func(queen solver.Square) bool { return !slices.Contains(board.Queens, queen) }
	if !isSolution || slices.ContainsFunc(j.answer.Given, isLacking) {
		if j.faults.add(board, j.N, columns, clashes); isSolution {
			j.Astray++
		}
		if j.Invalid++; j.Invalid <= maxFaultsListed {
			j.FirstInvalid = append(j.FirstInvalid, board)
		}
		return
	}
	firstLine, seen := j.firstLines[columns]
	if !seen {
		j.firstLines[columns] = board.Line
		return
	}
	j.repeats[columns]++
	if j.Duplicate++; j.Duplicate <= maxFaultsListed {
		j.FirstDuplicates = append(j.FirstDuplicates, Duplicate{board, firstLine})
	}
}

// packedColumns is a board with one queen in each row: a varint for each one's column.
// Up to [solver.MaxN], that is one byte.
type packedColumns string

func pack(solution solver.Solution) packedColumns {
	packed := make([]byte, 0, solver.MaxN)
	for _, col := range solution {
		packed = binary.AppendUvarint(packed, uint64(col))
	}
	return packedColumns(packed)
}

func packSquares(queens []solver.Square) packedColumns {
	solution := append(make(solver.Solution, 0, solver.MaxN), make(solver.Solution, len(queens))...)
	for _, queen := range queens {
		solution[queen.Row] = queen.Col
	}
	return pack(solution)
}

func (k packedColumns) solution() solver.Solution {
	solution := make(solver.Solution, len(k))
	for row := range solution {
		solution[row] = int(k[row])
	}
	return solution
}

func (j *judge) wasGiven(solution solver.Solution) bool {
	_, given := j.firstLines[pack(solution)]
	return given
}
