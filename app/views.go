package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/lesson"
)

// A viewDrawing is the part of a view that needs a browser. Each view's file registers its own.
type viewDrawing struct {
	draw func(*lesson.State, pane.Page) ui.Node
	// drawn, if set, is called after each frame, for changes to the DOM that go-app's tree cannot express.
	drawn func(root app.Value, s *lesson.State)
	// transfer, if set, takes a paste or a drop anywhere on the page.
	transfer app.EventHandler
}

var drawings = map[lesson.View]viewDrawing{}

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
