package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/model/layout"
)

func closeUp(s *strategies.State, page pane.Page, modes ui.Node) ui.Node {
	lane := &s.Race.Lanes[0]
	var counts, seed, glance ui.Node
	if lane.Strategy == strategies.Repair {
		seed = choice(page, seedField(s.Seed))
	} else {
		counts = ui.Picture(lane.SafeCounts(), lane.SafeSquares())
	}
	if page.Narrow && page.Shows(layout.Code) { // The listing is out of sight.
		glance = ui.El("div", "glance", pane.LitLine(lane.KeyLine()))
	}
	about := lane.Strategy.Rule() + " " + lane.Strategy.Key()
	card := func(name layout.Pane) ui.Node {
		if name == layout.Cost {
			return costCard(s)
		}
		tools := ui.El("div", "row corner", seed, ui.TextButton("Copy", strategies.CopyCode{}).Attr("aria-label", "Copy the program"))
		return pane.Card(name, tools, ui.Para("about", about), pane.Code(lane.Code(), nil))
	}
	parts := []ui.Node{
		page.Intro(lane.Strategy.Title(), about),
		page.Stage(ui.El("div", "counted", pane.Board(page.Board.Scene), counts), raceControls(&s.Race), glance),
	}
	return screen(modes, choice(page, subjectButtons(s.Subject)), page.Inside(parts, [][]layout.Pane{{layout.Code}, {layout.Cost}}, card, seed))
}

type subjectButtons strategies.Strategy

func (chosen subjectButtons) Draw() ui.Node {
	var buttons []ui.Node
	for _, strategy := range strategies.All {
		buttons = append(buttons, ui.Toggle(strategy.Title(), strategy == strategies.Strategy(chosen), strategies.LookAt(strategy)))
	}
	return ui.Tabs("Strategy", buttons...)
}
