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

func race(s *strategies.State, props Props, modes ui.Node) ui.Node {
	r := &s.Race
	// The bars share a scale: the race's length, or as much of it as has been run.
	longest := r.Position().Last
	if longest == timeline.NoEnd {
		longest = r.Step
	}
	var lanes []ui.Node
	for _, lane := range r.Lanes {
		lanes = append(lanes, ui.Cached(laneCard{lane, longest, props.Choices}))
	}
	return screen(modes, props.If(layout.Size, pane.Size(r.N)),
		props.If(layout.Board, ui.El("div", "board lanes", lanes...)),
		ui.El("div", "below-lanes",
			ui.El("div", "stage",
				props.If(layout.Caption, pane.Caption(props.Board)),
				props.If(layout.Controls, raceControls(r)),
			).Attr("tabindex", -1),
			props.choice(entrants{s.Entrants, s.Seed}),
		),
		costCard(s, props),
	)
}

// A laneCard is cached, so that it is not drawn again once its strategy has stopped.
type laneCard struct {
	Lane    strategies.Lane
	Longest int64
	Opens   bool // its title leads to the strategy up close
}

func (c laneCard) Draw() ui.Node {
	lane, scene, number := &c.Lane, c.Lane.Scene(), words.Number(c.Lane.Placed)
	title := ui.Text(lane.Strategy.Title())
	if c.Opens {
		title = ui.Button("plain", strategies.LookAt(lane.Strategy), title, ui.Icon("fold")).Attr("title", "See it up close")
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
		bar,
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
		wait = ui.Busy(ui.Hint("Running ahead failed.").Attr("title", r.RunAhead.Failure),
			ui.TextButton("Try again", strategies.SetRunningAhead(true)))
	case r.RunAhead.Stopped:
		wait = ui.Busy(ui.Hint("The end lies past step "+words.Number(reached)+"."),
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
	var boxes, sizes []ui.Node
	for _, strategy := range strategies.All {
		chosen := slices.Contains(e.Chosen, strategy)
		box := ui.Usable(ui.Checkbox(strategy.Title(), chosen, strategies.ToggleEntrant(strategy)), !chosen || len(e.Chosen) > 2)
		boxes = append(boxes, box, ui.Para("hint", strategy.Rule()))
	}
	for _, n := range []int{8, 20, 30} {
		sizes = append(sizes, ui.TextButton("n = "+words.Number(n), strategies.Demonstrate(n)))
	}
	return ui.El("section", "card stack",
		ui.El("div", "entrants", boxes...).Attr("role", "group").Attr("aria-label", "Two or more strategies to race"),
		ui.El("div", "heading", ui.Group("Races to watch", append([]ui.Node{ui.Text("Watch")}, sizes...)...).On("click", ui.RevealBoard), seedField(e.Seed).Draw()),
	).Attr("aria-label", "The race")
}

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
	counted := ui.El("div", "counted", pane.Board(props.Board.Scene), counts)
	var cards ui.Node
	if cost := costCard(s, props); code != nil || cost != nil {
		cards = ui.Stack(code, cost)
	}
	return screen(modes, props.choice(subjectButtons(s.Subject)),
		ui.El("div", "split", props.Stage(counted, raceControls(&s.Race), glance), cards),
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
