package notation

import (
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// input is what every reader is given.
type input struct {
	*scan.Text
	asked  Options
	stated int // the size that the text states, or 0
}

// A candidate is the chains read as one shape.
type candidate struct {
	input
	Reading
	used        []bool // the chains that it explains
	first, last int    // the first and last of them
	// explained counts the values in its boards, and wellFormed those in the boards with no flaw.
	explained, wellFormed int
	// sound counts the well-formed boards of size N, and permutations those of any size
	// that have one queen in each row and column.
	sound, permutations, queens int
	cut                         bool  // a board was left out, as cut short
	depth                       uint8 // how many brackets stand around a board, with its own
	scratch                     Board
}

func (in input) newCandidate(shape Shape) *candidate {
	c := &candidate{input: in, used: make([]bool, len(in.Chains)), first: len(in.Chains), last: -1}
	c.Options, c.sizes = in.asked, sizeTally{}
	c.Shape, c.Origin = shape, ""
	return c
}

func (c *candidate) use(chain int) {
	c.used[chain], c.first, c.last = true, min(c.first, chain), max(c.last, chain)
}

// start returns an empty board that starts at a chain. The next call reuses it.
func (c *candidate) start(n, chain int) *Board {
	c.keepEmptyLists(chain)
	c.use(chain)
	c.scratch = Board{N: n, Queens: c.scratch.Queens[:0], Line: int(c.Chains[chain].Line)}
	return &c.scratch
}

// keep adds a board that was written with some number of values.
func (c *candidate) keep(b *Board, values int) {
	c.boards, c.Len = c.boards.with(*b), c.Len+1
	c.sizes[b.N]++
	c.explained, c.queens = c.explained+values, c.queens+len(b.Queens)
	if b.Flaw.Kind == 0 {
		c.wellFormed += values
		if b.N == c.N {
			c.sound++
		}
	}
	if b.isPermutation() {
		c.permutations++
	}
}

// keepEmptyLists adds a board with no queens for each "[]" that stands as deep as
// a board does, among the chains after the last one used and before end.
func (c *candidate) keepEmptyLists(end int) {
	for i := c.last + 1; i < end; i++ {
		if chain := c.Chains[i]; chain.Is(scan.Empty) && chain.Depth == c.depth && (c.depth > 1 || !chain.Is(scan.Titled|scan.Round)) {
			c.use(i)
			c.keep(&Board{N: c.N, Line: int(chain.Line)}, 0)
		}
	}
}

// addRival offers the same shape with another size or origin.
func (c *candidate) addRival(n int, origin Origin) {
	rival := c.asked
	rival.N, rival.Shape, rival.Origin = n, c.Shape, origin
	c.Rivals = append(c.Rivals, rival)
}

// settleOrigin chooses the origin that more boards show, and returns 0 or 1. If the vote is close, the other is a rival.
func (c *candidate) settleOrigin(fromZero, fromOne int) int {
	if c.Origin = c.asked.Origin; c.Origin == "" {
		other := FromOne
		if c.Origin = FromZero; fromOne > fromZero {
			c.Origin, other = FromOne, FromZero
		}
		if 2*min(fromZero, fromOne) > max(fromZero, fromOne) {
			c.addRival(c.asked.N, other)
		}
	}
	return int(c.Origin[0] - '0')
}

// stopsIn reports whether the text stops with chain last, in the middle of a board
// that is within a longer list.
func (in input) stopsIn(last int) bool {
	return last >= len(in.Chains)-2 && in.Depth > 0 && in.Closes < int(in.Chains[last].Depth) &&
		(in.Depth > 1 || !in.Chains[last].Is(scan.Closed))
}

// A sizeTally counts something for each size of board.
type sizeTally map[int]int

// commonest returns the size with the highest count, and the larger of two that tie.
func (t sizeTally) commonest() (best int) {
	for n, count := range t {
		if n > 0 && (best == 0 || count > t[best] || count == t[best] && n > best) {
			best = n
		}
	}
	return best
}

// isBoardSize reports whether a stray board may be taken to have size n, where the others have another.
func isBoardSize(n int) bool { return solver.CheckSize(n) == nil }
