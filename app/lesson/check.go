package lesson

import (
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
)

type checkView struct{ plainView }

func (checkView) update(s *State, a task.Action) bool { return s.Checking.Update(a, &s.Effects) }

func (checkView) open(s *State, keys link.Reader) {
	s.openWalkthrough(keys, walkthrough.FitSize(keys, readSize(keys)), false)
}

func (checkView) addKeys(s *State, keys *link.Keys) { s.addWalkthroughKeys(keys, nil) }

// addSharedKeys adds nothing, since the user's text is never shared.
func (checkView) addSharedKeys(*State, *link.Keys) {}

func (checkView) tasks(s *State) []task.Task { return []task.Task{s.Checking.Task()} }
