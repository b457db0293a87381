//go:build js

// Worker is the WebAssembly that does the pool's jobs. It has no go-app in it.
// Where a Web Worker cannot start, the page runs it instead.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"syscall/js"
	"time"

	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/app/judge/output"
	"github.com/nqueens/nqueens/solver/count"
	"github.com/nqueens/nqueens/solver/trace"
	"github.com/nqueens/nqueens/web/eventloop"
	"github.com/nqueens/nqueens/web/pool"
)

type order struct {
	ctx        context.Context
	job        pool.Job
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
		next := order{attachment: message.Index(1)}
		if err := json.Unmarshal([]byte(message.Index(0).String()), &next.job); err != nil {
			panic(err)
		}
		next.ctx, cancel = context.WithCancel(context.Background())
		latest <- next
		return nil
	}))
	for o := range latest {
		switch o.job.Kind {
		case pool.Quit:
			port.Call("close")
			return
		case pool.Cancel:
		default:
			serve(o)
		}
	}
}

func serve(o order) {
	ctx := &beating{eventloop.Yielding(o.ctx), time.Now()}
	answer, err := do(ctx, o)
	if answer.ID = o.job.ID; err != nil {
		answer.Error = err.Error()
	}
	post(answer)
}

func post(answer pool.Answer) {
	encoded, _ := json.Marshal(answer) // It holds plain data.
	port.Call("postMessage", string(encoded))
}

// beating is a context that tells the pool, as work consults it, that work goes on.
type beating struct {
	context.Context
	last time.Time
}

func (b *beating) Err() error {
	if time.Since(b.last) > pool.Beat {
		post(pool.Answer{})
		b.last = time.Now()
	}
	return b.Context.Err()
}

// counters keeps the tables of the latest board for its next shard.
var counters map[int]*count.Counter

func do(ctx context.Context, o order) (answer pool.Answer, err error) {
	switch job := o.job; job.Kind {
	case pool.Shard:
		if counters[job.N] == nil {
			counter, err := count.New(job.N)
			if err != nil {
				return answer, err
			}
			counters = map[int]*count.Counter{job.N: counter}
		}
		answer.Count, err = counters[job.N].Shard(ctx, job.Part, job.Parts)
	case pool.Classes:
		answer.Count, err = count.Classes(ctx, job.N, job.All)
	case pool.Survey:
		answer.Survey, err = trace.Survey(ctx, job.N, job.Part, job.Parts)
	case pool.Judge:
		var text []byte
		if text, err = eventloop.ReadBlob(o.attachment); err == nil {
			answer.Verdict, err = output.Judge(ctx, text, job.Options)
		}
	case pool.Leg:
		answer.Leg, err = compute.Here{}.RunLeg(ctx, job.Leg)
	case pool.Work:
		answer.Work, err = compute.Here{}.MeasureWork(ctx, job.N)
	case pool.Repair:
		answer.Outcome, err = compute.Here{}.RepairLarge(ctx, job.N, job.Seed, func(progress compute.Progress) {
			post(pool.Answer{ID: job.ID, Progress: &progress})
		})
	default:
		err = fmt.Errorf("unknown job %q", job.Kind)
	}
	return answer, err
}
