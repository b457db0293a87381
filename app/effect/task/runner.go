package task

import "context"

// A Runner keeps a goroutine going for each task of the latest state.
type Runner struct {
	Env Env
	// Send queues an action. Tasks call it from their own goroutines.
	Send func(Action)
	// Wrap adapts each task's context.
	Wrap func(context.Context) context.Context

	running map[int]context.CancelFunc
}

// Follow starts the tasks that are new, and cancels those that are gone.
func (r *Runner) Follow(tasks []Task) {
	for run, cancel := range r.running {
		if !Wanted(tasks, run) {
			cancel()
			delete(r.running, run)
		}
	}
	for _, task := range tasks {
		if r.running[task.Run] == nil {
			r.start(task)
		}
	}
}

func (r *Runner) start(task Task) {
	ctx, cancel := context.WithCancel(context.Background())
	if r.running == nil {
		r.running = map[int]context.CancelFunc{}
	}
	r.running[task.Run] = cancel
	// A task that was cancelled may be started again under the same number. What
	// its first goroutine still sends must not count as the second's.
	send := func(action Action) {
		if ctx.Err() == nil {
			r.Send(Answer{task.Run, action})
		}
	}
	go task.Do(r.Wrap(ctx), r.Env, send)
}
