package walkthrough

import (
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// A branch is a node of a whole tree, with the steps that place and lift its queen.
type branch struct {
	timeline.Node
	placed, lifted int64
	firstLane      int
}

// layOutTree lays out the whole tree of a small search, a lane for each leaf. It is
// nil for a larger one.
func layOutTree(c trace.Cursor) []branch {
	if last, ok := c.Last(); !ok || last.Placed > timeline.MaxWholeTree {
		return nil
	}
	var branches []branch
	for open, lane := -1, 0; c.Forward(); {
		switch step := c.Step(); step.Kind {
		case trace.Place:
			if open >= 0 {
				branches[open].End = timeline.Branches
			}
			if open != len(branches)-1 { // Only a first child shares its parent's first lane.
				lane++
			}
			node := timeline.Node{Row: step.Square.Row, Col: step.Square.Col, Parent: open, End: timeline.DeadEnd}
			branches, open = append(branches, branch{node, step.Number, timeline.NoEnd, lane}), len(branches)
			for i := open; i >= 0; i = branches[i].Parent { // Each node sits in the middle of its leaves' lanes.
				branches[i].X = float64(branches[i].firstLane+lane) / 2
			}
		case trace.Solution:
			branches[open].End = fullBoard(step.Columns())
		case trace.Throw:
			if open >= 0 { // On a tiny board it throws in row 0, with no queen above.
				branches[open].End = timeline.Throws
			}
		case trace.Remove:
			branches[open].lifted = step.Number
			open = branches[open].Parent
		}
	}
	return branches
}

// Tree returns the search tree: whole if it is small, or else the current path
// and its siblings.
func (s *State) Tree() timeline.Tree {
	cursor := s.shown()
	if step := cursor.Step(); s.tree.Rows > 0 && step.Placed == s.tree.placed && step.Removed() == s.tree.removed {
		return s.tree.Tree
	}
	return s.treeAt(cursor)
}

// A keptTree caches the tree for a number of placements and backtracks, since a blocked try changes no node.
type keptTree struct {
	timeline.Tree
	placed, removed int64
}

func (s *State) keepTree() {
	step := s.shown().Step()
	s.tree = keptTree{s.Tree(), step.Placed, step.Removed()}
}

func (s *State) treeAt(cursor trace.Cursor) timeline.Tree {
	if s.wholeTree == nil {
		return foldedTree(cursor)
	}
	tree := timeline.Tree{Rows: cursor.N(), Nodes: make([]timeline.Node, 0, len(s.wholeTree))}
	now := cursor.Step().Number
	for _, b := range s.wholeTree {
		if now >= b.lifted {
			b.Progress = timeline.Explored
		} else if now >= b.placed {
			b.Progress = timeline.OnPath
		}
		tree.Nodes = append(tree.Nodes, b.Node)
		tree.Lanes = max(tree.Lanes, int(b.X)+1)
	}
	tree.RootX = float64(tree.Lanes-1) / 2
	return tree
}

func fullBoard(columns solver.Solution) timeline.Ending {
	if solver.Clashes(columns.Squares()) != nil {
		return timeline.FalseSolution
	}
	return timeline.Solution
}

// foldedTree lays out only the current path and its siblings, with a lane for each column of the board.
func foldedTree(c trace.Cursor) timeline.Tree {
	n, step := c.N(), c.Step()
	tree := timeline.Tree{Lanes: n, Rows: n, RootX: float64(n-1) / 2}
	path := step.Columns()
	parent := -1
	for row := range min(len(path)+1, n) {
		reached := -1 // the rightmost column tried so far
		if row < len(path) {
			reached = path[row]
		} else if step.Square.Row == row {
			reached = step.Square.Col
		}
		choices := c.Choices(row)
		if choices == nil && parent >= 0 {
			tree.Nodes[parent].End = timeline.DeadEnd
		}
		above := parent
		for _, col := range choices {
			node := timeline.Node{Row: row, Col: col, X: float64(col), Parent: above, End: timeline.Folded}
			if row < len(path) && col == reached {
				node.Progress, node.End, parent = timeline.OnPath, timeline.Branches, len(tree.Nodes)
			} else if col <= reached {
				node.Progress = timeline.Explored
			}
			if row == n-1 {
				node.End = fullBoard(append(path[:row:row], col))
			}
			tree.Nodes = append(tree.Nodes, node)
		}
	}
	return tree
}
