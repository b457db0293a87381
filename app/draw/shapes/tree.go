package shapes

import (
	"slices"

	"github.com/nqueens/nqueens/app/model/timeline"
)

// Tree draws a search tree: circles for placements, diamonds for solutions, a bar
// under a dead end, a cross under a fault and a triangle under a folded branch.
func Tree(t timeline.Tree) Shape {
	radius := t.Radius()
	var edges, circles, diamonds, crosses, folds, bars [timeline.OnPath + 1]Path
	var labels [timeline.OnPath + 1]NumberLayer
	var root, ring, latest Path
	rootX, rootY := t.Position(-1, t.RootX)
	root.Circle(rootX, rootY, 8)
	latest.Circle(rootX, rootY, 8)
	diamondLabels := NumberLayer{Size: radius * 12 / 10}
	for _, node := range t.Nodes {
		x, y := t.Position(node.Row, node.X)
		fromX, fromY := rootX, rootY
		if node.Parent >= 0 {
			fromX, fromY = t.Position(node.Row-1, t.Nodes[node.Parent].X)
			fromY += radius
		}
		// An edge keeps to the gap between two rows, so that it passes behind no other node.
		edges[node.Progress].Line(fromX, fromY, x, y-radius)
		text := &labels[node.Progress]
		text.Size = diamondLabels.Size
		switch node.End {
		case timeline.Solution:
			diamonds[node.Progress].diamond(x, y, radius*13/10)
			if node.Progress != timeline.Ahead {
				text = &diamondLabels
			}
		case timeline.FalseSolution, timeline.Throws:
			below := y + radius + 11
			crosses[node.Progress].Line(x-7, below-7, x+7, below+7)
			crosses[node.Progress].Line(x+7, below-7, x-7, below+7)
		case timeline.DeadEnd:
			bars[node.Progress].Line(x-radius*3/4, y+radius+7, x+radius*3/4, y+radius+7)
		case timeline.Folded:
			folds[node.Progress].Add('M', x, y+radius, x+8, y+radius+11, x-8, y+radius+11)
		}
		if node.End != timeline.Solution {
			circles[node.Progress].Circle(x, y, radius)
		}
		text.Add(x, y, node.Col)
		if node.Progress == timeline.OnPath {
			latest = nil
			latest.Circle(x, y, radius)
			if slices.Contains(t.PointedRow, node.Row) {
				ring.Circle(x, y, radius+7)
			}
		}
	}
	return Canvas(0, 0, t.Width(), t.Height()).WithChildren(
		edges[timeline.Ahead].Stroked("edges-ahead", "faint", 2).With("stroke-dasharray", "4 6"),
		edges[timeline.Explored].Stroked("edges-explored", "muted", 2),
		edges[timeline.OnPath].Stroked("edges-path", "ink", 6).With("stroke-linecap", "round"),
		root.Filled("root", "ink"),
		folds[timeline.Ahead].Filled("folded-ahead", "faint"),
		folds[timeline.Explored].Filled("folded-explored", "muted"),
		bars[timeline.Ahead].Stroked("dead-ends-ahead", "faint", 3),
		append(bars[timeline.Explored], bars[timeline.OnPath]...).Stroked("dead-ends", "danger", 5),
		crosses[timeline.Ahead].Stroked("faults-ahead", "faint", 3),
		append(crosses[timeline.Explored], crosses[timeline.OnPath]...).Stroked("faults", "danger", 4),
		append(circles[timeline.Ahead], diamonds[timeline.Ahead]...).Filled("ahead", "card").outlined("faint", 2).With("stroke-dasharray", "4 4"),
		circles[timeline.Explored].Filled("explored", "line").outlined("muted", 2),
		circles[timeline.OnPath].Filled("path", "ink"),
		diamonds[timeline.Explored].Filled("solutions", "gold").outlined("muted", 2),
		diamonds[timeline.OnPath].Filled("this-solution", "gold").outlined("ink", 5),
		labels[timeline.Ahead].Filled("labels-ahead", "muted"),
		labels[timeline.Explored].Filled("labels-explored", "ink"),
		labels[timeline.OnPath].Filled("labels-path", "card"),
		diamondLabels.Filled("labels-solutions", "piece"),
		ring.Stroked("pointed", "focus", 5),
		// This invisible circle marks the latest node, which the pane scrolls to.
		New("path", "d", string(latest), "fill", "none", "data-follow", string(latest)),
	)
}
