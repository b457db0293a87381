package notation

import (
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/pace"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// A gridDraft reads rows as grids.
type gridDraft struct {
	*draft
	runTogether bool
	lines       [][]scan.Value
}

// grids reads the runs as grids.
func (r *reader) grids() *draft {
	rows, width := r.rows()
	if len(rows) == 0 {
		return nil
	}
	d := r.gridsOf(rows, width)
	if d.tidy < len(d.boards) {
		// A rule as wide as the board looks just like an empty row.
		if fewer := r.withoutRules(rows); len(fewer) < len(rows) && len(fewer) > 0 {
			if other := r.gridsOf(fewer, width); other.sound == len(other.boards) {
				d = other
			}
		}
	}
	if ordered := r.sideBySide(rows, width); ordered != nil {
		if other := r.gridsOf(ordered, width); other.tidy == len(other.boards) {
			d = other
		}
	}
	if r.options.Shape == "" && !d.isBelievable(rows, width) {
		return nil
	}
	d.doubtful = d.runTogether && len(d.queens) == 0 || d.N == 2 && d.queen == "1"
	if d.N > 2 && 2*d.sound > len(d.boards) && 2*len(d.queens) > len(d.boards) && 2*len(rows) > r.longRuns() {
		r.settled = d.claimed
	}
	return d.draft
}

// longRuns counts the runs that are lists of three numbers or more.
func (r *reader) longRuns() (count int) {
	for i, run := range r.runs() {
		if run.Len() > 2 && r.is(i, listLike) {
			count++
		}
	}
	return count
}

// isBelievable turns down a stray line of marks, and rules that happen to add up
// to an empty board.
func (d *gridDraft) isBelievable(rows []part, width int) bool {
	first := &d.Runs[rows[0].first]
	switch {
	case width == 1:
		return len(rows) == 1 && (len(d.queens) > 0 || len(d.Runs) == 1) || first.Is(scan.Quoted) && first.Depth > 1 && len(d.queens) > 0 || d.options.N == 1
	case len(d.queens) == 0 && d.usualBreak(rows)&written != 0 && d.sound < len(rows):
		return false
	case d.sound > 0 || d.tidy > 0 || d.cut:
		return true
	}
	return len(rows) > 1 && width > 2 && (len(d.queens) > 0 || first.Depth > 0 || d.options.N > 0 && len(rows) > 2)
}

func (r *reader) gridsOf(rows []part, width int) *gridDraft {
	d := &gridDraft{draft: r.newDraft(Grids, r.options.N)}
	if side := d.flatSide(rows, width); side > 0 {
		d.unflatten(rows, side)
		return d
	}
	if d.N == 0 {
		const perBoard = 720720 // which every n up to 16 divides
		var sizes sizes
		for _, row := range rows {
			r.pace.Spend(2)
			if n := d.width(row); n > 0 && !r.Runs[row.first].Is(scan.Dots) {
				sizes.vote(n, perBoard/max(n, 4))
			}
		}
		d.N = sizes.best
	}
	if width > solver.MaxN {
		if len(rows) >= width {
			r.oversize = width
		}
		return d
	}
	depth, next := r.Runs[rows[0].first].Depth-uint8(r.rowBracket(rows[0])), 0
	for group := range r.groups(rows, d.width) {
		d.keepEmptyLists(next, int(group[0].first), depth)
		d.splitAtDots(group)
		next = int(group[len(group)-1].last) + 1
	}
	d.keepEmptyLists(next, len(r.Runs), depth)
	return d
}

// rowBracket is 1 if a row is a list in brackets, and 0 otherwise.
func (r *reader) rowBracket(row part) int {
	if run := &r.Runs[row.first]; run.Kind == scan.Spaced && run.Depth > 0 {
		return r.ownBracket(int(row.first))
	}
	return 0
}

// withoutRules leaves out the rows that could be rules: those of dashes, stars or
// blanks, unless they come three or more together.
func (r *reader) withoutRules(rows []part) (kept []part) {
	isRule := func(i int) bool {
		if i < 0 || i >= len(rows) {
			return false
		}
		run := &r.Runs[rows[i].first]
		mark := r.Values(run)[0]
		r.pace.Spend(4)
		return run.Depth == 0 && mark > scan.Junk && mark != scan.Mark('.') && r.roles[mark.Code()] != scan.Queen && r.is(int(rows[i].first), uniform)
	}
	for i, row := range rows {
		if !isRule(i) || isRule(i-1) && (isRule(i-2) || isRule(i+1)) || isRule(i+1) && isRule(i+2) {
			kept = r.addPart(kept, int(row.first), int(row.last))
		}
	}
	return kept
}

// squares returns the marks of a row.
func (d *gridDraft) squares(row part) []scan.Value { return d.Values(&d.Runs[row.first]) }

func (d *gridDraft) width(row part) int { return len(d.squares(row)) }

// sideBySide takes the rows on each line for rows of different boards. It returns
// nil unless all the lines come in blocks that allow it.
func (r *reader) sideBySide(rows []part, height int) (ordered []part) {
	line := func(i int) int32 { return r.Runs[rows[i].first].Line }
	for len(rows) > 0 {
		across := 1
		for across < min(len(rows), solver.MaxN) && line(across) == line(0) {
			across++
		}
		if across*height > len(rows) || ordered == nil && (across == 1 || across%height == 0) || r.Runs[rows[0].first].Depth > 0 {
			return nil
		}
		for i := range across * height {
			at := i%height*across + i/height
			if r.pace.Spend(4); line(at) != line(at-at%across) {
				return nil
			}
			ordered = pace.Append(r.pace, ordered, part{first: rows[at].first, last: rows[at].last})
		}
		rows = rows[across*height:]
	}
	return ordered
}

// splitAtDots takes "..." for a cut, unless the board needs it as a row.
func (d *gridDraft) splitAtDots(group []part) {
	isDots := func(row part) bool { d.pace.Spend(1); return d.Runs[row.first].Is(scan.Dots) }
	if len(group) == d.N && d.N > 2 || d.N == 3 && len(group)%3 == 0 {
		d.split(group)
		return
	}
	for len(group) > 0 {
		end := slices.IndexFunc(group, isDots)
		if end < 0 {
			end = len(group)
		}
		d.split(group[:end])
		group = group[min(end+1, len(group)):]
	}
}

// split cuts a group into boards, which may have been printed with no break between.
func (d *gridDraft) split(group []part) {
	for whole := len(group); len(group) > 0; {
		n, height := d.width(group[0]), d.width(group[0])
		square := n <= min(len(group), solver.MaxN) && (n > 1 || whole == 1 || d.N == 1) &&
			!slices.ContainsFunc(group[:n], func(row part) bool { return d.width(row) != n })
		if !square {
			n, height = d.N, min(d.N, len(group))
		}
		if extra := len(group) - height; whole == len(group) && 0 < extra && extra < min(n, 4) && !d.isCut(group) {
			height = len(group)
		}
		if !square && len(group) <= n && (len(group) < n && d.isCut(group) || d.stopsIn(int(group[height-1].last))) {
			d.cut = true
			return
		}
		d.runTogether = d.runTogether || height < whole
		d.board(n, group[:height])
		group = group[height:]
	}
}

func (d *gridDraft) board(n int, rows []part) {
	b, values := d.start(n, &d.Runs[rows[0].first]), 0
	if len(rows) != n {
		b.fault(Flaw{Kind: WrongHeight, Got: len(rows)})
	}
	d.lines = d.lines[:0]
	for i, row := range rows {
		line := d.squares(row)
		if len(line) != n {
			b.fault(Flaw{Kind: WrongWidth, Row: i, Got: len(line)})
		}
		d.lines, values = append(d.lines, line[:min(len(line), n)]), values+len(line)
		d.claim(int(row.first))
	}
	d.claimHeading(int(rows[0].first), -1, n)
	d.claimHeading(int(rows[len(rows)-1].first), +1, n)
	d.placeQueens(b, d.lines[:min(len(rows), n)])
	d.keep(b, values)
}

// claimHeading claims the column labels next to a row, past any label or rule.
func (d *gridDraft) claimHeading(row, step, n int) {
	for _, i := range [...]int{row + step, row + 2*step, row + 3*step} {
		if 0 <= i && i < len(d.Runs) && d.Runs[i].Len() == n && isHeading(d.Values(&d.Runs[i])) {
			d.claimed[i] = true
		}
	}
}
