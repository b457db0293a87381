// Package answer finds a program's answer in what it returned or printed, and has the checker judge it.
package answer

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/notation"
)

// A Run is what a program did for one size.
type Run struct {
	N int
	*runlog.Response
	// style, if set, is how the program is known to print boards from its runs for larger sizes.
	style style
}

// IsSilent reports whether a run neither printed nor returned anything.
func (r Run) IsSilent() bool {
	return !Prints(r) && (r.Returned == 0 || r.Values[r.Returned].Kind == recording.None)
}

type style struct {
	shape notation.Shape
	queen string // the mark for a queen in a grid
}

// An Answer is the boards, or the number of solutions, that were read from a run.
type Answer struct {
	Boards   []notation.Board
	Count    int
	HasCount bool
	// Found says that the run gave an answer, even if that is "no solution".
	Found bool
	// Single says that the value is one board, rather than a list of them.
	Single bool
	// Cut says that there were more boards than could be kept.
	Cut bool
	// HasSteps says that the text has other boards too, which the checker took for steps of the search.
	HasSteps bool
	// Doubtful says that the text may have been misread.
	Doubtful bool

	style style // of printed boards
}

type Checked struct {
	Answer
	Task  judge.Task
	N     int
	Right bool
	// Expected counts the solutions, or is −1 if there are too many to list.
	Expected int
	Report   *check.Report
}

// Valid counts the different solutions among the boards.
func (c Checked) Valid() int { return c.Report.Boards - c.Report.Invalid - c.Report.Duplicate }

// IsEmpty reports whether the answer has no queen in it, and no count above 0.
func (c Checked) IsEmpty() bool {
	return c.Count <= 0 && !slices.ContainsFunc(c.Boards, func(board notation.Board) bool { return len(board.Queens) > 0 })
}

// MayBeMisread reports whether printed boards that seem wrong could come from a right program: one
// that shows its progress, or shows each solution twice.
func (c Checked) MayBeMisread() bool {
	hasUnfinished := slices.ContainsFunc(c.Boards, func(board notation.Board) bool { return len(board.Queens) != c.N })
	isTwice := c.Report.Invalid+c.Report.Missing == 0 && c.Report.Duplicate == c.Valid()
	return c.Doubtful || c.Valid() > 0 && (hasUnfinished || isTwice)
}

// HasGapsBesideSolutions reports whether some boards are solutions, while others have gaps. Those
// others cannot be pictures of the search's progress, so they are really wrong.
func (c Checked) HasGapsBesideSolutions() bool {
	return c.Valid() > 0 && slices.ContainsFunc(c.Boards, hasGap)
}

// hasGap reports whether a board has both an empty row and an empty column between its queens, as when
// one stands off the board. A search that goes by rows or by columns leaves no such gaps.
func hasGap(board notation.Board) bool {
	var rows, cols []int
	for _, queen := range board.Queens {
		rows, cols = append(rows, queen.Row), append(cols, queen.Col)
	}
	skipsOne := func(lines []int) bool {
		slices.Sort(lines)
		lines = slices.Compact(lines)
		return len(lines) > 0 && lines[len(lines)-1]-lines[0] >= len(lines)
	}
	return skipsOne(rows) && skipsOne(cols)
}

func (a Answer) solutions(n int) int {
	count := 0
	for _, board := range a.Boards {
		if board.Flaw == (notation.Flaw{}) && board.N == n && shape.IsSolution(board.Queens, n) {
			count++
		}
	}
	return count
}

// check returns a copy of the answer that is checked for a task. The checker is asked only the first time.
func (found *Checked) check(task judge.Task) Checked {
	if found.Report == nil {
		// Only a size beyond the checker's limit gives an error, and no run has one.
		found.Report, _ = check.Judge(context.Background(), check.Answer{N: found.N, Boards: slices.Values(found.Boards), Truncated: found.Cut})
	}
	c := *found
	c.Task, c.Expected = task, c.Report.Total
	switch {
	case task == judge.Count:
		if !c.HasCount {
			c.Count = len(c.Boards)
		}
		c.Right = c.Count == c.Expected
	case task == judge.One && c.Expected == 0:
		// Many programs print their board whether or not they have filled it.
		c.Right = !slices.ContainsFunc(c.Boards, func(board notation.Board) bool { return len(board.Queens) >= c.N })
	case task == judge.One:
		c.Right = c.Report.Invalid == 0 && c.Valid() > 0
	default:
		c.Right = c.Report.Right() && (!c.HasCount || c.Count == c.Expected)
	}
	return c
}
