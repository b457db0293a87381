package walkthrough

import (
	"context"
	"fmt"
	"math"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/trace"
)

// Cost is what the right search costs in all, worked out when the pane opens.
type Cost struct {
	// N is the size that Comparisons is for: the board's, or the largest that is quick.
	N           int
	Comparisons trace.Comparisons
	// Growth holds nⁿ, n! and the placements really made. It is nil at first.
	Growth []shapes.Series

	run, wanted int
}

// WhoseCost follows the figures so far, when they are those of a faulty program.
const WhoseCost = "Those three figures are the faulty program’s. All below are the right program’s."

// Summary says what pruning saves, to someone who looks at a board of size n.
func (c *Cost) Summary(n int) string {
	at := func(series int) string { return words.Number(int64(c.Growth[series].Values[c.N-1])) }
	summary := fmt.Sprintf("At n = %d, the ways to put one queen in each row number nⁿ = %s, and those with different columns n! = %s. "+
		"The search never goes below a blocked square, and its placements number %s.", c.N, at(0), at(1), at(2))
	if n > c.N && c.N == trace.MaxCosted {
		return fmt.Sprintf("These totals come from running the whole search, which takes too long here above n = %d. %s", c.N, summary)
	}
	return summary
}

func (c *Cost) startIfNeeded(n int, fx *task.Effects) {
	if n = min(n, trace.MaxCosted); c.wanted != n {
		c.run, c.wanted = fx.NewRun(), n
	}
}

func (c *Cost) task() task.Task {
	n := c.wanted
	return task.Task{Run: c.run, Do: func(ctx context.Context, _ task.Env, send func(task.Action)) {
		growth := []shapes.Series{{Name: "nⁿ"}, {Name: "n!"}, {Name: "placements"}}
		for size, factorial := 1, 1.0; size <= trace.MaxCosted && ctx.Err() == nil; size++ {
			factorial *= float64(size)
			cursor, _ := trace.New(size)
			last, _ := cursor.Last()
			for i, value := range []float64{math.Pow(float64(size), float64(size)), factorial, float64(last.Placed)} {
				growth[i].Values = append(growth[i].Values, value)
			}
		}
		comparisons, err := trace.Cost(ctx, n)
		if err == nil && ctx.Err() == nil {
			send(costKnown{N: n, Comparisons: comparisons, Growth: growth, wanted: n})
		}
	}}
}

type costKnown Cost

func (a costKnown) apply(s *State, _ *task.Effects) { s.Cost = Cost(a) }
