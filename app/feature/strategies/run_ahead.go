package strategies

import (
	"context"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/strategies/compute"
)

// RunAhead runs each search ahead to its first solution, a leg at a time. A jump waits until that has reached
// its goal, and the slider until it has ended.
type RunAhead struct {
	// Stopped says that the reader has cancelled it, or that it has failed.
	Stopped bool
	Failure string

	runs [len(compute.Rules)]int
}

const (
	// The page runs the first leg itself, which takes less time than starting a worker.
	pageLeg = 300_000
	// A leg on a worker takes about a fifth of a second, so that progress shows.
	workerLeg = 2_000_000
)

// RunSoFar returns how far all the searches have been run ahead, and whether that is to their ends.
func (r *Race) RunSoFar() (placed int64, whole bool) {
	e := r.ends()
	return e.known, e.last < e.known
}

// runAhead starts a leg for each route that is wanted further than it goes.
func (r *Race) runAhead(forTimeline bool, fx *task.Effects) {
	var until int64
	switch {
	case r.RunAhead.Stopped:
	case forTimeline:
		until = r.To
	case r.jump != nil:
		until = r.stepOf(r.jump)
	}
	for _, i := range r.searches() {
		switch route := &r.routes[i]; {
		case route.ended || route.furthest.Placed() >= until:
			r.RunAhead.runs[i] = 0
		case r.RunAhead.runs[i] == 0:
			r.RunAhead.runs[i] = fx.NewRun()
		}
	}
}

func (r *Race) tasks() (tasks []task.Task) {
	for i, run := range r.RunAhead.runs {
		request := r.routes[i].nextLeg(r.routes[i].furthest.Placed() + workerLeg)
		tasks = append(tasks, task.Needing(run, func(ctx context.Context, env compute.Env, send func(task.Action)) {
			var workers compute.Workers = env
			if request.From.Placed() < pageLeg {
				workers, request.Until = compute.Here{}, pageLeg
			}
			leg, err := workers.RunLeg(ctx, request)
			send(legRun{i, leg, err})
		}))
	}
	return tasks
}

type legRun struct {
	route int
	leg   compute.Leg
	err   error
}

func (a legRun) apply(s *State, _ *task.Effects) {
	r := &s.Race
	r.RunAhead.runs[a.route] = 0
	if a.err != nil {
		r.jump, r.RunAhead = nil, RunAhead{Stopped: true, Failure: task.Failure(a.err)}
		return
	}
	r.routes[a.route].add(a.leg)
	if r.jump != nil {
		r.goTo(r.jump)
	}
}

// SetRunningAhead cancels the running ahead and any jump that waits for it, or takes it up again.
type SetRunningAhead bool

func (a SetRunningAhead) apply(s *State, _ *task.Effects) {
	s.Race.CancelJump()
	s.Race.RunAhead.Stopped, s.Race.RunAhead.Failure = !bool(a), ""
}
