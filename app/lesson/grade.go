package lesson

import (
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/grading"
	"github.com/nqueens/nqueens/app/feature/yourcode"
)

// gradeView has the addresses of the Check view: they keep the walkthrough's place, and share nothing of the user's.
type gradeView struct{ checkView }

func (gradeView) start(s *State) { s.Grading = grading.New() }

func (gradeView) update(s *State, a task.Action) bool { return s.Grading.Update(a, &s.Effects) }

// tasks returns none, since grading goes on in every view.
func (gradeView) tasks(*State) []task.Task { return nil }

// runOpenedRow runs a program that a row of the class's table has led to, so that it opens at its faulty line. No other link runs a program.
func (s *State) runOpenedRow(from View, keys link.Reader) {
	if from == Grade && s.View == Code && s.Grading.Has(keys.Source()) {
		s.apply(yourcode.RunProgram{})
	}
}
