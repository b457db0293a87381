// Package lesson joins the features into one app, with no browser in it. It routes
// actions to them, and keeps the address and the preferences.
//
// There is one [State], and [Update] is the only way to change it. Panes, the
// address and the widget's events derive from it. So does slow work: see [State.Tasks].
// Update never changes what an earlier State refers to.
package lesson

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/checking"
	"github.com/nqueens/nqueens/app/feature/counting"
	"github.com/nqueens/nqueens/app/feature/diagram"
	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/app/feature/grading"
	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/feature/worksheet"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/solver"
)

// State is everything that the page shows.
type State struct {
	View  View
	Theme Theme
	// Present is the layout for a lecture.
	Present bool
	// MenuOpen says that the header's menu is open.
	MenuOpen bool
	// cards are this tab's open cards, in the views that it has shown.
	cards OpenCards

	// What the features share.
	Effects task.Effects
	Search  search.Search
	Index   search.Index
	Pointer board.Pointer

	// The features.
	Walkthrough walkthrough.State
	Strategies  strategies.State
	Gallery     gallery.State
	Counting    counting.State
	Practice    PracticeState
	YourCode    yourcode.State
	Checking    checking.State
	Grading     grading.State
	Worksheet   worksheet.State
	Diagram     diagram.State

	Prefs   Prefs
	Offline Offline
	Widget  Widget
	Share   share.Dialog
}

// Env is all that the app's tasks need of a browser.
type Env interface {
	search.Env
	compute.Env
	counting.Env
	checking.Env
	yourcode.Env
	grading.Env
	share.Env
	offlineEnv
}

// New returns the state of a page opened with no link.
func New() State { return newState(State{}, "") }

func newState(s State, link string) State {
	for _, view := range Views() {
		view.behaviour().start(&s)
	}
	s.View, s.Prefs = Walkthrough, DefaultPrefs()
	s.setSize(defaultN)
	return Update(s, Open(link))
}

func Update(s State, a task.Action) State {
	s.Effects.Events, s.Effects.Writes = nil, nil
	s.apply(a)
	s.Widget.awaited = s.Widget.awaited && s.AwaitsJump()
	s.View.behaviour().follow(&s)
	s.followWorksheet()
	if s.Share.Open {
		s.Share.Follow(s.Subject(), &s.Effects)
	}
	return s
}

type ownAction interface{ apply(*State) }

// SetPresent enters or leaves the layout for a lecture.
type SetPresent bool

func (a SetPresent) apply(s *State) { s.Present, s.MenuOpen = bool(a) && s.View.Plays(), false }

// ShowMenu opens or closes the header's menu.
type ShowMenu bool

func (a ShowMenu) apply(s *State) { s.MenuOpen = bool(a) }

// apply hands an action to its owner, and then does the same for those that follow from it.
func (s *State) apply(a task.Action) {
	s.route(a)
	for _, next := range s.Effects.TakeFollowUps() {
		s.apply(next)
	}
}

func (s *State) route(a task.Action) {
	switch a := a.(type) {
	case ownAction:
		a.apply(s)
	case task.Answer:
		if task.Wanted(s.Tasks(), a.Run) {
			s.route(a.Action)
		}
	case store.Value:
		s.load(a)
	case board.SetSize:
		s.resize(int(a))
	case board.Grow:
		s.resize(s.Search.N() + int(a))
	case search.Indexed:
		s.setSearchInViews(s.Search.N())
	case layout.Switch:
		s.switchCard(layout.Pane(a))
	case timeline.ToggleShortcuts:
		off := !s.Prefs.ShortcutsOff
		s.setPref(func(p *Prefs) { p.ShortcutsOff = off })
	case share.RememberSite:
		s.setPref(func(p *Prefs) { p.Site = string(a) })
	default:
		taken := s.routeToSharedPart(a) || s.routeToFeature(a) || s.Share.Update(a, s.Subject(), &s.Effects)
		if !taken {
			panic(fmt.Sprintf("nothing takes the action %T", a))
		}
	}
}

// load offers a stored value to every view. Each feature knows its own keys.
func (s *State) load(value store.Value) {
	s.loadPrefs(value)
	for _, view := range Views() {
		view.behaviour().update(s, value)
	}
}

func (s *State) routeToSharedPart(a task.Action) bool {
	fx := &s.Effects
	return fx.Update(a) || s.Index.Update(a, fx) || s.Pointer.Update(a, s.Timeline().Position().N, fx) || s.routeToTimeline(a) || s.Worksheet.Update(a)
}

func (s *State) routeToTimeline(a task.Action) bool {
	if _, play := a.(timeline.Play); play && !s.View.Plays() {
		return true // A widget's play() does nothing in a view that has no controls to stop it.
	}
	return timeline.Update(s.Timeline(), a, &s.Effects)
}

// routeToFeature asks the view on show first, since several features take the same gestures on the board.
func (s *State) routeToFeature(a task.Action) bool {
	return slices.ContainsFunc(append([]View{s.View}, Views()...), func(view View) bool { return view.behaviour().update(s, a) })
}

// Tasks returns the work that should be under way.
func (s *State) Tasks() []task.Task {
	// These go on while a widget is off screen, since stopping and starting them would do their work twice.
	tasks := append(s.Effects.Tasks(), s.YourCode.RunTask(), s.Offline.task())
	tasks = append(tasks, s.Grading.Tasks()...)
	if !s.Widget.offScreen || s.Widget.awaited {
		if s.Share.Open { // A playing search waits while the dialog is open, and plays on afterwards.
			tasks = append(tasks, s.Share.Tasks(s.Subject())...)
		} else {
			tasks = append(tasks, timeline.PlayTask(s.Timeline()))
		}
		tasks = append(tasks, s.Index.Task(), s.Counting.Task(), s.Checking.KeepTask())
		tasks = append(tasks, s.View.behaviour().tasks(s)...)
		tasks = append(tasks, s.worksheetTask())
	}
	return slices.DeleteFunc(tasks, func(t task.Task) bool { return t.Run == 0 })
}

const defaultN = 4

// resize changes the size at the user's wish. The notices about the link no longer apply after that.
func (s *State) resize(n int) {
	n = min(max(n, 1), solver.MaxN)
	if n != s.Search.N() {
		s.Effects.Notices = nil
		s.setSize(n)
	}
}

func (s *State) setSize(n int) {
	if n != s.Search.N() {
		s.Pointer = board.Pointer{}
		s.Index.Cancel()
		s.setSearchInViews(n)
	}
}

// setSearchInViews gives every feature the search of a size, with its index if that is built.
func (s *State) setSearchInViews(n int) {
	s.Search = s.Index.Search(n)
	for _, view := range Views() {
		view.behaviour().setSearch(s)
	}
}

// needIndex starts to build the index, if the size needs one. A view calls it when it would seek faster with it.
func (s *State) needIndex() { s.Index.StartIfNeeded(s.Search, &s.Effects) }
