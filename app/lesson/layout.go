package lesson

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
)

func (s *State) Layout() layout.Layout {
	switch {
	case s.Widget.On:
		return layout.Chosen(s.Widget.Panes)
	case s.Present:
		return layout.Chosen(slices.DeleteFunc(layout.ForWidgets(), func(pane layout.Pane) bool { return slices.Contains(s.Prefs.Folded, pane) }))
	case s.Walkthrough.IntroGivesWay():
		return layout.Folding(append(slices.Clip(s.Prefs.Folded), layout.Intro))
	}
	return layout.Folding(s.Prefs.Folded)
}

// fold opens or closes a card, and remembers that. The introduction also closes by itself
// when the search starts, and opening it again after that changes no preference.
func (s *State) fold(pane layout.Pane) {
	fold := !slices.Contains(s.Prefs.Folded, pane)
	if pane == layout.Intro {
		closedByItself := fold && s.Walkthrough.IntroGivesWay()
		s.Walkthrough.KeepIntro()
		if closedByItself {
			return
		}
	}
	s.setPref(func(p *Prefs) {
		p.Folded = slices.DeleteFunc(slices.Clone(p.Folded), func(other layout.Pane) bool { return other == pane })
		if fold {
			p.Folded = append(p.Folded, pane)
		}
	})
}

// SetPresent enters or leaves the layout for a lecture.
type SetPresent bool

func (a SetPresent) apply(s *State) { s.Present = bool(a) && s.View.Plays() }

// Cards lists the cards that a presenter can choose from.
func (s *State) Cards() []layout.Pane {
	return slices.DeleteFunc(slices.Clone(traitsOf[s.View].panes), func(pane layout.Pane) bool {
		return !pane.IsCard() || s.View.behaviour().lacks(s, pane)
	})
}

// Shortcut returns the action of a key, or nil. A key stands for a button, and works only where that is on show.
func (s *State) Shortcut(key string) task.Action {
	if action := s.presenterKey(key); action != nil {
		return action
	}
	shown := s.Layout()
	if s.Prefs.ShortcutsOff || !s.View.Plays() || !shown.Shows(layout.Controls) {
		return nil
	}
	canResize := shown.Shows(layout.Size) && !s.View.behaviour().hasOwnSize(s)
	for _, shortcut := range timeline.Shortcuts {
		_, resizes := shortcut.Action.(board.Grow)
		if strings.EqualFold(key, shortcut.Key) && (canResize || !resizes) {
			return shortcut.Action
		}
	}
	return nil
}

// presenterKey returns the action of a key in Present. A lecturer's clicker sends PageUp and PageDown, which elsewhere scroll.
func (s *State) presenterKey(key string) task.Action {
	switch {
	case !s.Present:
	case key == "PageDown":
		return timeline.Forward
	case key == "PageUp":
		return timeline.Back
	case key == "Escape" && !s.AwaitsJump():
		return SetPresent(false)
	}
	return nil
}
