package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
)

func costPane(s *walkthrough.State, _ Props) ui.Node {
	var soFar []ui.Node
	for _, row := range s.SoFar().Rows {
		soFar = append(soFar, ui.Statistic(row.Title, row.Cells[0].Text))
	}
	var whose ui.Node
	if s.Mistake != "" {
		whose = ui.Para("hint", walkthrough.WhoseCost)
	}
	return ui.El("div", "stack",
		ui.El("dl", "figures", soFar...),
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
	heading, comparisons := cost.Table()
	return ui.El("div", "stack",
		ui.TextIn("h3", "What pruning buys"),
		ui.El("div", "chart", ui.Picture(cost.Chart(w.N), "nⁿ, n! and the placements made, over n, on a log scale. Placements grow far more slowly.")),
		ui.Para("", cost.Summary(w.N)),
		ui.TextIn("h3", heading),
		pane.Table("bars", comparisons),
		ui.Para("hint", "Time: O(n!) placements at most. Working space: O(n). Each board that is kept takes n² characters more."),
	)
}
