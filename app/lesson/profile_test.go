package lesson

import (
	"errors"
	"maps"
	"slices"

	"github.com/nqueens/nqueens/app/effect/store"
)

// A profile is a browser's storage, which its tabs share.
type profile struct {
	device map[string]string
	// longest, unless it is 0, is the length past which a text does not fit.
	longest int
	// deviceIsFull refuses every text of the device's, and leaves the tabs their own room.
	deviceIsFull bool
}

// newProfile takes names and their texts in turn.
func newProfile(stored ...string) *profile {
	p := &profile{device: map[string]string{}}
	for pair := range slices.Chunk(stored, 2) {
		p.device[pair[0]] = pair[1]
	}
	return p
}

// visit opens a new tab.
func (p *profile) visit(link string) *learner { return tabStorage{p, map[string]string{}}.visit(link) }

// reload returns the page that would take this one's place.
func (l *learner) reload() *learner { return l.storage.visit(l.Link()) }

// hearNews tells a tab what the others have stored. Until then it is behind, as a frozen tab is.
func (l *learner) hearNews() *learner {
	for _, value := range l.client.News() {
		l.do(value)
	}
	return l
}

func (l *learner) write() {
	if l.client != nil {
		for _, outcome := range l.client.Write(l.Effects.Writes) {
			l.do(outcome)
		}
	}
}

// tabStorage is the [store.Storage] of one tab.
type tabStorage struct {
	*profile
	tab map[string]string
}

func (s tabStorage) visit(link string) *learner {
	client, stored := store.Open(s)
	l := &learner{State: New(DefaultPrefs(true)), client: client, storage: s}
	return l.do(Visit{Stored: stored, Link: link})
}

func (s tabStorage) area(scope store.Scope) map[string]string {
	if scope == store.Tab {
		return s.tab
	}
	return s.device
}

// Keys come in any order, as in a browser.
func (s tabStorage) Keys(scope store.Scope) (keys []store.Key) {
	for name := range maps.Keys(s.area(scope)) {
		keys = append(keys, store.Key{Scope: scope, Name: name})
	}
	return keys
}

func (s tabStorage) Get(key store.Key) string { return s.area(key.Scope)[key.Name] }

func (s tabStorage) Set(key store.Key, text string) error {
	switch {
	case text == "":
		delete(s.area(key.Scope), key.Name)
	case s.longest != 0 && len(text) > s.longest, s.deviceIsFull && key.Scope == store.Device:
		return errors.New("storage is full")
	default:
		s.area(key.Scope)[key.Name] = text
	}
	return nil
}
