package playback

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
)

// maxLanes is the most siblings that a folded tree shows.
const maxLanes = 32

// A tree is every position of a run, or its calls if it has no board. Node 0 is the empty board, or the top level.
type tree struct {
	nodes []node
	// byColumn says that the program fills the columns in turn, so that a queen is named by its row.
	byColumn bool
	// ofFrame is set for a tree of calls. It holds the node that each frame is, or is called from.
	ofFrame []int
}

type node struct {
	recording.Node
	// A node's children are a chain, in the order in which they were tried. 0 ends it.
	firstChild, nextSibling int
	end                     timeline.Ending
}

func linked(nodes []recording.Node) tree {
	t := tree{nodes: make([]node, len(nodes))}
	for i, here := range slices.Backward(nodes) {
		if t.nodes[i].Node = here; here.Parent >= 0 {
			parent := &t.nodes[here.Parent]
			t.nodes[i].nextSibling, parent.firstChild = parent.firstChild, i
		}
	}
	return t
}

// growCallTree has a node for each call, labelled with its place among its caller's calls.
// If some functions call themselves, it has only theirs, since a helper's many calls would hide the search.
func growCallTree(run *recording.Recording) tree {
	recursive := map[int32]bool{}
	for _, frame := range run.Frames {
		for outer := frame.Caller; outer > 0 && !recursive[frame.Name]; outer = run.Frames[outer].Caller {
			if run.Frames[outer].Name == frame.Name {
				recursive[frame.Name] = true
			}
		}
	}
	nodes, ofFrame, calls := []recording.Node{{Parent: -1}}, make([]int, len(run.Frames)), map[int]int{}
	reached := int32(0)
	for moment, row := range run.Moments {
		if row.Frame <= reached {
			continue
		}
		reached = row.Frame
		frame := run.Frames[reached]
		parent := ofFrame[frame.Caller]
		if ofFrame[reached] = parent; recursive[frame.Name] || len(recursive) == 0 {
			calls[parent]++
			ofFrame[reached], nodes = len(nodes), append(nodes, recording.Node{Parent: parent, Square: solver.Square{Col: calls[parent]}, Step: moment})
		}
	}
	t := linked(nodes)
	t.ofFrame = ofFrame
	return t
}

func growTree(run *recording.Recording, solutions []int) tree {
	t := linked(run.Tree())
	for i := range t.nodes {
		if t.nodes[i].firstChild == 0 {
			t.nodes[i].end = timeline.DeadEnd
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
	if p.tree.ofFrame != nil {
		d.now, step.Node = p.MomentNumber(), p.tree.ofFrame[p.run.Moments[p.MomentNumber()].Frame]
	}
	for i := step.Node; i > 0; i = p.tree.nodes[i].Parent {
		d.path = append(d.path, i)
	}
	d.drawn = timeline.Tree{Rows: p.run.N, ByColumn: p.tree.byColumn, OfCalls: p.tree.ofFrame != nil}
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
		if !opened && drawn.End == timeline.Branches && d.nodes[child].firstChild != 0 {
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
