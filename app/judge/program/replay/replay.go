// Package replay turns a log, and a reading of its board, into the recording that the page plays.
package replay

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

// A Replay is a recording, with a table that gives the moment of each of the log's events.
type Replay struct {
	*recording.Recording
	moments []int32
	names   map[string]int32
}

// New makes the recording of a run for size n. The search may be nil.
func New(log *runlog.Log, search *infer.Search, n int) *Replay {
	r := &Replay{Recording: &recording.Recording{N: n, Values: slices.Clone(log.Values)}, names: map[string]int32{}}
	for _, site := range log.Sites {
		r.Spans = append(r.Spans, site.Span)
	}
	r.Spans[0] = recording.Span{} // The top level as a whole is on no line.
	r.addMoments(log)
	r.addFrames(log)
	r.addSteps(log, search)
	return r
}

func (r *Replay) MomentOf(event int) int { return int(r.moments[min(max(event, 0), len(r.moments)-1)]) }

// addMoments starts a moment at each statement, on the way into a call, and on the way back.
func (r *Replay) addMoments(log *runlog.Log) {
	const mostOutput = 4 << 20
	var output strings.Builder
	r.moments = make([]int32, len(log.Events))
	for i, event := range log.Events {
		switch frame := log.Frames[event.Frame]; event.Kind {
		case runlog.Line, runlog.Call:
			r.Moments = append(r.Moments, recording.MomentRow{Span: int32(event.Site), Frame: int32(event.Frame)})
		case runlog.Return:
			r.Moments = append(r.Moments, recording.MomentRow{Span: int32(frame.CallSite), Frame: int32(frame.Caller), Returned: int32(event.Value)})
		case runlog.PrintOut:
			if text := log.Values[event.Value].Text; output.Len()+len(text) <= mostOutput {
				output.WriteString(text)
			}
		}
		r.moments[i] = int32(len(r.Moments) - 1)
		r.Moments[len(r.Moments)-1].Printed = int32(output.Len())
	}
	r.Output = output.String()
}

func (r *Replay) addFrames(log *runlog.Log) {
	for _, frame := range log.Frames {
		r.Frames = append(r.Frames, recording.FrameRow{
			Name: r.name(log.Sites[frame.Function].Text), Caller: int32(frame.Caller),
			FirstVariable: int32(len(r.Variables)), CallSpan: int32(frame.CallSite),
		})
		for _, variable := range frame.Variables {
			if isShownByFields(log, variable) {
				continue
			}
			r.Variables = append(r.Variables, recording.VariableRow{Name: r.name(variable.Name), Indirect: r.name(log.Sites[frame.Function].Indirect[variable.Name]), FirstChange: int32(len(r.Changes))})
			for _, change := range variable.Changes {
				r.Changes = append(r.Changes, recording.ChangeRow{Moment: r.moments[change.Event], Value: int32(change.Value)})
			}
		}
	}
}

func isShownByFields(log *runlog.Log, variable *runlog.Variable) bool {
	if strings.ContainsAny(variable.Name, ".[") {
		return false
	}
	return !slices.ContainsFunc(variable.Changes, func(change runlog.Change) bool {
		value := log.Values[change.Value]
		isBare := value.Kind == recording.Object && len(value.Items) == 0
		return change.Value != 0 && !isBare && runlog.Fields(log.Values, variable.Name, value) == nil
	})
}

// name returns the number of a value that holds a name.
func (r *Replay) name(text string) int32 {
	if r.names[text] == 0 && text != "" {
		r.names[text] = int32(len(r.Values))
		r.Values = append(r.Values, recording.Value{Kind: recording.String, Text: text})
	}
	return r.names[text]
}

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
	if search.IsHeld() {
		r.Holder = search.Variable
	}
	s := stepper{Replay: r, children: map[branch]int32{}}
	moves := search.Moves
	moveUpTo := func(event int) {
		for ; len(moves) > 0 && moves[0].Event <= event; moves = moves[1:] {
			s.move(moves[0])
		}
	}
	type mark struct {
		kind   recording.StepKind
		event  int
		square solver.Square
	}
	var marks []mark
	for _, try := range search.Tries {
		if try.Placed < 0 { // A refusal is shown at the test that decides it.
			marks = append(marks, mark{recording.Refuse, max(log.Last(runlog.Test, try.Start, try.End), try.Start), try.Square})
		}
	}
	for _, try := range search.Stays {
		marks = append(marks, mark{recording.Stay, try.End - 1, try.Square})
	}
	slices.SortStableFunc(marks, func(a, b mark) int { return a.event - b.event })
	for _, m := range marks {
		moveUpTo(m.event)
		s.add(m.kind, m.event, m.square)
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
		if len(s.queens) == len(move.Queens) && board.IsSolution(s.N, s.queens) {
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
	if kind == recording.Solution {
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
