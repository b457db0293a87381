//go:build js

package main

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"

	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/model/language"
)

// This file is the page's side of static/code, which edits and runs a learner's program.

func loadEditor() error {
	if !loader.Get("loadEditor").Truthy() {
		return runner.NotBuilt
	}
	_, err := await(func() js.Value { return loader.Call("loadEditor") })
	return failureOf(err)
}

func (b *browser) LoadEditor() error {
	defer b.reportAtHand()
	return loadEditor()
}

// callCode waits for one of the functions in static/code/main.js, any of which may download a language.
func (b *browser) callCode(name string, args ...any) (js.Value, error) {
	if err := loadEditor(); err != nil {
		return js.Undefined(), err
	}
	defer b.reportAtHand()
	value, err := await(func() js.Value { return loader.Get("code").Call(name, args...) })
	return value, failureOf(err)
}

// reportAtHand does nothing until the editor has loaded.
func (b *browser) reportAtHand() {
	if !loader.Get("code").Truthy() {
		return
	}
	var atHand yourcode.AtHand
	answer, err := await(func() js.Value { return loader.Get("code").Call("atHand") })
	if err == nil && decode(answer, &atHand) == nil {
		b.send(atHand)
	}
}

// failureOf reads a script's error, whose message is the kind of failure.
func failureOf(err error) error {
	var thrown js.Error
	if !errors.As(err, &thrown) {
		return err
	}
	failure := runner.Failure{Kind: thrown.Get("message").String()}
	if cause := thrown.Get("cause"); cause.Type() == js.TypeString {
		failure.Detail = cause.String()
	}
	return failure
}

func (b *browser) WarmUp(in language.Language) {
	_, _ = b.callCode("warmUp", string(in)) // A run reports what cannot start.
}

func (b *browser) RunProgram(ctx context.Context, lane runner.Lane, order recording.Order, progress func(runner.Progress)) ([]byte, error) {
	tell := callback(func(args []js.Value) {
		now := runner.Progress{Stage: args[0].String(), Fraction: args[1].Float()}
		if len(args) > 2 {
			if early, err := recording.Decode(bytesOf(args[2])); err == nil {
				now.Verdict = &early.Report
			}
		}
		progress(now)
	})
	defer tell.Release()
	signal, release := signalOf(ctx)
	defer release()

	encoded, _ := json.Marshal(order) // It holds plain data.
	answer, err := b.callCode("runProgram", int(lane), string(order.Choices.Language), string(encoded), signal, tell)
	if err != nil {
		return nil, err
	}
	return bytesOf(answer), nil
}

// CloseLane has nothing to do until a program has been run.
func (*browser) CloseLane(lane runner.Lane) {
	if code := loader.Get("code"); code.Truthy() {
		code.Call("closeLane", int(lane))
	}
}

func (b *browser) ReadClass(ctx context.Context, items any) ([]*class.Submission, error) {
	joined, err := b.callCode("joinFiles", blobPart(items), class.MostFiles)
	if err != nil {
		return nil, err
	}
	var files []class.File
	_ = decode(joined.Get("files"), &files) // Our own script wrote it.
	return b.ReadHandin(ctx, files, joined.Get("content"))
}

func bytesOf(array js.Value) []byte {
	bytes := make([]byte, array.Length())
	js.CopyBytesToGo(bytes, array)
	return bytes
}
