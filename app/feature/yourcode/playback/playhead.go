// Package playback makes a recorded run into a timeline, so that the walkthrough's
// board, controls, call stack and tree can show it.
//
// A run has moments, one for each line that ran, and steps, one for each change or try on its board.
// The timeline has the same steps, and one more for the moments after the last. A step's lines
// are the moments since the step before. If no board was found, every moment is a step.
package playback

import (
	"slices"
	"sort"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
)

// A Playhead is a place in a recorded run. It is a [timeline.Program].
type Playhead struct {
	timeline.Player
	*Prepared
	step int
	// pointer is the place in the explanation that the user last went to, if any.
	pointer *recording.Pointer
}

func New() Playhead { return Playhead{Player: timeline.NewPlayer(), Prepared: Prepare(nil)} }

// Load goes to the start of another recording.
func (p *Playhead) Load(r *Prepared) {
	p.Reset()
	p.Prepared, p.step, p.pointer, p.Line = r, 0, nil, 1
}

var kindNames = map[recording.StepKind]string{
	recording.Start: "start", recording.Place: "place", recording.Refuse: "blocked", recording.Lift: "remove", recording.Solution: "solution",
	recording.Stay: "line",
}

func (p *Playhead) Position() timeline.Position {
	step := p.boardStep(p.step)
	at := timeline.Position{
		N: p.run.N, Step: int64(p.step), Last: int64(p.lastStep), AtEnd: p.step == p.lastStep,
		Kind: kindNames[step.Kind], Square: solver.Square{Row: -1, Col: -1}, Queens: board.Columns(step.Queens),
		Found: int64(step.Found), Solutions: int64(len(p.solutions)), Marks: p.marks, FalseMarks: p.falseMarks,
	}
	if step.Number != p.step {
		at.Kind = "line" // The step does nothing on the board.
	} else if hasSquare(step) {
		at.Square = step.Square
	}
	return at
}

func hasSquare(step recording.Step) bool {
	return step.Kind != recording.Start && step.Kind != recording.Solution
}

func (p *Playhead) Forward(steps int64) {
	goal := min(int64(p.step)+steps, int64(p.lastStep))
	if next, _ := slices.BinarySearch(p.solutions, p.step+1); next < len(p.solutions) {
		goal = min(goal, int64(p.solutions[next]))
	}
	p.step = int(goal)
}

func (p *Playhead) Back() { p.step = max(p.step-1, 0) }

// Seek never needs a jump, since every step is recorded.
func (p *Playhead) Seek(goal timeline.Goal, within timeline.Stretch, _ *task.Effects) {
	step := int64(p.lastStep)
	switch goal := goal.(type) {
	case timeline.ToStep:
		step = min(int64(goal), step)
	case timeline.ToSolution:
		if 1 <= goal && int(goal) <= len(p.solutions) {
			step = int64(p.solutions[goal-1])
		}
	case timeline.ToPlacement:
		step = int64(p.tree.nodes[p.tree.follow(goal)].Step)
	}
	p.step = int(min(max(step, within.From), within.To))
}

func (*Playhead) CancelJump() {}

func (p *Playhead) Lines() int { return p.lastMomentOf(p.step) - p.lastMomentOf(p.step-1) }

// moment returns the number of the moment on show, and of the one with which it is compared.
func (p *Playhead) moment() (now, since int) {
	before := p.lastMomentOf(p.step - 1)
	if line, _ := timeline.LineOf(p); line > 0 {
		return before + line, max(before+line-1, 0)
	}
	return p.lastMomentOf(p.step), max(before, 0)
}

// showMoment opens the step that has a moment among its lines.
func (p *Playhead) showMoment(moment int) {
	p.step = sort.Search(p.lastStep, func(step int) bool { return p.lastMomentOf(step) >= moment })
	p.ByLine, p.Line = true, moment-p.lastMomentOf(p.step-1)
}

func (p *Playhead) MomentNumber() int {
	now, _ := p.moment()
	return now
}

func (p *Playhead) Depth() int {
	return p.depthAt(p.MomentNumber())
}

func (p *Playhead) RunToDepth(depth int, _ *task.Effects) {
	moment := p.MomentNumber()
	moment = min(moment+1, p.run.LastMoment())
	for moment < p.run.LastMoment() && p.depthAt(moment) > depth {
		moment++
	}
	p.showMoment(moment)
}

// Show goes to the moment that an explanation points to.
func (p *Playhead) Show(pointer *recording.Pointer) {
	timeline.Stop(p)
	p.pointer = pointer
	p.showMoment(pointer.Moment)
}

// Pointer returns the explanation's pointer whose moment is on show, or nil.
func (p *Playhead) Pointer() *recording.Pointer {
	if p.pointer != nil && p.pointer.Moment == p.MomentNumber() && p.ByLine {
		return p.pointer
	}
	return nil
}
