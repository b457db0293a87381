// Package store is how features keep things in the browser's storage, which other
// tabs, of this release or another, may change at any time.
//
// A feature owns its keys and their format. It gets a [Value] as an action for each
// key when the page opens, and again whenever another tab changes one. It asks for a
// [Write] with task.Effects.Store. A key's name ends in the version of its format, so
// that no release touches what a later one has stored. A widget stores nothing.
package store

// A Scope says how long a key lasts, and who shares it.
type Scope uint8

const (
	// Device keys last for good, and all tabs share them.
	Device Scope = iota
	// Tab keys outlast a reload or an update, and go with their tab.
	Tab
)

// A Key names something stored. A browser's storage holds it under [Prefix] and the name.
type Key struct {
	Scope Scope
	Name  string
}

// InTab returns the key of the same name that each tab has to itself. Work is stored under
// both, so that a reload finds the tab's own whatever other tabs have done since.
func (k Key) InTab() Key { return Key{Tab, k.Name} }

// Prefix sets our keys apart from those of other apps on the same origin.
const Prefix = "nqueens:"

// A Value is the action that says what a key holds. Every view is offered it.
type Value struct {
	Key Key
	// Text is empty if the key has been removed. It may be damaged.
	Text string
	// AtStart is true when the page opens, before its link is read; Device keys then
	// come before Tab keys. If it is false, another tab has changed the key.
	AtStart bool
}

// A Change makes a key's new text from what it holds at that moment. An empty text
// means that the key is absent.
type Change func(stored string) string

// Replace is the change that takes no account of what is stored.
func Replace(text string) Change { return func(string) string { return text } }

type Write struct {
	Key    Key
	Change Change
}

// A WriteStatus is the action that is sent when the browser starts or stops refusing
// writes to a key. It refuses them while its storage is blocked or full.
type WriteStatus struct {
	Key     Key
	Refused bool
}
