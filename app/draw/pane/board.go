package pane

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

// Board is the live board: one tab stop, and one handler for all its squares.
func Board(scene board.Scene) ui.Element { return pointable(scene, "") }

// pointable is a board that the mouse and the arrow keys can point at. moreKeys tells a screen reader of other keys.
func pointable(scene board.Scene, moreKeys string) ui.Element {
	n := scene.N
	facts := ui.El("p", "facts", ui.Spans(board.SquareFacts(scene))...).Attr("role", "status")
	if scene.Pointer != nil && scene.Pointer[0].Row*2 >= n {
		facts.Attr("data-at", "top") // The facts must not cover the square.
	}
	point := func(ctx app.Context, e app.Event) { ui.Send(ctx, board.PointAt(squareOf(ctx, e, n))) }
	surface := ui.El("div", "board", ui.LiveDrawing(shapes.Board(scene)), facts, &queenMotion{N: n, Queens: scene.Queens}).
		Attr("tabindex", 0).Attr("role", "application").Attr("aria-roledescription", "chessboard").
		Attr("aria-label", board.Describe(scene)+" Arrow keys move over the squares."+moreKeys).
		On("pointermove", point, n).On("pointerdown", point, n).
		On("focus", onBoardFocus).On("keydown", onBoardKey)
	return ui.On(ui.OnLeave(surface, board.PointAway{}), "blur", board.PointAway{})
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
