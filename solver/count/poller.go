package count

import "context"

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
