package gallery

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// SymmetryNames follows the order of [solver.Solution.Symmetries].
var SymmetryNames = [8]string{
	"Original", "Quarter turn", "Half turn", "Three-quarter turn",
	"Mirrored left to right", "Mirrored in the diagonal", "Mirrored top to bottom", "Mirrored in the anti-diagonal",
}

// ChooseImage goes to one of the chosen solution's symmetries.
type ChooseImage int

func (a ChooseImage) apply(s *State, fx *task.Effects) {
	if columns := s.Chosen().Columns; columns != nil {
		if number, known := s.Search.NumberOf(columns.Symmetries()[a]); known {
			Choose(number).apply(s, fx)
		}
	}
}

// Filter hides or shows the turned and mirrored copies.
type Filter bool

func (a Filter) apply(s *State, fx *task.Effects) {
	total, _ := s.Search.Total()
	s.OneOfEach = bool(a) && s.Search.N() <= MaxListed && total > 0
	switch {
	case s.filtered():
		s.chooseFirstOfClass()
	case s.OneOfEach:
		s.firstsRun = fx.NewRun()
	}
}

func firstOfClass(solution solver.Solution) solver.Solution {
	images := solution.Symmetries()
	return slices.MinFunc(images[:], slices.Compare)
}

func (s *State) chooseFirstOfClass() {
	cursor := s.Search.Start()
	search.SeekQuickly(&cursor, trace.ToSolution(s.Number))
	s.Number, _ = s.Search.NumberOf(firstOfClass(cursor.Step().Columns()))
}

func (s *State) firstsTask() task.Task {
	n := s.Search.N()
	return task.Task{Run: s.firstsRun, Do: func(ctx context.Context, _ task.Env, send func(task.Action)) {
		var firsts firstsFound
		var number int64
		for solution := range search.EverySolution(ctx, n) {
			number++
			if slices.Equal(solution, firstOfClass(solution)) {
				firsts = append(firsts, number)
			}
		}
		if ctx.Err() == nil {
			send(firsts)
		}
	}}
}

type firstsFound []int64

func (a firstsFound) apply(s *State, _ *task.Effects) {
	s.firsts, s.firstsRun = a, 0
	if s.OneOfEach {
		s.chooseFirstOfClass()
	}
}
