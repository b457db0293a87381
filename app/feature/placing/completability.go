package placing

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/solver"
)

// Completability says whether and how a position can be completed. The zero value means that the analysis has not begun.
type Completability struct {
	finding finding
	// ways counts the completions up to mostWays + 1. It is 0 if counting would take long.
	ways int
	// goal is the solution towards which hints lead. At a dead end, the queens in lift must be lifted first.
	goal solver.Solution
	lift []solver.Square

	run int
}

type finding uint8

const (
	notSought finding = iota
	thinking
	stopped
	completable
	deadEnd
	impossible // the given queens alone have no completion
)

const mostWays = 1000

// Work is measured in calls of ctx.Err, which the solver makes about every 0.2 ms in a browser.
const (
	frameBudget    = 20
	countingBudget = 1000
)

// A budgetContext ends after it has been checked some times. Unlike a deadline,
// that gives the same answers on every machine.
type budgetContext struct {
	context.Context
	checks int
}

func (b *budgetContext) Err() error {
	b.checks--
	if b.checks < 0 {
		return context.DeadlineExceeded
	}
	return b.Context.Err()
}

// complete returns a completion, or nil if there is none.
func complete(ctx context.Context, n int, queens []solver.Square) (solver.Solution, error) {
	for solution, err := range solver.Completions(ctx, n, queens) {
		return solution, err
	}
	return nil, nil
}

// countWays counts completions as far as a limit. It returns 0 if that would take long.
func countWays(ctx context.Context, n int, queens []solver.Square, limit int) (ways int) {
	for _, err := range solver.Completions(&budgetContext{ctx, countingBudget}, n, queens) {
		if err != nil {
			return 0
		}
		ways++
		if ways == limit {
			break
		}
	}
	return ways
}

// analysePosition reports as soon as it knows whether a position can be completed,
// and returns the whole analysis. If ctx ends first, it returns the error and never a finding.
func analysePosition(ctx context.Context, n int, at position, report func(Completability)) (c Completability, err error) {
	queens := slices.Concat(at.Given, at.Own)
	c.goal, err = complete(ctx, n, queens)
	if err != nil {
		return c, err
	}
	if c.goal != nil {
		c.finding = completable
		report(c)
		c.ways = countWays(ctx, n, queens, mostWays+1)
		return c, ctx.Err()
	}
	c.finding = deadEnd
	report(c)
	c.goal, err = nearestSolution(ctx, n, at.Given, at.Own)
	switch {
	case err != nil:
	case c.goal == nil:
		c.finding = impossible
	default:
		c.lift = slices.DeleteFunc(slices.Clone(at.Own), func(queen solver.Square) bool { return c.goal[queen.Row] == queen.Col })
	}
	return c, err
}

// nearestSolution returns a solution that keeps all but one of the learner's queens, if there is one.
// Otherwise it goes through the queens from the earliest, and keeps each that still leaves a completion.
func nearestSolution(ctx context.Context, n int, given, own []solver.Square) (solver.Solution, error) {
	for i := range slices.Backward(own) {
		goal, err := complete(ctx, n, slices.Concat(given, own[:i], own[i+1:]))
		if goal != nil || err != nil {
			return goal, err
		}
	}
	kept := given
	goal, err := complete(ctx, n, kept)
	if goal == nil {
		return nil, err
	}
	for _, queen := range own {
		more := append(slices.Clip(kept), queen)
		further, err := complete(ctx, n, more)
		if err != nil {
			return nil, err
		}
		if further != nil {
			goal, kept = further, more
		}
	}
	return goal, nil
}

// analyseIfNeeded analyses a new position within the frame if it can, and otherwise starts a task.
func (s *State) analyseIfNeeded(fx *task.Effects) {
	if s.Completability.finding != notSought {
		return
	}
	s.Completability.finding = thinking
	whole, err := analysePosition(&budgetContext{context.Background(), frameBudget}, s.N(), s.position,
		func(c Completability) { s.Completability = c })
	if err == nil {
		s.Completability = whole
	} else {
		s.Completability.run = fx.NewRun()
	}
}

func (s *State) analysisTask() task.Task {
	n, at, run := s.N(), s.position, s.Completability.run
	return task.Task{Run: run, Do: func(ctx context.Context, _ task.Env, send func(task.Action)) {
		whole, err := analysePosition(ctx, n, at, func(c Completability) {
			c.run = run
			send(analysed(c))
		})
		if err == nil {
			send(analysed(whole))
		}
	}}
}

type analysed Completability

func (a analysed) apply(s *State, _ *task.Effects) { s.Completability = Completability(a) }

// Thinking reports whether a hint still waits for the search.
func (c *Completability) Thinking() bool { return c.run != 0 && c.goal == nil }

// StopThinking gives up on the position, until a hint is asked for.
type StopThinking struct{}

func (StopThinking) apply(s *State, _ *task.Effects) {
	c := &s.Completability
	c.run = 0
	if c.finding == thinking {
		c.finding = stopped
	}
}
