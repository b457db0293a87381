package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	checking "github.com/nqueens/nqueens/app/feature/checking/draw"
	counting "github.com/nqueens/nqueens/app/feature/counting/draw"
	gallery "github.com/nqueens/nqueens/app/feature/gallery/draw"
	strategies "github.com/nqueens/nqueens/app/feature/strategies/draw"
	walkthrough "github.com/nqueens/nqueens/app/feature/walkthrough/draw"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	drawcode "github.com/nqueens/nqueens/app/feature/yourcode/draw"
	"github.com/nqueens/nqueens/app/lesson"
)

// A viewDrawing is the part of a view that needs a browser.
type viewDrawing struct {
	draw func(*lesson.State, pane.Page) ui.Node
	// drawn, if set, is called after each frame, for changes to the DOM that go-app's tree cannot express.
	drawn func(root app.Value, s *lesson.State)
	// transfer, if set, takes a paste or a drop anywhere on the page.
	transfer app.EventHandler
}

var drawings = map[lesson.View]viewDrawing{
	lesson.Walkthrough: {draw: drawWalkthrough},
	lesson.Strategies:  {draw: drawStrategies},
	lesson.Solutions:   {draw: drawSolutions},
	lesson.Practice:    {draw: drawPractice},
	lesson.Code:        {draw: drawCode, transfer: drawcode.TakeTransfer},
	lesson.Check:       {draw: drawCheck, transfer: checking.TakeTransfer, drawn: func(root app.Value, s *lesson.State) { checking.RefillBox(root, &s.Checking) }},
}

func drawWalkthrough(s *lesson.State, page pane.Page) ui.Node {
	return walkthrough.View(&s.Walkthrough, walkthrough.Props{
		Page:          page,
		UnderControls: appOnly(s, walkthrough.YourTurnOrFix(&s.Walkthrough, s.YourTurnLink())),
		ShortcutsOff:  s.Prefs.ShortcutsOff,
	})
}

func drawStrategies(s *lesson.State, page pane.Page) ui.Node {
	return strategies.View(&s.Strategies, strategies.Props{Page: page, Choices: !s.Widget.On})
}

func drawSolutions(s *lesson.State, page pane.Page) ui.Node {
	walk := page.Link(s.LinkToStep(s.Gallery.ChosenStep()), "See the search find it")
	return page.Split(pane.Board(page.Board.Scene), gallery.Controls(&s.Gallery),
		gallery.TurnedAndMirrored(&s.Gallery, walk),
		counting.Card(&s.Counting, s.Search.N()),
		gallery.AllSolutions(&s.Gallery, page.Index))
}

func drawCode(s *lesson.State, page pane.Page) ui.Node {
	unkept := s.YourCode.Draft.Unkept(&s.Effects)
	if s.Widget.On && s.YourCode.Draft.Own {
		unkept = yourcode.NotKeptInAFigure
	}
	return drawcode.View(&s.YourCode, page, yourCodeTabs(s), appOnly(s, pythonOffline(s.Offline)), unkept)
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

func drawCheck(s *lesson.State, page pane.Page) ui.Node {
	offer := appOnly(s, drawcode.OfferToRun(s.Checking.BoxText(), lesson.RunCheckedSource{}))
	return ui.El("div", "", yourCodeTabs(s), offer, checking.View(&s.Checking, &s.Effects, page.Link))
}

func (p *page) view() ui.Node {
	s := &p.state
	return drawings[s.View].draw(s, pane.Page{
		Layout: s.Layout(), Board: s.Board(), Index: &s.Index, Colours: p.colours, Link: linker(s),
		Narrow: !p.wide && !s.Widget.On,
	})
}

// content is the page's main element. data-rushing turns the motion off.
func content(s *lesson.State, children ...ui.Node) ui.Node {
	return ui.Flag(ui.El("main", "", children...), "data-rushing", s.Timeline().Playback().Rushing()).Attr("id", "main").Attr("tabindex", -1)
}

// takeTransfers hands pastes and drops to the view. They are taken anywhere on the page,
// since a browser would leave the page to show a file that was dropped beside its box.
func (p *page) takeTransfers() {
	for _, event := range []string{"paste", "drop", "dragover"} {
		app.Window().AddEventListener(event, func(ctx app.Context, e app.Event) {
			switch take := drawings[p.state.View].transfer; {
			case take == nil || p.state.Share.Open:
			case event == "dragover":
				e.PreventDefault()
			default:
				take(ctx, e)
			}
		})
	}
}
