package draw

import (
	"fmt"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/solver"
)

func costCard(s *strategies.State) ui.Node {
	cost := s.Cost
	return pane.Card(layout.Cost,
		ui.El("div", "row corner",
			ui.Tabs("Task", ui.Toggle("First solution", !cost.Listing, strategies.ChartListing(false)), ui.Toggle("All solutions", cost.Listing, strategies.ChartListing(true))),
			ui.Tabs("Measure", ui.Toggle("Placements", !cost.Squares, strategies.ChartSquares(false)), ui.Toggle("Squares tested", cost.Squares, strategies.ChartSquares(true)))),
		ui.Scroller("What each strategy costs", ui.Cached(costs{cost, s.Race.N})))
}

type costs struct {
	Cost strategies.Cost
	N    int
}

func (c costs) Draw() ui.Node {
	cost := &c.Cost
	var caveats []ui.Node
	for _, caveat := range cost.Caveats() {
		caveats = append(caveats, ui.El("li", "", ui.Words(caveat)))
	}
	return ui.El("div", "costs",
		ui.Stack(
			ui.El("div", "chart", ui.Picture(cost.Chart(c.N), "Each strategy’s work over n, on a log scale. The table has the figures for this board.")),
			measuring(cost),
		),
		ui.Stack(pane.Table("work", cost.Table(c.N)), ui.El("ul", "caveats", caveats...)),
	)
}

func measuring(cost *strategies.Cost) ui.Node {
	switch {
	case cost.Failure != "":
		return ui.Busy(ui.Hint(cost.Failure), ui.TextButton("Try again", strategies.MeasureFurther(cost.Further)))
	case cost.Measuring():
		var cancel ui.Node
		if cost.Further {
			cancel = ui.TextButton("Stop", strategies.MeasureFurther(false))
		}
		return ui.Busy(ui.Hint(fmt.Sprint("Running n = ", cost.Measured()+1)),
			ui.Progress("Measuring", float64(cost.Measured())/float64(cost.Wanted())), cancel)
	}
	var further ui.Node
	if cost.Measured() < solver.MaxN && !cost.Listing {
		further = ui.TextButton(fmt.Sprint("Continue to n = ", solver.MaxN), strategies.MeasureFurther(true))
	}
	return ui.Busy(ui.Hint("Measured on this device. The scale is logarithmic."), further)
}
