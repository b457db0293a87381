package draw

import (
	"slices"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

func setsCard(s *walkthrough.State) ui.Node {
	sets := s.Sets()
	return pane.Card(layout.Sets, ui.Cached(keySwitches{s.Overlay.Keys}),
		ui.Scroller("The numbers in the sets", pane.Table("sets", sets.Table)), ui.Para("hint note", sets.Note))
}

type keySwitches struct{ written []solver.Constraint }

func (k keySwitches) Draw() ui.Node {
	toggle := func(along solver.Constraint) ui.Node {
		return ui.Switch(words.Key(along), slices.Contains(k.written, along), walkthrough.ToggleKeys(along))
	}
	const name = "Write on the squares"
	return ui.Group(name, ui.Hint("On the board:"), toggle(solver.Diagonal), toggle(solver.AntiDiagonal)).Class("corner")
}

func dryRunCard(s *walkthrough.State) ui.Node {
	run := s.DryRun()
	buttons := []ui.Node{ui.TextButton("Copy as Markdown", walkthrough.CopyDryRun{})}
	if run.Earlier || run.Later {
		buttons = append(buttons,
			ui.Usable(ui.Repeatable(ui.TextButton("Earlier rows", timeline.ToStep(run.Rows[0].First-1))), run.Earlier),
			ui.Usable(ui.Repeatable(ui.TextButton("Later rows", timeline.ToStep(run.Rows[len(run.Rows)-1].Last+1))), run.Later))
	}
	return pane.Card(layout.DryRun, ui.El("div", "row corner", buttons...),
		ui.Scroller("The rows of the dry run", pane.Table("dry-run", run.Table(s.Cursor.Step().Number))))
}

func costCard(s *walkthrough.State) ui.Node {
	var soFar []ui.Node
	for _, row := range s.SoFar().Rows {
		soFar = append(soFar, ui.Statistic(row.Title, row.Cells[0].Text))
	}
	var whose ui.Node
	if s.Mistake != "" {
		whose = ui.Para("hint", walkthrough.WhoseCost)
	}
	return pane.Card(layout.Cost, nil, ui.Scroller("The cost of the search", ui.Stack(
		ui.El("dl", "statistics", soFar...),
		ui.El("div", "", whose),
		ui.Cached(wholeCost{s.Cursor.N(), s.Cost}),
	)))
}

// wholeCost is the part that does not change from step to step.
type wholeCost struct {
	N    int
	Cost walkthrough.Cost
}

func (w wholeCost) Draw() ui.Node {
	cost := w.Cost
	if cost.Growth == nil {
		return ui.Stack(ui.Para("hint", "Calculating the totals…"))
	}
	heading, comparisons := cost.Table()
	return ui.Stack(
		ui.TextIn("h3", walkthrough.SavingTitle),
		ui.El("div", "chart", ui.Picture(cost.Chart(w.N), "nⁿ, n! and the placements made, over n, on a log scale. Placements grow far more slowly.")),
		ui.Para("", cost.Summary(w.N)),
		ui.TextIn("h3", heading),
		pane.Table("bars", comparisons),
		ui.Para("hint", "Time: O(n!) placements at most. Memory: O(n), and n² characters for each board that is stored."),
	)
}
