// Package walkthrough follows a listing's search step by step, beside its sets,
// tree, dry run and cost. The listing may have one of the ten mistakes.
package walkthrough

import (
	"fmt"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver/trace"
)

// State is the walkthrough's state. It is a [timeline.Program].
type State struct {
	search.Playhead
	// Method and Language are the reader's choices. A mistake brings its own method, and seldom its own language: see [State.Listing].
	Method   listing.Method
	Language language.Language
	Mistake  trace.Mistake
	// FirstWrong is the step at which the mistake shows, or 0 if it does not.
	FirstWrong int64
	Cost       Cost
	Overlay    Overlay

	search    search.Search
	solutions solutionList
	wholeTree []branch // nil if it is too large
	kept      stepLines
	tree      keptTree
	example   example
	// A jump that steps over calls ends at the depth returnTo. returning is the value of UserMoves when it began, or 0.
	returnTo, returning int
}

// New returns a walkthrough that has yet to be given its search.
func New() State {
	return State{Playhead: search.Playhead{Player: timeline.NewPlayer()}, Method: listing.Methods[0], Language: listing.Languages[0]}
}

// SetSearch starts afresh if the search is of another size. Otherwise the search has gained its index, which
// is used from now on.
func (s *State) SetSearch(next search.Search, fx *task.Effects) {
	resized := next.N() != s.search.N()
	s.search = next
	switch {
	case !resized:
		s.UseIndex(next, fx)
		s.solutions = solutionList{}
	case s.Mistake != "" && next.N() > trace.MaxFaultyIndexed:
		fx.ShowToast(fmt.Sprintf("Mistakes run up to n = %d, so this is the right program again.", trace.MaxFaultyIndexed))
		s.begin("")
	default:
		s.begin(s.Mistake)
	}
}

// begin goes to step 0 of a program, and drops all that belongs to the last one.
func (s *State) begin(mistake trace.Mistake) {
	start := s.search.Start()
	if mistake != "" {
		start, _ = trace.NewFaulty(start.N(), mistake) // Links and menus offer only known mistakes.
	}
	s.Begin(start)
	s.Mistake, s.solutions, s.wholeTree = mistake, solutionList{}, layOutTree(start)
	s.tree = keptTree{}
	s.FirstWrong, _ = start.FirstWrongStep()
	s.Overlay = Overlay{Keys: s.Overlay.Keys}
}

type action interface{ apply(*State, *task.Effects) }

func (s *State) Update(a task.Action, fx *task.Effects) (taken bool) {
	own, taken := a.(action)
	if taken {
		own.apply(s, fx)
	}
	return taken
}

// Follow starts the work that the panes on show need. It is called after every action.
func (s *State) Follow(shown layout.Layout, fx *task.Effects) {
	s.keepLines()
	s.followExample(shown)
	s.finishReturn()
	s.keepTree()
	s.forgetWhatHasGone(shown)
	s.followSolutions(shown.Shows(layout.Solutions), fx)
	if shown.Shows(layout.Cost) {
		s.Cost.startIfNeeded(s.search.N(), fx)
	}
}

func (s *State) Tasks() []task.Task {
	jump := s.JumpTask(func(progress search.Progress) task.Action { return jumped(progress) })
	return append([]task.Task{jump, s.Cost.task()}, s.solutions.tasks()...)
}

type jumped search.Progress

func (a jumped) apply(s *State, _ *task.Effects) { s.Jumped(search.Progress(a)) }
