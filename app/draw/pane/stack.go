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
	var returned ui.Node
	var frames []ui.Node
	for i, row := range stack.Table().Rows {
		name, values, doing := row.Cells[0].Text, row.Cells[1].Text, row.Cells[2].Text
		if row.Faint {
			returned = ui.El("p", "frame returned", ui.Code("code", name), ui.Hint(doing))
		} else {
			frames = append(frames, ui.Cached(frameItem{name, values, doing, i + 1, row.Current, i+1 == pointed, i+1 == pointed || row.Current && pointed == 0}))
		}
	}
	onKey := func(ctx app.Context, e app.Event) {
		if key := e.Get("key").String(); key == "ArrowUp" || key == "ArrowDown" {
			rows, _, _ := ui.Arrow(e)
			ui.Send(ctx, timeline.MoveFramePointer(rows))
		}
	}
	list := ui.El("ol", "cards frames", frames...).Attr("aria-label", "Call stack")
	box := ui.Scroller("The calls under way. Up and down point at one.", ui.El("div", "", list, returned)).On("keydown", onKey)
	// On a small board the list needs less room, which leaves more for the tree.
	ui.Flag(box, "data-short", program.Position().N <= 5)
	return ui.OnLeave(box, timeline.PointAtFrame(0))
}

type frameItem struct {
	name, values, doing          string
	number                       int
	innermost, pointed, followed bool
}

func (f frameItem) Draw() ui.Node {
	item := ui.El("li", "frame",
		ui.Code("code", f.name), ui.Code("span", " "+f.values+" "), ui.Hint(f.doing))
	if f.followed {
		// The list scrolls to the frame whenever its words change, since longer ones may wrap and push it out of sight.
		item.Attr("data-follow", f.name+f.values+f.doing)
	}
	ui.Flag(item, "aria-current", f.innermost)
	return ui.On(ui.Flag(item, "data-pointed", f.pointed), "pointerenter", timeline.PointAtFrame(f.number))
}
