package pane

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
)

// Tree is a program's search tree, with a legend.
func Tree(program timeline.Program) []ui.Node {
	path, nodes := solver.Solution(program.Position().Queens), program.Tree()
	if frame, pointed := timeline.PointedFrame(program); pointed {
		nodes.PointedRow = []int{frame.Row}
	}
	place := "The search is at " + path.String()
	if nodes.OfCalls {
		place = "This is the tree of calls"
	}
	tree := ui.El("div", "tree", ui.Cached(treeDrawing{nodes})).
		Attr("tabindex", 0).Attr("role", "application").Attr("aria-roledescription", "tree diagram").
		Attr("aria-label", place+". Up goes to the parent, down to the first child, left and right to siblings.").
		On("click", onTreeClick).On("keydown", onTreeKey)
	return []ui.Node{ui.Window(tree), ui.Cached(legendOf(nodes))}
}

// A treeDrawing is cached, since most steps are blocked tries, which change no node.
type treeDrawing struct{ Tree timeline.Tree }

// The size is the least that the drawing takes. It is in rem, so that the labels grow with the page's type.
func (t treeDrawing) Draw() ui.Node {
	width, height := t.Tree.LeastPixels()
	rem := func(pixels int) string { return strconv.FormatFloat(float64(pixels)/16, 'f', 1, 64) + "rem" }
	return ui.LiveDrawing(shapes.Tree(t.Tree)).Attr("width", rem(width)).Attr("height", rem(height))
}

func onTreeClick(ctx app.Context, e app.Event) {
	x, y := ui.Fractions(ctx, e)
	ui.Send(ctx, timeline.ChooseNode{X: x, Y: y})
}

func onTreeKey(ctx app.Context, e app.Event) {
	if rows, cols, ok := ui.Arrow(e); ok {
		ui.Send(ctx, timeline.ClimbTree{Rows: rows, Cols: cols})
	}
}

// A treeLegend explains only the kinds of end that its tree has.
type treeLegend struct {
	ends              [timeline.Throws + 1]bool
	byColumn, ofCalls bool
}

func legendOf(tree timeline.Tree) (legend treeLegend) {
	legend.byColumn, legend.ofCalls = tree.ByColumn, tree.OfCalls
	legend.ends[timeline.DeadEnd], legend.ends[timeline.Solution] = !tree.OfCalls, !tree.OfCalls // These two are always listed, so that the legend of a folded tree holds still.
	for _, node := range tree.Nodes {
		legend.ends[node.End] = true
	}
	return legend
}

func (legend treeLegend) Draw() ui.Node {
	kinds := []string{"on the board", "tried", "not yet tried"}
	for end, kind := range []string{
		timeline.Folded: "more below", timeline.DeadEnd: "dead end", timeline.Solution: "solution", timeline.FalseSolution: "wrong board", timeline.Throws: "bad index",
	} {
		if legend.ends[end] && kind != "" {
			kinds = append(kinds, kind)
		}
	}
	numbers, names := "A number is a queen’s column.", kinds
	if legend.byColumn {
		numbers = "A number is a queen’s row."
	} else if legend.ofCalls {
		numbers, names = "Each circle is a call, numbered in its caller.", append([]string{"under way", "finished", "not yet made"}, kinds[3:]...)
	}
	items := []ui.Node{ui.TextIn("li", numbers)}
	for i, kind := range kinds {
		items = append(items, ui.TextIn("li", names[i]).Attr("data-key", kind))
	}
	return ui.El("ul", "legend hint", items...)
}
