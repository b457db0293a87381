package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/lesson"
)

// This file is the layout for a lecture. Where the browser refuses a full screen, as it
// does for a link or on an iPhone, the layout fills the window.

func presentButton() ui.Node {
	return ui.El("button", "present", ui.Text("Present")).Attr("type", "button").Attr("title", "Fill the screen, for a lecture").On("click", func(ctx app.Context, _ app.Event) {
		ui.Send(ctx, lesson.SetPresent(true))
		if document().Get("fullscreenEnabled").Truthy() {
			ignoreRefusal(document().Get("documentElement").Call("requestFullscreen"))
		}
	})
}

func document() app.Value { return app.Window().Get("document") }

func ignoreRefusal(promise app.Value) { promise.Call("catch", app.Window().Get("Boolean")) }

// presentBar replaces the header.
func presentBar() ui.Node {
	return ui.El("header", "present-bar", ui.El("h1", "unseen", ui.Text("N-Queens")), ui.TextButton("Leave", lesson.SetPresent(false)).Attr("aria-label", "Leave Present"))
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
