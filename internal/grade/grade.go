// Package grade runs a program for each of several board sizes, and judges what it prints.
// It limits a run's time and output, and ends what it started. It is no sandbox.
package grade

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nqueens/nqueens/app/judge"
)

const (
	sizeMark       = "{n}"
	submissionMark = "{}"
)

// A Plan is how to test a program.
type Plan struct {
	// Command is the program and its arguments. {n} is the size; without it, the size goes to standard input.
	Command []string
	Sizes   []int // ascending
	Options judge.Options
	Timeout time.Duration // for one size
}

func (p Plan) mentions(mark string) bool {
	return slices.ContainsFunc(p.Command, func(arg string) bool { return strings.Contains(arg, mark) })
}

// Test runs a program for each size in turn. Its error is the context's, or says that the command could not start.
// If the context ends after some sizes have finished, it also returns a result, in which the other sizes are skipped.
func (p Plan) Test(ctx context.Context) (*Result, error) {
	return (&runner{Plan: p, name: strings.Join(p.Command, " ")}).test(ctx)
}

// The outputs of this many sizes are held at once, since the prompt is found by comparing them.
const sizesAtOnce = 8

func (r *runner) test(ctx context.Context) (*Result, error) {
	var judged []judgedSize
	var openings openings
	var witness func() *witness
	for sizes := range slices.Chunk(r.Sizes, sizesAtOnce) {
		runs, err := r.runEach(ctx, sizes)
		if err != nil {
			return nil, err
		}
		if judged == nil {
			openings = r.findOpenings(slices.Concat(runs, r.samples))
			witness = r.witnessAmong(ctx, runs, openings)
		}
		for _, run := range runs {
			size := r.judge(run, openings)
			size.withdrawIfMisread(run, witness)
			judged = append(judged, size)
		}
	}
	if judged == nil {
		return nil, ctx.Err()
	}
	r.failSilence(ctx, judged, openings)
	result := newResult(r.name, judged)
	why := "because the test was interrupted"
	if r.hasGivenUp() {
		why = fmt.Sprintf("after %d time-outs in a row", mostTimeOutsInARow)
	}
	for _, n := range r.Sizes[len(judged):] {
		result.Sizes = append(result.Sizes, TimedSize{Size: judge.Size{N: n, Outcome: judge.Skipped, Headline: fmt.Sprintf("Not run for n = %d, %s.", n, why)}})
	}
	return result, ctx.Err()
}
