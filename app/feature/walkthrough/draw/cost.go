package draw

import (
	"fmt"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/words"
)

func init() { register(layout.Cost, costPane) }

func costPane(s *walkthrough.State, _ Props) ui.Node {
	step := s.Cursor.Step()
	var whose ui.Node
	if s.Mistake != "" {
		whose = ui.Para("hint", walkthrough.WhoseCost)
	}
	return ui.El("div", "stack",
		ui.El("dl", "figures",
			ui.Statistic("Tries so far", words.Number(step.Tried())),
			ui.Statistic("Placements", words.Number(step.Placed)),
			ui.Statistic("Backtracks", words.Number(step.Removed())),
		),
		ui.El("div", "", whose),
		ui.Cached(wholeCost{s.Cursor.N(), s.Cost}),
	)
}

// wholeCost is the part that does not change from step to step.
type wholeCost struct {
	N    int
	Cost walkthrough.Cost
}

func (w wholeCost) Draw() ui.Node {
	cost := w.Cost
	if cost.Growth == nil {
		return ui.El("div", "stack", ui.Para("hint", "Working out the totals…"))
	}
	counts := cost.Comparisons
	bar := func(method listing.Method, count int64, why string) ui.Node {
		return ui.El("tr", "",
			ui.El("th", "", ui.Text(method.Title()), ui.El("small", "hint", ui.Text(why))).Attr("scope", "row"),
			ui.El("td", "", ui.SVG("svg", "aria-hidden", "true").Body(ui.SVG("rect", "height", "100%", "rx", "3", "width", ui.Percent(0, count, max(counts.Scan, counts.Sets))))),
			ui.El("td", "", ui.Text(words.Number(count))))
	}
	return ui.El("div", "stack",
		ui.El("h3", "", ui.Text("What pruning buys")),
		ui.El("div", "chart", ui.Picture(shapes.Chart(cost.Growth, w.N), "nⁿ, n! and the placements made, over n, on a log scale. Placements grow far more slowly.")),
		ui.Para("", cost.Summary(w.N)),
		ui.El("h3", "", ui.Text(fmt.Sprint("Comparisons in the whole search, n = ", cost.N))),
		ui.El("table", "bars", ui.El("tbody", "",
			bar(listing.Scan, counts.Scan, "O(n) a try"),
			bar(listing.Sets, counts.Sets, "O(1) a try"),
			bar(listing.Bits, counts.Bits, "a row at once"),
		)),
		ui.Para("hint", "Time: O(n!) placements at most. Working space: O(n). Each board that is kept takes n² characters more."),
	)
}
