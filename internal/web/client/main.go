//go:build js

// Client is the page's WebAssembly: it wires the app to the browser.
package main

import (
	"context"
	"syscall/js"

	"github.com/nqueens/nqueens/internal/app"
	"github.com/nqueens/nqueens/internal/app/lesson"
	"github.com/nqueens/nqueens/internal/app/listing"
	"github.com/nqueens/nqueens/internal/web/turn"
)

func main() {
	b := &browser{}
	roomy := window.Call("matchMedia", "(width >= 64rem)").Get("matches").Bool()
	prefs := lesson.ReadPrefs(load(prefsKey), lesson.DefaultPrefs(roomy))
	state := lesson.Update(lesson.New(prefs), lesson.Open(b.address.take()))
	app.Run(state, func(id listing.ID) string { return env(id.String()) }, b)
}

// browser is the app's host.
type browser struct {
	send         func(lesson.Action)
	address      address
	registration js.Value // the service worker's
}

func (b *browser) Start(send func(lesson.Action)) {
	b.send = send
	b.watchInstall()
	listen(window, "hashchange", func(js.Value) { send(lesson.Open(b.address.navigated())) })
}

func (b *browser) Changed(before, after *lesson.State) {
	if !after.Prefs.Equal(before.Prefs) {
		store(prefsKey, after.Prefs.Stored())
	}
	b.address.show(after.Link(), after.Walk.Playing())
}

func (b *browser) Drawn(s *lesson.State) {
	setData("theme", string(s.Theme))
	if setData("state", "ready") {
		document.Call("getElementById", "loader").Set("hidden", true)
		b.address.show(s.Link(), false)
		go b.keepOffline()
	}
}

func (*browser) Share(ctx context.Context) context.Context { return turn.Taking(ctx) }
