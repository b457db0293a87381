package search

import (
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// A Playhead is a [timeline.Timeline] over a trace's cursor.
type Playhead struct {
	timeline.Player
	Cursor trace.Cursor

	marks, falseMarks []int64
	jump              backgroundSeek
	farGoal           bool
	jumpStep          int64 // the jump's goal if that is a step number, or else 0
}

// maxMarks is as many solutions as a slider has room to show.
const maxMarks = 40

// Begin goes to the start of another search.
func (p *Playhead) Begin(start trace.Cursor) {
	*p = Playhead{Player: p.Player, Cursor: start}
	p.Reset()
	if last, ok := start.Last(); ok && last.Found <= maxMarks {
		for k := range last.Found {
			SeekQuickly(&start, trace.ToSolution(k+1))
			if step := start.Step(); solver.Clashes(step.Queens()) == nil {
				p.marks = append(p.marks, step.Number)
			} else {
				p.falseMarks = append(p.falseMarks, step.Number)
			}
		}
	}
}

// UseIndex swaps in the same search with its index, which ends any jump at once.
func (p *Playhead) UseIndex(indexed Search, fx *task.Effects) {
	goal := trace.ToStep(p.Cursor.Step().Number)
	if p.Jumping() {
		goal = p.jump.goal
	}
	last, _ := indexed.start.Last()
	if p.From > last.Number {
		fx.AddNotice(link.PastTheEnd("from", 0, last.Number, p.From))
		p.From = last.Number
	} else if p.jumpStep > last.Number {
		fx.AddNotice(link.PastTheEnd("step", 0, last.Number, p.jumpStep))
	}
	p.Cursor = indexed.start
	SeekQuickly(&p.Cursor, goal)
	p.CancelJump()
}

func (p *Playhead) Position() timeline.Position {
	step := p.Cursor.Step()
	at := timeline.Position{
		N: p.Cursor.N(), Step: step.Number, Last: timeline.NoEnd, AtEnd: Finished(p.Cursor),
		Kind: step.Kind.String(), Square: step.Square, Queens: step.Columns(),
		Found: step.Found, Solutions: timeline.NoEnd, Marks: p.marks, FalseMarks: p.falseMarks,
	}
	if last, known := p.Cursor.Last(); known {
		at.Last, at.Solutions = last.Number, last.Found
	}
	if p.Jumping() {
		at.Jump = timeline.Jump{UnderWay: true, Reached: p.jump.at.Step().Number, Fraction: -1, MayNotEnd: p.farGoal}
		if p.jumpStep != 0 {
			at.Jump.Fraction = float64(at.Jump.Reached-at.Step) / float64(p.jumpStep-at.Step)
		}
	}
	return at
}

// LinkedStep is the step that a link should name. During a jump it is the goal, so that a reload resumes the jump.
func (p *Playhead) LinkedStep() int64 {
	if p.jumpStep != 0 {
		return p.jumpStep
	}
	return p.Cursor.Step().Number
}

func (p *Playhead) Forward(steps int64) {
	for range steps {
		moved := p.Cursor.Forward()
		if !moved || p.Cursor.Step().Kind == trace.Solution {
			return
		}
	}
}

func (p *Playhead) Back() { p.Cursor.Back() }

func (p *Playhead) Seek(goal timeline.Goal, within timeline.Stretch, fx *task.Effects) {
	if step, ok := goal.(timeline.ToStep); ok && min(int64(step), within.To) == timeline.NoEnd && p.Cursor.N() > trace.MaxIndexed {
		fx.ShowToast("Above n = 16 the end is too far to go to: n = 17 already has over 100 billion steps.")
		return
	}
	var target trace.Goal
	var step int64
	switch g := goal.(type) {
	case timeline.ToStep:
		target = trace.ToStep(int64(g))
		if g != timeline.NoEnd {
			step = min(max(int64(g), within.From), within.To)
		}
	case timeline.ToSolution:
		target = trace.ToSolution(int64(g))
	case timeline.ToPlacement:
		target = trace.ToPlacement(g)
	}
	target = bounded(target, within)
	cursor := p.Cursor
	arrived := SeekQuickly(&cursor, target)
	if arrived {
		p.Cursor = cursor
	} else {
		p.jump, p.jumpStep, p.farGoal = backgroundSeek{fx.NewRun(), target, cursor}, step, p.mayBeFar(goal)
	}
}

// mayBeFar reports whether walking to a goal may take hours. It never does on a board small enough to index,
// nor in a subtree with no more rows than such a board.
func (p *Playhead) mayBeFar(goal timeline.Goal) bool {
	const hoursOfSteps = 500_000_000_000
	n := p.Cursor.N()
	switch g := goal.(type) {
	case timeline.ToStep:
		return n > trace.MaxIndexed && int64(g)-p.Cursor.Step().Number > hoursOfSteps
	case timeline.ToPlacement:
		return n-len(g) >= trace.MaxIndexed
	}
	return false
}

// bounded returns a goal that leads to the target, but stops at the ends of a stretch.
func bounded(target trace.Goal, within timeline.Stretch) trace.Goal {
	return func(step trace.Step) int {
		switch side := target(step); {
		case step.Number < within.From:
			return -1
		case step.Number > within.To:
			return 1
		case step.Number == within.From && side > 0, step.Number == within.To && side < 0:
			return 0
		default:
			return side
		}
	}
}

func (p *Playhead) Jumping() bool { return p.jump.run != 0 }

func (p *Playhead) CancelJump() { p.jump, p.jumpStep = backgroundSeek{}, 0 }

// JumpTask carries out a jump. The owner wraps its progress in an action that calls [Playhead.Jumped].
func (p *Playhead) JumpTask(wrap func(Progress) task.Action) task.Task { return p.jump.task(wrap) }

// Jumped takes in a jump's progress.
func (p *Playhead) Jumped(progress Progress) {
	p.jump.at = progress.at
	if progress.arrived {
		p.Cursor = progress.at
		p.CancelJump()
	}
}
