//go:build js

// Client is the page's WebAssembly: it wires the app to the browser.
package main

import (
	"github.com/nqueens/nqueens/app"
	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/lesson"
)

func main() {
	link := takeFragment()
	if root.Call("hasAttribute", "data-widget").Bool() {
		app.Run(lesson.NewWidget(link, matches("(prefers-reduced-motion: reduce)")), &frame{link: link})
		return
	}
	storage, stored := store.Open(webStorage{})
	state := lesson.New()
	state = lesson.Update(state, lesson.Visit{Stored: stored, Link: link, Revisited: cameFromHistory()})
	app.Run(state, &standalone{storage: storage, firstWrites: state.Effects.Writes})
}
