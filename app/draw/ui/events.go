package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/effect/task"
)

// This file reads the browser's events and elements.

// Each calls do with every element under root that matches a selector.
func Each(root app.Value, selector string, do func(app.Value)) {
	found := root.Call("querySelectorAll", selector)
	for i := range found.Length() {
		do(found.Index(i))
	}
}

// Fractions returns where an event happened in its element's drawing, as fractions of the
// width and the height. The drawing may be smaller than its element, and is then in the middle of it.
func Fractions(ctx app.Context, e app.Event) (x, y float64) {
	svg := ctx.JSSrc().Call("querySelector", "svg")
	box, drawing := svg.Call("getBoundingClientRect"), svg.Get("viewBox").Get("baseVal")
	of := func(v app.Value, name string) float64 { return v.Get(name).Float() }
	scale := min(of(box, "width")/of(drawing, "width"), of(box, "height")/of(drawing, "height"))
	along := func(pointer, start, length string) float64 {
		return .5 + (of(e, pointer)-of(box, start)-of(box, length)/2)/(scale*of(drawing, length))
	}
	return along("clientX", "left", "width"), along("clientY", "top", "height")
}

// Arrow returns the direction of an arrow key, and stops the browser from scrolling for it.
func Arrow(e app.Event) (rows, cols int, ok bool) {
	direction, ok := map[string][2]int{
		"ArrowUp": {-1, 0}, "ArrowDown": {1, 0}, "ArrowLeft": {0, -1}, "ArrowRight": {0, 1},
	}[e.Get("key").String()]
	if ok = ok && !e.Get("altKey").Bool() && !e.Get("metaKey").Bool(); ok {
		e.PreventDefault()
	}
	return direction[0], direction[1], ok
}

// mayScroll reports whether a click on a control may scroll the page to show its effect. A key press may not,
// since the focus must stay in sight, and a widget must never scroll its host's page.
func mayScroll(e app.Event) bool {
	target := e.Get("target")
	return e.Get("detail").Int() > 0 && target.Call("closest", "a, button").Truthy() && !target.Call("closest", ".widget").Truthy()
}

// Find returns the first element that matches a selector.
func Find(selector string) app.Value {
	return app.Window().Get("document").Call("querySelector", selector)
}

// RevealBoard scrolls up to the board after a click on a control that changes it.
func RevealBoard(_ app.Context, e app.Event) {
	if mayScroll(e) && Find(".board").Call("getBoundingClientRect").Get("top").Float() < 0 {
		app.Window().Call("scrollTo", 0, 0)
	}
}

// Reveal returns a handler that scrolls to an element, for clicks on controls that change it.
func Reveal(selector string) app.EventHandler {
	return func(_ app.Context, e app.Event) {
		if mayScroll(e) {
			Find(selector).Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	}
}

// OnLeave sends an action when the focus, a mouse or a pen leaves. It ignores a finger, which leaves as soon as it lifts,
// before the user can see what the touch did.
func OnLeave(e Element, action task.Action) Element {
	return On(e, "focusout", action).On("pointerleave", func(ctx app.Context, event app.Event) {
		if event.Get("pointerType").String() != "touch" {
			Send(ctx, action)
		}
	}, scopeOf(action))
}
