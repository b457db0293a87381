//go:build js

package main

import (
	"encoding/json"
	"math"
	"reflect"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/share"
)

// frame is the host of a widget. It stores nothing, leaves the address as it
// found it, and talks to embed.js if that is what made the iframe.
type frame struct {
	browser
	link      string
	look      look
	lastLook  hostMessage
	events    []task.Event
	heights   layout.Heights
	boardSize int
}

// A hostMessage is a message from embed.js. Pages may cache that script, so its messages
// and reports only ever gain fields.
type hostMessage struct {
	Method   string `json:"nqueens"`
	ID       int
	Link     string
	Step     float64
	Cancels  bool
	X, Y     float64
	Source   *string
	Scheme   lesson.Theme
	Colours  map[string]string
	Captions []lesson.StepCaption
}

func inFrame() bool { return !window.Get("parent").Equal(window) }

func (f *frame) Start(send func(task.Action)) {
	f.start(send)
	listen(window, "hashchange", func(js.Value) { send(lesson.Open(fragment())) })
	listen(window, "message", f.receive)
	listen(window, "resize", func(js.Value) { f.fillPlainFrame() })
	listen(window, "keydown", func(event js.Value) {
		if event.Get("key").String() == "Escape" {
			report(map[string]any{"nqueens": "escape"})
		}
	})
	observe("IntersectionObserver", root, func(entry js.Value) { send(lesson.OnScreen(entry.Get("isIntersecting").Bool())) })
	report(map[string]any{"nqueens": "started"})
}

// readMessage returns a message if it is from the host, and has the right shape.
func readMessage(event js.Value) (message hostMessage, ok bool) {
	if !event.Get("source").Equal(window.Get("parent")) {
		return message, false
	}
	err := decode(event.Get("data"), &message)
	return message, err == nil
}

func (f *frame) receive(event js.Value) {
	message, ok := readMessage(event)
	switch {
	case !ok:
	case message.Method == "look" && !reflect.DeepEqual(message, f.lastLook): // A host may change an attribute at each scroll.
		f.lastLook = message
		f.look.takeFromHost(message)
		f.send(lesson.HostColours(f.look.measured))
		f.send(lesson.Narrate{Link: message.Link, Captions: message.Captions})
	case message.Method == "press":
		f.press(message.X, message.Y)
	case message.action() != nil:
		f.send(lesson.Call{ID: message.ID, Action: message.action()})
	}
}

// action returns what one of the element's methods or attributes asks for, or nil.
func (m hostMessage) action() task.Action {
	const farthest = 1 << 62
	var pause task.Action = timeline.Play(false)
	if m.Cancels {
		pause = timeline.CancelJump // It also stops playing.
	}
	return map[string]task.Action{
		"open": lesson.Open(m.Link), "restyle": lesson.Restyle(m.Link),
		"play": timeline.Play(true), "forward": timeline.Forward, "back": timeline.Back,
		"pause": pause,
		"run":   yourcode.RunForHost{Source: m.Source, Call: m.ID},
		"seek":  timeline.ToStep(min(max(math.Round(m.Step), 0), farthest)),
	}[m.Method]
}

// keepRoom gives the widget the heights that its host page has reserved for it.
func (f *frame) keepRoom(figure share.Subject) {
	if heights := figure.Heights(); heights != f.heights {
		f.heights = heights
		root.Get("style").Call("setProperty", "--caption-height", strconv.Itoa(figure.Arrangement().Caption)+"px")
		root.Get("style").Call("setProperty", "--narrow-height", strconv.Itoa(heights.Narrow)+"px")
		root.Get("style").Call("setProperty", "--wide-height", strconv.Itoa(heights.Wide)+"px")
		f.fillPlainFrame()
	}
}

// fillPlainFrame keeps the panes in one column in a plain iframe that is tall enough. Such a frame cannot resize itself,
// so it is given the height that a phone needs, and panes side by side would leave half of it empty.
func (f *frame) fillPlainFrame() {
	sizesItself := strings.HasPrefix(window.Get("name").String(), "n-queens")
	tall := inFrame() && !sizesItself && window.Get("innerHeight").Int() >= f.heights.Narrow
	root.Call("toggleAttribute", "data-tall", tall)
}

func (f *frame) Changed(before, after *lesson.State) {
	f.events = append(f.events, lesson.Events(before, after)...)
}

func (f *frame) Drawn(s *lesson.State) {
	f.collectWhenIdle()
	f.look.theme, f.look.linked = s.Theme, s.Share.Colours
	f.look.show()
	f.boardSize = s.Search.N()
	f.keepRoom(s.Subject())
	if hideLoader() {
		_ = replaceFragment(f.link)
		body := document.Get("body")
		observe("ResizeObserver", body, func(js.Value) {
			report(map[string]any{"nqueens": "size", "height": body.Call("getBoundingClientRect").Get("height").Float()})
		})
	}
	status := map[string]any{"nqueens": "drawn", "state": s.ElementState(), "link": s.Link(), "events": f.events}
	if !s.AwaitsJump() {
		status["answered"] = s.Widget.Call
	}
	f.events = nil
	report(status)
}

// report tells embed.js something. None of it is secret, and the host's origin is unknown.
func report(message map[string]any) {
	encoded, _ := json.Marshal(message) // It holds plain data.
	loader.Call("tell", window.Get("JSON").Call("parse", string(encoded)))
}
