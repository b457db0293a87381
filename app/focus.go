package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/model/layout"
)

// enterView scrolls to the top of a new view, and puts the focus there unless it is in the header.
// go-app reuses elements, so the one that had the focus may have become another control.
func (chain focusChain) enterView(root app.Value) {
	app.Window().Call("scrollTo", 0, 0)
	if len(chain) > 0 && !chain[0].Call("closest", "header").Truthy() {
		root.Call("querySelector", "main").Call("focus", map[string]any{"preventScroll": true})
	}
}

// A focusChain is the focused element, and then its ancestors that can take focus.
type focusChain []app.Value

func (chain *focusChain) note(element app.Value) {
	*chain = nil
	for element.Truthy() && element.Get("parentElement").Truthy() {
		*chain = append(*chain, element)
		element = element.Get("parentElement").Call("closest", "[tabindex]")
	}
}

// restore moves the focus to the nearest ancestor if the element that had it has gone or is disabled.
func (chain focusChain) restore() {
	if len(chain) == 0 || chain[0].Get("isConnected").Bool() && !chain[0].Get("disabled").Truthy() {
		return
	}
	if active := document().Get("activeElement"); !document().Call("hasFocus").Bool() || !active.Equal(document().Get("body")) && !active.Equal(chain[0]) {
		return
	}
	for _, element := range chain[1:] {
		if element.Get("isConnected").Bool() {
			element.Call("focus", map[string]any{"preventScroll": true})
			return
		}
	}
}

// revealCard scrolls to a card that has just opened, which may lie below the screen. After a key press it does
// not, since the focus must stay in sight.
func revealCard(card layout.Pane) {
	if card == "" || ui.Find(":focus-visible").Truthy() {
		return
	}
	if opened := ui.Find("[data-pane=" + string(card) + "]"); opened.Truthy() {
		opened.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}
