//go:build js

package main

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"

	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
)

// This file is the page's side of static/code, which edits and runs a learner's program.

func (*browser) LoadEditor() error {
	if !loader.Get("loadEditor").Truthy() {
		return yourcode.Failure{Kind: yourcode.NotBuilt}
	}
	_, err := await(func() js.Value { return loader.Call("loadEditor") })
	return failureOf(err)
}

// callCode waits for one of the functions in static/code/main.js.
func (b *browser) callCode(name string, args ...any) (js.Value, error) {
	if err := b.LoadEditor(); err != nil {
		return js.Undefined(), err
	}
	value, err := await(func() js.Value { return loader.Get("code").Call(name, args...) })
	return value, failureOf(err)
}

// failureOf reads a script's error, whose message is the kind of failure.
func failureOf(err error) error {
	var thrown js.Error
	if !errors.As(err, &thrown) {
		return err
	}
	failure := yourcode.Failure{Kind: thrown.Get("message").String()}
	if cause := thrown.Get("cause"); cause.Type() == js.TypeString {
		failure.Detail = cause.String()
	}
	return failure
}

func (b *browser) WarmUp(in language.Language) {
	_, _ = b.callCode("warmUp", string(in)) // A run reports what cannot start.
}

func (b *browser) RunProgram(ctx context.Context, order recording.Order, progress func(yourcode.Progress)) ([]byte, error) {
	tell := callback(func(args []js.Value) {
		progress(yourcode.Progress{Stage: args[0].String(), Fraction: args[1].Float()})
	})
	defer tell.Release()
	stopper := window.Get("AbortController").New()
	defer context.AfterFunc(ctx, func() { stopper.Call("abort") })()

	encoded, _ := json.Marshal(order) // It holds plain data.
	answer, err := b.callCode("runProgram", string(order.Choices.Language), string(encoded), stopper.Get("signal"), tell)
	if err != nil {
		return nil, err
	}
	result := make([]byte, answer.Length())
	js.CopyBytesToGo(result, answer)
	return result, nil
}
