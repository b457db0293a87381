package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/solver"
)

type header struct{ current lesson.View }

func (h header) Draw() ui.Node {
	var tabs []ui.Node
	for _, view := range lesson.Views() {
		if view.Title() != "" {
			tabs = append(tabs, tab(view, view.Title(), h.current))
		}
	}
	crown := shapes.Canvas(0, 0, shapes.Side, shapes.Side).WithChildren(shapes.Queens([]solver.Square{{}}).Filled("crown", "accent"))
	return ui.El("header", "bar",
		skipLink(),
		ui.El("h1", "", ui.Drawing(crown), ui.Code("span", "N-Queens")),
		ui.El("nav", "", tabs...).Attr("aria-label", "Views"),
		ui.El("div", "tools",
			ui.Link("tutorial.html", "Tutorial").Class("button"),
			ui.TextButton("Share", share.Show(true)).Attr("aria-label", "Share or embed"),
			ui.IconButton("Menu", "more", lesson.ShowMenu(true)).Attr("aria-haspopup", "dialog")),
	)
}

func tab(view lesson.View, title string, current lesson.View) ui.Node {
	link := linkToView(view, title)
	if view == current {
		link.Attr("aria-current", "page")
	}
	return link
}

// skipLink stops the browser from following it, since the address holds the app's state.
func skipLink() ui.Node {
	return ui.Link("#main", "Skip to the content").Class("button skip").On("click", func(_ app.Context, e app.Event) {
		e.PreventDefault()
		ui.Find("main").Call("focus")
	})
}

func notices(s *lesson.State) ui.Node {
	var complaints, update ui.Node
	if s.Effects.Notices != nil {
		var lines []ui.Node
		for _, notice := range s.Effects.Notices {
			lines = append(lines, ui.Para("", notice))
		}
		complaints = ui.El("div", "notice", ui.El("div", "", lines...), ui.IconButton("Dismiss", "close", task.DismissNotices{}))
	}
	if s.OffersUpdate() {
		update = ui.El("div", "notice", ui.Para("", "A new version is ready. You will not lose your place."),
			ui.TextButton("Update", lesson.AcceptUpdate{}), ui.TextButton("Later", lesson.OfferUpdate(false)))
	}
	return ui.El("div", "notices", complaints, update).Attr("role", "status")
}

func toast(text string) ui.Node { return ui.Para("toast", text).Attr("role", "status") }
