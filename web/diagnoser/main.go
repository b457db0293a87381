//go:build js

// Diagnoser is the WebAssembly that judges a learner's program and explains its
// run. It is downloaded on first use, and runs in a sandbox's worker.
//
// It answers each message with a tag and some bytes. The first message is a [recording.Order]. The tag R asks for a
// run, and the next message is the recorder's response. The tag V brings a verdict whose line is still to be
// found, and any message lets the search go on. The tag D ends the exchange with the result.
package main

import (
	"encoding/json"
	"syscall/js"

	"github.com/nqueens/nqueens/app/judge/program"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
)

// A message is something from the page, with the function that answers it.
type message struct{ data, answer js.Value }

func (m message) reply(tag byte, body []byte) {
	bytes := js.Global().Get("Uint8Array").New(1 + len(body))
	bytes.SetIndex(0, tag)
	js.CopyBytesToJS(bytes.Call("subarray", 1), body)
	m.answer.Invoke(bytes)
}

const wantsRun, hasVerdict, done = 'R', 'V', 'D'

func main() {
	messages := make(chan message, 1)
	js.Global().Set("nqueensDiagnose", js.FuncOf(func(_ js.Value, args []js.Value) any {
		messages <- message{args[0], args[1]}
		return nil
	}))
	for latest := range messages {
		var order recording.Order
		err := json.Unmarshal([]byte(latest.data.String()), &order)
		if err != nil {
			panic(err) // The page of the same build wrote it.
		}
		sandbox := func(_ language.Language, request string) ([]byte, error) {
			latest.reply(wantsRun, []byte(request))
			latest = <-messages
			response := make([]byte, latest.data.Length())
			js.CopyBytesToGo(response, latest.data)
			return response, nil
		}
		early := func(verdict recording.Report) {
			latest.reply(hasVerdict, recording.Result{Report: verdict}.Encode())
			latest = <-messages
		}
		result, err := program.Diagnose(order.Source, order.Choices, sandbox, early)
		if err != nil {
			panic(err) // The sandbox above never returns an error: if a run fails, the page removes this worker.
		}
		latest.reply(done, result.Encode())
	}
}
