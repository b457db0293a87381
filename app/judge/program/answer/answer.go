// Package answer finds a program's answer in what it returned or printed, and has the checker judge it.
package answer

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/notation"
)

// A Run is what a program was asked to do for one size, and what it did.
type Run struct {
	runlog.Request
	*runlog.Response
	rows []row
	// read holds the answer in each text that has been read, since reading is slow and often repeated.
	read map[reading]Answer
}

func NewRun(request runlog.Request, response *runlog.Response) Run {
	return Run{request, response, rowsOf(response), map[reading]Answer{}}
}

// IsSilent reports whether a run neither printed nor returned anything.
func (r Run) IsSilent() bool {
	return !r.Prints() && (r.Returned == 0 || r.Values[r.Returned].Kind == recording.None)
}

// An Answer is the boards, or the number of solutions, that were read from a run.
type Answer struct {
	Boards   []notation.Board
	Report   *check.Report // on the boards
	Count    int
	HasCount bool
	// Found says that the run gave an answer, even if that is "no solution".
	Found bool
	// InList says that the boards are the items of one list.
	InList bool
	// Doubtful says that the text may have been misread.
	Doubtful bool

	shape       notation.Shape // of printed boards
	isMisshapen bool
	mayBeSteps  bool // the faulty boards may only show the search
}

// checked adds the checker's report to an answer.
func (a Answer) checked(n int, isCut bool) Answer {
	// Only a size beyond the checker's limit gives an error, and no run has one.
	a.Report, _ = check.Judge(context.Background(), check.Answer{N: n, Boards: slices.Values(a.Boards), Truncated: isCut, SkipSuspects: true})
	return a
}

// Valid counts the different solutions among the boards.
func (a Answer) Valid() int { return a.Report.Boards - a.Report.Invalid - a.Report.Duplicate }

// IsEmpty reports whether the answer has no queen in it, and no count above 0.
func (a Answer) IsEmpty() bool {
	return a.Count <= 0 && !slices.ContainsFunc(a.Boards, func(board notation.Board) bool { return len(board.Queens) > 0 })
}

// Expected counts the solutions.
func (a Answer) Expected() int { return int(a.Report.Expected) }

// A Checked is an answer that has been judged for a task.
type Checked struct {
	Answer
	Task  judge.Task
	Right bool
	// Conflict is set if the answer itself is right, and something else that the program prints is not.
	Conflict *Conflict
	// HasOtherMarks says that the boards are right, but are returned to LeetCode with other marks than Q and a dot.
	HasOtherMarks bool
}

// A Conflict is output that contradicts a right answer.
type Conflict struct {
	// Line is the first of the program's lines that print it.
	Line int
	// Claim is the text, if it says that there is no solution. Otherwise the output is boards, a total, or unreadable.
	Claim string
	Answer
}

func (a Answer) isRight(task judge.Task) bool {
	r := a.Report
	switch {
	case task == judge.Count && !a.HasCount:
		return a.Found && len(a.Boards) == a.Expected()
	case a.HasCount && a.Count != a.Expected():
		return false
	case task == judge.Count:
		return true
	case task == judge.One && r.Expected == 0:
		// Many programs print their board whether or not they have filled it.
		return !slices.ContainsFunc(a.Boards, func(board notation.Board) bool { return len(board.Queens) >= r.N })
	case task == judge.One:
		return r.Invalid == 0 && a.Valid() > 0
	}
	return r.Right()
}

func (a Answer) isOnePerFamily() bool {
	return a.Report.Invalid+a.Report.Duplicate == 0 && slices.Contains(a.Report.Patterns, check.OnePerFamily)
}
