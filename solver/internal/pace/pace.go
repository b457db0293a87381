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

// Run calls work, and returns the context's error if that ended it early.
func Run(ctx context.Context, work func(*Pace)) (err error) {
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
	work(p)
	return nil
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

// Cut splits a stride off the front of a list, and pays for it. The loop
// over that part then needs no call, which in WebAssembly makes it much faster.
func Cut[T any](p *Pace, list []T) (part, rest []T) {
	n := min(len(list), stride)
	p.Spend(n)
	return list[:n], list[n:]
}

// CutText is Cut for a string.
func (p *Pace) CutText(text string) (part, rest string) {
	n := min(len(text), stride)
	p.Spend(n)
	return text[:n], text[n:]
}

// Append is the built-in append for lists that may grow huge. It doubles, where
// the built-in would copy four times as much, and it copies a stride at a time.
func Append[T any](p *Pace, list []T, item T) []T {
	if len(list) == cap(list) {
		list = Grow(p, list, len(list)+8)
	}
	return append(list, item)
}

// Grow returns a copy of list with room for more items.
func Grow[T any](p *Pace, list []T, more int) []T {
	grown := make([]T, len(list), len(list)+more)
	for done := 0; done < len(list); done += stride {
		p.Spend(copy(grown[done:], list[done:min(done+stride, len(list))]))
	}
	return grown
}
