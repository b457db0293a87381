// Package check judges a list of boards: which are invalid, which come twice,
// which solutions are missing, and which known mistakes give just that list.
// The order of the boards makes no difference.
package check

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
	"github.com/nqueens/nqueens/solver/trace"
)

// A Task is what a program was asked for.
type Task string

// The tasks. The empty Task is All.
const (
	All   Task = "all"   // every solution, once each
	One   Task = "one"   // one solution
	Some  Task = "some"  // one or more different solutions
	Count Task = "count" // the number of solutions
)

// ErrGiven is wrapped by the error for a given queen that is off the board.
var ErrGiven = errors.New("a given queen is off the board")

// An Answer is what a program gave for one board size.
type Answer struct {
	// N may be 0 if no board shows a size. It is then taken to be the size that has
	// as many solutions as there are boards. For the tasks One and Some it may be
	// up to [notation.MaxLargeN].
	N      int
	Boards iter.Seq[notation.Board] // nil for none
	// Truncated says that only some of the boards are shown, so none is missing.
	// Omitted counts the others, or is 0 if that is not known.
	Truncated bool
	Omitted   int
	// Threw says that the program stopped with an exception about a negative index.
	Threw bool
	// Total is the number of solutions that the program stated, if HasTotal is set.
	Total    uint64
	HasTotal bool

	Task Task
	// Given are queens that every board must have. Only such boards count as solutions.
	Given []solver.Square
	// SkipSuspects saves the search for known mistakes, which takes most of the time for a wrong answer.
	SkipSuspects bool
}

// A Report is the judgement of an [Answer].
type Report struct {
	N int
	// Task is what was judged. That is Count if All was answered with a total alone.
	Task Task
	// Boards counts all the boards. Each is invalid, or a duplicate of an earlier
	// solution, or the first of its kind. Missing counts the solutions not given.
	Boards, Invalid, Duplicate, Missing int
	// Astray counts the invalid boards whose only fault is to lack a given queen.
	Astray int
	// Total counts the solutions of size N. It is −1 above n = 14, where no text has
	// room for them all and none counts as missing, unless given queens leave few.
	Total int
	// Expected is the same count, as far as it has been published: up to n = 27. It holds if HasExpected is set.
	Expected    uint64
	HasExpected bool
	// WrongTotal is set if the answer states a total other than Expected.
	WrongTotal bool
	// Miscounted is set if the number of boards is wrong though none counts as missing:
	// those shown and omitted do not add up to Total, or there are none where some
	// exist, or several where one was asked for.
	Miscounted bool
	// Undecided is set if the answer has no boards, and it is not known whether any exist.
	Undecided bool
	// Sizes counts the boards of each size up to [solver.MaxN]. Those not of size N are invalid.
	Sizes [solver.MaxN + 1]int

	// The first 500 invalid boards and duplicates, and the first 14,200 missing
	// solutions, which is all of those for n = 12.
	FirstInvalid    []notation.Board
	FirstDuplicates []Duplicate
	FirstMissing    []solver.Solution

	// Suspects are the mistakes that give exactly this wrong answer. Untried are
	// those whose search was too long to follow to its end.
	Suspects, Untried []trace.Mistake
	// Along is the kinds of line on which queens clash, on the boards that have N
	// of them. Patterns are what else the faults have in common.
	Along    []solver.Constraint
	Patterns []Pattern
	// Through is set if the boards given are exactly the solutions with a queen on some square. It lists such squares.
	Through []solver.Square
}

// A Duplicate is a solution that was given before.
type Duplicate struct {
	notation.Board
	FirstLine int
}

// Right reports whether no fault was found. One board may be printed twice for the task One.
func (r *Report) Right() bool {
	return r.Invalid == 0 && (r.Duplicate == 0 || r.Task == One) && r.Missing == 0 && !r.Miscounted && !r.WrongTotal
}

// Judge judges an answer, in time linear in its boards' size. It calls ctx.Err often.
// Its error is the context's, or is about the task, or wraps [solver.ErrSize] or [ErrGiven].
func Judge(ctx context.Context, answer Answer) (*Report, error) {
	if answer.Boards == nil {
		answer.Boards = slices.Values([]notation.Board(nil))
	}
	if !slices.Contains([]Task{"", All, One, Some, Count}, answer.Task) {
		return nil, fmt.Errorf("unknown task %q: use all, one, some or count", string(answer.Task))
	}
	j := &judge{ctx: ctx, answer: answer, firstLines: map[packedColumns]int{}, repeats: map[packedColumns]int{}}
	if err := j.run(); err != nil {
		return nil, err
	}
	report := j.Report // Returning a copy lets the judge's tables be collected.
	return &report, nil
}
