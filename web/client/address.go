//go:build js

package main

import (
	"time"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/web/ratelimit"
)

// address keeps the page's fragment equal to the state's link.
type address struct {
	wanted, shown string // with their #
	limiter       ratelimit.Limiter
	timer         *time.Timer
}

func fragment() string { return window.Get("location").Get("hash").String() }

func query() string { return window.Get("location").Get("search").String() }

// takeFragment returns the fragment, and removes it until the first frame. go-app panics
// at one that has a stray %, and scrolls to one that names an element. A link that has
// arrived with ? in place of # is taken likewise.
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
// Forward. Only an entry that this page has seen before has a state.
func (a *address) navigated() (link string, revisited bool) {
	revisited = window.Get("history").Get("state").Truthy()
	a.shown = fragment()
	a.wanted = a.shown
	if !revisited {
		a.write()
	}
	return a.shown, revisited
}

// show writes the link now if it may, or else as soon as it may.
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
	err := replaceFragment(a.wanted)
	if err == nil {
		a.shown = a.wanted
	}
}

func replaceFragment(fragment string) error { return replaceAfterPath(query() + fragment) }

func replaceAfterPath(rest string) error {
	location := window.Get("location")
	page := location.Get("protocol").String() + "//" + location.Get("host").String() + location.Get("pathname").String()
	return try(func() { window.Get("history").Call("replaceState", "seen", "", page+rest) })
}
