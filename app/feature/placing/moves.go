package placing

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// longestUndo limits the moves that can be undone, so that memory does not grow with long play.
const longestUndo = 200

// A result is what a widget's host hears when the board is solved.
type result struct {
	Exercise      string `json:"exercise"`
	N             int    `json:"n"`
	Queens        []int  `json:"queens"`
	Hints         int    `json:"hints"`
	FinishedByApp bool   `json:"finishedByApp"`
}

// replace shows a position, in a way that can be undone.
func (s *State) replace(next position) {
	remembered := s.past[max(len(s.past)+1-longestUndo, 0):]
	s.past, s.future = append(slices.Clone(remembered), s.position), nil
	s.show(next)
}

// play shows a position, and tells a widget's host if it is solved.
func (s *State) play(next position, fx *task.Effects) {
	s.replace(next)
	if solution := s.Solved(); solution != nil {
		fx.Emit("result", result{Exercise, s.N(), solution, s.help.Hints, s.help.Finished})
	}
}

func (s *State) setOwn(own []solver.Square, fx *task.Effects) {
	s.play(position{Given: s.Given, Own: own}, fx)
}

func without(queens []solver.Square, queen solver.Square) []solver.Square {
	return slices.DeleteFunc(slices.Clone(queens), func(other solver.Square) bool { return other == queen })
}

const givenStays = "That queen is given by the puzzle. You cannot move it."

func (s *State) toggleQueen(square solver.Square, fx *task.Effects) {
	switch {
	case slices.Contains(s.Given, square):
		fx.ShowToast(givenStays)
	case slices.Contains(s.Own, square):
		s.setOwn(without(s.Own, square), fx)
	case len(s.Queens()) == board.MostQueens(s.N()):
		fx.ShowToast("A solution has only " + words.Plural(s.N(), "queen") + ". Lift one first.")
	default:
		s.setOwn(append(slices.Clip(s.Own), square), fx)
	}
}

// moveQueen moves a queen to an empty square, or off the board. The pointer goes with it.
func (s *State) moveQueen(from, to solver.Square, fx *task.Effects) {
	if slices.Contains(s.Given, from) {
		fx.ShowToast(givenStays)
	}
	if !slices.Contains(s.Own, from) || slices.Contains(s.Queens(), to) {
		return
	}
	own := without(s.Own, from)
	if to.On(s.N()) {
		own = append(own, to)
	}
	s.setOwn(own, fx)
	fx.Then(board.PointAt(to))
}

func (s *State) CanUndo() bool { return len(s.past) > 0 }

func (s *State) CanRedo() bool { return len(s.future) > 0 }

type Undo struct{}

func (Undo) apply(s *State, _ *task.Effects) { s.restore(&s.past, &s.future) }

type Redo struct{}

func (Redo) apply(s *State, _ *task.Effects) { s.restore(&s.future, &s.past) }

// restore shows the last position of one list, and saves the current one on the other.
func (s *State) restore(from, saveTo *[]position) {
	if last := len(*from) - 1; last >= 0 {
		*saveTo = append(slices.Clip(*saveTo), s.position)
		s.show((*from)[last])
		*from = (*from)[:last]
	}
}

// Clear lifts all of the learner's queens.
type Clear struct{}

func (Clear) apply(s *State, fx *task.Effects) {
	if len(s.Own) > 0 {
		s.setOwn(nil, fx)
	}
}
