package playback

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
)

// maxLanes is the most siblings that a folded tree shows.
const maxLanes = 32

// A tree is every position of a run. Node 0 is the empty board.
type tree struct {
	nodes []node
	// byColumn says that the program fills the columns in turn, so that a queen is named by its row.
	byColumn bool
}

type node struct {
	recording.Node
	// A node's children are a chain, in the order in which they were tried. 0 ends it.
	firstChild, nextSibling int
	end                     timeline.Ending
}

func growTree(run *recording.Recording, solutions []int) tree {
	t := tree{nodes: make([]node, len(run.Nodes))}
	for i, position := range slices.Backward(run.Tree()) {
		here := &t.nodes[i]
		here.Node = position
		if here.firstChild == 0 {
			here.end = timeline.DeadEnd
		}
		if position.Parent >= 0 {
			parent := &t.nodes[position.Parent]
			here.nextSibling, parent.firstChild = parent.firstChild, i
		}
	}
	if last := &t.nodes[run.Step(run.LastStep()).Node]; last.end == timeline.DeadEnd && run.Cut {
		last.end = timeline.Folded // What came of it was not recorded.
	}
	for _, number := range solutions {
		step := run.Step(number)
		t.nodes[step.Node].end = timeline.FalseSolution
		if board.IsSolution(run.N, step.Queens) {
			t.nodes[step.Node].end = timeline.Solution
		}
	}
	t.byColumn = t.goesByColumn()
	return t
}

// goesByColumn judges by the first two siblings: if they share a column, the program fills the columns in turn.
func (t tree) goesByColumn() bool {
	first := slices.IndexFunc(t.nodes, func(n node) bool { return n.nextSibling != 0 })
	return first >= 0 && t.nodes[first].Square.Col == t.nodes[t.nodes[first].nextSibling].Square.Col
}

func (t tree) children(parent int) (children []int) {
	for child := t.nodes[parent].firstChild; child != 0; child = t.nodes[child].nextSibling {
		children = append(children, child)
	}
	return children
}

func (t tree) label(i int) int {
	if t.byColumn {
		return t.nodes[i].Square.Row
	}
	return t.nodes[i].Square.Col
}

// follow goes down from the top by some labels, as far as it can.
func (t tree) follow(labels []int) (reached int) {
	for _, label := range labels {
		children := t.children(reached)
		i := slices.IndexFunc(children, func(child int) bool { return t.label(child) == label })
		if i < 0 {
			break
		}
		reached = children[i]
	}
	return reached
}

// Tree returns the whole tree if it is small, or else the current path and its siblings.
func (p *Playhead) Tree() timeline.Tree {
	step, _ := p.shownStep()
	d := treeDrawing{tree: p.tree, now: step.Number, whole: len(p.tree.nodes) <= timeline.MaxWholeTree+1}
	for i := step.Node; i > 0; i = p.tree.nodes[i].Parent {
		d.path = append(d.path, i)
	}
	d.drawn = timeline.Tree{Rows: p.run.N, ByColumn: p.tree.byColumn}
	d.addChildren(0, -1, 0)
	d.drawn.RootX = float64(d.drawn.Lanes-1) / 2
	return d.drawn
}

type treeDrawing struct {
	tree
	now   int
	path  []int
	whole bool
	drawn timeline.Tree
}

// addChildren draws the children of a node, which is itself drawn at an index. In a whole
// tree each leaf has a lane, and a branch sits in the middle of its leaves' lanes.
func (d *treeDrawing) addChildren(parent, drawnAt, row int) {
	for place, child := range d.shownChildren(parent) {
		at, firstLane := len(d.drawn.Nodes), d.drawn.Lanes
		drawn := timeline.Node{Row: row, Col: d.label(child), X: float64(place), Parent: drawnAt, Progress: d.progress(child), End: d.nodes[child].end}
		opened := d.whole || drawn.Progress == timeline.OnPath
		if !opened && drawn.End == timeline.Branches {
			drawn.End = timeline.Folded
		}
		d.drawn.Nodes, d.drawn.Rows = append(d.drawn.Nodes, drawn), max(d.drawn.Rows, row+1)
		if opened {
			d.addChildren(child, at, row+1)
		}
		if d.whole {
			d.drawn.Lanes = max(d.drawn.Lanes, firstLane+1)
			d.drawn.Nodes[at].X = float64(firstLane+d.drawn.Lanes-1) / 2
		} else {
			d.drawn.Lanes = max(d.drawn.Lanes, place+1)
		}
	}
}

// shownChildren leaves out of a folded tree those that are far from the path.
func (d *treeDrawing) shownChildren(parent int) []int {
	children := d.children(parent)
	if d.whole || len(children) <= maxLanes {
		return children
	}
	onPath := slices.IndexFunc(children, func(child int) bool { return slices.Contains(d.path, child) })
	first := min(max(onPath-maxLanes/2, 0), len(children)-maxLanes)
	return children[first : first+maxLanes]
}

func (d *treeDrawing) progress(i int) timeline.Progress {
	switch {
	case slices.Contains(d.path, i):
		return timeline.OnPath
	case d.nodes[i].Step <= d.now:
		return timeline.Explored
	}
	return timeline.Ahead
}
