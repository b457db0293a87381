//go:build js

package main

import (
	"context"
	"encoding/json"
	"syscall/js"

	"github.com/nqueens/nqueens/web/eventloop"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
	location  = window.Get("location")
	root      = document.Get("documentElement")
	// loader is what loader.js hands over.
	loader = window.Get("nqueens")
)

func callback(handle func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any { handle(args); return nil })
}

func listen(target js.Value, event string, handle func(js.Value)) {
	target.Call("addEventListener", event, callback(func(args []js.Value) { handle(args[0]) }))
}

// observe makes an observer of the named kind, and handles its latest entry.
func observe(kind string, target js.Value, handle func(entry js.Value)) {
	window.Get(kind).New(callback(func(args []js.Value) { handle(args[0].Call("at", -1)) })).Call("observe", target)
}

func matches(mediaQuery string) bool {
	return window.Call("matchMedia", mediaQuery).Get("matches").Bool()
}

// next blocks the goroutine until an event happens, and returns it.
func next(target js.Value, event string) js.Value {
	happened := make(chan js.Value, 1)
	listener := callback(func(args []js.Value) { happened <- args[0] })
	defer listener.Release()
	target.Call("addEventListener", event, listener, map[string]any{"once": true})
	return <-happened
}

func decode(value js.Value, into any) error {
	var encoded string
	if err := try(func() { encoded = window.Get("JSON").Call("stringify", value).String() }); err != nil {
		return err
	}
	return json.Unmarshal([]byte(encoded), into)
}

// signalOf returns an AbortSignal that follows a context until it is released.
func signalOf(ctx context.Context) (signal js.Value, release func() bool) {
	stopper := window.Get("AbortController").New()
	return stopper.Get("signal"), context.AfterFunc(ctx, func() { stopper.Call("abort") })
}

// setData sets a data attribute of the root element, and reports whether it changed.
func setData(name, value string) bool {
	data := root.Get("dataset")
	changed := data.Get(name).String() != value
	if changed {
		data.Set(name, value)
	}
	return changed
}

// try returns the exception that a call into JavaScript throws.
func try(call func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		case *js.ValueError: // The browser lacks the feature.
			err = thrown
		default:
			panic(thrown)
		}
	}()
	call()
	return nil
}

// await waits for the promise that start returns. Throwing counts as rejecting.
func await(start func() js.Value) (value js.Value, err error) {
	if thrown := try(func() { value, err = eventloop.Await(start()) }); thrown != nil {
		return js.Undefined(), thrown
	}
	return value, err
}
