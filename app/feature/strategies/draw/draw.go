// Package draw draws the Strategies view.
package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/strategies"
)

// choice leaves out of a widget a control for the mode, the strategies or the seed, which its author has chosen.
func choice(page pane.Page, control ui.Part) ui.Node {
	if page.ByAuthor {
		return nil
	}
	return ui.Cached(control)
}

// View draws the mode that is on show, under the buttons that change it.
func View(s *strategies.State, page pane.Page) ui.Node {
	modes := choice(page, modeButtons(s.Mode))
	switch s.Mode {
	case strategies.UpClose:
		return closeUp(s, page, modes)
	case strategies.LargeBoard:
		return largeBoard(s, page, modes)
	}
	return race(s, page, modes)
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
	return ui.Tabs("Mode", buttons...)
}

type seedField int64

func (seed seedField) Draw() ui.Node {
	return ui.Row(
		ui.NumberField("Repair’s random seed", int64(seed), func(seed int64) task.Action { return strategies.SetSeed(seed) }),
		ui.Repeatable(ui.TextButton("Next seed", strategies.NextSeed{})),
	)
}
