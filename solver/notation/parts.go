package notation

import (
	"iter"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/scan"
)

// parts are the pieces of boards, a grid's rows or a list's squares, each given by its first chain.
type parts struct {
	input
	starts    []int32
	chainsPer int // how many chains make one
}

// partsWhere returns the parts that start at the chains picked.
func (in input) partsWhere(chainsPer int, isStart func(chain int) bool) parts {
	starts := make([]int32, 0, len(in.Chains))
	for i := 0; i < len(in.Chains); i++ {
		if isStart(i) {
			starts, i = append(starts, int32(i)), i+chainsPer-1
		}
	}
	return parts{in, starts, chainsPer}
}

// A pause is what stands between two parts. More closing brackets make it stronger,
// then more line ends, and then anything written.
type pause int

const (
	written    pause = 1
	perLineEnd pause = 2
	perBracket pause = 16
)

// pauseBefore returns the pause between part k and the one before.
func (p parts) pauseBefore(k int) pause {
	var closes, lineEnds, between pause
	for i := int(p.starts[k-1]) + p.chainsPer; i <= int(p.starts[k]); i++ {
		closes, lineEnds = closes+pause(p.Chains[i].Closes), lineEnds+pause(p.Chains[i].Breaks)
		if p.Chains[i].Is(scan.Worded) || i < int(p.starts[k]) {
			between = written
		}
	}
	return min(closes, 15)*perBracket + min(lineEnds, 7)*perLineEnd + between
}

// usualPause returns the commonest pause. Most pauses lie within a board, so only a stronger one ends a board.
func (p parts) usualPause() pause {
	var counts [16 * perBracket]int
	for k := 1; k < min(len(p.starts), 1<<12); k++ {
		counts[p.pauseBefore(k)]++
	}
	return pause(slices.Index(counts[:], slices.Max(counts[:])))
}

// groups splits the parts at the strong pauses. If perBoard is not nil, it gives the number of parts in the board that
// starts at a part. Groups that add up to just that number are joined, so a stray blank line does not break a board.
func (p parts) groups(perBoard func(start int32) int) iter.Seq[[]int32] {
	usual, count := p.usualPause(), len(p.starts)
	isEnd := func(k int) bool { return k == count || p.pauseBefore(k) > usual }
	return func(yield func([]int32) bool) {
		for start, end := 0, 1; start < count; start, end = end, end+1 {
			for !isEnd(end) {
				end++
			}
			if perBoard != nil {
				whole, joined := start+perBoard(p.starts[start]), end
				for joined < min(whole, count) && p.pauseBefore(joined)/perBracket <= usual/perBracket {
					joined++
				}
				if joined == whole && isEnd(whole) {
					end = whole
				}
			}
			if !yield(p.starts[start:end]) {
				return
			}
		}
	}
}

// endsAfter reports whether the first group ends after just so many parts.
func (p parts) endsAfter(count int) bool {
	return count == len(p.starts) || count < len(p.starts) && p.pauseBefore(count) > p.usualPause()
}

// isCut reports whether a group that is too short was cut off, by dots beside it or by the end of the text.
func (p parts) isCut(group []int32) bool {
	first, last := int(group[0]), int(group[len(group)-1])+p.chainsPer-1
	afterDots := first > 0 && p.Chains[first-1].Is(scan.Dots) && p.Chains[first].Closes == 0 && p.Chains[first].Breaks < 2
	beforeDots := last+1 < len(p.Chains) && p.Chains[last+1].Is(scan.Dots) && p.Chains[last+1].Depth >= p.outerDepth(last)
	return afterDots || beforeDots || p.stopsIn(last)
}

// outerDepth counts the brackets around a chain, apart from a pair that holds only that chain.
func (in input) outerDepth(i int) uint8 {
	if chain := in.Chains[i]; chain.Is(scan.Closed) && chain.Depth > 0 {
		return chain.Depth - 1
	}
	return in.Chains[i].Depth
}
