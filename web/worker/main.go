//go:build js

// Worker is the WebAssembly that does the pool's jobs. It has no go-app in it.
// Where a Web Worker cannot start, the page runs it instead.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"syscall/js"
	"time"

	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/feature/grading/export"
	"github.com/nqueens/nqueens/app/feature/grading/handin"
	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/output"
	"github.com/nqueens/nqueens/app/share/pack"
	"github.com/nqueens/nqueens/solver/count"
	"github.com/nqueens/nqueens/solver/trace"
	"github.com/nqueens/nqueens/web/eventloop"
	"github.com/nqueens/nqueens/web/jobs"
	"github.com/nqueens/nqueens/web/pool"
)

// An order is a message from the pool.
type order struct {
	pool.Message
	ctx        context.Context
	attachment js.Value
}

var port = js.Global().Get("nqueensPort")

func main() {
	latest, cancel := make(chan order, 1), func() {}
	port.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		cancel()
		select {
		case <-latest:
		default:
		}
		message := args[0].Get("data")
		m, err := pool.Decode(message.Index(0).String())
		if err != nil {
			panic(err)
		}
		var ctx context.Context
		ctx, cancel = context.WithCancel(context.Background())
		latest <- order{m, ctx, message.Index(1)}
		return nil
	}))
	for o := range latest {
		if o.Kind == pool.Quit {
			port.Call("close")
			return
		}
		o.ctx = eventloop.Every(eventloop.Yielding(o.ctx), pool.Beat, func() { post(pool.Message{}, nil) })
		o.do()
	}
}

func (o order) do() {
	serve(o, jobs.Shard, countShard)
	serve(o, jobs.Classes, func(ctx context.Context, r jobs.Total) (uint64, error) { return count.Classes(ctx, r.N, r.All) })
	serve(o, jobs.Survey, func(ctx context.Context, r jobs.Part) ([]byte, error) { return trace.Survey(ctx, r.N, r.Part, r.Parts) })
	serve(o, jobs.Judge, o.judge)
	serve(o, jobs.Leg, compute.Here{}.RunLeg)
	serve(o, jobs.Work, compute.Here{}.MeasureWork)
	serve(o, jobs.Repair, o.repair)
	serve(o, jobs.Pack, o.pack)
	serve(o, jobs.Handin, func(_ context.Context, files []class.File) ([]*class.Submission, error) {
		return handin.Read(files, eventloop.Blob(o.attachment))
	})
	serve(o, jobs.Marks, func(_ context.Context, sheet class.Sheet) ([]byte, error) { return export.Marks(sheet), nil })
	serve(o, jobs.Feedback, func(_ context.Context, sheet class.Sheet) ([]byte, error) { return export.Feedback(sheet), nil })
}

// serve does nothing if the order is for another job.
func serve[Request, Answer any](o order, job pool.Job[Request, Answer], do func(context.Context, Request) (Answer, error)) {
	if o.Kind != string(job) {
		return
	}
	var request Request
	if err := json.Unmarshal(o.Body, &request); err != nil {
		panic(err)
	}
	if answer, err := do(o.ctx, request); err != nil {
		post(pool.Message{ID: o.ID, Error: err.Error()}, nil)
	} else {
		post(pool.Message{ID: o.ID}, answer)
	}
}

func post(m pool.Message, body any) { port.Call("postMessage", pool.Encode(m, body)) }

// counters keeps the tables of the latest board for its next shard.
var counters map[int]*count.Counter

func countShard(ctx context.Context, r jobs.Part) (uint64, error) {
	if counters[r.N] == nil {
		counter, err := count.New(r.N)
		if err != nil {
			return 0, err
		}
		counters = map[int]*count.Counter{r.N: counter}
	}
	return counters[r.N].Shard(ctx, r.Part, r.Parts)
}

func (o order) judge(ctx context.Context, options judge.Options) (judge.Verdict, error) {
	text, err := eventloop.ReadBlob(o.attachment)
	if err != nil {
		return judge.Verdict{}, err
	}
	return output.Judge(ctx, text, options)
}

func (o order) repair(ctx context.Context, r jobs.Seeded) (compute.Ending, error) {
	return compute.Here{}.RepairLarge(ctx, r.N, r.Seed, func(progress compute.Progress) {
		post(pool.Message{ID: o.ID, IsProgress: true}, progress)
	})
}

func (o order) pack(ctx context.Context, r jobs.Pictures) (jobs.Piece, error) {
	var file bytes.Buffer
	var offset int64
	read := func(step int) ([]byte, error) {
		post(pool.Message{ID: o.ID, IsProgress: true}, jobs.Piece{Before: step, Bytes: file.Next(file.Len())})
		picture := make([]byte, r.Bytes[step])
		length, err := eventloop.Blob(o.attachment).ReadAt(picture, offset)
		offset += int64(length)
		return picture, err
	}
	var err error
	if r.Times != nil {
		err = pack.GIF(ctx, &file, r.Times, read)
	} else {
		err = pack.Zip(ctx, &file, r.Names, time.Now(), read)
	}
	return jobs.Piece{Before: len(r.Bytes), Bytes: file.Bytes()}, err
}
