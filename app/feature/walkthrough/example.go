package walkthrough

import (
	"context"
	"math"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/strategy"
)

// An example is a solved board that stands in place of step 0 until the search is started, so that a newcomer sees the goal.
type example struct {
	shown bool
	// over says that the search has been started. From then on, step 0 is the empty board that it really is.
	over bool
}

// ShowsExample reports whether the board shows an example of the goal, and not a step of the search.
func (s *State) ShowsExample() bool { return s.example.shown }

func (s *State) followExample(shown layout.Layout) {
	e := &s.example
	e.over = e.over || s.Playing() || s.Jumping() || s.LinkedStep() > 0 || s.ByLine || s.Mistake != ""
	// A widget shows the step that its author names, and an open card would contradict the example.
	e.shown = !e.over && !shown.ByAuthor && !shown.HasOpenSwitch()
}

// exampleBoard finds its solution by repair, which is instant where backtracking would take seconds.
func exampleBoard(n int) (board.Scene, words.Text) {
	repair, _ := strategy.NewRepair(n, 1) // The search has the same size, so it is valid.
	_ = repair.Seek(context.Background(), math.MaxInt64)
	if !repair.Solved() {
		return board.Scene{N: n}, words.Say("Can it be done on this board? Press {strong:Play}, and backtracking will try every way.")
	}
	return board.Scene{N: n, Queens: solver.Solution(repair.Columns()).Squares(), Solved: true, Example: true},
		words.Say("This is one solution. Press {strong:Play} to watch {strong:backtracking} search: it tries a square, and goes back at a dead end.")
}
