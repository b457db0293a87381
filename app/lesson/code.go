package lesson

import (
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
)

type codeView struct{ plainView }

func (codeView) start(s *State) { s.YourCode = yourcode.New() }

func (codeView) update(s *State, a task.Action) bool { return s.YourCode.Update(a, &s.Effects) }

// In this view, lang is the language of the learner's program, and not of the walkthrough's listing.

func (codeView) open(s *State, keys link.Reader) {
	s.openWalkthrough(keys.With("lang", string(s.Walkthrough.Language)), walkthrough.FitSize(keys, readSize(keys)), false)
	s.YourCode.Open(keys, &s.Effects)
}

// addKeys leaves the learner's own program out of the address, which browsers keep and may sync.
func (codeView) addKeys(s *State, keys *link.Keys) {
	s.addWalkthroughKeys(keys, nil)
	keys.Remove("lang")
	if s.linksCarryProgram() {
		s.YourCode.Draft.AddKeys(keys)
	}
}

// addSharedKeys adds the program but no step, since whoever opens the link has yet to run it.
func (codeView) addSharedKeys(s *State, keys *link.Keys) { s.YourCode.Draft.AddKeys(keys) }

func (s *State) linksCarryProgram() bool { return s.Widget.On || s.YourCode.Draft.Linked }

func (codeView) follow(s *State) {
	s.YourCode.Follow(!s.Widget.On, &s.Effects)
	if s.linksCarryProgram() || s.Share.Open {
		s.YourCode.Draft.PrepareKeys()
	}
}

func (codeView) tasks(s *State) []task.Task { return s.YourCode.Tasks() }

func (codeView) timeline(s *State) timeline.Timeline { return &s.YourCode.Playhead }

func (codeView) board(s *State) board.Content {
	if !s.YourCode.Playhead.Recorded() {
		return board.Content{}
	}
	return s.YourCode.Playhead.Board()
}

func (codeView) hasOwnSize(*State) bool { return true }

// RunCheckedSource takes a program that was given to "Check my output" over to "Run my code", and runs it.
type RunCheckedSource struct{}

func (RunCheckedSource) apply(s *State) {
	s.View = Code
	s.Effects.Then(yourcode.LoadAndRun{Source: s.Checking.BoxText(), Own: true})
}
