package app

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/feature/yourcode/draw"
	"github.com/nqueens/nqueens/app/lesson"
)

func init() { drawings[lesson.Code] = viewDrawing{draw: drawCode, transfer: draw.TakeTransfer} }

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
		promise = ui.El("span", "hint", ui.Text("It stays on this device."))
	}
	tabs := ui.El("nav", "row code-tabs", tab(lesson.Code, "Run my code"), tab(lesson.Check, "Check my output"), promise)
	return appOnly(s, tabs.Attr("aria-label", "Your code"))
}

// aroundCheck puts the tabs above "Check my output", and an offer to run the text if it looks like a program.
func aroundCheck(s *lesson.State, check ui.Node) ui.Node {
	offer := appOnly(s, draw.OfferToRun(s.Checking.BoxText(), lesson.RunCheckedSource{}))
	return ui.El("div", "", yourCodeTabs(s), offer, check)
}
