package draw

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/strategies/large"
)

// cloud is the large board, which takes the mouse, fingers and keys.
func cloud(l *large.State) ui.Node {
	whole := l.ShowsWhole()
	onWheel := func(ctx app.Context, e app.Event) { zoomByWheel(ctx, e, whole) }
	surface := ui.El("div", "cloud", ui.Drawing(l.Cloud().Draw())).
		Attr("tabindex", 0).Attr("role", "application").Attr("aria-roledescription", "chessboard").
		Attr("aria-label", l.Sight()+" Plus and minus zoom, the arrow keys move, and 0 shows the whole board.").
		On("wheel", onWheel, whole).On("dblclick", onDoubleClick).On("keydown", onCloudKey).
		On("pointerdown", onFingerDown).On("pointermove", onFingerMove).On("lostpointercapture", onFingerUp)
	return ui.El("div", "board zoomable",
		ui.Flag(surface, "data-whole", whole),
		ui.El("div", "zoom",
			ui.Usable(ui.IconButton("Zoom in", "plus", large.ZoomIn), l.CanZoomIn()),
			ui.Usable(ui.IconButton("Zoom out", "minus", large.ZoomOut), !whole),
		),
	)
}

// zoomByWheel lets the page scroll instead if the board cannot zoom out any further.
func zoomByWheel(ctx app.Context, e app.Event, whole bool) {
	const pixelsPerLine, pixelsPerDoubling, pinchGain = 33, 100, 4
	pixels := e.Get("deltaY").Float()
	if e.Get("deltaMode").Int() != 0 {
		pixels *= pixelsPerLine
	}
	if e.Get("ctrlKey").Bool() { // A pinch on a trackpad comes as a slow wheel.
		pixels *= pinchGain
	}
	if whole && pixels >= 0 {
		return
	}
	e.PreventDefault()
	x, y := ui.Fractions(ctx, e)
	ui.Send(ctx, large.ZoomAt{Factor: math.Exp2(min(max(-pixels/pixelsPerDoubling, -2), 2)), X: x, Y: y})
}

func onDoubleClick(ctx app.Context, e app.Event) {
	x, y := ui.Fractions(ctx, e)
	ui.Send(ctx, large.ZoomAt{Factor: float64(large.ZoomIn), X: x, Y: y})
}

func onCloudKey(ctx app.Context, e app.Event) {
	const share = .25
	if rows, cols, ok := ui.Arrow(e); ok {
		ui.Send(ctx, large.Pan{X: share * float64(cols), Y: share * float64(rows)})
		return
	}
	zooms := map[string]large.Zoom{"+": large.ZoomIn, "=": large.ZoomIn, "-": large.ZoomOut, "0": large.ZoomWhole}
	if zoom, ok := zooms[e.Get("key").String()]; ok && !e.Get("ctrlKey").Bool() && !e.Get("metaKey").Bool() {
		e.PreventDefault()
		ui.Send(ctx, zoom)
	}
}

func fingerOf(ctx app.Context, e app.Event) large.Finger {
	x, y := ui.Fractions(ctx, e)
	return large.Finger{ID: e.Get("pointerId").Int(), X: x, Y: y}
}

func onFingerDown(ctx app.Context, e app.Event) {
	if e.Get("button").Int() == 0 {
		ctx.JSSrc().Call("setPointerCapture", e.Get("pointerId")) // A drag may end off the board.
		ui.Send(ctx, large.FingerDown(fingerOf(ctx, e)))
	}
}

func onFingerMove(ctx app.Context, e app.Event) {
	if e.Get("buttons").Int() != 0 {
		ui.Send(ctx, large.FingerMove(fingerOf(ctx, e)))
	}
}

func onFingerUp(ctx app.Context, e app.Event) {
	ui.Send(ctx, large.FingerUp(e.Get("pointerId").Int()))
}
