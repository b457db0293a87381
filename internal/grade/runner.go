package grade

import (
	"bytes"
	"context"
	"slices"
	"strconv"
	"strings"
)

// A runner runs one program, and remembers what its earlier runs have shown.
type runner struct {
	Plan
	name string // of the submission, or else the command
	path string // what goes in place of {}, if there is a submission

	hasRun, needsEnter bool
	timeOutsInARow     int
	samples            []run // nil until sampleRuns is called
}

// A run is the execution that counts for one size.
type run struct {
	execution
	n int
	// wasGivenEnter says that the program asked for more input than the size, and got an empty line.
	wasGivenEnter bool
}

// A program that never ends for n = 2 and 3 may still be right for larger sizes,
// so it takes three time-outs in a row to end its test.
const mostTimeOutsInARow = 3

func (r *runner) hasGivenUp() bool { return r.timeOutsInARow == mostTimeOutsInARow }

// runEach returns the runs that finish before the context ends or the runner gives up. Its error says that the command could not start.
func (r *runner) runEach(ctx context.Context, sizes []int) (runs []run, err error) {
	for _, n := range sizes {
		if r.hasGivenUp() {
			break
		}
		next, err := r.run(ctx, n)
		if ctx.Err() != nil {
			break
		} else if err != nil {
			return nil, err
		}
		if r.timeOutsInARow++; !next.timedOut {
			r.timeOutsInARow = 0
		}
		runs = append(runs, next)
		if !r.mentions(sizeMark) && promptSign.Match(next.stdout) {
			r.sampleRuns(ctx) // They run before the larger sizes, so that the prompt is known even if those are interrupted.
		}
	}
	return runs, nil
}

// sampleRuns runs n = 1 and n = 4, unless the plan has them. They are quick, both have solutions, and their boards
// start differently, so they show what the plan's own sizes may not: where a prompt ends, and whether the program ever answers.
func (r *runner) sampleRuns(ctx context.Context) []run {
	if r.samples == nil {
		r.samples = []run{}
		for _, n := range []int{1, 4} {
			if slices.Contains(r.Sizes, n) {
				continue
			}
			if sample, err := r.run(ctx, n); err == nil {
				r.samples = append(r.samples, sample)
			}
		}
	}
	return r.samples
}

// run runs the program for one size. At first its input ends after the size, because an empty line would
// break a program that reads to the end of its input. Only if it seems to wait for Enter is it run again with that line.
func (r *runner) run(ctx context.Context, n int) (run, error) {
	first, err := r.execute(ctx, n, r.needsEnter)
	// A loop that waits for Enter never ends once the input has. It does that for any size, so only the first time-out needs a second try.
	mayLoop := !r.hasRun && first.wasStopped()
	r.hasRun = true
	if err != nil || r.needsEnter || !mayLoop && !first.failedAtAPause() {
		return first, err
	}
	second, err := r.execute(ctx, n, true)
	if second.wasStopped() || second.ranOutOfInput() || mayLoop && second.crashed() {
		return first, err // Enter did not help. It may have started the search again, which would print each board twice.
	}
	r.needsEnter = !second.crashed()
	return second, err
}

func (r *runner) execute(ctx context.Context, n int, withEnter bool) (run, error) {
	fillings := []string{sizeMark, strconv.Itoa(n)}
	if r.path != "" {
		fillings = append(fillings, submissionMark, r.path)
	}
	filler := strings.NewReplacer(fillings...)
	var args []string
	for _, arg := range r.Command {
		args = append(args, filler.Replace(arg))
	}
	var stdin string
	if !r.mentions(sizeMark) {
		stdin = strconv.Itoa(n) + "\n"
	}
	if withEnter {
		stdin += "\n"
	}
	ended, err := execute(ctx, args, stdin, r.Timeout)
	if link := strings.TrimPrefix(r.path, here); link != "" && !isPlain(r.name) {
		ended.stderr = bytes.ReplaceAll(ended.stderr, []byte(link), []byte(r.name)) // An error should name the submission, and not our link to it.
	}
	return run{ended, n, withEnter}, err
}
