package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/layout"
)

// This file is the layout for a lecture. Where the browser refuses a full screen, as it
// does for a link or on an iPhone, the layout fills the window.

func presentButton() ui.Node {
	return ui.El("button", "present", ui.Text("Present")).Attr("type", "button").On("click", func(ctx app.Context, _ app.Event) {
		ui.Send(ctx, lesson.SetPresent(true))
		if document().Get("fullscreenEnabled").Truthy() {
			ignoreRefusal(document().Get("documentElement").Call("requestFullscreen"))
		}
	})
}

func document() app.Value { return app.Window().Get("document") }

func ignoreRefusal(promise app.Value) { promise.Call("catch", app.Window().Get("Boolean")) }

// presentBar replaces the header, and lets the presenter choose the cards.
func presentBar(s *lesson.State) ui.Node {
	var panes []ui.Node
	for _, pane := range s.Cards() {
		panes = append(panes, ui.Toggle(pane.Title(), s.Layout().Shows(pane), layout.Fold(pane)))
	}
	return ui.El("header", "bar present-bar", ui.TextIn("h1", "N-Queens"), ui.Group("Panes", panes...),
		ui.TextButton("Leave", lesson.SetPresent(false)).Attr("aria-label", "Leave Present"))
}

// leavePresentWithFullScreen ends Present when the full screen ends. The page never gets the Escape that ends it.
func leavePresentWithFullScreen(ctx app.Context) {
	intercept("fullscreenchange", func(app.Event) {
		if !document().Get("fullscreenElement").Truthy() {
			ui.Send(ctx, lesson.SetPresent(false))
		}
	})
}

func leaveFullScreen() {
	if document().Get("fullscreenElement").Truthy() {
		ignoreRefusal(document().Call("exitFullscreen"))
	}
}
