// Package check judges a list of boards: which are invalid, which come twice,
// which solutions are missing, and which known mistakes give just that list.
// The order of the boards makes no difference.
package check

import (
	"context"
	"iter"
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/pace"
	"github.com/nqueens/nqueens/solver/notation"
	"github.com/nqueens/nqueens/solver/trace"
)

// An Answer is what a program gave for one board size.
type Answer struct {
	// N may be 0 if no board shows a size. It is then taken to be the size that has
	// as many solutions as there are boards.
	N      int
	Boards iter.Seq[notation.Board] // nil for none
	// Truncated says that only some of the boards are shown, so none is missing.
	// Omitted counts the others, or is 0 if that is not known.
	Truncated bool
	Omitted   int
	// Threw says that the program stopped with an exception about a negative index.
	Threw bool
}

// A Report is the judgement of an [Answer].
type Report struct {
	N int
	// Boards counts all the boards. Each is invalid, or a duplicate of an earlier
	// solution, or the first of its kind. Missing counts the solutions not given.
	Boards, Invalid, Duplicate, Missing int
	// Total counts the solutions of size N. It is −1 above n = 14, where no text has
	// room for them all and none counts as missing.
	Total int
	// Miscounted is set if the boards shown and omitted do not add up to Total.
	Miscounted bool
	// Sizes counts the boards of each size. Those not of size N are invalid.
	Sizes [solver.MaxN + 1]int

	// The first 500 invalid boards and duplicates, and the first 14,200 missing
	// solutions, which is all of those for n = 12.
	FirstInvalid    []notation.Board
	FirstDuplicates []Duplicate
	FirstMissing    []solver.Solution

	// Suspects are the mistakes that give exactly this wrong answer. Untried are
	// those whose search was too long to follow to its end.
	Suspects, Untried []trace.Mistake
	// Patterns are what the faults have in common.
	Patterns []Pattern
}

// A Duplicate is a solution that was given before.
type Duplicate struct {
	notation.Board
	FirstLine int
}

const (
	maxFaultsListed  = 500
	maxMissingListed = 14200
)

// totals counts the solutions of each size (OEIS A000170).
var totals = [...]int{1: 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596}

// Right reports whether no fault was found.
func (r *Report) Right() bool {
	return r.Invalid == 0 && r.Duplicate == 0 && r.Missing == 0 && !r.Miscounted
}

// Judge judges an answer. Its error is the context's, or wraps [solver.ErrSize].
func Judge(ctx context.Context, answer Answer) (*Report, error) {
	if answer.Boards == nil {
		answer.Boards = slices.Values([]notation.Board(nil))
	}
	j := &judge{Answer: answer, Report: &Report{}, firstLines: map[key]int{}}
	var badSize error
	err := pace.Run(ctx, func(p *pace.Pace) {
		j.pace = p
		if badSize = j.settleSize(); badSize != nil {
			return
		}
		for board := range answer.Boards {
			j.take(board)
		}
		j.findMissing()
		if !j.Right() || j.Threw {
			j.findSuspects()
			j.findPatterns()
		}
	})
	if err == nil && badSize == nil {
		return j.Report, nil
	}
	if err == nil {
		err = badSize
	}
	return nil, err
}

// A key is a board with one queen in each row: a byte for each one's column.
type key string

func keyOf(solution solver.Solution) key {
	columns := make([]byte, len(solution))
	for row, col := range solution {
		columns[row] = byte(col)
	}
	return key(columns)
}

type judge struct {
	Answer
	*Report
	pace       *pace.Pace
	n          int
	firstLines map[key]int // the solutions given
	repeats    map[key]int // how often each was given again
	faults     faults
	// searched is the boards, in order, for as long as a search could have made them all.
	searched []key
}

func (j *judge) settleSize() error {
	if j.n = j.Answer.N; j.n == 0 {
		count := 0
		for range j.Answer.Boards {
			j.pace.Spend(8)
			count++
		}
		j.n = max(slices.Index(totals[:], count), 0)
	}
	j.Report.N, j.Total = j.n, -1
	if 0 < j.n && j.n < len(totals) {
		j.Total = totals[j.n]
	}
	return solver.CheckSize(j.n)
}

// take judges one board.
func (j *judge) take(board notation.Board) {
	j.pace.Spend(32 + len(board.Queens) + j.n*j.n)
	if board.N == 0 {
		board.N = j.n
	}
	j.Report.Boards++
	if solver.CheckSize(board.N) == nil {
		j.Sizes[board.N]++
	}
	full := board.N == j.n && board.Flaw.Kind == 0 && len(board.Queens) == j.n
	var clashes []solver.Attack
	if full {
		clashes = solver.Clashes(board.Queens)
	}
	columns, inRows := columnsOf(board)
	if full && inRows && len(j.searched) < maxSearched {
		j.searched = append(j.searched, columns)
	}
	if !full || !inRows || clashes != nil {
		j.faults.note(board, j.n, columns, clashes)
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
	if j.repeats == nil {
		j.repeats = map[key]int{}
	}
	j.repeats[columns]++
	if j.Duplicate++; j.Duplicate <= maxFaultsListed {
		j.FirstDuplicates = append(j.FirstDuplicates, Duplicate{board, firstLine})
	}
}

// columnsOf reports false unless the board has one queen in each row.
func columnsOf(board notation.Board) (key, bool) {
	if len(board.Queens) != board.N || board.N > solver.MaxN {
		return "", false
	}
	var columns [solver.MaxN]byte
	var rows uint64
	for _, queen := range board.Queens {
		if !queen.On(board.N) || rows>>queen.Row&1 != 0 {
			return "", false
		}
		rows |= 1 << queen.Row
		columns[queen.Row] = byte(queen.Col)
	}
	return key(columns[:board.N]), true
}

func (j *judge) findMissing() {
	if j.Total < 0 {
		return
	}
	if j.Truncated {
		j.Miscounted = j.Omitted > 0 && j.Report.Boards+j.Omitted != j.Total
		return
	}
	if j.Missing = j.Total - len(j.firstLines); j.Missing == 0 {
		return
	}
	solutions, _ := solver.Solutions(j.n)
	for solution := range solutions {
		j.pace.Spend(512) // about the search from one solution to the next
		if _, given := j.firstLines[keyOf(solution)]; !given {
			if j.FirstMissing = append(j.FirstMissing, solution); len(j.FirstMissing) == min(j.Missing, maxMissingListed) {
				return
			}
		}
	}
}
