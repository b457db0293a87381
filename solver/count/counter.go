package count

import (
	"context"
	"errors"
	"fmt"

	"github.com/nqueens/nqueens/solver"
)

// MaxN is the size of the largest board that can be counted.
const MaxN = 25

func checkSize(n int) error {
	if n < 1 || n > MaxN {
		return fmt.Errorf("%w: n is %d, and must be 1 to %d to count", solver.ErrSize, n, MaxN)
	}
	return nil
}

func checkShard(i, k int) error {
	if i < 0 || i >= k {
		return fmt.Errorf("there is no shard %d of %d: shards count from 0", i, k)
	}
	return nil
}

// A Counter counts shards of one board, on the calling goroutine. It builds
// tables as it needs them and keeps them, so later shards are faster. It is not
// safe for concurrent use.
type Counter struct {
	poller        contextPoller
	lister        halfLister
	sieve         sieve
	tops, bottoms halves
}

// New returns a Counter for the board of size n. The error wraps
// [solver.ErrSize] unless 1 ≤ n ≤ [MaxN].
func New(n int) (*Counter, error) {
	if err := checkSize(n); err != nil {
		return nil, err
	}
	return newCounter(newSchedule(n)), nil
}

func newCounter(s *schedule) *Counter {
	c := new(Counter)
	c.lister.schedule, c.lister.poller = s, &c.poller
	c.sieve.board, c.sieve.poller = s.board, &c.poller
	return c
}

// Shard counts share i of k, for 0 ≤ i < k. The k shares add up to the number
// of solutions, and take about equally long while each has many jobs. A share's
// count depends only on n, i and k, on every platform and in every release.
//
// If ctx ends first, Shard returns 0 and its error, and c remains usable.
func (c *Counter) Shard(ctx context.Context, i, k int) (uint64, error) {
	if err := checkShard(i, k); err != nil {
		return 0, err
	}
	if c.lister.schedule == nil {
		return 0, errors.New("this Counter has no board: make it with New")
	}
	c.poller = contextPoller{ctx: ctx, err: ctx.Err()}
	var total uint64
	jobs := c.lister.jobs
	for number := i; number < jobs && !c.poller.shouldStop(blockSize); number += min(k, jobs) {
		j := c.lister.job(number)
		total += c.run(&j)
	}
	if c.poller.err != nil {
		return 0, c.poller.err
	}
	return total, nil
}

// run returns the solutions that a job stands for. If the context has ended, the result is not to be used.
func (c *Counter) run(j *job) uint64 {
	c.lister.list(&c.tops, &j.top, j.held)
	c.lister.list(&c.bottoms, &j.bottom, j.held)
	if c.poller.err != nil {
		return 0
	}
	return c.sieve.match(&c.tops, &c.bottoms, j.held, j.weights)
}

// stepsPerPoll is well under a millisecond of work, even as wasm. A step is
// one turn of an inner loop.
const stepsPerPoll = 1 << 15

// A contextPoller asks a context whether to stop, once in every stepsPerPoll steps.
type contextPoller struct {
	ctx   context.Context
	steps int
	err   error
}

// shouldStop records work, and reports whether to give up.
func (p *contextPoller) shouldStop(steps int) bool {
	p.steps += steps
	if p.steps >= stepsPerPoll {
		p.poll()
	}
	return p.err != nil
}

func (p *contextPoller) poll() {
	p.steps = 0
	if p.err == nil {
		p.err = p.ctx.Err()
	}
}
