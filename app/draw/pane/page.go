// Package pane draws the panes that several views share. A pane takes what it shows
// and sends actions. It keeps no state, and never asks whether it is in a widget.
package pane

import (
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// A Page is what the shell tells a view's drawing, beside the feature's own state.
type Page struct {
	layout.Layout
	// Board is what the view's board shows, with the pointer on it.
	Board   board.Content
	Index   *search.Index
	Colours listing.Colours
	Link    Linker
	// Narrow says that the screen has no room for cards beside the board.
	Narrow bool
}

// A Linker makes a link to a place in the full app, given its fragment.
type Linker func(fragment, label string) ui.Element

// If returns a pane's drawing if the pane is on show, and otherwise nil.
func (p Page) If(pane layout.Pane, drawing ui.Node) ui.Node {
	if !p.Shows(pane) {
		return nil
	}
	return drawing
}

// Stage is a board with its size above it, and its caption and controls below. more goes between the caption
// and the controls.
func (p Page) Stage(board, controls ui.Node, more ...ui.Node) ui.Element {
	parts := []ui.Node{p.If(layout.Size, Size(p.Board.Scene.N)), p.If(layout.Board, board), p.If(layout.Caption, Caption(p.Board))}
	return ui.El("div", "stage", append(append(parts, more...), p.If(layout.Controls, controls))...).Attr("tabindex", -1)
}

// Split has the stage on one side and cards on the other. The cards show only if the controls do.
func (p Page) Split(board, controls ui.Node, cards ...ui.Node) ui.Element {
	return ui.El("div", "split", p.Stage(board, controls), p.If(layout.Controls, ui.Stack(cards...)))
}

// Card puts a pane under its heading, which folds it if the layout allows. A pane
// that is not on show is not drawn.
func (p Page) Card(pane layout.Pane, draw func() ui.Node) ui.Node {
	var body ui.Node
	switch {
	case p.Shows(pane):
		body = draw()
	case !p.Folds:
		return nil
	}
	return ui.Flag(ui.El("section", "card", ui.Cached(cardHeading{pane, p.Folds, p.Shows(pane)}), body), "data-shown", p.Shows(pane)).
		Attr("data-pane", string(pane)).Attr("aria-label", pane.Title()).Attr("tabindex", -1)
}

type cardHeading struct {
	pane        layout.Pane
	folds, open bool
}

func (h cardHeading) Draw() ui.Node {
	title := ui.Text(h.pane.Title())
	if h.folds {
		title = ui.Button("fold", layout.Fold(h.pane), ui.Icon("fold"), title).Attr("aria-expanded", h.open)
	}
	return ui.El("h2", "", title)
}

// Caption is the sentence under the board. A screen reader hears it, unless it changes too fast.
func Caption(content board.Content) ui.Node {
	live := "polite"
	if content.TooFastToAnnounce {
		live = "off"
	}
	return ui.El("p", "caption", ui.Spans(content.Caption)...).Attr("aria-live", live).Attr("aria-atomic", true)
}

// Size is the slider and the buttons that change n.
func Size(n int) ui.Node { return ui.Cached(boardSize(n)) }

type boardSize int

func (n boardSize) Draw() ui.Node {
	size := "n = " + words.Number(n)
	return ui.El("div", "size",
		ui.TextIn("strong", size),
		ui.Usable(ui.IconButton("Smaller board", "minus", board.Grow(-1)), n > 1),
		ui.Slider("Board size", 1, int64(n), solver.MaxN, size, nil, func(n int64) task.Action { return board.SetSize(n) }),
		ui.Usable(ui.IconButton("Larger board", "plus", board.Grow(1)), n < solver.MaxN),
	)
}
