//go:build js

// Package eventloop lets long work share a JavaScript thread. Go's WebAssembly has no
// preemption, so a busy goroutine would freeze its page.
package eventloop

import (
	"context"
	"errors"
	"io"
	"sync"
	"syscall/js"
	"time"
)

// slice is how long work may run before it yields, which leaves half of a frame for drawing.
const slice = 8 * time.Millisecond

// Yielding returns a context whose Err gives the event loop a turn whenever a
// slice of time has passed. Work that can be cancelled already calls Err often,
// so it needs to know nothing of browsers.
func Yielding(ctx context.Context) context.Context { return Every(ctx, slice, yield) }

// Every returns a context whose Err first calls do, if an interval has passed since it last did.
func Every(ctx context.Context, interval time.Duration, do func()) context.Context {
	return &periodic{ctx, interval, do, time.Now()}
}

type periodic struct {
	context.Context
	interval time.Duration
	do       func()
	last     time.Time
}

func (p *periodic) Err() error {
	if time.Since(p.last) > p.interval {
		p.do()
		p.last = time.Now()
	}
	return p.Context.Err()
}

// Yielding waits for a message and not a timer, since browsers delay a timer by 4 ms, or by a second in a hidden tab.
var (
	waiting []chan struct{}
	port    = sync.OnceValue(func() js.Value {
		channel := js.Global().Get("MessageChannel").New()
		channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
			close(waiting[0])
			waiting = waiting[1:]
			return nil
		}))
		return channel.Get("port2")
	})
)

func yield() {
	resume := make(chan struct{})
	waiting = append(waiting, resume)
	port().Call("postMessage", nil)
	<-resume
}

// Await blocks the goroutine, and not the thread, until a promise has settled.
func Await(promise js.Value) (value js.Value, err error) {
	done := make(chan struct{})
	resolved := js.FuncOf(func(_ js.Value, args []js.Value) any { value = args[0]; close(done); return nil })
	rejected := js.FuncOf(func(_ js.Value, args []js.Value) any { err = js.Error{Value: args[0]}; close(done); return nil })
	defer resolved.Release()
	defer rejected.Release()
	promise.Call("then", resolved, rejected)
	<-done
	return value, err
}

// ReadBlob waits for a Blob's bytes. It fails for a file that has changed since it was chosen.
func ReadBlob(blob js.Value) ([]byte, error) {
	buffer, err := Await(blob.Call("arrayBuffer"))
	if err != nil {
		return nil, errors.New("the file has changed or gone: open it again")
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
	return data, nil
}

// A Blob is an [io.ReaderAt], so that a large file can be read in parts.
type Blob js.Value

func (b Blob) ReadAt(part []byte, offset int64) (int, error) {
	data, err := ReadBlob(js.Value(b).Call("slice", offset, offset+int64(len(part))))
	if err == nil && len(data) < len(part) {
		err = io.EOF
	}
	return copy(part, data), err
}
