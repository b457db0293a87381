//go:build js

package main

import (
	"context"
	"syscall/js"
	"time"
)

// This file is the browser as a lesson.Env.

func (*browser) NextFrame(ctx context.Context, delay time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(delay):
	}
	frame := make(chan struct{})
	callback := js.FuncOf(func(js.Value, []js.Value) any { close(frame); return nil })
	defer callback.Release()
	request := window.Call("requestAnimationFrame", callback)
	select {
	case <-ctx.Done():
		window.Call("cancelAnimationFrame", request)
	case <-frame:
	}
	return ctx.Err()
}

func (*browser) Copy(text string) error {
	_, err := await(func() js.Value { return window.Get("navigator").Get("clipboard").Call("writeText", text) })
	return err
}
