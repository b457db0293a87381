package timeline

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
)

// ChooseNode goes to the placement nearest to a point of the drawn tree, given as
// fractions of its width and height.
type ChooseNode struct{ X, Y float64 }

func (a ChooseNode) apply(t Timeline, fx *task.Effects) {
	if program, ok := t.(Program); ok {
		tree := program.Tree()
		Seek(t, ToNode(tree, tree.NodeAt(a.X, a.Y)), fx)
	}
}

// ToNode is the goal of a tree's node, or of its root for -1.
func ToNode(tree Tree, i int) ToPlacement {
	var path ToPlacement
	for ; i >= 0; i = tree.Nodes[i].Parent {
		path = append(path, tree.Nodes[i].Col)
	}
	slices.Reverse(path)
	return path
}

// ClimbTree goes from the lowest queen to its parent (Rows is -1), its first
// child (Rows is 1), or a sibling (Cols is -1 or 1).
type ClimbTree struct{ Rows, Cols int }

func (a ClimbTree) apply(t Timeline, fx *task.Effects) {
	if program, ok := t.(Program); ok {
		tree := program.Tree()
		if node, exists := a.neighbour(tree); exists {
			Seek(t, ToNode(tree, node), fx)
		}
	}
}

func (a ClimbTree) neighbour(tree Tree) (node int, exists bool) {
	here, parent := -1, -1
	for i, node := range tree.Nodes {
		if node.Progress == OnPath {
			here, parent = i, node.Parent
		}
	}
	if a.Rows < 0 {
		return parent, true
	}
	direction := a.Cols
	if a.Rows > 0 {
		parent, direction = here, 1
	}
	for i := here + direction; 0 <= i && i < len(tree.Nodes); i += direction {
		if tree.Nodes[i].Parent == parent {
			return i, true
		}
	}
	return 0, false
}
