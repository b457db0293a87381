package check

import (
	"context"
	"errors"
	"iter"
	"math"
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/known"
)

// judgeCompleteness compares the number of boards, and any stated total, with what the task asks for.
func (j *judge) judgeCompleteness() {
	a := j.answer
	solutions, exist := j.findSolutions()
	j.WrongTotal = a.HasTotal && j.HasExpected && a.Total != j.Expected && !(j.Task == One && a.Total == 1 && j.Boards > 0)
	switch {
	case j.Task == Count:
		j.Miscounted = !a.HasTotal && exist // Printing no total counts as saying that there are none.
		j.Undecided = !j.HasExpected && !j.Miscounted
	case a.Truncated && (j.Task != One || len(j.firstLines) < 2):
		j.Miscounted = j.Task == All && j.Total >= 0 && a.Omitted > 0 && j.Boards+a.Omitted != j.Total
	case j.Task != All || j.Total < 0:
		j.Miscounted = j.Boards == 0 && exist || j.Task == One && len(j.firstLines) > 1
		j.Undecided = j.Boards == 0 && !exist && !j.HasExpected
	default:
		j.Missing = j.Total - len(j.firstLines)
		j.listMissing(solutions)
	}
}

// findSolutions counts the solutions, if it can, and reports whether some are known to exist.
// It returns them in lexicographic order if Total is known.
func (j *judge) findSolutions() (solutions iter.Seq[solver.Solution], exist bool) {
	if len(j.answer.Given) == 0 {
		if j.Expected, j.HasExpected = known.Total(j.N); j.N <= maxListableN {
			j.Total = int(j.Expected)
			solutions, _ = solver.Solutions(j.N) // run has checked the size.
		}
		return solutions, j.N != 2 && j.N != 3
	}
	if j.N > solver.MaxN || (j.Task == One || j.Task == Some) && j.Boards > 0 && !j.answer.HasTotal {
		return nil, len(j.firstLines) > 0
	}
	const mostOnLargeBoards = 1000
	limit := math.MaxInt
	if j.N > maxListableN {
		limit = mostOnLargeBoards
	}
	found, finished := j.completions(j.answer.Given, limit)
	if finished {
		j.Total, j.Expected, j.HasExpected = len(found), uint64(len(found)), true
		slices.SortFunc(found, slices.Compare)
	}
	return slices.Values(found), len(found) > 0
}

// completions returns the solutions with the given queens. It gives up after limit of them,
// or after some seconds' work: completing a position can take exponential time.
func (j *judge) completions(given []solver.Square, limit int) (found []solver.Solution, finished bool) {
	for solution, err := range solver.Completions(&workLimit{j.ctx, 100_000}, j.N, given) {
		if err != nil || len(found) == limit {
			j.err = j.ctx.Err()
			return found, false
		}
		found = append(found, solution)
	}
	return found, true
}

// A workLimit is a context that ends after a number of polls, and so at the same point on any machine.
type workLimit struct {
	context.Context
	pollsLeft int
}

func (w *workLimit) Err() error {
	if w.pollsLeft--; w.pollsLeft < 0 {
		return errors.New("too much work")
	}
	return w.Context.Err()
}

func (j *judge) listMissing(solutions iter.Seq[solver.Solution]) {
	for solution := range solutions {
		if len(j.FirstMissing) == min(j.Missing, maxMissingListed) || j.cancelled() {
			return
		}
		if !j.wasGiven(solution) {
			j.FirstMissing = append(j.FirstMissing, solution)
		}
	}
}
