package compute

import (
	"context"
	"math"

	"github.com/nqueens/nqueens/solver/strategy"
)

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

// MeasureWork runs every rule on the board of size n.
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
