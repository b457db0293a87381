package strategies

import (
	"context"
	"math"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/strategy"
)

// Cost is the work that each strategy takes on each board. It is measured size by size, while it is on show.
type Cost struct {
	// Listing says that the chart is of finding all solutions, and not the first.
	Listing bool
	// Squares says that it counts the squares tested, and not the placements.
	Squares bool
	// Further says that the reader has asked for the sizes past [QuickCostN].
	Further bool
	Failure string

	searches []compute.Work   // by n, from 1
	repairs  []compute.Effort // by n, from 1, with the seed below
	seed     int64
	run      int
}

const (
	// QuickCostN is the largest board that is measured until the reader asks for more. Going on to 32 takes some seconds.
	QuickCostN = 24
	// firstCharted is the smallest size from which every board has a solution.
	firstCharted = 4
)

// Measured is the largest size whose work is known.
func (c *Cost) Measured() int { return len(c.searches) }

// Wanted is the largest size that is to be measured.
func (c *Cost) Wanted() int {
	if c.Further {
		return solver.MaxN
	}
	return max(QuickCostN, c.Measured())
}

func (c *Cost) Measuring() bool { return c.run != 0 }

func (c *Cost) measureNext(seed int64, fx *task.Effects) {
	if seed != c.seed {
		c.seed, c.repairs = seed, nil
	}
	for n := len(c.repairs) + 1; n <= c.Measured(); n++ {
		repair, _ := strategy.NewRepair(n, uint64(seed))
		_ = repair.Seek(context.Background(), math.MaxInt64)
		c.repairs = append(slices.Clip(c.repairs), compute.Effort{Placed: repair.Placed(), Tested: repair.Tested()})
	}
	if c.run == 0 && c.Failure == "" && c.Measured() < c.Wanted() {
		c.run = fx.NewRun()
	}
}

func (c *Cost) task() task.Task {
	n := c.Measured() + 1
	return task.Needing(c.run, func(ctx context.Context, env compute.Env, send func(task.Action)) {
		work, err := env.MeasureWork(ctx, n)
		send(measured{work, err})
	})
}

type measured struct {
	work compute.Work
	err  error
}

func (a measured) apply(s *State, _ *task.Effects) {
	c := &s.Cost
	c.run = 0
	if a.err != nil {
		c.Failure = task.Failure(a.err)
		return
	}
	c.searches = append(slices.Clip(c.searches), a.work)
}

type (
	// ChartListing charts finding all solutions, or else the first.
	ChartListing bool
	// ChartSquares charts the squares tested, or else the placements.
	ChartSquares bool
	// MeasureFurther goes on to n = 32, or stops doing so. Either tries again after a failure.
	MeasureFurther bool
)

func (a ChartListing) apply(s *State, _ *task.Effects) { s.Cost.Listing = bool(a) }
func (a ChartSquares) apply(s *State, _ *task.Effects) { s.Cost.Squares = bool(a) }

func (a MeasureFurther) apply(s *State, _ *task.Effects) {
	s.Cost.Further, s.Cost.Failure = bool(a), ""
	if !a {
		s.Cost.run = 0
	}
}

// Effort returns a strategy's work on a board, for the first solution or for all, and whether that has been
// measured. Repair cannot list all.
func (c *Cost) Effort(name Strategy, n int, all bool) (compute.Effort, bool) {
	switch {
	case n > len(c.repairs) || all && (name == Repair || n > compute.MaxListed):
		return compute.Effort{}, false
	case name == Repair:
		return c.repairs[n-1], true
	case all:
		return c.searches[n-1].All[slices.Index(All, name)], true
	}
	return c.searches[n-1].First[slices.Index(All, name)], true
}
