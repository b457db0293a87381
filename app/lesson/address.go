package lesson

import (
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/solver"
)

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
	s.View = link.Choice(keys, "view", Walkthrough, Views())
	s.Theme = link.Choice(keys, "theme", s.Prefs.Theme, Themes)
	s.Present = keys.Flag("present") && s.View.Plays() && !s.Widget.On
	s.View.behaviour().open(s, keys)
	if s.Widget.On {
		s.openWidget(keys)
	}
	s.Share.Open = false
}

func readSize(keys link.Reader) int { return int(keys.Number("n", defaultN, 1, solver.MaxN)) }

// Link returns the fragment that opens the current state, without its #.
func (s *State) Link() string { return s.LinkTo(s.View) }

// LinkTo returns the fragment that opens a view, and keeps all else as it is.
func (s *State) LinkTo(view View) string { return s.keysTo(view).String() }

// SharedLink is [State.Link] for someone else. It holds just what the view shows.
func (s *State) SharedLink() string { return s.sharedKeys().String() }

func (s *State) sharedKeys() link.Keys { return s.keysOf(s.View, behaviour.addSharedKeys) }

func (s *State) keysTo(view View) link.Keys { return s.keysOf(view, behaviour.addKeys) }

// keysOf puts the keys that all views have around those that one of a view's methods adds.
func (s *State) keysOf(view View, add func(behaviour, *State, *link.Keys)) link.Keys {
	var keys link.Keys
	keys.Add("view", view, Walkthrough)
	add(view.behaviour(), s, &keys)
	keys.Add("present", s.Present && view.Plays(), false)
	// Those who get the link keep their own theme, unless this one came from a link too.
	keys.Add("theme", s.Theme, s.Prefs.Theme)
	return keys
}
