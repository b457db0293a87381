//go:build js

package main

import (
	"strconv"
	"syscall/js"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/lesson"
)

// standalone is the host of the full app, which owns its address and its storage.
type standalone struct {
	browser
	address     address
	storage     *store.Client
	firstWrites []store.Write
}

func (h *standalone) Start(send func(task.Action)) {
	h.start(send)
	h.watchInstall()
	h.write(h.firstWrites)
	// A page that Back restores has missed any storage events, so pageshow catches up.
	listen(window, "storage", h.followOtherTabs)
	listen(window, "pageshow", h.followOtherTabs)
	listen(window, "hashchange", h.openAddress)
	if fragment() != "" { // It has changed since the page took it.
		h.openAddress(js.Null())
	}
}

func (h *standalone) openAddress(js.Value) {
	link, revisited := h.address.navigated()
	if revisited {
		h.send(lesson.Revisit(link))
	} else {
		h.send(lesson.Open(link))
	}
}

func (h *standalone) followOtherTabs(js.Value) {
	for _, value := range h.storage.News() {
		h.send(value)
	}
}

func (h *standalone) write(writes []store.Write) {
	for _, status := range h.storage.Write(writes) {
		h.send(status)
	}
}

func (h *standalone) Changed(_, after *lesson.State) {
	h.write(after.Effects.Writes)
	h.address.show(after.Link(), after.Timeline().Playback().Playing())
}

func (h *standalone) Drawn(s *lesson.State) {
	h.collectWhenIdle()
	setData("theme", string(s.Theme))
	setData("present", strconv.FormatBool(s.Present))
	if hideLoader() {
		go h.keepOffline()
	}
}
