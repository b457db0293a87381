package app

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
)

// widget surrounds a view when it is a figure in someone else's page.
func widget(s *lesson.State, view ui.Node) ui.Element {
	// A figure that plays by itself needs a button to stop it, even if its author left out the controls.
	pause := ui.El("span", "")
	if s.Widget.Autoplay && s.View.Plays() && !s.Layout().Shows(layout.Controls) {
		pause.Body(ui.TextButton(pane.PlayOrPause(s.Timeline().Playback()), timeline.TogglePlay{}))
	}
	figure := ui.El("div", "app widget",
		notices(s),
		content(s, ui.El("h1", "unseen", ui.Text("N-Queens figure")), view,
			ui.El("div", "credit hint", pause, linker(s)(s.Link(), "Open in N-Queens"))),
		toast(s.Effects.Toast),
	)
	return ui.Flag(figure, "data-no-menus", s.Widget.NoMenus)
}

// linker makes links to other places in the app. From a widget they open a new tab,
// since following them in the frame would add to the history of the host's page.
func linker(s *lesson.State) pane.Linker {
	return func(fragment, label string) ui.Element {
		if s.Widget.On {
			return ui.Link("./index.htm#"+fragment, label).Attr("target", "_blank")
		}
		return ui.Link("#"+fragment, label)
	}
}

// appOnly leaves out of a widget a control that would undo its author's choices.
func appOnly(s *lesson.State, control ui.Node) ui.Node {
	if s.Widget.On {
		return nil
	}
	return control
}
