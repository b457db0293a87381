package figure

import "slices"

// A Tree is the search's placements, laid out on a grid. The empty board is the
// root, above row 0.
type Tree struct {
	Nodes []Node
	Lanes int // the grid's width; a node's X is 0 to Lanes−1
	Rows  int
	RootX float64
	// ByColumn says that the search fills the columns in turn, so that each node's Col holds its queen's row.
	ByColumn bool
	// PointedRow is the row whose node on the path is ringed, if any.
	PointedRow []int
}

// A Node is one placement.
type Node struct {
	Row, Col int
	X        float64
	Parent   int // an index into Nodes, or -1 for the root
	Progress Progress
	End      End
}

// Progress says where a node stands in the search.
type Progress uint8

// The stages of a node.
const (
	Ahead Progress = iota
	Explored
	OnPath
)

// End says what lies under a node.
type End uint8

// The ends.
const (
	Branches End = iota // nodes that are drawn
	Folded              // nodes that are not
	DeadEnd
	Solution
	FalseSolution // a full board on which queens clash
	Throws        // a faulty program stops below it
)

// Every node has room for its label. A tree that is too large for its pane scrolls.
const (
	treeTop       = 14
	narrowestLane = 38
	narrowestTree = 560
	unitsInAPixel = 1.85
)

func (t Tree) width() int { return max(narrowestLane*t.Lanes, narrowestTree) }

// Pixels is the width at which the labels can be read.
func (t Tree) Pixels() int { return int(float64(t.width()) / unitsInAPixel) }

func (t Tree) radius() int { return min(t.width()*45/100/max(t.Lanes, 1), 22) }

func (t Tree) rowHeight() int { return max(min(340/t.Rows, 80), 2*t.radius()+22) }

func (t Tree) height() int { return treeTop + t.rowHeight()*t.Rows + t.radius() + 22 }

func (t Tree) position(row int, lane float64) (x, y int) {
	return int((lane + .5) * float64(t.width()) / float64(max(t.Lanes, 1))), treeTop + t.rowHeight()*(row+1)
}

// NodeAt returns the index of the node nearest to a point of the drawing, given
// as fractions of its width and height, or -1 for the root.
func (t Tree) NodeAt(x, y float64) int {
	distance := func(row int, lane float64) float64 {
		nodeX, nodeY := t.position(row, lane)
		dx, dy := x*float64(t.width())-float64(nodeX), y*float64(t.height())-float64(nodeY)
		return dx*dx + dy*dy
	}
	nearest, least := -1, distance(-1, t.RootX)
	for i, node := range t.Nodes {
		if d := distance(node.Row, node.X); d < least {
			nearest, least = i, d
		}
	}
	return nearest
}

// Draw draws the tree: circles for placements, diamonds for solutions, a bar
// under a dead end, a cross under a fault and a triangle under a folded branch.
func (t Tree) Draw() Shape {
	radius := t.radius()
	var edges, circles, diamonds, crosses, folds, bars [OnPath + 1]path
	var labels [OnPath + 1]numberLayer
	var root, ring, latest path
	rootX, rootY := t.position(-1, t.RootX)
	root.circle(rootX, rootY, 8)
	latest.circle(rootX, rootY, radius)
	diamondLabels := numberLayer{size: radius * 12 / 10}
	for _, node := range t.Nodes {
		x, y := t.position(node.Row, node.X)
		fromX, fromY := rootX, rootY
		if node.Parent >= 0 {
			fromX, fromY = t.position(node.Row-1, t.Nodes[node.Parent].X)
			fromY += radius
		}
		// An edge keeps to the gap between two rows, so that it passes behind no other node.
		edges[node.Progress].line(fromX, fromY, x, y-radius)
		text := &labels[node.Progress]
		text.size = diamondLabels.size
		switch node.End {
		case Solution:
			diamonds[node.Progress].diamond(x, y, radius*13/10)
			if node.Progress != Ahead {
				text = &diamondLabels
			}
		case FalseSolution, Throws:
			below := y + radius + 11
			crosses[node.Progress].line(x-7, below-7, x+7, below+7)
			crosses[node.Progress].line(x+7, below-7, x-7, below+7)
		case DeadEnd:
			bars[node.Progress].line(x-radius*3/4, y+radius+7, x+radius*3/4, y+radius+7)
		case Folded:
			folds[node.Progress].add('M', x, y+radius, x+8, y+radius+11, x-8, y+radius+11)
		}
		if node.End != Solution {
			circles[node.Progress].circle(x, y, radius)
		}
		text.add(x, y, node.Col)
		if node.Progress == OnPath {
			latest = nil
			latest.circle(x, y, radius)
			if slices.Contains(t.PointedRow, node.Row) {
				ring.circle(x, y, radius+7)
			}
		}
	}
	return shape("svg", "viewBox", numbers(0, 0, t.width(), t.height()), "width", num(t.Pixels())).withChildren(
		edges[Ahead].stroked("edges-ahead", "faint", 2).with("stroke-dasharray", "4 6"),
		edges[Explored].stroked("edges-explored", "muted", 2),
		edges[OnPath].stroked("edges-path", "ink", 6).with("stroke-linecap", "round"),
		root.filled("root", "ink"),
		folds[Ahead].filled("folded-ahead", "faint"),
		folds[Explored].filled("folded-explored", "muted"),
		bars[Ahead].stroked("dead-ends-ahead", "faint", 3),
		append(bars[Explored], bars[OnPath]...).stroked("dead-ends", "danger", 5),
		crosses[Ahead].stroked("faults-ahead", "faint", 3),
		append(crosses[Explored], crosses[OnPath]...).stroked("faults", "danger", 4),
		append(circles[Ahead], diamonds[Ahead]...).filled("ahead", "card").outlined("faint", 2).with("stroke-dasharray", "4 4"),
		circles[Explored].filled("explored", "line").outlined("muted", 2),
		circles[OnPath].filled("path", "ink"),
		diamonds[Explored].filled("solutions", "gold").outlined("muted", 2),
		diamonds[OnPath].filled("this-solution", "gold").outlined("ink", 5),
		labels[Ahead].filled("labels-ahead", "muted"),
		labels[Explored].filled("labels-explored", "ink"),
		labels[OnPath].filled("labels-path", "card"),
		diamondLabels.filled("labels-solutions", "piece"),
		ring.stroked("pointed", "focus", 5),
		// This draws nothing. It is what a pane scrolls to.
		shape("path", "d", string(latest), "fill", "none", "data-follow", string(latest)),
	)
}

// MaxWholeTree is how many nodes a tree may have and be drawn whole. It admits the 152 placements of n = 6.
const MaxWholeTree = 160
