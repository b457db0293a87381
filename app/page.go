// Package app is the shell of the go-app tree: the page, its header and the widget's
// frame. It hands each feature's drawing its part of a [lesson.State].
//
// Nothing under app is a promised API: only the packages under solver are.
package app

import (
	"context"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/layout"
)

// A Host is the world around the page.
type Host interface {
	lesson.Env
	// Start is called once, when the page can take actions.
	Start(send func(task.Action))
	// Changed is called for every new state, and Drawn once one is on screen.
	Changed(before, after *lesson.State)
	Drawn(*lesson.State)
	// TakeTurns adapts a task's context so that the task shares the thread.
	TakeTurns(context.Context) context.Context
}

type page struct {
	app.Compo
	state     lesson.State
	host      Host
	runner    task.Runner
	focus     focusChain
	drawing   bool // a call of drawn is queued
	drawnView lesson.View
	switched  layout.Pane // the card that has just been opened or closed, until that is drawn
	// wide says that cards stand beside the board. The prerendered page cannot know, so it is
	// drawn for a narrow screen, and on a wide one the style sheet hides what is not needed.
	wide bool
}

// Run takes over the prerendered page, and never returns.
func Run(state lesson.State, host Host) {
	app.RouteWithRegexpFunc(".*", func() app.Composer { return &page{state: state, host: host} })
	app.RunWhenOnBrowser()
}

func (p *page) OnMount(ctx app.Context) {
	// go-app's router would take over every link and history entry.
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	p.takeKeys(ctx)
	p.completeLinks()
	app.Window().AddEventListener("focusin", func(_ app.Context, e app.Event) { p.focus.note(e.Get("target")) })
	app.Window().AddEventListener("message", p.onPreviewMessage)
	p.takeTransfers()
	ctx.Handle(ui.ActionTopic, func(_ app.Context, a app.Action) { p.update(ctx, a.Value) })

	queue := func(action task.Action) { ctx.Dispatch(func(app.Context) { p.update(ctx, action) }) }
	p.runner = task.Runner{Env: p.host, Send: queue, Wrap: p.host.TakeTurns}
	p.host.Start(queue)
	p.watchWidth(ctx)
	leavePresentWithFullScreen(ctx)
	p.afterUpdate(ctx)
}

func (p *page) update(ctx app.Context, action task.Action) {
	before := p.state
	p.state = lesson.Update(before, action)
	p.host.Changed(&before, &p.state)
	if card, ok := action.(layout.Switch); ok {
		p.switched = layout.Pane(card)
	}
	if before.Present && !p.state.Present {
		leaveFullScreen()
	}
	p.afterUpdate(ctx)
}

// afterUpdate starts and cancels tasks, and queues a call of drawn for when the new state is on screen.
func (p *page) afterUpdate(ctx app.Context) {
	p.runner.Follow(p.state.Tasks())
	if !p.drawing {
		p.drawing = true
		ctx.Defer(p.drawn)
	}
}

func (p *page) drawn(app.Context) {
	p.drawing = false
	root := p.JSValue()
	app.Window().Get("nqueens").Call("afterDraw", root) // static/js/after-draw.js
	if drawn := drawings[p.state.View].drawn; drawn != nil {
		drawn(root, &p.state)
	}
	if view := p.state.View; view != p.drawnView && p.drawnView != "" && !p.state.Widget.On {
		p.focus.enterView(root)
	}
	revealCard(p.switched)
	p.drawnView, p.switched = p.state.View, ""
	p.focus.restore()
	p.host.Drawn(&p.state)
}

func (p *page) Render() ui.Node {
	s := &p.state
	if s.Widget.On {
		return widget(s, p.view())
	}
	message := s.Effects.Toast
	if s.Share.Open {
		message = "" // The dialog shows it.
	}
	bar, foot := ui.Cached(header{s.View.Tab()}), ui.Cached(footer{s.View.Next(), s.Offline})
	if s.Present {
		bar, foot = presentBar(), ui.El("div", "")
	}
	root := ui.El("div", "app", bar, notices(s), content(s, p.view()), foot, toast(message), shareDialog(s), menu(s))
	return ui.Flag(root, "data-present", s.Present).Attr("tabindex", -1)
}

// watchWidth draws the page again when cards gain or lose the room to stand beside the board.
func (p *page) watchWidth(ctx app.Context) {
	query := app.Window().Call("matchMedia", layout.WideScreen)
	read := func(app.Context) { p.wide = query.Get("matches").Bool() }
	read(ctx)
	query.Set("onchange", app.FuncOf(func(app.Value, []app.Value) any {
		ctx.Dispatch(read)
		return nil
	}))
}
