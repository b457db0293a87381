// Package task is how a pure update gets things done: slow work, requests to the
// browser, and messages for the user.
package task

import (
	"context"
	"slices"
	"time"
)

// An Action is something that happens to the state. Each package declares its own,
// and its Update reports whether it has taken the action as one of those.
type Action any

// Env is what every task may ask of a browser.
type Env interface {
	// NextFrame waits for the first frame that is at least the delay away.
	NextFrame(ctx context.Context, delay time.Duration) error
	// Workers is how many jobs can run at once, off the page's thread.
	Workers() int
	// Copy puts text on the clipboard.
	Copy(text string) error
	// Save offers a file to download. The text may hold any bytes.
	Save(name, text string) error
}

// A Task is slow work that the state wants done. It lasts for as long as the state
// lists its run number, so nothing ever has to stop one: pausing or changing n
// simply makes a state that no longer wants it. A task with run 0 is no task.
type Task struct {
	Run int
	// Do must call ctx.Err often. In a browser, that is when the page gets its turn.
	Do func(ctx context.Context, env Env, send func(Action))
}

// Needing makes a task that needs more methods than [Env] has. Every such E must be embedded
// in lesson.Env, so that the compiler checks that the browser has those methods.
func Needing[E Env](run int, do func(ctx context.Context, env E, send func(Action))) Task {
	return Task{run, func(ctx context.Context, env Env, send func(Action)) { do(ctx, env.(E), send) }}
}

func After(run int, delay time.Duration, action Action) Task {
	return Task{run, func(ctx context.Context, env Env, send func(Action)) {
		if env.NextFrame(ctx, delay) == nil {
			send(action)
		}
	}}
}

// Wanted reports whether a run is among the tasks.
func Wanted(tasks []Task, run int) bool {
	return slices.ContainsFunc(tasks, func(t Task) bool { return t.Run == run })
}

// An Answer is an action from a task. It is dropped if the task is no longer wanted.
type Answer struct {
	Run    int
	Action Action
}

// ProgressEvery is how often slow work reports: often enough to look alive.
const ProgressEvery = 100 * time.Millisecond
