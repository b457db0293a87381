package app

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/feature/yourcode/draw"
	"github.com/nqueens/nqueens/app/lesson"
)

func drawCode(s *lesson.State, page pane.Page) ui.Node {
	unkept := s.YourCode.Draft.Unkept(&s.Effects)
	if s.Widget.On && s.YourCode.Draft.Own {
		unkept = yourcode.NotKeptInAFigure
	}
	return draw.View(&s.YourCode, page, yourCodeTabs(s), appOnly(s, pythonOffline(s.Offline)), unkept)
}

// yourCodeTabs leads to the two views that share the tab "Your code".
func yourCodeTabs(s *lesson.State) ui.Node {
	tab := func(view lesson.View, title string) ui.Node {
		link := ui.Link("#"+s.LinkTo(view), title).Class("button")
		if view == s.View {
			link.Class("primary").Attr("aria-current", "page")
		}
		return link
	}
	var promise ui.Node
	if s.View == lesson.Code {
		promise = ui.Hint("It stays on this device.")
	}
	tabs := ui.El("nav", "row code-tabs", tab(lesson.Code, "Run my code"), tab(lesson.Check, "Check my output"), promise)
	return appOnly(s, tabs.Attr("aria-label", "Your code"))
}
