// Package pane draws the panes that several views share. A pane takes what it shows
// and sends actions. It keeps no state, and never asks whether it is in a widget.
package pane

import (
	"cmp"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// A Page is what the shell tells a view's drawing, beside the feature's own state.
type Page struct {
	layout.Layout
	// Board is what the view's board shows, with the pointer on it.
	Board board.Content
	Index *search.Index
	Link  Linker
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

// Intro says what a view is for. A widget leaves that to its author.
func (p Page) Intro(title, lead string) ui.Node {
	if p.ByAuthor {
		return nil
	}
	return ui.Cached(intro{title, lead})
}

type intro struct{ title, lead string }

func (i intro) Draw() ui.Node {
	return ui.El("div", "intro", ui.TextIn("h2", i.title), ui.Note("", i.lead))
}

// Split has the board on one side, and on the other what the view is for, the rest of the stage, and cards.
// In a widget the cards come with the controls, and scroll in a box.
func (p Page) Split(title, lead string, stage ui.Node, cards ...ui.Node) ui.Element {
	if p.ByAuthor {
		box := ui.Window(ui.Stack(append([]ui.Node{ui.Note("", lead)}, cards...)...)).Class("box")
		return ui.El("div", "split", stage, p.If(layout.Controls, box))
	}
	return ui.El("div", "split hero", p.Intro(title, lead), stage, ui.Stack(cards...))
}

// Caption is the sentence under the board. A screen reader hears it, unless it changes too fast.
func Caption(content board.Content) ui.Node {
	live := "polite"
	if content.TooFastToAnnounce {
		live = "off"
	}
	return ui.El("p", "caption", ui.Words(content.Caption)).Attr("aria-live", live).Attr("aria-atomic", true).
		Attr("dir", "auto").Attr("lang", cmp.Or(content.Lang, "en"))
}

// Size is the slider and the buttons that change n.
func Size(n int) ui.Node { return ui.Cached(boardSize(n)) }

type boardSize int

func (n boardSize) Draw() ui.Node {
	size := "n = " + words.Number(n)
	return ui.El("div", "size",
		ui.Code("strong", size),
		ui.Usable(ui.IconButton("Smaller board", "minus", board.Grow(-1)), n > 1),
		ui.Slider("Board size", 1, int64(n), solver.MaxN, size, nil, func(n int64) task.Action { return board.SetSize(n) }),
		ui.Usable(ui.IconButton("Larger board", "plus", board.Grow(1)), n < solver.MaxN),
	)
}
