package placing

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

type hintStage uint8

const (
	noHint hintStage = iota
	rowHint
	squareHint
)

// CanHelp reports whether a hint, or finishing, would do anything.
func (s *State) CanHelp() bool {
	return s.Solved() == nil && s.Completability.finding != impossible && !s.Completability.Thinking()
}

// ensureGoal reports whether there is a solution to help towards. If the search for
// one was stopped, it starts again.
func (s *State) ensureGoal() bool {
	if s.CanHelp() && s.Completability.goal == nil {
		s.Completability = Completability{}
	}
	return s.CanHelp() && s.Completability.goal != nil
}

// Hint gives the next stage of a hint.
type Hint struct{}

func (Hint) apply(s *State, _ *task.Effects) {
	if !s.ensureGoal() || s.hint == squareHint {
		return
	}
	s.help.Hints++
	s.hint++
	if s.Completability.lift != nil {
		s.hint = squareHint
	}
}

// Finish completes the board, and first lifts any queens that are in the way.
type Finish struct{}

func (Finish) apply(s *State, fx *task.Effects) {
	if !s.ensureGoal() {
		return
	}
	if lifted := len(s.Completability.lift); lifted > 0 {
		fx.ShowToast(words.Plural(lifted, "queen") + " of yours had to be lifted. Press Undo to get your board back.")
	}
	own := slices.DeleteFunc(s.Completability.goal.Squares(), func(queen solver.Square) bool { return slices.Contains(s.Given, queen) })
	s.help.Finished = true
	s.play(position{s.Given, own, true}, fx)
}

// tightestRow returns the empty row with the fewest safe squares, and their number.
func tightestRow(n int, queens []solver.Square) (row, safe int) {
	safe = n + 1
	for r, count := range board.SafeSquares(n, queens) {
		if count != board.NoCount && count < safe {
			row, safe = r, count
		}
	}
	return row, safe
}

// hintedSquare is the queen to lift, or else where one should go.
func (s *State) hintedSquare() solver.Square {
	c := &s.Completability
	if c.lift != nil {
		return c.lift[len(c.lift)-1]
	}
	row, _ := tightestRow(s.N(), s.Queens())
	return solver.Square{Row: row, Col: c.goal[row]}
}
