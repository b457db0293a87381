package grading_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/feature/grading"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

func TestTheAssignmentsLinkGivesItsTaskAndStarter(t *testing.T) {
	for _, chosen := range judge.ProgramTasks {
		for _, first := range grading.Starters(chosen) {
			for _, in := range language.Running {
				draft := learner.Open(grading.Assignment{Language: in, Starter: first}.Link(chosen)).YourCode.Draft
				if first == grading.NoStarter {
					in = ""
				}
				if draft.Task != chosen || draft.Recognised != in || draft.Chosen != "" {
					t.Errorf("%s in %s for %s gives %+v", first, in, chosen, draft)
				}
			}
		}
	}
	l := learner.Open("view=grade").Do(grading.Skeleton, grading.SetTask(judge.Count))
	expect.Same(t, l.Grading.Assignment.Starter, grading.EmptyFunction)
}
