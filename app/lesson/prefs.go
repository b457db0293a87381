package lesson

import (
	"encoding/json"
	"slices"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/listing"
)

type Theme string

// Themes lists the themes, the default first.
var Themes = []Theme{"auto", "light", "dark"}

type SetTheme Theme

func (a SetTheme) apply(s *State) {
	s.Theme = Theme(a)
	s.setPref(func(p *Prefs) { p.Theme = Theme(a) })
}

// Prefs is what the browser remembers between visits. Its JSON is a stored format.
type Prefs struct {
	Version      int               `json:"version"`
	Language     language.Language `json:"lang"`
	Theme        Theme             `json:"theme"`
	Cards        OpenCards         `json:"cards"`
	ShortcutsOff bool              `json:"shortcutsOff"`
	// Site is the address at which an author publishes the site, for Share.
	Site string `json:"site"`
}

const prefsVersion = 2

var prefsKey = store.Key{Name: "prefs"}

// DefaultPrefs are a newcomer's.
func DefaultPrefs() Prefs {
	return Prefs{Version: prefsVersion, Language: listing.Languages[0], Theme: Themes[0]}
}

// decodePrefs reads stored preferences. The fallback supplies whatever is missing or damaged.
func decodePrefs(stored string, fallback Prefs) Prefs {
	prefs := struct {
		Prefs
		Folded []layout.Pane `json:"folded"`
	}{Prefs: fallback}
	prefs.Cards = nil // Decoding would write into the fallback's map, which earlier states share.
	err := json.Unmarshal([]byte(stored), &prefs)
	switch {
	case err != nil || prefs.Version < 1 || prefs.Version > prefsVersion:
		return fallback
	case prefs.Version == 1 && prefs.Folded != nil:
		prefs.Cards = cardsOfVersion1(prefs.Folded)
	}
	prefs.Version = prefsVersion
	return prefs.Prefs
}

// cardsOfVersion1 migrates the list of the walkthrough's closed cards. The cards of the other views were always open.
func cardsOfVersion1(folded []layout.Pane) OpenCards {
	open := OpenCards{}
	for _, view := range []View{Walkthrough, Strategies, Solutions, Practice} {
		open[view] = slices.DeleteFunc(slices.Clone(traitsOf[view].cards), func(card layout.Pane) bool {
			return view == Walkthrough && slices.Contains(folded, card)
		})
	}
	return open
}

// loadPrefs takes up stored preferences. A theme that came from a link stays, and so
// does the language on show, so that two windows can show two listings.
func (s *State) loadPrefs(value store.Value) {
	if value.Key != prefsKey {
		return
	}
	prefs := decodePrefs(value.Text, s.Prefs)
	if !slices.Contains(listing.Languages, prefs.Language) {
		prefs.Language = s.Prefs.Language
	}
	if !slices.Contains(Themes, prefs.Theme) {
		prefs.Theme = s.Prefs.Theme
	}
	if s.Theme == s.Prefs.Theme {
		s.Theme = prefs.Theme
	}
	s.Prefs = prefs
}

// setPref makes one change both to this tab's preferences and to those that are
// stored. The other stored fields stay as they are, since another tab or a later release may have written them.
func (s *State) setPref(change func(*Prefs)) {
	own := s.Prefs
	change(&s.Prefs)
	s.Effects.Store(prefsKey, func(stored string) string {
		if store.LaterThan(prefsVersion, stored) {
			return stored
		}
		prefs := decodePrefs(stored, own)
		change(&prefs)
		fields, _ := store.Decode[map[string]any](stored)
		_ = json.Unmarshal([]byte(store.Encode(prefs)), &fields) // An object always fits a map.
		delete(fields, "folded")
		return store.Encode(fields)
	})
}
