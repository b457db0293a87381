package timeline

import (
	"math"

	"github.com/nqueens/nqueens/app/effect/task"
)

// lastLine stands for the last line of a step, however many it has.
const lastLine = math.MaxInt

// LineOf returns which of its step's lines a timeline shows, from 1, and how many there
// are. Both are 0 if it shows the step as a whole.
func LineOf(t Timeline) (line, lines int) {
	program, ok := t.(Program)
	if !ok || !t.Playback().ByLine {
		return 0, 0
	}
	lines = program.Lines()
	return min(t.Playback().Line, lines), lines
}

// SetByLine opens the current step at its first line, or goes back to whole steps.
type SetByLine bool

func (a SetByLine) apply(t Timeline, _ *task.Effects) {
	p := t.Playback()
	p.ByLine, p.Line = bool(a), 1
}

type ToggleByLine struct{}

func (ToggleByLine) apply(t Timeline, fx *task.Effects) { SetByLine(!t.Playback().ByLine).apply(t, fx) }

// StepForward moves on by one line, or by one step if lines are not shown. It leaves any playing alone.
func StepForward(t Timeline) {
	if !Can(t, Forward) {
		return
	}
	p := t.Playback()
	if line, lines := LineOf(t); line < lines {
		p.Line = line + 1
		return
	}
	p.Line = 1
	t.Forward(1)
	for runsNoLine(t) && Can(t, Forward) {
		t.Forward(1)
	}
}

func stepBack(t Timeline) {
	p := t.Playback()
	if line, _ := LineOf(t); line > 1 {
		p.Line = line - 1
		return
	}
	p.Line = lastLine
	t.Back()
	for runsNoLine(t) && Can(t, Back) {
		t.Back()
	}
}

func runsNoLine(t Timeline) bool {
	program, ok := t.(Program)
	return ok && t.Playback().ByLine && program.Lines() == 0
}

// stepOver runs on to the next line of the same call, through any calls that it makes. With out, it runs until
// the call on top of the stack has returned.
func stepOver(t Timeline, out bool, fx *task.Effects) {
	program, ok := t.(Program)
	if !ok {
		return
	}
	depth := program.Depth()
	if out && !program.Stack().JustCalled {
		depth--
	}
	program.RunToDepth(depth, fx)
}
