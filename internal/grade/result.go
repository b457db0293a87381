package grade

import (
	"time"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
)

// A TimedSize is a program's outcome for one size, and how long it ran.
type TimedSize struct {
	judge.Size
	Time time.Duration
	// Note qualifies a right answer from a run that did not end well.
	Note string
}

// A Result is a program's result for all the sizes.
type Result struct {
	Name  string // of the submission, or else the command
	Sizes []TimedSize
	// Verdict explains the smallest size that failed, and Stderr is the end of
	// that run's standard error. Both are safe to print.
	Verdict judge.Verdict
	Stderr  []string
	// Clue is the verdict on a larger size, if that shows more about the cause than Verdict does.
	Clue *judge.Verdict
}

func newResult(name string, sizes []judgedSize) *Result {
	result := &Result{Name: name}
	var verdicts []judge.Verdict
	for _, size := range sizes {
		if _, failedBefore := result.Failure(); size.Outcome != judge.Right && !failedBefore {
			result.Verdict, result.Stderr = size.Verdict, size.stderr
		}
		result.Sizes = append(result.Sizes, TimedSize{judge.Size{N: size.n, Outcome: size.Outcome, Headline: size.Headline}, size.time, size.note})
		verdicts = append(verdicts, size.Verdict)
	}
	result.findCause(verdicts)
	return result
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
		return "Right for n = " + words.Ranges(r.Passed()) + "." + r.firstNote()
	case run.Outcome == judge.Crashed && r.Stderr != nil:
		return run.Headline + " It said: " + errorLine(r.Stderr)
	}
	return run.Headline
}

func (r *Result) firstNote() string {
	for _, run := range r.Sizes {
		if run.Note != "" {
			return " Note: " + run.Note
		}
	}
	return ""
}
