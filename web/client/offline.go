//go:build js

package main

import (
	"context"
	"syscall/js"

	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/language"
)

// This file is the page's side of the service worker, and of installing.

func serviceWorkers() js.Value { return navigator.Get("serviceWorker") }

// keepOffline registers the service worker, and reports on it from then on. An
// insecure origin or a private window has none, and the app then says nothing.
func (b *browser) keepOffline() {
	go b.reportPersistent("persisted")
	if root.Call("hasAttribute", "data-lacks").Bool() {
		return // A copy for figures has no service worker.
	}
	// An installed app may stay open for weeks, and browsers look for an update only on a navigation.
	lookAgain := make(chan struct{}, 1)
	look := func(js.Value) {
		if !document.Get("hidden").Bool() && len(lookAgain) == 0 {
			lookAgain <- struct{}{}
		}
	}
	listen(document, "visibilitychange", look)
	listen(window, "online", look)

	for !b.register() {
		<-lookAgain
	}
	listen(window, "nqueens-stored", func(js.Value) { go b.reportStored() })
	for {
		go b.reportStored()
		<-lookAgain
		go await(func() js.Value { return b.registration.Call("update") })
	}
}

// register waits until a service worker is active, or its first install has failed.
func (b *browser) register() (active bool) {
	registration, err := await(func() js.Value { return serviceWorkers().Call("register", "sw.js") })
	if err != nil || !registration.Truthy() {
		return false
	}
	b.registration = registration
	b.watchUpdates()
	for _, stage := range []string{"active", "waiting", "installing"} {
		if worker := registration.Get(stage); worker.Truthy() {
			return reaches(worker, "activated")
		}
	}
	return false
}

// watchUpdates offers each newer release once it is stored.
func (b *browser) watchUpdates() {
	watch := func(worker js.Value) {
		if worker.Truthy() && b.registration.Get("active").Truthy() {
			go func() {
				if reaches(worker, "installed") {
					b.send(lesson.OfferUpdate(true))
				}
			}()
		}
	}
	watch(b.registration.Get("waiting"))
	watch(b.registration.Get("installing"))
	listen(b.registration, "updatefound", func(js.Value) { watch(b.registration.Get("installing")) })
}

// reportStored passes on the service worker's answer, unless it has been asked again meanwhile.
func (b *browser) reportStored() {
	b.storedAsked++
	question := b.storedAsked
	if stored := askStored(); question == b.storedAsked {
		b.send(stored)
		b.reportAtHand() // Another tab may have stored a language.
	}
}

// askStored asks the service worker which files it holds. It may have unregistered, or the disk may be full.
func askStored() lesson.Stored {
	current, err := await(func() js.Value { return serviceWorkers().Call("getRegistration") })
	if err != nil || !current.Truthy() || !current.Get("active").Truthy() {
		return lesson.Stored{}
	}
	channel := window.Get("MessageChannel").New()
	channel.Get("port1").Call("start")
	current.Get("active").Call("postMessage", "started", []any{channel.Get("port2")})
	answer := next(channel.Get("port1"), "message").Get("data")
	var stored lesson.Stored
	stored.App = decode(answer, &stored) == nil // The answer is false if the app is not stored.
	return stored
}

func (b *browser) KeepOffline(ctx context.Context, in language.Language, progress func(float64)) (lesson.Stored, error) {
	tell := callback(func(args []js.Value) { progress(args[0].Float()) })
	defer tell.Release()
	signal, release := signalOf(ctx)
	defer release()
	_, err := b.callCode("keepOffline", string(in), signal, tell)
	return askStored(), err
}

func (b *browser) Persist() bool { return b.reportPersistent("persist") }

// reportPersistent sends the answer of navigator.storage.persist or persisted. An insecure origin has neither.
func (b *browser) reportPersistent(method string) bool {
	storage := navigator.Get("storage")
	answer, err := await(func() js.Value { return storage.Get(method).Call("call", storage) })
	agreed := err == nil && answer.Truthy()
	b.send(lesson.Persistent(agreed))
	return agreed
}

// reaches waits until a service worker is in a state or past it, and reports
// false if it is thrown away first.
func reaches(worker js.Value, state string) bool {
	order := map[string]int{"installing": 1, "installed": 2, "activating": 3, "activated": 4, "redundant": 5}
	for order[worker.Get("state").String()] < order[state] {
		next(worker, "statechange")
	}
	return worker.Get("state").String() != "redundant"
}

// ReloadWithUpdate lets the waiting release take over, unless another tab has, and reloads.
func (b *browser) ReloadWithUpdate(link string) {
	if waiting := b.registration.Get("waiting"); waiting.Truthy() {
		waiting.Call("postMessage", "take over")
		reaches(waiting, "activated")
	}
	_ = replaceFragment("#" + link)
	location.Call("reload")
}

// watchInstall passes on the browser's offer, which the loader keeps in case it comes early.
func (b *browser) watchInstall() {
	if loader.Get("installOffer").Truthy() {
		b.send(lesson.Installable(true))
	}
	listen(window, "beforeinstallprompt", func(js.Value) { b.send(lesson.Installable(true)) })
	listen(window, "appinstalled", func(js.Value) { b.send(lesson.Installable(false)) })
}

func (*browser) Install() {
	_, _ = await(func() js.Value { return loader.Get("installOffer").Call("prompt") })
}
