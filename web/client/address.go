//go:build js

package main

import (
	"time"

	"github.com/nqueens/nqueens/app/effect/link"
)

// address keeps the page's fragment equal to the state's link.
type address struct {
	wanted, shown string // with their #
	limiter       link.Limiter
	timer         *time.Timer
}

func fragment() string { return location.Get("hash").String() }

func query() string { return location.Get("search").String() }

// takeFragment returns the fragment, and removes it until the first frame, since go-app panics at a stray % and
// scrolls to an element that it names. A link that has ? in place of # is taken too.
func takeFragment() string {
	taken := fragment()
	if taken == "" && link.NamesAPlace(query()) {
		taken = "#" + query()[1:]
		_ = replaceAfterPath("")
	}
	_ = replaceFragment("")
	return taken
}

// cameFromHistory reports whether the page was loaded by Back or Forward.
func cameFromHistory() bool {
	navigation := window.Get("performance").Call("getEntriesByType", "navigation").Index(0)
	return navigation.Truthy() && navigation.Get("type").String() == "back_forward"
}

// navigated returns the fragment that the user has gone to, and whether by Back or
// Forward. The page gives a state to each history entry that it writes, so a new entry has none.
func (a *address) navigated() (link string, revisited bool) {
	revisited = window.Get("history").Get("state").Truthy()
	a.shown = fragment()
	a.wanted = a.shown
	if !revisited {
		a.write()
	}
	return a.shown, revisited
}

// show writes the link to the address as soon as the limiter allows.
func (a *address) show(link string, playing bool) {
	a.wanted = "#" + link
	if a.timer != nil {
		a.timer.Stop()
	}
	switch wait := a.limiter.Wait(time.Now(), playing); {
	case a.wanted == a.shown:
	case wait == 0:
		a.write()
	default:
		a.timer = time.AfterFunc(wait, a.write)
	}
}

func (a *address) write() {
	if fragment() != a.shown {
		return // The user has just navigated, and hashchange is on its way.
	}
	a.limiter.Note(time.Now())
	if replaceFragment(a.wanted) == nil {
		a.shown = a.wanted
	}
}

func replaceFragment(fragment string) error { return replaceAfterPath(query() + fragment) }

func replaceAfterPath(rest string) error {
	page := location.Get("protocol").String() + "//" + location.Get("host").String() + location.Get("pathname").String()
	return try(func() { window.Get("history").Call("replaceState", "seen", "", page+rest) })
}
