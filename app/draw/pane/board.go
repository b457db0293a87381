package pane

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/solver"
)

// Board is the live board: one tab stop, and one handler for all its squares.
func Board(scene board.Scene) ui.Element { return pointable(scene, "") }

// pointable is a board that the mouse and the arrow keys can point at. moreKeys tells a screen reader of other keys.
func pointable(scene board.Scene, moreKeys string) ui.Element {
	n := scene.N
	facts := ui.El("p", "facts", ui.Words(board.SquareFacts(scene))).Attr("role", "status")
	if scene.Pointer != nil && scene.Pointer[0].Row*2 >= n {
		facts.Attr("data-at", "top") // The facts must not cover the square.
	}
	point := func(ctx app.Context, e app.Event) { ui.Send(ctx, board.PointAt(squareOf(ctx, e, n))) }
	surface := ui.El("div", "board", ui.LiveDrawing(shapes.Board(scene)), facts, &queenMotion{N: n, Queens: scene.Queens}).
		Attr("tabindex", 0).Attr("role", "application").Attr("aria-roledescription", "chessboard").
		Attr("aria-label", board.Describe(scene)+" Arrow keys move over the squares."+moreKeys).
		On("pointermove", point, n).On("pointerdown", point, n).
		On("focus", onBoardFocus).On("keydown", onBoardKey)
	return ui.OnLeave(ui.Flag(surface, "data-solved", scene.Solved && !scene.Example), board.PointAway{})
}

func squareOf(ctx app.Context, e app.Event, n int) solver.Square {
	x, y := ui.Fractions(ctx, e)
	return shapes.SquareAt(n, x, y)
}

func onBoardFocus(ctx app.Context, _ app.Event) {
	if ctx.JSSrc().Call("matches", ":focus-visible").Bool() {
		ui.Send(ctx, board.MovePointer{})
	}
}

func onBoardKey(ctx app.Context, e app.Event) {
	if rows, cols, ok := ui.Arrow(e); ok {
		ui.Send(ctx, board.MovePointer{Rows: rows, Cols: cols})
	} else if e.Get("key").String() == "Escape" {
		ui.Send(ctx, board.PointAway{})
	}
}

// Moves says what can be done on a playable board.
type Moves struct {
	// Draggable are the queens that a finger drags. Anywhere else it scrolls the page.
	Draggable []solver.Square
	// Keys gives the actions of keys, such as "b", and KeysHelp tells a screen reader of them.
	Keys     map[string]task.Action
	KeysHelp string
}

// Playable is the page's [Board], which sends taps and drags too if the controls are on show.
func (p Page) Playable(moves Moves) ui.Element {
	scene := p.Board.Scene
	if !p.Shows(layout.Controls) {
		return Board(scene) // With no Undo, a stray tap would spoil the author's picture.
	}
	n, movable := scene.N, moves.Draggable
	press := func(ctx app.Context, e app.Event) {
		if e.Get("button").Int() == 0 && e.Get("isPrimary").Bool() {
			ctx.JSSrc().Call("setPointerCapture", e.Get("pointerId")) // A drag may end off the board.
			ui.Send(ctx, board.Press(squareOf(ctx, e, n)))
		}
	}
	release := func(ctx app.Context, e app.Event) {
		if e.Get("isPrimary").Bool() {
			ui.Send(ctx, board.Release(squareOf(ctx, e, n)))
		}
	}
	hold := func(ctx app.Context, e app.Event) {
		if touch := (app.Event{Value: e.Get("changedTouches").Index(0)}); e.Get("cancelable").Bool() && slices.Contains(movable, squareOf(ctx, touch, n)) {
			e.PreventDefault()
		}
	}
	surface := pointable(scene, " "+moves.KeysHelp).On("pointerdown", press, n, "press").On("pointerup", release, n).
		On("touchstart", hold, fmt.Sprint(n, movable)).On("keydown", moves.onKey, moves.KeysHelp)
	return ui.On(surface, "pointercancel", board.CancelPress{}).Class("playable")
}

func (m Moves) onKey(ctx app.Context, e app.Event) {
	key, shift := strings.ToLower(e.Get("key").String()), e.Get("shiftKey").Bool()
	if shift {
		if rows, cols, ok := ui.Arrow(e); ok {
			ui.Send(ctx, board.MoveQueenByKey{Rows: rows, Cols: cols})
			return
		}
	}
	action := m.Keys[key]
	if key == "enter" || key == " " {
		action = board.TapPointed{}
	}
	if action == nil || e.Get("altKey").Bool() || e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() {
		onBoardKey(ctx, e)
		return
	}
	e.PreventDefault()
	if !e.Get("repeat").Bool() { // A key that is held down makes one move.
		ui.Send(ctx, action)
	}
}
