package replay

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/solver"
)

const mostSteps = 1_000_000

// A stepper writes the steps, and grows the tree of placements as they need it.
type stepper struct {
	*Replay
	queens   []solver.Square
	children map[branch]int32
}

type branch struct {
	parent int32
	square solver.Square
}

func (r *Replay) addSteps(log *runlog.Log, search *infer.Search) {
	r.Steps, r.Nodes = []recording.StepRow{{Kind: recording.Start}}, []recording.NodeRow{{Parent: -1}}
	if search == nil {
		return
	}
	s := stepper{Replay: r, children: map[branch]int32{}}
	moves := search.Moves
	moveUpTo := func(event int) {
		for ; len(moves) > 0 && moves[0].Event <= event; moves = moves[1:] {
			s.move(moves[0])
		}
	}
	for _, try := range search.Tries {
		if try.Placed < 0 {
			// A refusal is shown at the test that decides it.
			test := log.Last(runlog.Test, try.Start, try.End)
			moveUpTo(try.Start)
			s.add(recording.Refuse, max(test, try.Start), try.Square)
		}
	}
	moveUpTo(len(log.Events))
}

// move lifts the queens that have gone, the latest first, and then places the new ones.
func (s *stepper) move(move infer.Move) {
	for i := len(s.queens) - 1; i >= 0; i-- {
		if queen := s.queens[i]; !slices.Contains(move.Queens, queen) {
			s.queens = slices.Delete(s.queens, i, i+1)
			s.add(recording.Lift, move.Event, queen)
		}
	}
	for _, queen := range move.Queens {
		if slices.Contains(s.queens, queen) {
			continue
		}
		s.queens = append(s.queens, queen)
		s.add(recording.Place, move.Event, queen)
		if len(s.queens) == len(move.Queens) && shape.IsSolution(s.queens, s.N) {
			s.add(recording.Solution, move.Event, solver.Square{})
		}
	}
}

func (s *stepper) add(kind recording.StepKind, event int, square solver.Square) {
	if len(s.Steps) >= mostSteps || len(s.Nodes) >= mostSteps {
		s.Cut = true
		return
	}
	step := s.Steps[len(s.Steps)-1]
	step.Kind, step.Row, step.Col, step.Node = kind, int32(square.Row), int32(square.Col), s.node()
	step.Moment = max(step.Moment, s.moments[event])
	switch kind {
	case recording.Place:
		step.Placed++
	case recording.Solution:
		step.Found++
	}
	s.Steps = append(s.Steps, step)
}

// node returns the tree's node for the position, which it adds if it is new.
func (s *stepper) node() int32 {
	var node int32
	for _, queen := range s.queens {
		at := branch{node, queen}
		if s.children[at] == 0 {
			s.children[at] = int32(len(s.Nodes))
			s.Nodes = append(s.Nodes, recording.NodeRow{Parent: node, Row: int32(queen.Row), Col: int32(queen.Col), FirstStep: int32(len(s.Steps))})
		}
		node = s.children[at]
	}
	return node
}
