package task

import (
	"context"
	"time"
)

type Result[T any] struct {
	Part  int
	Value T
	err   error
}

// RunOnWorkers keeps every worker busy with the parts. It reports each result once,
// in a batch about every [ProgressEvery], and stops at the first error.
func RunOnWorkers[T any](ctx context.Context, env Env, parts []int, do func(context.Context, int) (T, error), report func([]Result[T])) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	finished := make(chan Result[T], len(parts))
	var batch []Result[T]
	reported := time.Now()
	for started, done := 0, 0; done < len(parts); {
		// One job is always queued, so that no worker waits for the page to draw.
		for ; started < len(parts) && started-done <= env.Workers(); started++ {
			go func(part int) {
				value, err := do(ctx, part)
				finished <- Result[T]{part, value, err}
			}(parts[started])
		}
		next := <-finished
		if next.err != nil {
			return next.err
		}
		batch = append(batch, next)
		done++
		if done == len(parts) || time.Since(reported) > ProgressEvery {
			report(batch)
			batch, reported = nil, time.Now()
		}
	}
	return nil
}

// Failure tells the user why workers could not do their job.
func Failure(err error) string {
	return "The work stopped (" + err.Error() + "). Try again, or reload the page."
}
