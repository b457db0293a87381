package trace

import "github.com/nqueens/nqueens/solver"

// A faultySearch runs a program with a mistake. It is apart from the
// right search so that it can be plain and slow: it asks each queen about each
// try, and steps back by replaying from a checkpoint.
type faultySearch struct {
	mistake Mistake
	// marked is every queen that NoUnmark ever places, in order. There are at
	// most n, since each takes a column for good.
	marked []solver.Square
}

func newFaultySearch(n int, m Mistake) *faultySearch {
	f := &faultySearch{mistake: m}
	for s := firstStep; m == NoUnmark && f.forward(n, &s); {
		if s.Kind == Place {
			f.marked = append(f.marked, s.Square)
		}
	}
	return f
}

func (f *faultySearch) buildIndex(n int) *index {
	const stepsPerCheckpoint = 256
	x := &index{checkpoints: []Step{firstStep}, last: firstStep}
	for f.forward(n, &x.last) {
		if x.last.Number%stepsPerCheckpoint == 0 {
			x.checkpoints = append(x.checkpoints, x.last)
		}
	}
	return x
}

func (f *faultySearch) blockers(s *Step, target solver.Square) []solver.Attack {
	believed := s.Queens()
	if f.mistake == NoUnmark {
		believed = f.marked[:s.Placed]
	}
	var attacks []solver.Attack
	for _, queen := range believed {
		if along, ok := f.mistake.believedAttack(queen, target); ok {
			attacks = append(attacks, solver.Attack{From: queen, To: target, Along: along})
		}
	}
	return attacks
}

func (f *faultySearch) forward(n int, s *Step) bool {
	if s.Kind == Throw || s.Kind == Solution && f.mistake == FirstOnly {
		return false
	}
	target := solver.Square{Row: s.depth, Col: s.nextColumn()}
	var attacked uint64
	if target.On(n) {
		if f.mistake == NegativeIndex && target.Key(solver.Diagonal) < 0 {
			s.Kind, s.Square = Throw, target
			s.Number++
			return true
		}
		if f.blockers(s, target) != nil {
			attacked = 1 << target.Col
		}
	}
	return s.advance(n, attacked)
}

func (f *faultySearch) back(n int, s *Step, x *index) bool {
	previous := s.Number - 1
	*s = firstStep
	if x != nil {
		*s = x.before(ToStep(previous))
	}
	for s.Number < previous {
		f.forward(n, s)
	}
	return previous >= 0
}
