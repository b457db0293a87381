package walkthrough

import (
	"context"
	"fmt"
	"math"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/table"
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

// WhoseCost is the note under the counts so far, when they are those of a faulty program.
const WhoseCost = "The three numbers above are for the program with the mistake. All the numbers below are for the correct program."

// SoFar returns the work that the search has done up to the current step.
func (s *State) SoFar() table.Table {
	step := s.Cursor.Step()
	row := func(title string, count int64) table.Row {
		return table.Row{Title: title, Cells: table.Cells(words.Number(count))}
	}
	return table.Table{Rows: []table.Row{row("Tries so far", step.Tried()), row("Placements", step.Placed), row("Backtracks", step.Removed())}}
}

// Table returns the comparisons that each method makes in the whole search, and a heading for them.
func (c *Cost) Table() (heading string, comparisons table.Table) {
	counts := c.Comparisons
	row := func(method listing.Method, count int64, why string) table.Row {
		return table.Row{Title: method.Title(), Subtitle: why, Cells: table.Cells(words.Number(count)), Part: count, Whole: max(counts.Scan, counts.Sets, 1)}
	}
	return fmt.Sprint("Comparisons in the whole search, n = ", c.N), table.Table{Rows: []table.Row{
		row(listing.Scan, counts.Scan, "O(n) per try"), row(listing.Sets, counts.Sets, "O(1) per try"), row(listing.Bits, counts.Bits, "a whole row at once"),
	}}
}

// Summary says what pruning saves, to someone who looks at a board of size n.
func (c *Cost) Summary(n int) string {
	at := func(series int) string { return words.Number(int64(c.Growth[series].Values[c.N-1])) }
	summary := fmt.Sprintf("At n = %d, the number of ways to put one queen in each row is nⁿ = %s. With all columns different, it is n! = %s. "+
		"The search never continues from a blocked square, so its number of placements is %s.", c.N, at(0), at(1), at(2))
	if n > c.N && c.N == trace.MaxCosted {
		return fmt.Sprintf("These totals come from running the whole search, which takes too long here above n = %d. %s", c.N, summary)
	}
	return summary
}

// Chart draws Growth with a rule at the marked n. Each series has its own dashes, and its name at its end.
func (c *Cost) Chart(marked int) shapes.Shape {
	last := len(c.Growth[0].Values)
	endOf := func(series shapes.Series) float64 { return math.Log10(series.Values[last-1]) }
	chart := shapes.Chart{
		Width: 490, Height: 216, FontSize: 13, Left: 44, Right: 392, Top: 10, Bottom: 190,
		First: 1, Last: last, Decades: int(math.Ceil(endOf(c.Growth[0]))), LabelEvery: 1, GridEvery: 3,
	}
	parts := []shapes.Shape{shapes.Label(chart.Right+16, chart.Bottom+20, "n").With("fill", shapes.Colour("muted"))}
	for i, series := range c.Growth {
		colour, dashes := [...]string{"muted", "muted", "ink"}[i], [...]string{"2 4", "8 5", "none"}[i]
		parts = append(parts,
			chart.Plot(series).Stroked("series", colour, 2+i/2).With("stroke-dasharray", dashes, "stroke-linejoin", "round"),
			shapes.Label(chart.Right+8, chart.Y(endOf(series))+4, series.Name).With("fill", shapes.Colour(colour), "font-weight", "600"))
	}
	return chart.Draw(marked, parts...)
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
			for i, value := range []float64{math.Pow(float64(size), float64(size)), factorial, float64(rightEnd(size).Placed)} {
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
