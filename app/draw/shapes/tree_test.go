package shapes

import (
	"strconv"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/model/timeline"
)

var smallTree = timeline.Tree{Lanes: 3, Rows: 2, RootX: 1, Nodes: []timeline.Node{
	{Row: 0, Col: 0, X: 0, Parent: -1, Progress: timeline.Explored, End: timeline.DeadEnd},
	{Row: 0, Col: 1, X: 1, Parent: -1, Progress: timeline.OnPath},
	{Row: 1, Col: 3, X: 1, Parent: 1, Progress: timeline.OnPath, End: timeline.Solution},
	{Row: 0, Col: 2, X: 2, Parent: -1, Progress: timeline.Ahead, End: timeline.Folded},
}}

func TestEachNodeIsDrawnAsItStands(t *testing.T) {
	tree := Tree(smallTree)
	for name, want := range map[string]int{
		"edges-path": 2, "edges-explored": 1, "edges-ahead": 1, "path": 1, "explored": 1, "ahead": 1,
		"this-solution": 1, "solutions": 0, "dead-ends": 1, "folded-ahead": 1, "folded-explored": 0,
	} {
		if got := strings.Count(part(tree, name).Attr("d"), "M"); got != want {
			t.Errorf("%s has %d outlines, want %d", name, got, want)
		}
	}
}

func TestNodeAtFindsTheNodeUnderItsLabel(t *testing.T) {
	tree := Tree(smallTree)
	box := floats(t, tree.Attr("viewBox"))
	for want, name := range []string{"labels-explored", "labels-path", "labels-solutions", "labels-ahead"} {
		label := part(tree, name)
		x, y := floats(t, label.Attr("x"))[0], floats(t, label.Attr("y"))[0]
		if got := smallTree.NodeAt(x/box[2], y/box[3]); got != want || label.Text != strconv.Itoa(smallTree.Nodes[want].Col) {
			t.Errorf("%s reads %q, and is on node %d", name, label.Text, got)
		}
	}
	if got := smallTree.NodeAt(0.5, 0); got != -1 {
		t.Errorf("the top is node %d, and not the root", got)
	}
}
