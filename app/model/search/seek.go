package search

import (
	"context"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/solver/trace"
)

// A cursor's Seek looks at its context only after each short stint of work, so with cancelledCtx it does one stint.
var cancelledCtx = func() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	return ctx
}()

// SeekQuickly seeks for a few milliseconds at most, and reports whether that was
// enough. For an indexed cursor it always is.
func SeekQuickly(c *trace.Cursor, goal trace.Goal) bool {
	if _, indexed := c.Last(); indexed {
		return c.Seek(context.Background(), goal) == nil
	}
	const stints = 3
	for range stints {
		if c.Seek(cancelledCtx, goal) == nil {
			return true
		}
	}
	return false
}

// A backgroundSeek is a seek that is too long for one frame, and so runs as a task. The zero value is no seek.
type backgroundSeek struct {
	run  int
	goal trace.Goal
	at   trace.Cursor
}

// Progress is how far a seek in the background has come.
type Progress struct {
	at      trace.Cursor
	arrived bool
}

func (b backgroundSeek) task(report func(Progress) task.Action) task.Task {
	return task.Task{Run: b.run, Do: func(ctx context.Context, _ task.Env, send func(task.Action)) {
		progress, reported := Progress{at: b.at}, time.Now()
		for !progress.arrived && ctx.Err() == nil {
			progress.arrived = progress.at.Seek(cancelledCtx, b.goal) == nil
			if progress.arrived || time.Since(reported) > task.ProgressEvery {
				send(report(progress))
				reported = time.Now()
			}
		}
	}}
}
