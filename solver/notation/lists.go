package notation

import (
	"math/bits"
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// A list is numbers that may be a board's columns.
type list struct {
	scan.Chain
	index  int // of the chain, which may hold several
	values []scan.Value
}

// style is how a list is written. One of the wrong length is a board only if it has the style of the others.
func (l list) style() scan.Flags {
	return l.Flags & (scan.Spaced | scan.Bracketed | scan.Round | scan.Titled | scan.Trailed | scan.MeasureName)
}

func (l list) isInBrackets() bool { return l.Is(scan.Bracketed) && l.Is(scan.Closed) }

// lists yields each list, and takes apart boards that were printed with no pause between.
func (r *columnsReader) lists(yield func(list) bool) {
	for i, chain := range r.Chains {
		if !chain.Is(scan.ListLike) || !chain.Is(scan.Spaced|scan.Digits) {
			continue
		}
		values := r.Values(i)
		if r.N > 0 && r.echoedSize(i) == r.N {
			values = values[1:]
		}
		if r.Masks && chain.Is(scan.Spaced) && len(values) > 1 && isMasks(values) {
			values = columnsOfMasks(values)
		}
		for values := range slices.Chunk(values, r.listLength(values)) {
			if r.SlotZero && len(values) == r.N+1 {
				values = values[1:]
			}
			if !yield(list{chain, i, values}) {
				return
			}
		}
	}
}

// echoedSize returns the first number of a chain that has one on each line, if the others make up boards of that size.
func (in input) echoedSize(i int) int {
	if chain := in.Chains[i]; chain.LastLine > chain.Line && !chain.Is(scan.Bracketed) {
		if size := int(in.Values(i)[0]); size > 3 && isBoardSize(size) && (chain.Len()-1)%size == 0 {
			return size
		}
	}
	return 0
}

// listLength returns the length of the lists that values hold one after another.
func (r *columnsReader) listLength(values []scan.Value) int {
	least, most, _ := scan.Range(values)
	length, enough := most-least+1, scan.EveryColumn
	if r.asked.N > 0 {
		length, enough = r.asked.N, scan.OnBoard
	}
	if len(values) > solver.MaxN {
		enough = scan.OnBoard
	}
	if length < 4 || length >= len(values) || len(values)%length != 0 {
		return len(values)
	}
	for board := range slices.Chunk(values, length) {
		if scan.FitOf(board) < enough {
			return len(values)
		}
	}
	return length
}

// isModel reports whether a list is so likely a board that the others' length and style may be judged by it.
func (r *columnsReader) isModel(l list) bool {
	length, fit := len(l.values), scan.FitOf(l.values)
	asked, worded := length == r.asked.N, l.Is(scan.Titled|scan.Trailed)
	switch {
	case l.Is(scan.Clipped), l.Is(scan.MeasureName) && !l.isInBrackets() && (fit < scan.EveryColumn || length < 4 || l.Is(scan.Digits)):
		return false
	case length == 1:
		isAnswer := l.isInBrackets() && !l.Is(scan.Round) && (l.Depth > 1 || !l.Is(scan.Titled) && len(r.Chains) < 3)
		// For n = 1, the size, the board and the total look alike, so only the last counts, with any just like it.
		next := l.index + 1
		isLast := next == len(r.Chains) || r.Chains[next].Is(scan.Worded) || scan.FitOf(r.Values(next)) == scan.OffBoard ||
			slices.Equal(r.Values(next), l.values)
		return fit == scan.EveryColumn && (isAnswer || asked && (l.isInBrackets() && (!l.Is(scan.Round) || l.Depth > 1) || !worded && isLast))
	case l.Is(scan.Digits): // A lone string of digits is more likely a total.
		isAnother := func(chain scan.Chain) bool { return chain != l.Chain && chain.Is(scan.Digits) && chain.Len() == length }
		hasAnother := slices.ContainsFunc(r.Around(l.index, 2), isAnother)
		return !l.Is(scan.Trailed) && length <= 10 && (length > 3 && fit == scan.EveryColumn || asked && fit > scan.OffBoard || hasAnother)
	case asked:
		return true
	case length < 4:
		return l.isInBrackets() && !l.Is(scan.Titled) && fit > scan.OffBoard || length == 3 && fit == scan.EveryColumn
	case length > solver.MaxN:
		_, most, _ := scan.Range(l.values)
		return length/2 < most && most <= length+1
	}
	return fit > scan.OffBoard || l.isInBrackets() || l.Is(scan.Uniform) || !worded && len(r.Chains) > 1
}

// isMasks reports whether each value has one bit set.
func isMasks(values []scan.Value) bool {
	return !slices.ContainsFunc(values, func(v scan.Value) bool { return !v.IsNumber() || bits.OnesCount32(uint32(v)) != 1 })
}

func columnsOfMasks(masks []scan.Value) []scan.Value {
	columns := make([]scan.Value, len(masks))
	for row, mask := range masks {
		columns[row] = scan.Value(bits.TrailingZeros32(uint32(mask)))
	}
	return columns
}
