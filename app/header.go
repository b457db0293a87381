package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/app/words"
)

func header(s *lesson.State) ui.Node {
	var tabs []ui.Node
	for _, view := range lesson.Views() {
		if view.Tab() != view {
			continue
		}
		tab := ui.Link("#"+s.LinkTo(view), view.Title())
		if view == s.View.Tab() {
			tab.Attr("aria-current", "page")
		}
		tabs = append(tabs, tab)
	}
	return ui.El("header", "bar",
		ui.Cached(skipLink{}),
		ui.TextIn("h1", "N-Queens"),
		ui.El("nav", "", tabs...).Attr("aria-label", "Views"),
		ui.Cached(tools{s.Theme, s.Offline.Installable, s.View.Plays()}),
	)
}

type skipLink struct{}

// Draw stops the browser from following the link, since the address holds the app's state.
func (skipLink) Draw() ui.Node {
	return ui.Link("#main", "Skip to the content").Class("button skip").On("click", func(_ app.Context, e app.Event) {
		e.PreventDefault()
		ui.Find("main").Call("focus")
	})
}

type tools struct {
	theme                    lesson.Theme
	installable, presentable bool
}

func (t tools) Draw() ui.Node {
	install := ui.El("span", "")
	if t.installable {
		install.Body(ui.TextButton("Install", lesson.Install{}))
	}
	var present ui.Node
	if t.presentable {
		present = presentButton()
	}
	themes := ui.Options(lesson.Themes, func(t lesson.Theme) string { return words.Capital(string(t)) })
	return ui.El("div", "tools",
		install,
		ui.Link("tutorial.html", "Tutorial").Class("button"),
		present,
		ui.Button("", share.Show(true), ui.Text("Share"), ui.El("span", "wide", ui.Text("\u00a0or embed"))).Attr("aria-label", "Share or embed"),
		ui.Menu("Theme", themes, string(t.theme), func(v string) task.Action { return lesson.SetTheme(v) }),
	)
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
		update = ui.El("div", "notice", ui.Para("", "A new version is ready. Updating keeps your place."),
			ui.Button("primary", lesson.AcceptUpdate{}, ui.Text("Update")), ui.TextButton("Later", lesson.OfferUpdate(false)))
	}
	return ui.El("div", "notices", complaints, update).Attr("role", "status")
}

func toast(text string) ui.Node { return ui.Para("toast", text).Attr("role", "status") }
