package lesson

import (
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
)

type walkthroughView struct{ plainView }

func (walkthroughView) start(s *State) { s.Walkthrough = walkthrough.New() }

func (walkthroughView) setSearch(s *State) { s.Walkthrough.SetSearch(s.Search, &s.Effects) }

func (walkthroughView) update(s *State, a task.Action) bool {
	if chosen, ok := a.(walkthrough.SetLanguage); ok {
		s.setPref(func(p *Prefs) { p.Language = language.Language(chosen) })
	}
	return s.Walkthrough.Update(a, &s.Effects)
}

func (walkthroughView) open(s *State, keys link.Reader) {
	s.openWalkthrough(keys, walkthrough.FitSize(keys, readSize(keys)), s.Widget.On)
}

func (walkthroughView) addKeys(s *State, keys *link.Keys) { s.addWalkthroughKeys(keys, nil) }

func (v walkthroughView) addSharedKeys(s *State, keys *link.Keys) { v.addKeys(s, keys) }

func (walkthroughView) follow(s *State) {
	s.Walkthrough.Follow(s.Layout(), &s.Effects)
	if s.Layout().Shows(layout.Controls) || s.Walkthrough.Jumping() {
		s.needIndex()
	}
}

func (walkthroughView) tasks(s *State) []task.Task { return s.Walkthrough.Tasks() }

func (walkthroughView) timeline(s *State) timeline.Timeline { return &s.Walkthrough }

func (walkthroughView) board(s *State) board.Content { return s.Walkthrough.Board() }

// The addresses of views with no steps of their own carry the walkthrough's keys too, so that
// a visit to them and a reload do not lose its place.

func (s *State) openWalkthrough(keys link.Reader, n int, stretched bool) {
	if n != s.Search.N() {
		s.Walkthrough.Mistake = "" // Otherwise a toast might speak of a mistake that the link replaces.
		s.setSize(n)
	}
	s.Walkthrough.OpenListing(keys, s.Prefs.Language)
	s.Walkthrough.OpenPlace(keys, stretched, &s.Effects)
}

// addWalkthroughKeys writes the walkthrough's place, then any keys of the view's own, and then the listing.
func (s *State) addWalkthroughKeys(keys *link.Keys, addOwn func(*link.Keys)) {
	keys.Add("n", s.Search.N(), nil)
	s.Walkthrough.AddPlace(keys)
	if addOwn != nil {
		addOwn(keys)
	}
	s.Walkthrough.AddListing(keys, s.Prefs.Language)
}

// LinkToStep returns the link to a step of the walkthrough, with no mistake in its program.
func (s *State) LinkToStep(step int64) string {
	keys := s.keysOf(Walkthrough, walkthroughView{}.addKeys)
	keys.Remove("step", "line", "mistake")
	keys.AddAfter("n", "step", step, 0)
	s.addCards(Walkthrough, &keys)
	return keys.String()
}

// IsFirstScreen reports whether the page is as a newcomer finds it. It then keeps back the controls that they do not need yet.
func (s *State) IsFirstScreen() bool {
	return s.View == Walkthrough && s.Walkthrough.ShowsExample() && s.Search.N() == defaultN
}
