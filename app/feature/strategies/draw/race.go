package draw

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

func race(s *strategies.State, page pane.Page, modes ui.Node) ui.Node {
	r := &s.Race
	// The bars share a scale: the race's length, or as much of it as has been run.
	longest := r.Position().Last
	if longest == timeline.NoEnd {
		longest = r.Step
	}
	var lanes []ui.Node
	for _, lane := range r.Lanes {
		lanes = append(lanes, ui.Cached(laneCard{lane, longest, !page.ByAuthor}))
	}
	side := page.IfOpen(layout.Cost, func() ui.Node { return ui.El("div", "panes", costCard(s)) })
	if !page.ByAuthor {
		side = ui.Stack(ui.El("div", "heading", page.SwitchRow("More"), ui.Cached(racesToWatch{})),
			page.If(layout.Entrants, ui.Cached(entrants{s.Entrants, s.Seed})), side)
	}
	race := ui.El("div", "race",
		page.Intro("Which search finds a solution first?", ""),
		page.If(layout.Board, ui.El("div", "board lanes", lanes...)),
		ui.El("div", "stage", page.If(layout.Caption, pane.Caption(page.Board)), page.If(layout.Controls, raceControls(r))).Attr("tabindex", -1),
		side)
	return screen(modes, page.If(layout.Size, pane.Size(r.N)), ui.Flag(race, "data-open", page.HasOpenSwitch()))
}

type racesToWatch struct{}

func (racesToWatch) Draw() ui.Node {
	parts := []ui.Node{ui.Text("Watch")}
	for _, n := range []int{8, 20, 30} {
		parts = append(parts, ui.TextButton("n = "+words.Number(n), strategies.Demonstrate(n)))
	}
	return ui.Group("Races to watch", parts...).On("click", ui.RevealBoard)
}

// A laneCard is cached, so that it is not drawn again once its strategy has stopped.
type laneCard struct {
	Lane    strategies.Lane
	Longest int64
	InApp   bool // its title leads to the strategy up close, and its rule is given
}

func (c laneCard) Draw() ui.Node {
	lane, scene, number := &c.Lane, c.Lane.Scene(), words.Number(c.Lane.Placed)
	title := ui.Text(lane.Strategy.Title())
	var rule ui.Node
	if c.InApp {
		rule = ui.Para("hint rule", lane.Strategy.Rule())
		title = ui.Button("plain", strategies.LookAt(lane.Strategy), title, ui.Icon("onward")).Attr("title", "See it up close")
	}
	bar := ui.SVG("svg", "data-part", "placements", "aria-hidden", "true").Body(
		ui.SVG("rect", "height", "100%", "width", "100%"),
		ui.SVG("rect", "height", "100%", "width", ui.Percent(0, lane.Placed, c.Longest)),
	)
	card := ui.El("section", "card lane",
		ui.El("h2", "", title),
		ui.Para("lane-status", lane.Status()),
		ui.Picture(strategies.SmallBoard(scene), board.Describe(scene)),
		ui.El("p", "lane-count", ui.TextIn("strong", number), ui.Text(strings.TrimPrefix(lane.Count(), number))),
		bar, rule,
	)
	return ui.Flag(card, "data-finished", lane.Solved).Attr("data-strategy", string(lane.Strategy))
}

// raceControls shows the running ahead in place of the slider, which needs to know the race's length.
func raceControls(r *strategies.Race) ui.Node {
	reached, whole := r.RunSoFar()
	at, wait := r.Position(), ui.Node(nil)
	switch {
	case whole || reached >= r.To:
	case r.RunAhead.Failure != "":
		wait = ui.Busy(ui.Hint("The end could not be found.").Attr("title", r.RunAhead.Failure),
			ui.TextButton("Try again", strategies.SetRunningAhead(true)))
	case r.RunAhead.Stopped:
		wait = ui.Busy(ui.Hint("The end is after step "+words.Number(reached)+"."),
			ui.TextButton("Find it", strategies.SetRunningAhead(true)))
	default:
		name, share := "Finding the end", -1.0
		if at.Jump.UnderWay {
			name, share = "Long jump", at.Jump.Fraction
		}
		wait = ui.Busy(ui.Hint(name+": "+words.Number(reached)), ui.Progress(name, share),
			ui.TextButton("Cancel", strategies.SetRunningAhead(false)))
	}
	return pane.ControlsOrWait(r, wait)
}

type entrants struct {
	Chosen []strategies.Strategy
	Seed   int64
}

func (e entrants) Draw() ui.Node {
	var boxes []ui.Node
	for _, strategy := range strategies.All {
		chosen := slices.Contains(e.Chosen, strategy)
		box := ui.Usable(ui.Checkbox(strategy.Title(), chosen, strategies.ToggleEntrant(strategy)), !chosen || len(e.Chosen) > 2)
		boxes = append(boxes, box.Attr("title", strategy.Rule()))
	}
	return pane.Card(layout.Entrants, seedField(e.Seed).Draw(), ui.Group("Two or more strategies to race", boxes...).Class("entrants"))
}
