package notation

import (
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// A spelling is a way to write a square.
type spelling int

const (
	bare      spelling = iota // 0,1 or 0: 1
	bracketed                 // (0, 1)
	named                     // row 0, column 1
	indexed                   // x[0] = 1
	algebraic                 // b4
	spellings
)

type pairsDraft struct {
	*draft
	spelling spelling
	origin   [2]int // of the rows, and of the columns
}

// pairs reads the runs as squares, in the spelling that most of them have.
func (r *reader) pairs() *draft {
	var found [spellings][]part
	for i := 0; i < len(r.Runs); i++ {
		r.pace.Spend(4)
		run, last, spelling := &r.Runs[i], i, bare
		switch {
		case run.Kind == scan.Square:
			spelling = algebraic
		case run.Kind != scan.Spaced || run.Name == scan.Measure && run.Depth == 0:
			continue
		case r.isNamedPair(i):
			last, spelling = i+1, named
		case r.isIndexedPair(i):
			last, spelling = i+1, indexed
		case run.Len() != 2 || !r.Values(run)[0].IsNumber() || !r.Values(run)[1].IsNumber():
			continue
		case run.Is(scan.Bracketed):
			spelling = bracketed
		}
		found[spelling] = r.addPart(found[spelling], i, last)
		i = last
	}
	var spelling spelling
	for other := range spellings {
		if len(found[other]) >= len(found[spelling]) {
			spelling = other
		}
	}
	if len(found[spelling]) == 0 {
		return nil
	}
	d := &pairsDraft{draft: r.newDraft(Coordinates, r.options.N), spelling: spelling}
	d.read(found[spelling])
	return d.believed(found[spelling])
}

func (r *reader) isLoneNumber(i int) bool {
	return i < len(r.Runs) && r.Runs[i].Kind == scan.Spaced && r.Runs[i].Len() == 1 && r.Values(&r.Runs[i])[0].IsNumber()
}

// isIndexedPair reports whether run i is an index, and the next run its value.
func (r *reader) isIndexedPair(i int) bool {
	if !r.isLoneNumber(i) || !r.isLoneNumber(i+1) {
		return false
	}
	index, value := &r.Runs[i], &r.Runs[i+1]
	return index.Is(scan.Bracketed) && index.Is(scan.Closed) && value.Is(scan.Introduced) && value.Breaks == 0 && !value.Is(scan.Worded)
}

// isNamedPair reports whether runs i and i+1 are the two numbers of one square.
func (r *reader) isNamedPair(i int) bool {
	isAxis := func(i int) bool { return scan.Row <= r.Runs[i].Name && r.Runs[i].Name <= scan.Axis }
	if !r.isLoneNumber(i) || !r.isLoneNumber(i+1) || !isAxis(i+1) || r.Runs[i+1].Closes > 0 || r.Runs[i+1].Breaks > 1 {
		return false
	}
	if isAxis(i) {
		return r.Runs[i].Name != r.Runs[i+1].Name || r.Runs[i].Name == scan.Axis
	}
	// In "Queen 0 is in column 1" the queen's number is its row, unless a row follows.
	line := r.Runs[i].Line
	return r.Runs[i+1].Line == line && !(r.isLoneNumber(i+2) && isAxis(i+2) && r.Runs[i+2].Line == line)
}

// pair returns a square's row and column as they are written.
func (d *pairsDraft) pair(p part) [2]int {
	d.pace.Spend(4)
	first, last := &d.Runs[p.first], &d.Runs[p.last]
	a, b := int(d.Values(first)[0]), int(d.Values(last)[last.Len()-1])
	if d.spelling == named && (first.Name == scan.Column || last.Name == scan.Row) {
		return [2]int{b, a}
	}
	return [2]int{a, b}
}

// bounds returns the least and the greatest row and column.
func (d *pairsDraft) bounds(parts []part) (least, most [2]int) {
	least = [2]int{int(scan.Huge), int(scan.Huge)}
	for _, p := range parts {
		for axis, number := range d.pair(p) {
			least[axis], most[axis] = min(least[axis], number), max(most[axis], number)
		}
	}
	return least, most
}

// extent returns the size of the smallest board that holds the squares.
func (d *pairsDraft) extent(parts []part) int {
	_, most := d.bounds(parts)
	return max(most[0]-d.origin[0], most[1]-d.origin[1]) + 1
}

func (d *pairsDraft) read(parts []part) {
	d.findOrigin(parts)
	if d.N == 0 {
		var sizes sizes
		for group := range d.groups(parts, nil) {
			n := d.extent(group)
			if n > solver.MaxN && len(group) == n {
				d.oversize = n
			}
			sizes.vote(n, 1+min(len(group)/max(n, 1), 1<<20)*8)
		}
		if d.N = sizes.best; d.N == 0 {
			return
		}
	}
	first, next := &d.Runs[parts[0].first], 0
	depth := first.Depth
	if depth > 1 && (first.Is(scan.Closed) || d.spelling == named) {
		depth--
	}
	for group := range d.groups(parts, nil) {
		d.keepEmptyLists(next, int(group[0].first), depth)
		next = int(group[len(group)-1].last) + 1
		d.split(group)
	}
	d.keepEmptyLists(next, len(d.Runs), depth)
}

// findOrigin allows for programs that count only their rows, or only their columns, from 1.
func (d *pairsDraft) findOrigin(parts []part) {
	var origins origins
	for group := range d.groups(parts, nil) {
		if least, _ := d.bounds(group); min(least[0], least[1]) == 0 {
			origins.zero += len(group)
		} else {
			origins.one += len(group)
		}
	}
	origin := d.settle(origins)
	d.origin = [2]int{origin, origin}
	if least, most := d.bounds(parts); origin == 0 && d.options.Origin == "" {
		for axis := range 2 {
			if least[axis] == 1 && most[axis] == most[1-axis]+1 {
				d.origin[axis] = 1
			}
		}
	}
	if d.spelling == algebraic {
		d.origin[1], d.Origin = 1, ""
	}
}

// split cuts a group into boards, which may have been printed with no break between.
func (d *pairsDraft) split(group []part) {
	extent := d.extent(group)
	switch first := &d.Runs[group[0].first]; {
	case len(group) == extent && extent <= solver.MaxN && (extent > 3 || extent > d.N) && !d.isCut(group):
		d.board(extent, group)
	case len(group) < d.N && d.isCut(group):
		d.cut = true
	case len(group) == 1 && d.N > 2 && first.Depth < 2 && (first.Is(scan.Titled|scan.Trailed) || extent > d.N):
		// such as "Solution 1/2" or "shape (4, 4)"
	case len(group) < 2*d.N:
		d.board(d.N, group)
	default:
		for board := range slices.Chunk(group, d.N) {
			if len(board) < d.N && d.isCut(board) {
				d.cut = true
			} else {
				d.board(d.N, board)
			}
		}
	}
}

func (d *pairsDraft) board(n int, parts []part) {
	b := d.start(n, &d.Runs[parts[0].first])
	var taken [solver.MaxN]uint32
	for _, p := range parts {
		pair := d.pair(p)
		queen := solver.Square{Row: pair[0] - d.origin[0], Col: pair[1] - d.origin[1]}
		if d.spelling == algebraic {
			queen.Row = n - 1 - queen.Row // Ranks count from the bottom.
		}
		d.claim(int(p.first))
		d.claim(int(p.last))
		if queen.On(n) && taken[queen.Row]>>queen.Col&1 != 0 {
			if len(parts) > n {
				b.fault(Flaw{Kind: WrongLength, Got: len(parts)})
			}
			continue
		}
		if b.place(queen.Row, queen.Col); queen.On(n) {
			taken[queen.Row] |= 1 << queen.Col
		}
	}
	d.keep(b, 2*len(parts))
}

// believed turns down the odd pair of numbers in a text that has no boards.
func (d *pairsDraft) believed(parts []part) *draft {
	first := &d.Runs[parts[0].first]
	switch {
	case d.options.Shape != "":
	case d.N < 3 && d.spelling == bare, d.N == 2 && d.spelling == bracketed && first.Depth < 3 && !first.Is(scan.Round):
		return nil
	case d.N == 1 && (first.Is(scan.Titled|scan.Trailed) && first.Depth < 2 || d.tidy < len(d.boards)):
		return nil
	case 2*len(d.queens) <= d.N*len(d.boards):
		return nil
	}
	return d.draft
}
