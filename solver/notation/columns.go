package notation

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/known"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// A columnsReader makes boards of lists of columns.
type columnsReader struct {
	*candidate
	origin int
	// The models are the lists of the usual length that are surely boards.
	length, models        int
	styles                map[scan.Flags]bool
	firstModel, lastModel int
	// unfinished says that a shorter list is a board of size N that lacks its last rows.
	unfinished bool
}

func readColumns(in input) *candidate {
	r := &columnsReader{candidate: in.newCandidate(ColumnLists), styles: map[scan.Flags]bool{}}
	if !r.learnLength() {
		return nil
	}
	r.learnSlotZero()
	r.learnModels()
	if size := r.echoedSize(r.firstModel); size > 0 && r.asked.N == 0 {
		r.addRival(size, "")
	}
	r.depth = r.Chains[r.firstModel].Depth
	for l := range r.lists {
		if r.isBoard(l) {
			r.addBoard(l)
		}
	}
	return r.candidate
}

// learnLength finds the usual length of a list. It reports false if there is none, or if the lists are a grid's rows.
func (r *columnsReader) learnLength() bool {
	values := sizeTally{}
	var models, rows, masks, growing, largest int
	var previous []scan.Value
	for l := range r.lists {
		if len(l.values) == len(previous)+1 && len(previous) > 0 && slices.Equal(l.values[:len(previous)], previous) {
			growing++
		}
		previous = l.values
		isRow := len(l.values) > 2 && l.Flags&(scan.RowLike|scan.Uniform) == scan.RowLike
		hasMasks := l.Is(scan.Spaced) && len(l.values) > 3 && isMasks(l.values) && int(slices.Max(l.values)) > len(l.values)
		if isRow {
			rows++
		} else if hasMasks {
			masks++
		}
		if isRow || hasMasks || r.isModel(l) {
			models, largest, values[len(l.values)] = models+1, max(largest, len(l.values)), values[len(l.values)]+len(l.values)
		}
	}
	r.Masks, r.length = 2*masks > models, values.commonest()
	if growing > 2 && 4*growing > models { // A search prints its list at each step.
		r.length, r.unfinished = max(largest, r.N), true
	}
	r.N = cmp.Or(r.N, r.length)
	return models > 0 && (r.asked.Shape != "" || 2*rows <= models && !r.isAnotherShape(rows > 0))
}

// isAnotherShape reports whether the lists are really coordinates, or the rows of grids.
// Lists that show no queen count as rows only if they come in square blocks.
func (r *columnsReader) isAnotherShape(hasQueens bool) bool {
	lists := r.partsWhere(1, func(i int) bool { return r.Chains[i].Is(scan.ListLike) && len(r.Values(i)) == r.length })
	if r.length == 2 {
		return r.N > 2 || len(lists.starts) == 1 && r.Chains[lists.starts[0]].Is(scan.Uniform) ||
			slices.ContainsFunc(lists.starts, func(i int32) bool { return r.Chains[i].Depth > 2 || scan.FitOf(r.Values(int(i))) == scan.OffBoard })
	}
	for group := range lists.groups(nil) {
		if !hasQueens && len(group) != r.length || slices.ContainsFunc(group, func(i int32) bool { return !r.Chains[i].Is(scan.RowLike) }) {
			return false
		}
	}
	return r.length > 2 && len(lists.starts) > 0
}

// learnSlotZero detects an unused first entry, which an array counted from 1 has. That looks like a queen in column
// 0, so it takes two signs: reading it as a queen makes some board invalid, and there are as many lists as the
// smaller size has solutions. One sign alone makes a rival reading.
func (r *columnsReader) learnSlotZero() {
	lists, spoilt := uint64(0), false
	for l := range r.lists {
		if len(l.values) != r.length {
			continue
		}
		slot, rest := l.values[0], l.values[1:]
		if r.length < 5 || slot > 0 && slot != scan.None || slices.Contains(rest, 0) || scan.FitOf(rest) == scan.OffBoard {
			return
		}
		for row, col := range rest {
			_, attacks := solver.Square{}.Attacks(solver.Square{Row: row + 1, Col: int(col)})
			spoilt = spoilt || attacks
		}
		lists, spoilt = lists+1, spoilt || slot != 0
	}
	complete := known.IsTotal(r.length-1, lists)
	switch {
	case lists == 0:
	case r.asked.N == r.length-1 || r.asked.N == 0 && spoilt && complete:
		r.length--
		r.N, r.SlotZero = r.length, true
	case r.asked.N == 0 && (spoilt || complete):
		r.addRival(r.length-1, "")
	}
}

// learnModels learns the origin, and the styles in which boards are written, from the models.
func (r *columnsReader) learnModels() {
	var fromZero, fromOne, reachLength, passLength int
	for l := range r.lists {
		if len(l.values) != r.length || !r.isModel(l) {
			continue
		}
		if r.models++; r.models == 1 {
			r.firstModel = l.index
		}
		r.lastModel, r.styles[l.style()] = l.index, true
		least, most, _ := scan.Range(l.values)
		if least == 0 && most < r.length {
			fromZero++
		} else if least > 0 && most == r.length {
			fromOne++
		}
		// Only whole chains are evidence of the size: where a longer one was split depends on the size already assumed.
		if whole := len(r.Values(l.index)) == r.length; whole && most == r.length {
			reachLength++
		} else if whole && most == r.length+1 {
			passLength++
		}
	}
	if !r.Masks {
		r.origin = r.settleOrigin(fromZero, fromOne)
	}
	// If many lists reach one column too far, they may be boards of the next size that lack their last row.
	wide := [...]int{reachLength, passLength}[r.origin]
	if r.asked.N == 0 && wide > 1 && 2*wide > r.models && r.length >= 3 && isBoardSize(r.length+1) {
		r.addRival(r.length+1, "")
	}
	r.unfinished = r.unfinished || r.N == r.length+1 && wide > 0
}

// isBoard tells a board, if only a malformed one, from a total, a date or a label.
func (r *columnsReader) isBoard(l list) bool {
	length, alike := len(l.values), r.styles[l.style()]
	among := r.firstModel < l.index && l.index < r.lastModel
	switch {
	case length == r.length:
		return r.isModel(l) || length > 1 && (alike || l.Is(scan.Clipped))
	case length < r.length && (l.Is(scan.Clipped) || l.Is(scan.Bracketed) && r.stopsIn(l.index) && r.Closes == 0):
		r.cut = r.cut || length > 1 || l.Is(scan.Bracketed)
		return false
	case length == 1:
		next := l.index + 1
		isLabel := next < len(r.Chains) && r.Chains[next].Line == l.Line && !r.Chains[next].Is(scan.Listed) && l.Depth < 2
		return alike && l.isInBrackets() && !isLabel && !l.Is(scan.Titled)
	case l.Is(scan.Digits):
		return alike && (among || scan.FitOf(l.values) == scan.EveryColumn && length > 3 || length >= r.length-1 && scan.FitOf(l.values) > scan.OffBoard)
	case alike:
		return l.Is(scan.Bracketed) || among && !l.Is(scan.Titled) || 2*length > r.length
	}
	return length > 3 && scan.FitOf(l.values) > scan.OffBoard && r.isModel(l)
}

func (r *columnsReader) addBoard(l list) {
	n, length := r.N, len(l.values)
	least, most, fit := scan.Range(l.values)
	fitsItself := least >= r.origin && most-r.origin < length && (length > 3 || fit == scan.EveryColumn || r.asked.N > 0)
	if fitsItself && isBoardSize(length) && (length < n && !r.unfinished || length > n && most-r.origin >= n) {
		n = length // It is a whole board of another size.
	}
	b := r.start(n, l.index)
	b.Queens = slices.Grow(b.Queens, min(length, n))
	if length > n {
		b.fault(Flaw{Kind: WrongLength, Got: length})
	}
	for row, v := range l.values[:min(length, n)] {
		switch {
		case v == scan.None, v == -1, v == 0 && r.origin == 1 && most == 0: // a row with no queen
		case v.IsNumber():
			b.place(row, int(v)-r.origin)
		default:
			b.fault(Flaw{Kind: UnknownMark, Row: row})
		}
	}
	r.keep(b, length)
}
