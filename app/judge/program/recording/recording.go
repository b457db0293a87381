// Package recording holds a recorded run of a learner's program, and the report on it.
//
// A recording has moments and steps. A moment is a statement that has just been run. A step is something that
// happened on the board. Both count from 0, and step 0 is the empty board. Nothing is replayed to reach either:
// every variable keeps its own history, and a seek is a few binary searches.
package recording

import (
	"slices"
	"sort"

	"github.com/nqueens/nqueens/solver"
)

type StepKind int32

const (
	Start StepKind = iota
	Place
	Refuse
	Lift
	Solution
	// Stay is a queen that the search gives up, and that the program does not lift.
	Stay
)

// A Recording is one recorded run. Its tables are exported for package replay,
// which fills them; a view needs only N, Cut and the methods.
type Recording struct {
	N int
	// Cut says that the program went on beyond the recording's last moment.
	Cut bool
	// Holder is the variable that holds the queens. If it is empty, they show what the program's calls mean.
	Holder string

	Values  Values
	Spans   []Span
	Output  string
	Moments []MomentRow
	Frames  []FrameRow
	// Variables are in the order of their frames, and Changes in that of their variables.
	Variables []VariableRow
	Changes   []ChangeRow
	Steps     []StepRow
	Nodes     []NodeRow
}

// The rows of the tables refer to each other by index. A Name is an index into Values.
type (
	// A MomentRow's Printed is the length of the output so far, and Returned what a call has just returned.
	MomentRow struct{ Span, Frame, Printed, Returned int32 }
	// A FrameRow is one call. Frame 0 is the top level.
	FrameRow struct{ Name, Caller, FirstVariable, CallSpan int32 }
	// A VariableRow's Indirect is a name too, or 0.
	VariableRow struct{ Name, Indirect, FirstChange int32 }
	ChangeRow   struct{ Moment, Value int32 }
	// A StepRow's Node is the position after it. Found is a running count.
	StepRow struct {
		Kind                          StepKind
		Moment, Node, Row, Col, Found int32
	}
	// A NodeRow is a position: its parent's with one more queen. Node 0 is the empty board.
	NodeRow struct{ Parent, Row, Col, FirstStep int32 }
)

// A Step is one event on the board, and the position after it.
type Step struct {
	Number int
	Kind   StepKind
	Moment int
	// Square is the one tried or cleared, for all kinds but [Start] and [Solution].
	Square solver.Square
	// Queens are in the order in which they were placed. They may clash.
	Queens []solver.Square
	// Node is the position's place in [Recording.Tree].
	Node int
	// Found counts the solutions so far.
	Found int
}

// A Node is a position in the tree of placements.
type Node struct {
	Parent int           // −1 for node 0, the empty board; otherwise an earlier node
	Square solver.Square // the queen that it adds to its parent
	Step   int           // the first step that reaches it
}

// LastStep is the number of the last step. It is 0 if no board was found.
func (r *Recording) LastStep() int { return len(r.Steps) - 1 }

// Step returns a step from 0 to [Recording.LastStep].
func (r *Recording) Step(number int) Step {
	row := r.Steps[number]
	var queens []solver.Square
	for node := row.Node; node > 0; node = r.Nodes[node].Parent {
		queens = append(queens, square(r.Nodes[node].Row, r.Nodes[node].Col))
	}
	slices.Reverse(queens)
	return Step{number, row.Kind, int(row.Moment), square(row.Row, row.Col), queens, int(row.Node), int(row.Found)}
}

// StepAt returns the number of the last step at or before a moment.
func (r *Recording) StepAt(moment int) int {
	return sort.Search(len(r.Steps), func(i int) bool { return int(r.Steps[i].Moment) > moment }) - 1
}

// QueensAt returns those on the board at a moment.
func (r *Recording) QueensAt(moment int) []solver.Square {
	return r.Step(max(r.StepAt(moment), 0)).Queens
}

// Tree returns every position that the search reaches, in the order of their first steps.
func (r *Recording) Tree() []Node {
	tree := make([]Node, len(r.Nodes))
	for i, row := range r.Nodes {
		tree[i] = Node{int(row.Parent), square(row.Row, row.Col), int(row.FirstStep)}
	}
	return tree
}

func square(row, col int32) solver.Square { return solver.Square{Row: int(row), Col: int(col)} }
