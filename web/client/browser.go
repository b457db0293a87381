//go:build js

package main

import (
	"context"
	"math/rand/v2"
	"runtime"
	"syscall/js"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/web/eventloop"
	"github.com/nqueens/nqueens/web/jobs"
)

// browser is the lesson.Env that the app and the widget share.
type browser struct {
	jobs.Pool
	send         func(task.Action)
	registration js.Value // the service worker's
	storedAsked  int      // how often the service worker has been asked what is stored
	collection   *time.Timer
	frames       int // drawn since the last collection
}

func (b *browser) start(send func(task.Action)) {
	b.Pool, b.send = newPool(), send
	send(task.Seed(rand.Uint64()))
	send(share.SetHome(window.Get("URL").New(".", location.Get("href")).Get("href").String()))
}

func (*browser) TakeTurns(ctx context.Context) context.Context { return eventloop.Yielding(ctx) }

// idleAfter is shorter than the time between two presses of a key.
const idleAfter = 100 * time.Millisecond

// framesPerCollection make a little less garbage than would start a collection by itself.
const framesPerCollection = 12

// collectWhenIdle collects garbage in a pause. Otherwise a step now and then would
// wait for a collection, which takes a third of a frame.
func (b *browser) collectWhenIdle() {
	if b.collection != nil {
		b.collection.Stop()
	}
	b.frames++
	if b.frames >= framesPerCollection {
		b.collection = time.AfterFunc(idleAfter, func() {
			b.frames = 0
			runtime.GC()
		})
	}
}

// hideLoader takes the loader's message away, and reports whether it was still there.
func hideLoader() bool {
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
	onFrame := callback(func([]js.Value) { close(frame) })
	defer onFrame.Release()
	request := window.Call("requestAnimationFrame", onFrame)
	select {
	case <-ctx.Done():
		window.Call("cancelAnimationFrame", request)
	case <-frame:
	}
	return ctx.Err()
}

// ReadFile returns the bytes of a file that was chosen or dropped, or of a text.
func (*browser) ReadFile(content any) ([]byte, error) {
	return eventloop.ReadBlob(window.Get("Blob").New([]any{blobPart(content)}))
}
