//go:build js

// Client is the page's WebAssembly: it wires the app to the browser.
package main

import (
	"github.com/nqueens/nqueens/app"
	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/listing"
)

func main() {
	colours := func(id listing.ID) string { return window.Call("goappGetenv", id.String()).String() }
	link := takeFragment()
	if root.Call("hasAttribute", "data-widget").Bool() {
		app.Run(lesson.NewWidget(link, matches("(prefers-reduced-motion: reduce)")), colours, &frame{link: link})
		return
	}
	storage, stored := store.Open(webStorage{})
	state := lesson.New()
	state = lesson.Update(state, lesson.Visit{Stored: stored, Link: link, Revisited: cameFromHistory()})
	app.Run(state, colours, &standalone{storage: storage, firstWrites: state.Effects.Writes})
}
