// Package pool hands jobs to workers, one job to a worker at a time. It knows none of the jobs.
package pool

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A Launcher starts a worker: on a thread of its own, or on the page. The
// worker's messages go to receive, which does not block.
type Launcher func(onPage bool, receive func(message string)) (Port, error)

type Port interface {
	Post(message string, attachment any)
	Stop()
}

// A Pool starts workers as jobs need them, and stops them when they are idle.
type Pool struct {
	launch   Launcher
	jobSlots chan struct{} // holds one value for each job under way
	pageSlot chan struct{} // the same for the page, which takes one at a time

	pageOnly, threadHasStarted atomic.Bool

	mutex sync.Mutex // guards idle
	idle  []*worker
}

// idleTimeout is long enough that a worker keeps its counting tables through a short pause.
const idleTimeout = 20 * time.Second

// New returns a pool of the given size, with no worker started yet.
func New(size int, launch Launcher) *Pool {
	return &Pool{launch: launch, jobSlots: make(chan struct{}, size), pageSlot: make(chan struct{}, 1)}
}

// Workers returns how many jobs are worth asking for at once.
func (p *Pool) Workers() int {
	if p.pageOnly.Load() {
		return 1
	}
	return cap(p.jobSlots)
}

var errDied = errors.New("a worker stopped answering")

func (p *Pool) do(ctx context.Context, c call) ([]byte, error) {
	if err := acquire(ctx, p.jobSlots); err != nil {
		return nil, err
	}
	defer func() { <-p.jobSlots }()
	answer, err := p.attempt(ctx, c, true)
	if errors.Is(err, errDied) {
		return p.attempt(ctx, c, false)
	}
	return answer, err
}

func acquire(ctx context.Context, slots chan struct{}) error {
	select {
	case slots <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *Pool) attempt(ctx context.Context, c call, mayReuse bool) ([]byte, error) {
	w, err := p.findWorker(ctx, mayReuse)
	if err != nil {
		return nil, err
	}
	answer, err := w.run(ctx, c)
	wasCancelled := err != nil && ctx.Err() != nil
	if errors.Is(err, errDied) || wasCancelled && c.HasLongStages {
		w.port.Stop()
	} else {
		p.markIdle(w)
	}
	if w.onPage {
		<-p.pageSlot
	}
	return answer, err
}

// ErrDownload is what a [Launcher] returns if it could not get the workers' program.
var ErrDownload = errors.New("the solver could not be loaded")

// findWorker returns a worker on a thread of its own if it can, and otherwise waits to run one on
// the page. If no thread has ever started, later jobs go straight to the page.
func (p *Pool) findWorker(ctx context.Context, mayReuse bool) (*worker, error) {
	if !p.pageOnly.Load() {
		w, err := p.reuseOrStart(false, mayReuse)
		if err == nil || errors.Is(err, ErrDownload) {
			p.threadHasStarted.CompareAndSwap(false, err == nil)
			return w, err
		}
	}
	if err := acquire(ctx, p.pageSlot); err != nil {
		return nil, err
	}
	w, err := p.reuseOrStart(true, mayReuse)
	if err != nil {
		<-p.pageSlot
		return nil, err
	}
	p.pageOnly.Store(!p.threadHasStarted.Load())
	return w, nil
}

func (p *Pool) reuseOrStart(onPage, mayReuse bool) (w *worker, err error) {
	if mayReuse {
		if w := p.takeIdle(func(w *worker) bool { return w.onPage == onPage }); w != nil {
			return w, nil
		}
	}
	w = &worker{onPage: onPage, answers: make(chan Message, 2)}
	w.port, err = p.launch(onPage, w.receive)
	return w, err
}

// takeIdle removes a wanted worker from the idle ones, or returns nil.
func (p *Pool) takeIdle(wanted func(*worker) bool) *worker {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	i := slices.IndexFunc(p.idle, wanted)
	if i < 0 {
		return nil
	}
	w := p.idle[i]
	p.idle = slices.Delete(p.idle, i, i+1)
	w.idleTimer.Stop()
	return w
}

// markIdle keeps a worker for the next job, and stops it if none comes.
func (p *Pool) markIdle(w *worker) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, w)
	w.idleTimer = time.AfterFunc(idleTimeout, func() {
		if p.takeIdle(func(other *worker) bool { return other == w }) != nil {
			w.port.Stop()
		}
	})
}
