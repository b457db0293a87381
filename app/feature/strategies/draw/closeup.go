package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/model/layout"
)

func closeUp(s *strategies.State, props Props, modes ui.Node) ui.Node {
	lane := &s.Race.Lanes[0]
	var counts, seed ui.Node
	if lane.Strategy == strategies.Repair {
		seed = props.choice(seedField(s.Seed))
	} else {
		counts = ui.Picture(lane.SafeCounts(), lane.SafeSquares())
	}
	copyCode := ui.TextButton("Copy", strategies.CopyCode{}).Attr("aria-label", "Copy the program")
	code := card(props, layout.Code, lane.Strategy.Title(), copyCode, func() ui.Node {
		return ui.Stack(ui.Para("", lane.Strategy.Rule()+" "+lane.Strategy.Key()), seed, pane.Code(lane.Code(), props.Colours))
	})
	var glance ui.Node
	if props.Narrow { // The listing is out of sight.
		glance = ui.El("div", "glance", pane.LitLine(lane.KeyLine(), props.Colours))
	}
	board := ui.El("div", "counted", pane.Board(props.Board.Scene), counts)
	var cards ui.Node
	if cost := costCard(s, props); code != nil || cost != nil {
		cards = ui.Stack(code, cost)
	}
	return screen(modes, props.choice(subjectButtons(s.Subject)),
		ui.El("div", "split", props.Stage(board, raceControls(&s.Race), glance), cards),
	)
}

type subjectButtons strategies.Strategy

func (chosen subjectButtons) Draw() ui.Node {
	var buttons []ui.Node
	for _, strategy := range strategies.All {
		buttons = append(buttons, ui.Toggle(strategy.Title(), strategy == strategies.Strategy(chosen), strategies.LookAt(strategy)))
	}
	return ui.Group("Strategy", buttons...)
}
