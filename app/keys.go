package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
)

// intercept handles an event before any element does. Unlike go-app's listeners, it causes no redraw.
func intercept(event string, handle func(app.Event)) {
	app.Window().Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(app.Event{Value: args[0]})
		return nil
	}), true)
}

// closest returns the nearest element around an event's target that matches a selector, or null.
func closest(e app.Event, selector string) app.Value {
	target := e.Get("target")
	if !target.Get("closest").Truthy() {
		return app.Null()
	}
	return target.Call("closest", selector)
}

// A click leaves the focus on these controls, though the user does not mean to work them by keyboard.
const focusedInPassing = "button, summary, select, .board"

// takeKeys runs shortcuts, unless the focused control has a use for the key. A control that was only
// clicked leaves Space and the left and right arrows to the shortcuts, until the keyboard is used on it.
func (p *page) takeKeys(ctx app.Context) {
	clicked := app.Null()
	intercept("pointerdown", func(e app.Event) { clicked = closest(e, focusedInPassing) })
	intercept("keydown", func(e app.Event) {
		switch e.Get("key").String() {
		case "Tab", "Enter", "ArrowUp", "ArrowDown":
			clicked = app.Null()
		case " ", "ArrowLeft", "ArrowRight":
			if e.Get("target").Equal(clicked) && p.runShortcut(ctx, e) {
				e.Call("stopPropagation")
			}
		case "PageUp", "PageDown": // A lecturer's clicker sends these, and must work wherever the focus is.
			if p.runShortcut(ctx, e) {
				e.Call("stopPropagation")
			}
		}
	})
	// A closed menu chooses by a letter at this event. The letter's shortcut has already run.
	intercept("keypress", func(e app.Event) {
		if key := e.Get("key").String(); key != " " && closest(e, "main select").Truthy() && p.state.Shortcut(key) != nil {
			e.PreventDefault()
		}
	})
	app.Window().AddEventListener("keydown", func(_ app.Context, e app.Event) {
		if !e.Get("defaultPrevented").Truthy() && !closest(e, usersOf(e)).Truthy() {
			p.runShortcut(ctx, e)
		}
	})
}

// usersOf selects the controls that have a use for an event's key.
func usersOf(e app.Event) string {
	const typedIn = "textarea, input:not([type=range])"
	switch key := e.Get("key").String(); {
	case isChord(e):
		return typedIn
	case key == " ":
		return typedIn + ", select, button, summary"
	case key == "ArrowLeft" || key == "ArrowRight":
		return typedIn + ", select, input"
	}
	return typedIn
}

func isChord(e app.Event) bool { return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() }

// runShortcut sends the action of an event's key, and reports whether the key has one.
func (p *page) runShortcut(ctx app.Context, e app.Event) bool {
	key := e.Get("key").String()
	action := p.state.Shortcut(key)
	if isChord(e) {
		action = p.state.Chord(strings.ToLower(key), e.Get("shiftKey").Truthy())
	}
	if action == nil || e.Get("altKey").Truthy() || closest(e, "dialog").Truthy() {
		return false
	}
	e.PreventDefault()
	if key != " " || !e.Get("repeat").Truthy() { // Held down, Space would play and pause by turns.
		ui.Send(ctx, action)
	}
	return true
}
