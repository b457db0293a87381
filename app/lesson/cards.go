package lesson

import (
	"cmp"
	"maps"
	"slices"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/model/layout"
)

// This file says which cards are open. A link's key "panes" decides if it has one. Otherwise
// they are those that the reader last left open in that view, and any that the link's other keys need.

func (s *State) Layout() layout.Layout {
	if s.Widget.On {
		return layout.Chosen(s.Widget.Panes)
	}
	cards := slices.DeleteFunc(slices.Clone(traitsOf[s.View].cards), func(card layout.Pane) bool { return s.View.behaviour().lacks(s, card) })
	return layout.Switched(cards, s.openCards(s.View))
}

// OpenCards lists the open cards of some views. It is never changed in place, since earlier states share it.
type OpenCards map[View][]layout.Pane

func (c OpenCards) with(view View, cards []layout.Pane) OpenCards {
	changed := OpenCards{}
	maps.Copy(changed, c)
	changed[view] = cards
	return changed
}

// of returns a view's cards, or the fallback if the view is not listed.
func (c OpenCards) of(view View, fallback []layout.Pane) []layout.Pane {
	if cards, listed := c[view]; listed {
		return layout.Among(traitsOf[view].cards, cards)
	}
	return fallback
}

func (p *Prefs) cardsOf(view View) []layout.Pane { return p.Cards.of(view, traitsOf[view].openAtFirst) }

func (s *State) openCards(view View) []layout.Pane {
	if s.Widget.On {
		return layout.Among(traitsOf[view].cards, s.Widget.Panes)
	}
	return s.cards.of(view, s.Prefs.cardsOf(view))
}

// switchCard opens or closes a card, and remembers that. It stores nothing about the other cards, which a link or another tab may have set.
func (s *State) switchCard(card layout.Pane) {
	view, open := s.View, layout.Toggled(s.openCards(s.View), card)
	s.cards = s.cards.with(view, open)
	s.setPref(func(p *Prefs) {
		if preferred := p.cardsOf(view); slices.Contains(preferred, card) != slices.Contains(open, card) {
			p.Cards = p.Cards.with(view, layout.Toggled(preferred, card))
		}
	})
}

// withNeeded adds to some cards those that a view needs for the keys that a link has.
func withNeeded(view View, cards []layout.Pane, hasKey func(string) bool) []layout.Pane {
	for key, needed := range traitsOf[view].needs {
		if hasKey(key) {
			cards = slices.Concat(cards, needed)
		}
	}
	return layout.Among(traitsOf[view].cards, cards)
}

// none closes every card as the value of "panes", and turns any other key off.
const none = "none"

// readCards opens a link's cards, and leaves the preferences as they are.
func (s *State) readCards(keys link.Reader) {
	if traitsOf[s.View].cards == nil {
		return
	}
	implied := withNeeded(s.View, s.Prefs.cardsOf(s.View), func(key string) bool { return keys.Value(key) != "" && keys.Value(key) != none })
	s.cards = s.cards.with(s.View, link.Choices(keys, "panes", implied, append(layout.All(), none)))
}

// addCards writes "panes", unless the other keys would open the same cards both for this reader and for a newcomer.
func (s *State) addCards(view View, keys *link.Keys) {
	open := s.openCards(view)
	if _, visited := s.cards[view]; !visited && !s.Widget.On {
		// The place in that view came from a link, and needs its cards. The language may be only a preference.
		open = withNeeded(view, open, func(key string) bool { return key != "lang" && keys.Has(key) })
	}
	for _, own := range [][]layout.Pane{s.Prefs.cardsOf(view), traitsOf[view].openAtFirst} {
		if !slices.Equal(open, withNeeded(view, own, keys.Has)) {
			keys.Add("panes", cmp.Or(link.List(open), none), nil)
			return
		}
	}
}
