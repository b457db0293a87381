//go:build js

package main

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/web/jobs"
	"github.com/nqueens/nqueens/web/pool"
)

func newPool() jobs.Pool {
	cores := 1
	if reported := navigator.Get("hardwareConcurrency"); reported.Truthy() {
		cores = reported.Int()
	}
	return jobs.Pool{Pool: pool.New(cores, launch)}
}

// A port is what workers.js gives for a worker.
type port struct {
	worker   js.Value
	receiver js.Func
}

func launch(onPage bool, receive func(string)) (pool.Port, error) {
	program, err := await(func() js.Value { return loader.Call("workerProgram") })
	if err != nil {
		return nil, pool.ErrDownload
	}
	receiver := callback(func(args []js.Value) { receive(args[0].String()) })
	worker, err := await(func() js.Value { return loader.Call("startWorker", program, onPage, receiver) })
	if err != nil {
		receiver.Release()
		return nil, err
	}
	return port{worker, receiver}, nil
}

func (p port) Post(message string, attachment any) {
	p.worker.Call("post", message, blobPart(attachment))
}

// blobPart makes a value fit for a Blob. One that came from an event has go-app's wrapper on it.
func blobPart(value any) any {
	switch value := value.(type) {
	case app.Value:
		return app.JSValue(value)
	case []byte:
		array := window.Get("Uint8Array").New(len(value))
		js.CopyBytesToJS(array, value)
		return array
	}
	return value
}

func (p port) Stop() {
	p.worker.Call("stop")
	p.receiver.Release()
}
