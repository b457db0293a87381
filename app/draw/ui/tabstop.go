package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// OneTabStop lets the arrow keys, Home and End move among a list's buttons, so that
// Tab can pass them all at once. Each button must have been through [TabStop].
func OneTabStop(list Element) Element { return list.On("keydown", onListKey) }

// TabStop says whether a button is the one of its list that Tab reaches.
func TabStop(button Element, reached bool) Element {
	if reached {
		return button.Attr("tabindex", 0)
	}
	return button.Attr("tabindex", -1)
}

func onListKey(ctx app.Context, e app.Event) {
	var buttons []app.Value
	at, inFirstRow := -1, 0
	top := func(button app.Value) int { return button.Get("parentElement").Get("offsetTop").Int() }
	Each(ctx.JSSrc(), "button", func(button app.Value) {
		if button.Equal(e.Get("target")) {
			at = len(buttons)
		}
		buttons = append(buttons, button)
		if top(button) == top(buttons[0]) {
			inFirstRow++
		}
	})
	if at < 0 {
		return
	}
	rows, cols, _ := Arrow(e)
	to := at + rows*inFirstRow + cols
	switch e.Get("key").String() {
	case "Tab": // Moving the focus to the list's tab stop first makes the browser's own Tab leave the list.
		ctx.JSSrc().Call("querySelector", "[tabindex='0']").Call("focus", map[string]any{"preventScroll": true})
	case "Home":
		to = 0
	case "End":
		to = len(buttons) - 1
	}
	if to != at && 0 <= to && to < len(buttons) {
		e.PreventDefault()
		buttons[to].Call("focus")
	}
}
