package notation

import (
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/pace"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// A list is numbers that may be a board's columns.
type list struct {
	run        int32
	start, end int32 // within the run
	votes      uint8
}

// A dress is how a list is written. A list of the wrong length is a board only if
// it is dressed like the others.
type dress struct {
	kind  scan.Kind
	flags scan.Flags
}

func dressOf(run *scan.Run) dress {
	return dress{run.Kind, run.Flags & (scan.Bracketed | scan.Round | scan.Titled | scan.Trailed)}
}

type columnsDraft struct {
	*draft
	lists   []list
	dresses []dress
	// from and to are the first and last runs that hold a list of full length.
	from, to int
	// wide counts the lists of the usual length that use one column more than they have rows.
	wide int
	// short says that those lists are boards of size N that lack their last row.
	short bool
}

func (d *columnsDraft) values(l list) []scan.Value {
	d.pace.Spend(8 + int(l.end-l.start))
	return d.Values(&d.Runs[l.run])[l.start:l.end]
}

// columnLists reads the runs as lists of columns.
func (r *reader) columnLists() *draft {
	d := &columnsDraft{draft: r.newDraft(ColumnLists, r.options.N)}
	d.gather()
	var sizes sizes
	for i, l := range d.lists {
		d.lists[i].votes = d.votes(l)
		sizes.vote(int(l.end-l.start), int(d.lists[i].votes))
	}
	if sizes.best == 0 {
		return d.draft
	}
	usual := sizes.best
	if d.N == 0 {
		d.N = usual
	}
	padded := d.isPadded(usual)
	if padded && d.N == usual-1 {
		for i, l := range d.lists {
			d.lists[i].start = min(l.start+1, l.end-1) // A lone number is no padded list.
		}
		usual--
	}
	origin := d.learn(usual)
	for _, l := range d.lists {
		// A list that was cut from a longer run would be cut elsewhere for another size.
		if values := d.values(l); len(values) == usual && d.Runs[l.run].Len() == usual && l.votes > 0 && d.spreadOf(values).most-origin == usual {
			d.wide++
		}
	}
	// A search that tries a column too many prints just what one that stops a row early does.
	if r.options.N == 0 && d.wide > 1 && 2*d.wide > len(d.lists) && 3 <= usual && usual < solver.MaxN {
		d.rivals = append(d.rivals, Options{N: usual + 1, Shape: ColumnLists})
	}
	d.short = d.N == usual+1 && d.wide > 0
	next := 0
	for _, l := range d.lists {
		if d.isBoard(l, usual) {
			d.keepEmptyLists(next, int(l.run), d.Runs[d.from].Depth)
			d.board(l, origin)
			next = int(l.run) + 1
		}
	}
	d.keepEmptyLists(next, len(r.Runs), d.Runs[d.from].Depth)
	if padded && r.options.N == 0 && d.hasCornerClash() {
		d.rivals = append(d.rivals, Options{N: usual - 1, Shape: ColumnLists})
	}
	return d.draft
}

// gather finds the lists, and takes apart boards that were printed with no break.
func (d *columnsDraft) gather() {
	for i, run := range d.runs() {
		if !d.is(i, listLike) || run.Kind != scan.Spaced && run.Kind != scan.Digits || d.settled != nil && d.settled[i] {
			continue
		}
		values := d.Values(run)
		size := d.listSize(values)
		if size > solver.MaxN && d.spreadOf(values).fit == everyColumn {
			d.oversize = size
		}
		for start := 0; start < len(values); start += size {
			d.pace.Spend(4)
			d.lists = pace.Append(d.pace, d.lists, list{run: int32(i), start: int32(start), end: int32(start + size)})
		}
	}
}

// listSize returns the length of the lists that values hold one after another.
func (d *columnsDraft) listSize(values []scan.Value) int {
	if len(values) < 8 {
		return len(values)
	}
	all := d.spreadOf(values)
	size, enough := all.most-all.least+1, int(everyColumn)
	if d.options.N > 0 {
		size, enough = d.options.N, int(onBoard)
	}
	if size < 4 || size >= len(values) || len(values)%size != 0 {
		return len(values)
	}
	total := 0
	for board := range slices.Chunk(values, size) {
		d.pace.Spend(4 * size)
		total += int(d.spreadOf(board).fit)
	}
	if long := len(values) > solver.MaxN; total < enough*len(values)/size && !(long && total >= len(values)/size) {
		return len(values)
	}
	return size
}

// votes says how strongly a list suggests that boards have its length.
func (d *columnsDraft) votes(l list) uint8 {
	run, values := &d.Runs[l.run], d.values(l)
	fit, asked := d.spreadOf(values).fit, len(values) == d.options.N
	inBrackets := run.Is(scan.Bracketed) && run.Is(scan.Closed)
	switch {
	case run.Is(scan.Clipped):
		return 0
	case run.Name == scan.Measure && !inBrackets && (fit < everyColumn || len(values) < 4 || run.Kind == scan.Digits):
		return 0
	case len(values) == 1:
		if fit == everyColumn && (inBrackets && !run.Is(scan.Round) && (run.Depth > 1 || len(d.lists) == 1 && !run.Is(scan.Titled)) ||
			asked && (inBrackets || !run.Is(scan.Titled|scan.Trailed))) {
			return 1
		}
		return 0
	case run.Kind == scan.Digits && (run.Is(scan.Trailed) || fit < everyColumn && !asked && !d.hasDigitsBeside(l)):
		return 0
	case len(values) < 4 && !asked:
		if inBrackets && !run.Is(scan.Titled) && fit > offBoard || len(values) == 3 && fit == everyColumn && run.Kind == scan.Spaced {
			return uint8(2 * len(values))
		}
		return 0
	case fit == offBoard && !inBrackets && (run.Is(scan.Titled|scan.Trailed) || len(d.lists) == 1) && !asked && !d.is(int(l.run), uniform):
		return 0
	case fit == offBoard:
		return 8
	}
	return 16
}

// hasDigitsBeside reports whether a string of digits has another of its length
// nearby. One alone is more likely a total.
func (d *columnsDraft) hasDigitsBeside(l list) bool {
	for i := max(int(l.run)-2, 0); i < min(int(l.run)+3, len(d.Runs)); i++ {
		if run := &d.Runs[i]; i != int(l.run) && run.Kind == scan.Digits && run.Len() == int(l.end-l.start) {
			return true
		}
	}
	return false
}

// isPadded reports whether every list starts with a 0 that may be the unused
// slot of an array counted from 1.
func (d *columnsDraft) isPadded(usual int) bool {
	return usual > 4 && !slices.ContainsFunc(d.lists, func(l list) bool {
		values := d.values(l)
		return len(values) == usual && (values[0] > 0 && values[0] != scan.None || d.spreadOf(values[1:]).fit == offBoard || slices.Contains(values[1:], 0))
	})
}

// hasCornerClash reports whether a board is spoilt by its first entry alone.
func (d *columnsDraft) hasCornerClash() bool {
	for b := range d.all() {
		d.pace.Spend(b.N * b.N)
		if len(b.Queens) < b.N && b.N == d.N {
			return true
		}
		if len(b.Queens) > 1 && len(solver.Attackers(b.Queens[1:], b.Queens[0])) > 0 {
			return true
		}
	}
	return false
}

// learn studies the lists of the usual length, and returns their origin.
func (d *columnsDraft) learn(usual int) int {
	var origins origins
	d.from = len(d.Runs) - 1
	for _, l := range d.lists {
		if values := d.values(l); len(values) == usual && l.votes > 0 {
			origins.vote(d.spreadOf(values), usual)
			d.from, d.to = min(d.from, int(l.run)), int(l.run)
			if dress := dressOf(&d.Runs[l.run]); !slices.Contains(d.dresses, dress) {
				d.dresses = append(d.dresses, dress)
			}
		}
	}
	return d.settle(origins)
}

// isBoard tells a board, if only a malformed one, from a total, a date or a label.
func (d *columnsDraft) isBoard(l list, usual int) bool {
	i, values := int(l.run), d.values(l)
	run := &d.Runs[i]
	alike := slices.Contains(d.dresses, dressOf(run)) && (run.Name != scan.Measure || d.Runs[d.from].Name == scan.Measure)
	switch {
	case len(values) == usual:
		return l.votes > 0 || usual > 1 && (alike || run.Is(scan.Clipped))
	case len(values) < usual && (run.Is(scan.Clipped) || run.Is(scan.Bracketed) && d.stopsIn(i) && d.Closes == 0):
		d.cut = d.cut || len(values) > 1 || run.Is(scan.Bracketed)
		return false
	case len(values) == 1:
		isLabel := i+1 < len(d.Runs) && d.Runs[i+1].Line == run.Line && !d.Runs[i+1].Is(scan.Listed) && run.Depth < 2
		return alike && run.Is(scan.Bracketed) && run.Is(scan.Closed) && !isLabel && !run.Is(scan.Titled)
	case run.Kind == scan.Digits:
		return alike && (d.from < i && i < d.to || d.spreadOf(values).fit == everyColumn || len(values) >= usual-1)
	case alike:
		return run.Is(scan.Bracketed) || d.from < i && i < d.to && !run.Is(scan.Titled) || 2*len(values) > usual
	}
	return len(values) > 3 && l.votes > 8
}

func (d *columnsDraft) board(l list, origin int) {
	values, n := d.values(l), d.N
	own := d.spreadOf(values)
	if !(d.short && len(values) == n-1) && len(values) <= solver.MaxN && own.least >= origin && own.most-origin < len(values) &&
		(len(values) > 3 || own.fit == everyColumn || d.options.N > 0) && (len(values) < n || own.most-origin >= n) {
		n = len(values) // It is a whole board of another size.
	}
	b := d.start(n, &d.Runs[l.run])
	if len(values) > n {
		b.fault(Flaw{Kind: WrongLength, Got: len(values)})
	}
	for row, v := range values[:min(len(values), n)] {
		switch {
		case v == scan.None, v == -1, v == 0 && origin == 1 && own.most == 0: // a row with no queen
		case v.IsNumber():
			b.place(row, int(v)-origin)
		default:
			b.fault(Flaw{Kind: UnknownMark, Row: row})
		}
	}
	d.claim(int(l.run))
	weight := len(values)
	if len(values) > 2 && d.traits[l.run]&(rowLike|uniform) == rowLike || len(values) == 2 && (d.N != 2 || own.fit == offBoard) {
		weight = 0 // It is far more likely a grid's row, or a square.
	}
	d.keep(b, weight)
}
