// Package draw draws the Strategies view.
package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/model/layout"
)

// Props is what the drawing needs to know of the app around the view.
type Props struct {
	pane.Page
	// Choices says that the reader may choose the mode, the strategies and the seed. In a widget, the author has chosen them.
	Choices bool
}

func (p Props) choice(control ui.Part) ui.Node {
	if !p.Choices {
		return nil
	}
	return ui.Cached(control)
}

// View draws the mode that is on show, under the buttons that change it.
func View(s *strategies.State, props Props) ui.Node {
	modes := props.choice(modeButtons(s.Mode))
	switch s.Mode {
	case strategies.UpClose:
		return closeUp(s, props, modes)
	case strategies.LargeBoard:
		return largeBoard(s, props, modes)
	}
	return race(s, props, modes)
}

// screen lays out a mode. The modes' buttons have the same place among the elements in each, so that they keep the focus.
func screen(modes, besideModes ui.Node, parts ...ui.Node) ui.Element {
	return ui.El("div", "strategies", append([]ui.Node{ui.El("div", "modes", modes, besideModes)}, parts...)...)
}

type modeButtons strategies.Mode

func (chosen modeButtons) Draw() ui.Node {
	var buttons []ui.Node
	for mode, title := range []string{"Race", "Up close", "A million queens"} {
		buttons = append(buttons, ui.Toggle(title, mode == int(chosen), strategies.SetMode(mode)))
	}
	return ui.Group("Mode", buttons...)
}

type seedField int64

func (seed seedField) Draw() ui.Node {
	return ui.Row(
		ui.NumberField("Repair’s seed", int64(seed), func(seed int64) task.Action { return strategies.SetSeed(seed) }),
		ui.Repeatable(ui.TextButton("Next seed", strategies.NextSeed{})),
	)
}

// card draws a pane that this view never folds, if it is on show.
func card(props Props, name layout.Pane, title string, aside ui.Node, body func() ui.Node) ui.Node {
	if !strategies.HasCard(props.Layout, name) {
		return nil
	}
	return ui.Card(title, aside, body()).Attr("data-pane", string(name)).Attr("aria-label", title)
}
