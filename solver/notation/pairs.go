package notation

import (
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// A spelling is a way to write a square.
type spelling int

const (
	noSquare  spelling = iota
	bare               // 0,1 or 0: 1
	bracketed          // (0, 1)
	named              // row 0, column 1
	indexed            // x[0] = 1
	algebraic          // b4
)

// chainsIn counts the chains that a square takes.
var chainsIn = [...]int{noSquare: 1, bare: 1, bracketed: 1, named: 2, indexed: 2, algebraic: 1}

// A pairsReader makes boards of squares.
type pairsReader struct {
	*candidate
	squares  parts
	spelling spelling
	origin   solver.Square // the numbers of the first row and column
	// scrambled counts the boards that were cut from a longer series, and have two queens in a row.
	scrambled int
}

// readPairs reads the chains as squares, in the spelling that most of them have.
func readPairs(in input) *candidate {
	counts := sizeTally{}
	for i := 0; i < len(in.Chains); i += chainsIn[in.spellingAt(i)] {
		if spelling := in.spellingAt(i); spelling != noSquare {
			counts[int(spelling)]++
		}
	}
	usual := spelling(counts.commonest())
	if usual == noSquare {
		return nil
	}
	squares := in.partsWhere(chainsIn[usual], func(i int) bool { return in.spellingAt(i) == usual })
	r := &pairsReader{candidate: in.newCandidate(Coordinates), squares: squares, spelling: usual}
	r.learnOrigin()
	if r.N == 0 && !r.learnSize() {
		return nil
	}
	first := in.Chains[squares.starts[0]]
	if r.depth = first.Depth; r.depth > 1 && (first.Is(scan.Closed) || usual == named) {
		r.depth--
	}
	for group := range squares.groups(nil) {
		r.split(group)
	}
	if in.asked.Shape == "" && !r.isBelievable(first) {
		return nil
	}
	return r.candidate
}

// isBelievable turns down the odd pair of numbers in a text that has no boards.
func (r *pairsReader) isBelievable(first scan.Chain) bool {
	switch {
	case r.asked.N == 1 && r.stated == 0 && !r.Counting: // The one square may be written as "Solution 1: 1".
		return r.permutations == r.Len
	case r.N < 3 && r.spelling == bare, r.N == 2 && r.spelling == bracketed && first.Depth < 3 && !first.Is(scan.Round):
		return false
	case r.scrambled > 1 && 4*r.scrambled > r.Len: // This is a log of the squares that a search tried.
		return false
	case r.N == 1:
		return (!first.Is(scan.Titled|scan.Trailed) || first.Depth > 1) && r.permutations == r.Len
	case r.spelling == named && first.Depth > 0 && r.Len > 0: // Objects in a list are meant as a board, however few.
		return true
	}
	// A search that shows its boards leaves most of them half empty, but fills some.
	return 2*r.queens > r.N*r.Len || r.N > 3 && r.permutations > 0 && first.Depth > 1
}

func (in input) spellingAt(i int) spelling {
	switch chain := in.Chains[i]; {
	case chain.Is(scan.Square):
		return algebraic
	case !chain.Is(scan.Spaced) || chain.Is(scan.MeasureName) && chain.Depth == 0:
	case chain.Len() == 2 && chain.Is(scan.Numeric):
		if chain.Is(scan.Bracketed) {
			return bracketed
		}
		return bare
	case !in.isLoneNumber(i) || !in.isLoneNumber(i+1):
	case in.isNamedPair(i):
		return named
	case chain.Is(scan.Bracketed) && chain.Is(scan.Closed) && in.Chains[i+1].Flags&(scan.Introduced|scan.Worded) == scan.Introduced && in.Chains[i+1].Breaks == 0:
		return indexed
	}
	return noSquare
}

func (in input) isLoneNumber(i int) bool {
	return i < len(in.Chains) && in.Chains[i].Is(scan.Spaced) && in.Chains[i].Is(scan.Numeric) && len(in.Values(i)) == 1
}

const axisNames = scan.RowName | scan.ColumnName

// isNamedPair reports whether the numbers in chains i and i+1 are those of one square.
func (in input) isNamedPair(i int) bool {
	first, second := in.Chains[i], in.Chains[i+1]
	if !second.Is(axisNames) || second.Closes > 0 || second.Breaks > 1 {
		return false
	}
	if first.Is(axisNames) {
		return (first.Flags|second.Flags)&axisNames == axisNames
	}
	// In "Queen 0 is in column 1" the queen's number is its row, unless a row follows.
	return second.Line == first.Line && !(in.isLoneNumber(i+2) && in.Chains[i+2].Is(axisNames) && in.Chains[i+2].Line == first.Line)
}

// square returns a square, counted from the origin as far as that is known yet.
func (r *pairsReader) square(start int32) solver.Square {
	first, last := int(start), int(start)+r.squares.chainsPer-1
	row, col := r.Values(first)[0], r.Values(last)[len(r.Values(last))-1]
	if r.spelling == named && (r.Chains[first].Flags&axisNames == scan.ColumnName || r.Chains[last].Flags&axisNames == scan.RowName) {
		row, col = col, row
	}
	return solver.Square{Row: int(row) - r.origin.Row, Col: int(col) - r.origin.Col}
}

// bounds returns the least and the greatest row and column, and the size of the smallest board that has them.
func (r *pairsReader) bounds(group []int32) (least, most solver.Square, extent int) {
	least = r.square(group[0])
	for _, start := range group {
		s := r.square(start)
		least = solver.Square{Row: min(least.Row, s.Row), Col: min(least.Col, s.Col)}
		most = solver.Square{Row: max(most.Row, s.Row), Col: max(most.Col, s.Col)}
	}
	return least, most, max(most.Row, most.Col) + 1
}

// learnOrigin allows for programs that count only their rows, or only their columns, from 1.
func (r *pairsReader) learnOrigin() {
	var fromZero, fromOne int
	for group := range r.squares.groups(nil) {
		if least, _, _ := r.bounds(group); min(least.Row, least.Col) == 0 {
			fromZero += len(group)
		} else {
			fromOne += len(group)
		}
	}
	first := r.settleOrigin(fromZero, fromOne)
	origin := solver.Square{Row: first, Col: first}
	if least, most, _ := r.bounds(r.squares.starts); first == 0 && r.asked.Origin == "" {
		if least.Row == 1 && most.Row == most.Col+1 {
			origin.Row = 1
		} else if least.Col == 1 && most.Col == most.Row+1 {
			origin.Col = 1
		}
	}
	if r.origin = origin; r.spelling == algebraic {
		r.origin.Col, r.Origin = 1, ""
	}
}

// learnSize chooses the size that most squares' groups span.
// A group with fewer squares than its span counts only as a last resort.
func (r *pairsReader) learnSize() bool {
	full, all := sizeTally{}, sizeTally{}
	for group := range r.squares.groups(nil) {
		if _, _, n := r.bounds(group); len(group) >= n {
			full[n] += len(group)
		} else if isBoardSize(n) || len(group) == n-1 {
			all[n] += len(group)
		}
	}
	if r.N = full.commonest(); r.N < 3 && all[all.commonest()] > full[r.N] {
		r.N = all.commonest()
	}
	return r.N > 0
}

// split cuts a group into boards, which may have been printed with no pause between.
func (r *pairsReader) split(group []int32) {
	_, _, extent := r.bounds(group)
	switch first := r.Chains[group[0]]; {
	case len(group) == extent && isBoardSize(extent) && (extent > 3 || extent > r.N) && !r.squares.isCut(group):
		r.addBoard(extent, group)
	case len(group) == 1 && r.N > 2 && first.Depth < 2 && (first.Is(scan.Titled|scan.Trailed) || extent > r.N) && !r.squares.isCut(group):
		// such as "Solution 1/2" or "shape (4, 4)"
	case r.N <= len(group) && len(group) < 2*r.N:
		r.addBoard(r.N, group)
	default:
		for board := range slices.Chunk(group, r.N) {
			if len(board) < r.N && r.squares.isCut(board) {
				r.cut = true
				continue
			}
			r.addBoard(r.N, board)
			if len(group) > r.N && r.scratch.repeats(solver.Row) {
				r.scrambled++
			}
		}
	}
}

func (r *pairsReader) addBoard(n int, group []int32) {
	b := r.start(n, int(group[0]))
	b.Queens = slices.Grow(b.Queens, len(group))
	for _, start := range group {
		r.use(int(start))
		r.use(int(start) + r.squares.chainsPer - 1)
		queen := r.square(start)
		if r.spelling == algebraic {
			queen.Row = n - 1 - queen.Row // Ranks count from the bottom.
		}
		// On a large board, a square that comes twice is left to show as a clash.
		if !isBoardSize(n) || !slices.Contains(b.Queens, queen) {
			b.place(queen.Row, queen.Col)
		} else if len(group) > n {
			b.fault(Flaw{Kind: WrongLength, Got: len(group)})
		}
	}
	r.keep(b, 2*len(group))
}
