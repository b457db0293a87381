package timeline

import "github.com/nqueens/nqueens/app/effect/task"

// A Move is a press of one of the controls' buttons.
type Move uint8

const (
	Restart Move = iota
	PreviousSolution
	Back
	Forward
	NextSolution
	End
	StepOver
	StepOut
	CancelJump
)

// Can reports whether a move would do anything.
func Can(t Timeline, move Move) bool { return Possible(t)[move] }

// Possible is [Can] for every move at once.
func Possible(t Timeline) (can [CancelJump + 1]bool) {
	p, at := t.Playback(), t.Position()
	line, lines := LineOf(t)
	laterSteps := at.Step < p.To && !at.AtEnd
	can[Back] = at.Step > p.From || line > 1
	can[Forward] = laterSteps || line < lines
	can[Restart], can[End], can[StepOver], can[StepOut] = at.Step > p.From, can[Forward], can[Forward], can[Forward]
	can[PreviousSolution] = at.Step > p.From && previousSolution(at) > 0
	can[NextSolution] = laterSteps && at.Found < at.Solutions
	can[CancelJump] = at.Jump.UnderWay
	return can
}

func previousSolution(at Position) int64 {
	if at.AtSolution() {
		return at.Found - 1
	}
	return at.Found
}

// Update applies an action to a timeline, and reports whether it was one of this package's.
func Update(t Timeline, action task.Action, fx *task.Effects) bool {
	switch a := action.(type) {
	case Goal:
		Seek(t, a, fx)
	case ownAction:
		a.apply(t, fx)
	default:
		return false
	}
	return true
}

type ownAction interface {
	apply(Timeline, *task.Effects)
}

// Seek stops the timeline and goes to a goal, as the user's own moves do.
func Seek(t Timeline, goal Goal, fx *task.Effects) {
	Stop(t)
	t.Playback().Line = lastLine
	t.Seek(goal, t.Playback().Stretch, fx)
}

// Stop ends any playing or jump, since the user has taken over.
func Stop(t Timeline) {
	p := t.Playback()
	p.Pause()
	p.UserMoves++
	t.CancelJump()
}

func (move Move) apply(t Timeline, fx *task.Effects) {
	p, at := t.Playback(), t.Position()
	can := Can(t, move)
	Stop(t)
	if !can {
		return
	}
	switch move {
	case Restart:
		Seek(t, ToStep(p.From), fx)
	case PreviousSolution:
		Seek(t, ToSolution(previousSolution(at)), fx)
	case Back:
		stepBack(t)
	case Forward:
		StepForward(t)
	case StepOver, StepOut:
		stepOver(t, move == StepOut, fx)
	case NextSolution:
		Seek(t, ToSolution(at.Found+1), fx)
	case End:
		Seek(t, ToStep(NoEnd), fx)
	}
}
