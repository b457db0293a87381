// Package pace lets deeply nested loops heed a context. They report their work,
// and are unwound by a panic once the context ends, as a parser's errors often are.
package pace

import "context"

// stride is the work between two looks at the context. A unit is about what it
// takes to read one character, so a stride lasts well under a millisecond.
const stride = 1 << 13

// A Pace counts the work done under one context.
type Pace struct {
	ctx  context.Context
	left int
}

type stop struct{ err error }

// Run returns the error of work, or the context's if that ended it early.
func Run(ctx context.Context, work func(*Pace) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			stopped, ok := cause.(stop)
			if !ok {
				panic(cause)
			}
			err = stopped.err
		}
	}()
	p := &Pace{ctx: ctx}
	p.look()
	return work(p)
}

// Spend records some units of work. It does not return if the context has ended.
func (p *Pace) Spend(units int) {
	if p.left -= units; p.left < 0 {
		p.look()
	}
}

// look stays out of line so that Spend is small enough to go in.
//
//go:noinline
func (p *Pace) look() {
	p.left = stride
	if err := p.ctx.Err(); err != nil {
		panic(stop{err})
	}
}

// Append is the built-in append for lists that may grow huge.
func Append[T any](p *Pace, list []T, item T) []T {
	if len(list) == cap(list) {
		list = Grow(p, list, 1)
	}
	return append(list, item)
}

// Grow returns a list with room for more items. It doubles, where slices.Grow would
// copy four times as much in all, and it copies a stride at a time.
func Grow[T any](p *Pace, list []T, more int) []T {
	if len(list)+more <= cap(list) {
		return list
	}
	grown := make([]T, len(list), 2*len(list)+more+8)
	for done := 0; done < len(list); done += stride {
		p.Spend(copy(grown[done:], list[done:min(done+stride, len(list))]))
	}
	return grown
}
