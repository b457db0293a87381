package lesson

import "github.com/nqueens/nqueens/app/effect/store"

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
	s.open(a.Link, a.Revisited)
	s.useBookmark(a.Link != "")
	if s.View == Solutions { // An interrupted count resumes by itself only if the user can see it.
		s.Counting.ResumeIfInterrupted(s.Search.N(), &s.Effects)
	}
}

// load offers a stored value to every view. Each feature knows its own keys.
func (s *State) load(value store.Value) {
	s.loadPrefs(value)
	for _, view := range Views() {
		view.behaviour().update(s, value)
	}
}
