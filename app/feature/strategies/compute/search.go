// Package compute is the slow work of the Strategies view. It has no go-app in it,
// so that workers can run it, and its results cross to the page as JSON.
package compute

import (
	"context"
	"math"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/solver/strategy"
)

// Workers does this package's work, on threads of its own if it has them.
type Workers interface {
	RunLeg(context.Context, LegRequest) (Leg, error)
	MeasureWork(ctx context.Context, n int) (Work, error)
	// RepairLarge calls report as it goes, which must not block.
	RepairLarge(ctx context.Context, n int, seed uint64, report func(Progress)) (Ending, error)
}

// Env is what the view's tasks need of a browser.
type Env interface {
	task.Env
	Workers
}

// Here is the [Workers] that works on the calling goroutine.
type Here struct{}

// A LegRequest asks for the next part of a search's way to its first solution.
type LegRequest struct {
	From strategy.Cursor
	// Until is the number of placements at which to stop.
	Until int64
	// Spacing is the number of placements between checkpoints.
	Spacing int64
}

// A Leg is a part of a search's way to its first solution.
type Leg struct {
	// Checkpoints are the places whose number is a multiple of the spacing.
	Checkpoints []strategy.Cursor
	Reached     strategy.Cursor
	// Ended says that Reached is the first solution, or the end of a search that has none.
	Ended bool
}

// RunLeg runs a search as far as the request says, or to its end.
func (Here) RunLeg(ctx context.Context, request LegRequest) (Leg, error) {
	leg := Leg{Reached: request.From}
	for c := &leg.Reached; c.Placed() < request.Until && !leg.Ended; {
		checkpoint := (c.Placed()/request.Spacing + 1) * request.Spacing
		var err error
		leg.Ended, err = runToFirstSolution(ctx, c, min(checkpoint, request.Until))
		if err != nil {
			return Leg{}, err
		}
		if c.Placed() == checkpoint {
			leg.Checkpoints = append(leg.Checkpoints, *c)
		}
	}
	return leg, nil
}

// runToFirstSolution makes placements up to a number, and reports whether the search has ended.
func runToFirstSolution(ctx context.Context, c *strategy.Cursor, until int64) (ended bool, err error) {
	const placementsPerCheck = 4096
	for placed := c.Placed(); placed < until; placed++ {
		if placed%placementsPerCheck == 0 && ctx.Err() != nil {
			return false, ctx.Err()
		}
		if !c.Forward() || c.Solved() {
			return true, nil
		}
	}
	return false, nil
}

// Rules lists the rules of backtracking, in the order of [Work].
var Rules = [...]strategy.Rule{strategy.Plain, strategy.Forward, strategy.Fewest}

// MaxListed is the largest board whose whole search is measured.
const MaxListed = 12

// An Effort is how much a search has done, in two measures.
type Effort struct{ Placed, Tested int64 }

// Work is what each rule takes on one board.
type Work struct {
	// First is the effort up to the first solution, or to the end where there is none.
	First [len(Rules)]Effort
	// All is the effort of the whole search, up to n = [MaxListed].
	All [len(Rules)]Effort
}

func (Here) MeasureWork(ctx context.Context, n int) (work Work, err error) {
	for i, rule := range Rules {
		c, err := strategy.New(n, rule)
		if err != nil {
			return Work{}, err
		}
		if _, err := runToFirstSolution(ctx, &c, math.MaxInt64); err != nil {
			return Work{}, err
		}
		work.First[i] = Effort{c.Placed(), c.Tested()}
		if n > MaxListed {
			continue
		}
		if err := c.Seek(ctx, math.MaxInt64); err != nil {
			return Work{}, err
		}
		work.All[i] = Effort{c.Placed(), c.Tested()}
	}
	return work, nil
}
