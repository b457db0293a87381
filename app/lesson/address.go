package lesson

import (
	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/solver"
)

// A Visit is the first action of the full app: it takes up what is stored, and then opens a link.
type Visit struct {
	Stored []store.Value
	Link   string
	// Revisited says that the page was reached by Back or Forward.
	Revisited bool
}

func (a Visit) apply(s *State) {
	for _, value := range a.Stored {
		s.apply(value)
	}
	s.Walkthrough.Language = s.Prefs.Language // Not every view's link names it.
	s.cards = nil                             // A new state has opened the first view with a newcomer's cards.
	s.open(a.Link, a.Revisited)
	s.useBookmark(a.Link != "")
	if s.View == Solutions { // An interrupted count resumes by itself only if the user can see it.
		s.Counting.ResumeIfInterrupted(s.Search.N(), &s.Effects)
	}
}

// Open shows what a link's fragment describes. Its keys win over preferences, and
// leave them as they are.
type Open string

func (a Open) apply(s *State) { s.open(string(a), false) }

// Revisit is [Open] for an entry of the browser's history. Work that has been done since stays.
type Revisit string

func (a Revisit) apply(s *State) { s.open(string(a), true) }

func (s *State) open(fragment string, revisited bool) {
	s.Effects.Notices = nil
	s.Timeline().Playback().Pause()
	keys := link.Read(fragment, s.Effects.AddNotice)
	keys.Revisited = revisited
	if view := link.Choice(keys, "view", Walkthrough, Views()); view != s.View {
		s.View, s.Effects.Toast = view, "" // A toast may speak of a button that the new view lacks.
	}
	s.Theme = link.Choice(keys, "theme", s.Prefs.Theme, Themes)
	s.Share.Colours = palette.Read(keys)
	s.Present = keys.Flag("present") && s.View.Plays() && !s.Widget.On
	s.View.behaviour().open(s, keys)
	if s.Widget.On {
		s.openWidget(keys)
	} else {
		s.readCards(keys)
	}
	s.Share.Open, s.MenuOpen = false, false
}

func readSize(keys link.Reader) int { return int(keys.Number("n", defaultN, 1, solver.MaxN)) }

// Link returns the fragment that opens the current state, without its #.
func (s *State) Link() string { return s.LinkTo(s.View) }

// LinkTo returns the fragment that opens a view, and keeps all else as it is.
func (s *State) LinkTo(view View) string { return s.keysTo(view).String() }

func (s *State) sharedKeys() link.Keys { return s.keysOf(s.View, s.View.behaviour().addSharedKeys) }

func (s *State) keysTo(view View) link.Keys {
	keys := s.keysOf(view, view.behaviour().addKeys)
	s.addCards(view, &keys)
	s.Colours().AddKey(&keys)
	return keys
}

// keysOf returns a view's own keys, which add writes, together with those that every view has.
func (s *State) keysOf(view View, add func(*State, *link.Keys)) link.Keys {
	var keys link.Keys
	keys.Add("view", view, Walkthrough)
	add(s, &keys)
	keys.Add("present", s.Present && view.Plays(), false)
	// A link names the theme only if it is not the user's preference, so that others who open it keep their own.
	keys.Add("theme", s.Theme, s.Prefs.Theme)
	return keys
}
