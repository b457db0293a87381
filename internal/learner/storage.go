package learner

import (
	"errors"
	"slices"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/lesson"
)

// A Profile is the storage that a browser's tabs share.
type Profile struct {
	Device map[string]string
	// Longest, unless it is 0, is the length past which a text does not fit.
	Longest int
	// DeviceIsFull refuses every text for the device, and still lets each tab store its own.
	DeviceIsFull bool
}

// NewProfile takes the names of stored keys and their texts in turn.
func NewProfile(stored ...string) *Profile {
	p := &Profile{Device: map[string]string{}}
	for pair := range slices.Chunk(stored, 2) {
		p.Device[pair[0]] = pair[1]
	}
	return p
}

// Visit opens a link in a new tab.
func (p *Profile) Visit(link string) *Learner { return Tab{p, map[string]string{}}.Visit(link) }

// A Tab is the [store.Storage] of one tab: its profile's keys, and its own.
type Tab struct {
	*Profile
	Own map[string]string
}

// Visit loads a page in this tab.
func (t Tab) Visit(link string) *Learner {
	client, stored := store.Open(t)
	l := &Learner{State: lesson.New(), Tab: t, client: client}
	l.Browser.profile = t.Profile
	return l.Do(lesson.Visit{Stored: stored, Link: link})
}

// Reload returns the page that would take this one's place.
func (l *Learner) Reload() *Learner { return l.Tab.Visit(l.Link()) }

// HearNews tells a page what other tabs have stored. Until then it is behind, as a frozen tab is.
func (l *Learner) HearNews() *Learner {
	for _, value := range l.client.News() {
		l.Do(value)
	}
	return l
}

func (t Tab) area(scope store.Scope) map[string]string {
	if scope == store.Tab {
		return t.Own
	}
	return t.Device
}

// Keys come in any order, as in a browser.
func (t Tab) Keys(scope store.Scope) (keys []store.Key) {
	for name := range t.area(scope) {
		keys = append(keys, store.Key{Scope: scope, Name: name})
	}
	return keys
}

func (t Tab) Get(key store.Key) string { return t.area(key.Scope)[key.Name] }

func (t Tab) Set(key store.Key, text string) error {
	switch {
	case text == "":
		delete(t.area(key.Scope), key.Name)
	case t.Longest != 0 && len(text) > t.Longest, t.DeviceIsFull && key.Scope == store.Device:
		return errors.New("storage is full")
	default:
		t.area(key.Scope)[key.Name] = text
	}
	return nil
}
