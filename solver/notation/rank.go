package notation

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/scan"
)

// readers each return nil if the text is not in their shape.
var readers = []struct {
	shape Shape
	read  func(input) *candidate
}{{Grids, readGrids}, {ColumnLists, readColumns}, {Coordinates, readPairs}, {Coordinates, readFENs}}

// rank returns the candidate that explains the most, with its rivals. It may have no boards.
func rank(in input, goesOn func() bool) *candidate {
	var candidates []*candidate
	for _, reader := range readers {
		if in.asked.Shape != "" && in.asked.Shape != reader.shape || !goesOn() {
			continue
		}
		if c := reader.read(in); c != nil && (c.Len > 0 && !c.isChance() || c.cut) {
			c.keepEmptyLists(len(in.Chains))
			candidates = append(candidates, c)
		}
	}
	if candidates == nil {
		return readEmptyLists(in)
	}
	best := slices.MaxFunc(candidates, compare)
	for _, c := range candidates {
		rival := in.asked
		rival.Shape = c.Shape
		isRival := c.Len > 0 && (compare(c, best) == 0 && c.N == best.N && c.N > 2 || c.hasBoardsBeside(best))
		if isRival && c.Shape != best.Shape && !slices.Contains(best.Rivals, rival) {
			best.Rivals = append(best.Rivals, rival)
		}
	}
	if in.asked.Shape = ColumnLists; best.Rivals == nil && best.mayBeLists() {
		if c := readColumns(in); c != nil && c.Len > 1 {
			best.Rivals = []Options{in.asked}
		}
	}
	return best
}

// mayBeLists reports whether a grid of numbers is so small, or lacks so many rows, that each row may be a list of columns.
func (c *candidate) mayBeLists() bool {
	return c.Shape == Grids && c.asked.Shape == "" && c.queens > 0 && c.permutations == 0 && (c.N == 2 || 2*c.explained <= c.N*c.N)
}

func compare(a, b *candidate) int {
	return cmp.Or(a.explained-b.explained, a.wellFormed-b.wellFormed)
}

// isChance reports whether tiny boards were found by accident, in a text whose real form is not understood.
// Any two numbers make such a board; the sign is that most values are unexplained, or that some boards are malformed.
func (c *candidate) isChance() bool {
	if c.asked.Counting && c.Len == 1 && (c.explained == 1 || c.Chains[c.first].Is(scan.Digits)) {
		return true // It is the total.
	}
	const titleAndTotal = 4
	unexplained := c.ValueCount() - c.explained
	return c.N <= 3 && c.asked.N == 0 && c.asked.Shape == "" && (unexplained > c.explained+titleAndTotal || c.wellFormed < c.explained)
}

// hasBoardsBeside reports whether c has likely boards, mostly in text that best leaves out.
func (c *candidate) hasBoardsBeside(best *candidate) bool {
	balance := 0
	for i, used := range c.used {
		if used && best.used[i] {
			balance--
		} else if used {
			balance++
		}
	}
	return balance > 0 && (c.permutations > 0 && c.N > 3 || c.sound > 1 && c.N == best.N)
}

// readEmptyLists reads "[[], []]" as boards with no queens. One "[]" is no board but an empty answer.
func readEmptyLists(in input) *candidate {
	c := in.newCandidate(ColumnLists)
	c.N = cmp.Or(c.N, in.stated)
	for i, chain := range in.Chains {
		// "Solution 1: []" is a board, and "n = 2: []" is not.
		standsAlone := !chain.Is(scan.Titled)
		if i > 0 && in.Chains[i-1].Line == chain.Line && !in.Chains[i-1].Is(scan.Empty) {
			standsAlone = slices.Equal(in.Values(i-1), []scan.Value{scan.Value(c.Len + 1)})
		}
		if chain.Is(scan.Empty) && !chain.Is(scan.Round) && (chain.Depth > 1 || standsAlone) {
			c.keep(c.start(c.N, i), 0)
		}
	}
	// If the text has a queen, the brackets may be the empty squares of a grid that could not be read.
	// Among more lists that are not empty, they are the start of a search whose other steps could not be read.
	filled := in.partsWhere(1, func(i int) bool { return in.Chains[i].Is(scan.Bracketed) && in.Chains[i].Len() > 1 })
	if in.HasQueens() || len(filled.starts) > c.Len || c.Len == 1 && (in.Chains[c.first].Depth == 1 || len(in.Chains) > 1 || in.Chains[0].Is(scan.Quoted|scan.Titled)) {
		return in.newCandidate("")
	}
	return c
}
