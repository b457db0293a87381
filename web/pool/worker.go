package pool

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

// Beat is how often a busy worker says that it is still working.
const Beat = 500 * time.Millisecond

// A browser says nothing when it kills a worker, so silence is the only sign. The silence is
// counted in beats, and not by the clock, so that a laptop's sleep does not make workers look dead.
const (
	deadAfterBeats            = 10
	deadAfterBeatsInLongStage = 600
)

// A worker is the page's handle on one running copy of the workers' program.
type worker struct {
	port      Port
	onPage    bool
	idleTimer *time.Timer

	lastID      int
	awaited     atomic.Pointer[call]
	answers     chan Message
	missedBeats atomic.Int32 // in a row
}

// A call is one request for a job, whatever its types.
type call struct {
	Extras
	id      int
	kind    string
	request any
}

func (w *worker) receive(text string) {
	w.missedBeats.Store(0)
	m, err := Decode(text)
	job := w.awaited.Load()
	isAwaited := job != nil && job.id == m.ID
	switch {
	case err != nil:
	case isAwaited && m.IsProgress:
		job.OnProgress(m.Body)
	case m.Died || isAwaited && w.awaited.CompareAndSwap(job, nil):
		select {
		case w.answers <- m:
		default: // The channel is full of reports of the worker's death, and one is enough.
		}
	}
}

func (w *worker) run(ctx context.Context, c call) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	w.lastID++
	c.id = w.lastID
	w.missedBeats.Store(0)
	w.awaited.Store(&c)
	defer w.awaited.Store(nil)
	w.port.Post(Encode(Message{ID: c.id, Kind: c.kind}, c.request), c.Attachment)
	beats := time.NewTicker(Beat)
	defer beats.Stop()
	for {
		select {
		case a := <-w.answers:
			switch {
			case a.Died:
				return nil, errDied
			case a.ID != c.id: // It answers an earlier job, and arrived just as that was cancelled.
			case a.Error != "":
				return nil, errors.New(a.Error)
			default:
				return a.Body, nil
			}
		case <-beats.C:
			if missed := w.missedBeats.Add(1); missed > deadAfterBeatsInLongStage || missed > deadAfterBeats && !c.HasLongStages {
				return nil, errDied
			}
		case <-ctx.Done():
			w.port.Post("{}", nil)
			return nil, ctx.Err()
		}
	}
}
