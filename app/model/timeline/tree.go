package timeline

// A Tree is the search's placements, laid out on a grid. The empty board is the
// root, above row 0.
type Tree struct {
	Nodes []Node
	Lanes int // the grid's width; a node's X is 0 to Lanes−1
	Rows  int
	RootX float64
	// ByColumn says that the search fills the columns in turn, so that each node's Col holds its queen's row.
	ByColumn bool
	// OfCalls says that the nodes are a program's calls, with no board. Each node's Col counts its caller's calls.
	OfCalls bool
	// PointedRow is the row whose node on the path is ringed, if any.
	PointedRow []int
}

// A Node is one placement.
type Node struct {
	Row, Col int
	X        float64
	Parent   int // an index into Nodes, or -1 for the root
	Progress Progress
	End      Ending
}

// Progress says where a node stands in the search.
type Progress uint8

const (
	Ahead Progress = iota
	Explored
	OnPath
)

// An Ending says what lies below a node.
type Ending uint8

const (
	Branches Ending = iota // nodes that are drawn
	Folded                 // nodes that are not drawn
	DeadEnd
	Solution
	FalseSolution // a full board on which queens clash
	Throws        // a faulty program stops below it
)

// The tree is laid out here, so that a click can be traced to its node. Lanes are wide enough for a label, and
// a tree shrinks to fit its pane until its labels would be too small. Then it scrolls.
const (
	treeTop       = 14
	narrowestLane = 38
	narrowestTree = 560
)

func (t Tree) Width() int { return max(narrowestLane*t.Lanes, narrowestTree) }

// LeastPixels returns the least size on screen at which the labels can be read.
func (t Tree) LeastPixels() (width, height int) {
	const leastRadius = 7
	return t.Width() * leastRadius / t.Radius(), t.Height() * leastRadius / t.Radius()
}

func (t Tree) Radius() int { return min(t.Width()*45/100/max(t.Lanes, 1), 22) }

func (t Tree) rowHeight() int { return max(min(340/t.Rows, 80), 2*t.Radius()+22, t.Width()/4/t.Rows) }

func (t Tree) Height() int { return treeTop + t.rowHeight()*t.Rows + t.Radius() + 22 }

func (t Tree) Position(row int, lane float64) (x, y int) {
	return int((lane + .5) * float64(t.Width()) / float64(max(t.Lanes, 1))), treeTop + t.rowHeight()*(row+1)
}

// NodeAt returns the index of the node nearest to a point of the drawing, given
// as fractions of its width and height, or -1 for the root.
func (t Tree) NodeAt(x, y float64) int {
	distance := func(row int, lane float64) float64 {
		nodeX, nodeY := t.Position(row, lane)
		dx, dy := x*float64(t.Width())-float64(nodeX), y*float64(t.Height())-float64(nodeY)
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

// MaxWholeTree is how many nodes a tree may have and be drawn whole. It admits the 152 placements of n = 6.
const MaxWholeTree = 160
