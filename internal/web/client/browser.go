//go:build js

package main

import (
	"context"
	"math/rand/v2"
	"syscall/js"
	"time"

	"github.com/nqueens/nqueens/internal/app/lesson"
	"github.com/nqueens/nqueens/internal/web/pool"
	"github.com/nqueens/nqueens/internal/web/turn"
)

// browser is what the app and the widget have in common as hosts: a lesson.Env.
type browser struct {
	*pool.Pool
	send         func(lesson.Action)
	registration js.Value // the service worker's
}

func (b *browser) start(send func(lesson.Action)) {
	b.Pool, b.send = newPool(), send
	send(lesson.Seed(rand.Uint64()))
}

func (*browser) TakeTurns(ctx context.Context) context.Context { return turn.Taking(ctx) }

// reveal takes the loader's message away, and reports whether it was still there.
func reveal() bool {
	first := setData("state", "ready")
	if first {
		document.Call("getElementById", "loader").Set("hidden", true)
	}
	return first
}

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
