package pane

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/model/timeline"
)

// Stack is a program's calls under way, the innermost at the bottom. The list is one
// tab stop, in which the arrow keys point at the frames.
func Stack(program timeline.Program) ui.Node {
	stack, pointed := program.Stack(), program.Playback().PointedFrame
	var frames []ui.Node
	for i, frame := range stack.Frames {
		last := i == len(stack.Frames)-1
		frames = append(frames, ui.Cached(frameItem{frame, i + 1, last, i+1 == pointed, i+1 == pointed || last && pointed == 0}))
	}
	// Two kinds of element in turn, so that each of several returns in a row is seen to leave.
	returned := ui.El([]string{"p", "div"}[len(frames)%2], "")
	if stack.Returned != "" {
		returned.Class("frame returned").Body(ui.El("code", "", ui.Text(stack.Returned)), ui.El("span", "hint", ui.Text("has returned")))
	}
	onKey := func(ctx app.Context, e app.Event) {
		if e.Get("key").String() == "ArrowUp" || e.Get("key").String() == "ArrowDown" {
			rows, _, _ := ui.Arrow(e)
			ui.Send(ctx, timeline.MoveFramePointer(rows))
		}
	}
	list := ui.El("ol", "cards frames", frames...).Attr("aria-label", "Call stack")
	box := ui.Scroller("The calls under way. Up and down point at one.", "down", ui.El("div", "", list, returned)).On("keydown", onKey)
	return ui.On(ui.OnLeave(box, timeline.PointAtFrame(0)), "blur", timeline.PointAtFrame(0))
}

type frameItem struct {
	timeline.Frame
	number                       int
	innermost, pointed, followed bool
}

func (f frameItem) Draw() ui.Node {
	item := ui.El("li", "frame",
		ui.El("code", "", ui.Text(f.Name)), ui.El("span", "", ui.Text(" "+f.Values+" ")), ui.El("span", "hint", ui.Text(f.Status)))
	if f.followed {
		// Longer words may wrap, and push the frame out of sight.
		item.Attr("data-follow", f.Name+f.Values+f.Status)
	}
	ui.Flag(item, "aria-current", f.innermost)
	return ui.On(ui.Flag(item, "data-pointed", f.pointed), "pointerenter", timeline.PointAtFrame(f.number))
}
