package notation

import (
	"iter"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/pace"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// A reader drafts a reading of the runs in each shape, and keeps the one that
// explains the most.
type reader struct {
	*scan.Text
	pace    *pace.Pace
	options Options
	roles   [256]scan.Role
	traits  []traits // of each run
	// settled marks the runs that are rows of grids beyond doubt. It may be nil.
	settled  []bool
	oversize int // the size of a board that is too large, if one was met
}

// runs returns the runs, with their places.
func (r *reader) runs() iter.Seq2[int, *scan.Run] {
	return func(yield func(int, *scan.Run) bool) {
		for i := range r.Runs {
			r.pace.Spend(8)
			if !yield(i, &r.Runs[i]) {
				return
			}
		}
	}
}

// A draft is the runs read as one shape.
type draft struct {
	*reader
	Options
	shelf
	queen, vacant string
	rivals        []Options

	claimed     []bool // the runs that it explains
	first, last int    // the first and last of them
	weight      int
	// sound counts the well-formed boards of size N, and tidy the tidy ones of any size.
	sound, tidy int
	cut         bool // a board was left out, as cut short
	doubtful    bool // the same runs would make as much sense as another shape
	scratch     Board
}

func (r *reader) newDraft(shape Shape, n int) *draft {
	return &draft{reader: r, Options: Options{N: n, Shape: shape}, claimed: make([]bool, len(r.Runs)), first: len(r.Runs)}
}

// claim notes that the draft explains a run.
func (d *draft) claim(i int) {
	d.claimed[i], d.first, d.last = true, min(d.first, i), max(d.last, i)
}

// start returns an empty board, which is good until the next call.
func (d *draft) start(n int, run *scan.Run) *Board {
	d.scratch = Board{N: n, Queens: d.scratch.Queens[:0], Line: int(run.Line)}
	return &d.scratch
}

// keep adds a board that was written with some number of values. The likelier
// the board, the more each of them weighs.
func (d *draft) keep(b *Board, values int) {
	d.pace.Spend(16 + values)
	d.add(d.pace, b)
	d.weight += values
	if b.Flaw.Kind == 0 {
		d.weight += values
		if b.N == d.N {
			d.sound++
		}
	}
	if b.N > 0 && b.isTidy() {
		d.weight += 2 * values
		d.tidy++
	}
}

// isOpenEnded reports whether the text stops inside a bracket that was open
// around run first, with run last as its last board.
func (r *reader) isOpenEnded(first, last int) bool {
	if r.Depth == 0 || first > last {
		return false
	}
	closes := r.Closes
	for i := last + 1; i < len(r.Runs); i++ {
		r.pace.Spend(1)
		closes += int(r.Runs[i].Closes)
	}
	return closes < int(r.Runs[first].Depth)
}

// stopsIn reports whether the text stops with run last, in the middle of a board
// that is within a longer list.
func (r *reader) stopsIn(last int) bool {
	return last >= len(r.Runs)-2 && r.Depth > 0 && r.Closes < int(r.Runs[last].Depth) &&
		(r.Depth > 1 || !r.Runs[last].Is(scan.Closed))
}

func (d *draft) report(reading *Reading) {
	reading.Options, reading.shelf, reading.Len = d.Options, d.shelf, len(d.boards)
	reading.Queen, reading.Vacant = d.queen, d.vacant
	if len(d.boards) == 0 {
		reading.Options = Options{N: d.options.N}
	}
	reading.Truncated = reading.Truncated || d.cut || d.isOpenEnded(d.first, d.last)
	if len(d.Omitted) == 1 && !d.cut {
		reading.Omitted = d.Omitted[0]
	}
}

// sizes tallies how much of a text speaks for each board size.
type sizes struct {
	votes [solver.MaxN + 1]int
	best  int // the latest of those with the most votes
}

func (s *sizes) vote(n, votes int) {
	if 0 < n && n <= solver.MaxN && votes > 0 {
		if s.votes[n] += votes; s.votes[n] >= s.votes[s.best] {
			s.best = n
		}
	}
}

// origins tallies the boards that show where a text counts from.
type origins struct{ zero, one int }

// vote takes the numbers of a board of size n.
func (o *origins) vote(numbers spread, n int) {
	switch {
	case numbers.least == 0 && numbers.most < n:
		o.zero++
	case numbers.least > 0 && numbers.most == n:
		o.one++
	}
}

// settle fixes the draft's origin, and returns it as a number. A text that is
// nearly even in its habits bears both.
func (d *draft) settle(o origins) int {
	if d.Origin = d.options.Origin; d.Origin == "" {
		other := FromOne
		if d.Origin = FromZero; o.one > o.zero {
			d.Origin, other = FromOne, FromZero
		}
		if 2*min(o.zero, o.one) > max(o.zero, o.one) {
			d.rivals = append(d.rivals, Options{d.options.N, d.Shape, other})
		}
	}
	if d.Origin == FromOne {
		return 1
	}
	return 0
}
