package playback

import (
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/board"
)

// Prepared is a recording, with what a timeline needs to know of it as a whole. It never changes.
type Prepared struct {
	run      *recording.Recording
	lastStep int
	// solutions holds the steps at which the program takes a board as a solution.
	solutions         []int
	marks, falseMarks []int64
	// depths holds the number of calls under way in each frame.
	depths []int32
	tree   tree
}

// blank is the run of no program: one moment, and an empty board.
var blank = recording.Recording{
	N: 4, Values: recording.Values{{}}, Spans: []recording.Span{{}}, Moments: []recording.MomentRow{{}},
	Frames: []recording.FrameRow{{Caller: -1}}, Steps: []recording.StepRow{{}}, Nodes: []recording.NodeRow{{Parent: -1}},
}

// mostMarks limits the solutions that are marked on the slider. It is enough for the 92 of n = 8.
const mostMarks = 100

// Prepare reads through a run, which may be nil.
func Prepare(run *recording.Recording) *Prepared {
	if run == nil {
		run = &blank
	}
	r := &Prepared{run: run, lastStep: run.LastMoment(), depths: make([]int32, len(run.Frames))}
	if r.HasBoard() {
		r.lastStep = run.LastStep()
		if run.Step(r.lastStep).Moment < run.LastMoment() {
			r.lastStep++
		}
	}
	for i, frame := range run.Frames {
		if frame.Caller >= 0 {
			r.depths[i] = r.depths[frame.Caller] + 1
		}
	}
	for number, step := range run.Steps {
		if step.Kind == recording.Solution {
			r.solutions = append(r.solutions, number)
		}
	}
	r.markSolutions()
	if r.HasBoard() {
		r.tree = growTree(run, r.solutions)
	} else {
		r.tree = growCallTree(run)
	}
	return r
}

func (r *Prepared) markSolutions() {
	if len(r.solutions) > mostMarks {
		return
	}
	for _, number := range r.solutions {
		if board.IsSolution(r.run.N, r.run.Step(number).Queens) {
			r.marks = append(r.marks, int64(number))
		} else {
			r.falseMarks = append(r.falseMarks, int64(number))
		}
	}
}

func (r *Prepared) Recorded() bool { return r.run != &blank }

// HasBoard reports whether the run's search can be drawn.
func (r *Prepared) HasBoard() bool { return r.run.LastStep() > 0 }

// HasTree reports whether the run has placements or calls to draw as a tree.
func (r *Prepared) HasTree() bool { return len(r.tree.nodes) > 1 }

// boardStep returns the latest of the run's steps at a step of the timeline.
func (r *Prepared) boardStep(step int) recording.Step {
	return r.run.Step(min(step, r.run.LastStep()))
}

// lastMomentOf returns the moment at which a step of the timeline ends. It is -1 before the first.
func (r *Prepared) lastMomentOf(step int) int {
	switch {
	case step < 0 || !r.HasBoard():
		return step
	case step > r.run.LastStep():
		return r.run.LastMoment()
	}
	return max(int(r.run.Steps[step].Moment), 0)
}

func (r *Prepared) depthAt(moment int) int { return int(r.depths[r.run.Moments[moment].Frame]) }
