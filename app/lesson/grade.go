package lesson

import (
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

// OpenSubmission runs a student's program in Run my code, which so opens at its faulty line. Its value is the submission's name.
type OpenSubmission string

func (a OpenSubmission) apply(s *State) {
	if one := s.Grading.Named(string(a)); one != nil {
		s.Effects.Then(yourcode.Inspect{Whose: one.Name, Program: yourcode.Program{Source: one.Source(), Chosen: one.Language, Task: s.Grading.Task}})
	}
}
