package pane

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/model/layout"
)

// This file has the cards that open on request, and their switches.

// Card puts a pane's parts under its heading. tools goes beside the heading, and may be nil.
func Card(pane layout.Pane, tools ui.Node, body ...ui.Node) ui.Node {
	return ui.Card(pane.Title(), tools, body...).Attr("data-pane", string(pane)).Attr("aria-label", pane.Title())
}

// IfOpen draws a card only if it is on show, so that a closed one costs nothing.
func (p Page) IfOpen(pane layout.Pane, draw func() ui.Node) ui.Node {
	if !p.Shows(pane) {
		return nil
	}
	return draw()
}

// SwitchRow opens and closes the view's cards. It is nil if there are none.
func (p Page) SwitchRow(label string) ui.Node {
	if len(p.Switches) == 0 {
		return nil
	}
	return ui.Cached(switchRow{label, p.Switches, slices.DeleteFunc(slices.Clone(p.Switches), p.Shows)})
}

type switchRow struct {
	label         string
	cards, closed []layout.Pane
}

func (r switchRow) Draw() ui.Node {
	parts := []ui.Node{ui.TextIn("h2", r.label)}
	for _, card := range r.cards {
		parts = append(parts, ui.Switch(card.Title(), !slices.Contains(r.closed, card), layout.Switch(card)).Attr("title", cmp.Or(card.About(), card.Title())))
	}
	return ui.Group(r.label, parts...).Class("switches")
}

// Inside is a view that shows a search from the inside: some parts, the switches, and the open cards in columns.
// See [layout.Layout.Columns] for the groups. whileClosed stands in place of the cards while none is open, and may be nil.
func (p Page) Inside(parts []ui.Node, groups [][]layout.Pane, card func(layout.Pane) ui.Node, whileClosed ui.Node) ui.Element {
	var columns []ui.Node
	for _, names := range p.Columns(groups...) {
		var cards []ui.Node
		for _, name := range names {
			cards = append(cards, card(name))
		}
		columns = append(columns, ui.El("div", "column", cards...))
	}
	view, last := ui.El("div", "walk hero"), whileClosed
	if columns != nil {
		view, last = view.Attr("data-columns", len(columns)), ui.El("div", "panes", columns...)
	}
	return view.Body(append(parts, p.SwitchRow("Look inside"), last)...)
}
