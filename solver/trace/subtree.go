package trace

import (
	"math/bits"

	"github.com/nqueens/nqueens/solver/internal/lines"
)

// Measuring a subtree means visiting all of it, in any order. Recursion spends
// its time on calls and mispredicted branches, which cost most in WebAssembly.
// This file keeps a stack of nodes for each row instead, and expands a batch
// with no branch: it always writes the result, and moves the write position
// only if the result has a safe square left.

// A node is a partly filled board of size 16 or less, as four 16-bit masks over
// the columns of its open row. From the low end: attacked along a column, along
// a diagonal, along an anti-diagonal, and safe but not yet tried.
type node uint64

// nodeOf returns the position after a step.
func nodeOf(n int, s *Step) node {
	all := lines.All(n)
	held := s.held.Columns | (s.held.OnDiagonal(s.depth)&all)<<16 | (s.held.OnAntiDiagonal(s.depth)&all)<<32
	return node(held | (all&^s.held.Attacked(s.depth))<<48)
}

func (v node) safe() uint64 { return uint64(v) >> 48 }

// countIfOpen is 1 if a safe square is left to try, and 0 otherwise.
func (v node) countIfOpen() int { return int((v.safe() + 0xffff) >> 16) }

// placeLeftmost puts a queen on the leftmost safe square. It returns v without that
// choice, and the board one row on. all is the mask of the board's columns.
func (v node) placeLeftmost(all uint64) (rest, child node) {
	queen := v.safe() & -v.safe()
	held := uint64(v) | queen*0x1_0001_0001
	held = held&0xffff | (held&0x7fff_0000)<<1 | (held&0xfffe_0000_0000)>>1
	safe := all &^ (held | held>>16 | held>>32)
	return v ^ node(queen<<48), node(held | safe<<48)
}

// A row is expanded only while the stack below holds less than one batch, so
// no stack outgrows two.
const (
	batch     = 256
	stackSize = 2 * batch
)

type stack struct {
	nodes [stackSize]node
	size  int
}

// A subtreeMeasurer is a stack for each row.
type subtreeMeasurer [MaxIndexed + 1]stack

// measure returns the size of the subtree below root.
func (stacks *subtreeMeasurer) measure(n int, root node) subtree {
	top := bits.OnesCount16(uint16(root))
	if top == n {
		return subtree{Found: 1}
	}
	var size subtree
	stacks[top].nodes[0], stacks[top].size = root, root.countIfOpen()
	for row := top; top < n; {
		switch {
		case row == top && stacks[row].size == 0:
			top++
			row++
		case row > top && stacks[row].size < batch:
			row-- // Fill this stack up first: small batches are slow.
		default:
			placed := int64(expand(&stacks[row], &stacks[row+1], lines.All(n)))
			size.Placed += placed
			if row == n-1 {
				size.Found += placed
			} else if stacks[row+1].size >= batch {
				row++
			}
		}
	}
	return size
}

// expand places one queen on each of a batch of nodes, and returns how many.
func expand(from, to *stack, all uint64) int {
	first := max(from.size-batch, 0)
	end, kept, added := from.size, first, to.size
	for i := first; i < end; i++ {
		rest, child := from.nodes[i&(stackSize-1)].placeLeftmost(all)
		from.nodes[kept&(stackSize-1)] = rest
		kept += rest.countIfOpen()
		to.nodes[added&(stackSize-1)] = child
		added += child.countIfOpen()
	}
	from.size, to.size = kept, added
	return end - first
}
