package large

import (
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
)

// The steps of a large board count placements, as those of the race do. So they
// begin at n or later, where the latest start has filled the board.

func (s *State) firstStep() int64 { return s.history[0].Placed }
func (s *State) lastStep() int64  { return s.history[len(s.history)-1].Placed }

// fitStretch brings the stretch within the steps that there are.
func (s *State) fitStretch() {
	if s.Phase != Running {
		s.From = min(max(s.From, s.firstStep()), s.lastStep())
		s.To = max(s.To, s.From)
	}
}

// Open sets a link's stretch, and goes to its step. If the link names no step, a run that is under way goes on
// to play its moves, and one that is over shows its end.
func (s *State) Open(stretch timeline.Stretch, step timeline.ToStep, fx *task.Effects) {
	s.Stretch = stretch
	s.fitStretch()
	switch {
	case step > 0 || stretch.From > 0:
		timeline.Seek(s, step, fx)
	case s.Phase != Running:
		timeline.Seek(s, timeline.ToStep(timeline.NoEnd), fx)
	}
}

// Position lists no queens, since there may be a million.
func (s *State) Position() timeline.Position {
	now := s.history[s.shown]
	at := timeline.Position{N: s.N, Step: now.Placed, Last: s.lastStep(), Kind: "place", Square: now.Moved}
	at.AtEnd = at.Step == at.Last
	if s.Phase == Running {
		at.Last, at.AtEnd, at.Jump = timeline.NoEnd, false, timeline.Jump{UnderWay: true, Reached: s.lastStep(), Fraction: -1}
	}
	if s.Ending.Solved {
		at.Solutions, at.Marks = 1, []int64{at.Last}
	}
	switch {
	case at.Step == 0:
		at.Kind, at.Square = "start", solver.Square{Row: -1, Col: -1}
	case at.AtEnd && s.Ending.Solved:
		at.Kind, at.Found = "solution", 1
	}
	return at
}

func (s *State) Forward(steps int64) { s.shown = min(s.shown+int(steps), len(s.history)-1) }

func (s *State) Back() { s.shown = max(s.shown-1, 0) }

func (s *State) Seek(goal timeline.Goal, within timeline.Stretch, _ *task.Effects) {
	if s.Phase == Running {
		s.wanted = goal
		return
	}
	step := s.lastStep() // the only solution
	if number, ok := goal.(timeline.ToStep); ok {
		step = int64(number)
	}
	step = min(max(step, within.From, s.firstStep()), within.To, s.lastStep())
	s.shown, s.wanted = int(step-s.firstStep()), nil
}

// CancelJump forgets the goal. The run goes on, since it has a Cancel button of its own.
func (s *State) CancelJump() { s.wanted = nil }

// LinkedStep is the step for the address, or 0 for a link that plays the moves to their end.
func (s *State) LinkedStep() int64 {
	if step, ok := s.wanted.(timeline.ToStep); ok && step != timeline.NoEnd {
		return int64(step)
	}
	if s.Phase == Running || s.Playing() || s.shown == len(s.history)-1 {
		return 0
	}
	return s.history[s.shown].Placed
}
