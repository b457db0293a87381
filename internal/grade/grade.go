// Package grade runs a program for each of several board sizes, and judges what it prints.
// It limits a run's time and output, and ends what it started. It is no sandbox.
package grade

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/output"
	"github.com/nqueens/nqueens/app/words"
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

// A TimedSize is a program's outcome for one size, and how long it ran.
type TimedSize struct {
	judge.Size
	Time time.Duration
}

// A Result is a program's result for all the sizes.
type Result struct {
	Name  string // of the submission, or else the command
	Sizes []TimedSize
	// Verdict explains the smallest size that failed, and Stderr is the end of
	// that run's standard error. Both are safe to print.
	Verdict judge.Verdict
	Stderr  []string
}

// Failure returns the run of the smallest size that failed.
func (r *Result) Failure() (run TimedSize, failed bool) {
	for _, run := range r.Sizes {
		if run.Outcome != judge.Right {
			return run, true
		}
	}
	return TimedSize{}, false
}

func (r *Result) Passed() (sizes []int) {
	for _, run := range r.Sizes {
		if run.Outcome == judge.Right {
			sizes = append(sizes, run.N)
		}
	}
	return sizes
}

func (r *Result) Headline() string {
	run, failed := r.Failure()
	switch {
	case !failed:
		return "Right for n = " + words.Ranges(r.Passed()) + "."
	case run.Outcome == judge.Crashed && r.Stderr != nil:
		return run.Headline + " It said: " + errorLine(r.Stderr)
	}
	return run.Headline
}

// errorLine picks the line that names an error, since a stack trace may come before it or after.
func errorLine(lines []string) string {
	chosen := lines[len(lines)-1]
	for _, line := range lines {
		if strings.Contains(line, "Error") || strings.Contains(line, "Exception") || strings.HasPrefix(line, "panic") {
			chosen = line
		}
	}
	return output.Clip(strings.TrimSpace(chosen))
}

// A program that never ends for n = 2 and 3 may still be right for larger sizes,
// so it takes three time-outs in a row to end its test.
const mostTimeOutsInARow = 3

// Test runs a program for each size in turn. Its error is the context's, or says that the command could not start.
func (p Plan) Test(ctx context.Context) (*Result, error) { return p.test(ctx, "") }

func (p Plan) test(ctx context.Context, submission string) (*Result, error) {
	result := &Result{Name: cmp.Or(submission, strings.Join(p.Command, " "))}
	var verdicts []judge.Verdict
	timeOuts := 0
	for _, n := range p.Sizes {
		if timeOuts == mostTimeOutsInARow {
			result.Sizes = append(result.Sizes, TimedSize{Size: judge.Size{N: n, Outcome: judge.Skipped, Headline: fmt.Sprintf("Not run for n = %d, after %d time-outs in a row.", n, timeOuts)}})
			continue
		}
		args, stdin := p.invocation(submission, n)
		ended, err := execute(ctx, args, stdin, p.Timeout)
		if err != nil {
			return nil, err
		}
		run, v, err := p.judgeSize(ctx, n, ended)
		if err != nil {
			return nil, err
		}
		if _, failedBefore := result.Failure(); run.Outcome != judge.Right && !failedBefore {
			result.Verdict, result.Stderr = v, lastLines(ended.stderr)
		}
		result.Sizes, verdicts = append(result.Sizes, run), append(verdicts, v)
		if timeOuts++; run.Outcome != judge.TimedOut {
			timeOuts = 0
		}
	}
	if result.Verdict.Outcome == judge.Wrong {
		output.WeighEvidence(&result.Verdict, verdicts)
	}
	return result, nil
}

// invocation fills in the placeholders in one pass, so that a submission's name is never taken for one.
func (p Plan) invocation(submission string, n int) (args []string, stdin string) {
	fillings := []string{sizeMark, strconv.Itoa(n)}
	if submission != "" {
		fillings = append(fillings, submissionMark, asArgument(submission))
	}
	filler := strings.NewReplacer(fillings...)
	for _, arg := range p.Command {
		args = append(args, filler.Replace(arg))
	}
	if !p.mentions(sizeMark) {
		stdin = strconv.Itoa(n) + "\n"
	}
	return args, stdin
}

func (p Plan) mentions(mark string) bool {
	return slices.ContainsFunc(p.Command, func(arg string) bool { return strings.Contains(arg, mark) })
}

func (p Plan) judgeSize(ctx context.Context, n int, ended execution) (run TimedSize, v judge.Verdict, err error) {
	options := p.Options
	options.N, options.Strict, options.Finished = n, true, true
	run = TimedSize{judge.Size{N: n}, ended.time}
	size := "n = " + words.Number(n)
	switch {
	case ended.flooded:
		run.Outcome, run.Headline = judge.Flooded, "Stopped for "+size+": it printed more than 32 MB."
	case ended.timedOut:
		run.Outcome, run.Headline = judge.TimedOut, fmt.Sprintf("Stopped for %s: it had not finished after %s.", size, p.Timeout)
	case ended.failure != "":
		run.Outcome, run.Headline = judge.Crashed, fmt.Sprintf("Crashed for %s: %s.", size, ended.failure)
		var message judge.Verdict
		message, err = output.Judge(ctx, ended.stderr, options) // The error message may be that of a known mistake.
		if message.Outcome == judge.NoBoards {
			v.Suspects, v.Diagnoses = message.Suspects, message.Diagnoses
		}
	default:
		v, err = output.Judge(ctx, ended.stdout, options)
		run.Outcome, run.Headline = v.Outcome, v.Headline
		if !v.Outcome.IsDecided() {
			run.Outcome, run.Headline = judge.Unreadable, "Not judged for "+size+". "+v.Headline
		}
		if v.Outcome == judge.Wrong && len(bytes.TrimSpace(ended.stdout)) == 0 {
			run.Headline = "Wrong for " + size + ": it printed nothing."
			v.Advice = append(v.Advice, "Only what it prints is judged. A function that returns the boards needs a line that calls it, and prints them.")
		}
	}
	v.Headline = run.Headline
	return run, v, err
}

func lastLines(stderr []byte) (lines []string) {
	const most, longest = 10, 400 // An error often comes after a long path.
	for line := range strings.Lines(string(stderr)) {
		if line = strings.TrimRight(line, " \t\r\n"); line != "" {
			lines = append(lines, output.ClipAt(line, longest))
		}
	}
	return lines[max(len(lines)-most, 0):]
}
