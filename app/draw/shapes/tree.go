package shapes

import (
	"slices"

	"github.com/nqueens/nqueens/app/model/timeline"
)

// Tree draws a search tree: circles for placements, diamonds for solutions, a bar
// under a dead end, a cross under a fault and a triangle under a folded branch.
func Tree(t timeline.Tree) Shape {
	radius := t.Radius()
	var edges, circles, diamonds, crosses, folds, bars [timeline.OnPath + 1]path
	var labels [timeline.OnPath + 1]numberLayer
	var root, ring, latest path
	rootX, rootY := t.Position(-1, t.RootX)
	root.circle(rootX, rootY, 8)
	latest.circle(rootX, rootY, radius)
	diamondLabels := numberLayer{size: radius * 12 / 10}
	for _, node := range t.Nodes {
		x, y := t.Position(node.Row, node.X)
		fromX, fromY := rootX, rootY
		if node.Parent >= 0 {
			fromX, fromY = t.Position(node.Row-1, t.Nodes[node.Parent].X)
			fromY += radius
		}
		// An edge keeps to the gap between two rows, so that it passes behind no other node.
		edges[node.Progress].line(fromX, fromY, x, y-radius)
		text := &labels[node.Progress]
		text.size = diamondLabels.size
		switch node.End {
		case timeline.Solution:
			diamonds[node.Progress].diamond(x, y, radius*13/10)
			if node.Progress != timeline.Ahead {
				text = &diamondLabels
			}
		case timeline.FalseSolution, timeline.Throws:
			below := y + radius + 11
			crosses[node.Progress].line(x-7, below-7, x+7, below+7)
			crosses[node.Progress].line(x+7, below-7, x-7, below+7)
		case timeline.DeadEnd:
			bars[node.Progress].line(x-radius*3/4, y+radius+7, x+radius*3/4, y+radius+7)
		case timeline.Folded:
			folds[node.Progress].add('M', x, y+radius, x+8, y+radius+11, x-8, y+radius+11)
		}
		if node.End != timeline.Solution {
			circles[node.Progress].circle(x, y, radius)
		}
		text.add(x, y, node.Col)
		if node.Progress == timeline.OnPath {
			latest = nil
			latest.circle(x, y, radius)
			if slices.Contains(t.PointedRow, node.Row) {
				ring.circle(x, y, radius+7)
			}
		}
	}
	return shape("svg", "viewBox", numbers(0, 0, t.Width(), t.Height()), "width", num(t.Pixels())).withChildren(
		edges[timeline.Ahead].stroked("edges-ahead", "faint", 2).with("stroke-dasharray", "4 6"),
		edges[timeline.Explored].stroked("edges-explored", "muted", 2),
		edges[timeline.OnPath].stroked("edges-path", "ink", 6).with("stroke-linecap", "round"),
		root.filled("root", "ink"),
		folds[timeline.Ahead].filled("folded-ahead", "faint"),
		folds[timeline.Explored].filled("folded-explored", "muted"),
		bars[timeline.Ahead].stroked("dead-ends-ahead", "faint", 3),
		append(bars[timeline.Explored], bars[timeline.OnPath]...).stroked("dead-ends", "danger", 5),
		crosses[timeline.Ahead].stroked("faults-ahead", "faint", 3),
		append(crosses[timeline.Explored], crosses[timeline.OnPath]...).stroked("faults", "danger", 4),
		append(circles[timeline.Ahead], diamonds[timeline.Ahead]...).filled("ahead", "card").outlined("faint", 2).with("stroke-dasharray", "4 4"),
		circles[timeline.Explored].filled("explored", "line").outlined("muted", 2),
		circles[timeline.OnPath].filled("path", "ink"),
		diamonds[timeline.Explored].filled("solutions", "gold").outlined("muted", 2),
		diamonds[timeline.OnPath].filled("this-solution", "gold").outlined("ink", 5),
		labels[timeline.Ahead].filled("labels-ahead", "muted"),
		labels[timeline.Explored].filled("labels-explored", "ink"),
		labels[timeline.OnPath].filled("labels-path", "card"),
		diamondLabels.filled("labels-solutions", "piece"),
		ring.stroked("pointed", "focus", 5),
		// This draws nothing. It is what a pane scrolls to.
		shape("path", "d", string(latest), "fill", "none", "data-follow", string(latest)),
	)
}
