package notation

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/scan"
)

// choose returns the weightiest draft, if any has boards, and the options that
// select its rivals.
func (r *reader) choose() (best *draft, rivals []Options) {
	var drafts []*draft
	for _, way := range []struct {
		shape Shape
		read  func() *draft
	}{
		{Grids, r.grids}, {ColumnLists, r.columnLists}, {Coordinates, r.pairs}, {Coordinates, r.fens},
	} {
		if r.options.Shape == "" || r.options.Shape == way.shape {
			if d := way.read(); d != nil && (len(d.boards) > 0 && !d.isChance() || d.cut) {
				drafts = append(drafts, d)
			}
		}
	}
	if len(drafts) == 0 {
		return r.emptyLists(), nil
	}
	best = slices.MaxFunc(drafts, func(a, b *draft) int { return a.weight - b.weight })
	rivals = best.rivals
	for _, d := range drafts {
		rival := Options{N: r.options.N, Shape: d.Shape, Origin: r.options.Origin}
		if d.Shape != best.Shape && d.challenges(best) && !slices.Contains(rivals, rival) {
			rivals = append(rivals, rival)
		}
	}
	return best, rivals
}

// isChance reports whether tiny boards were made of scraps of a dress that is not
// understood. Any two numbers make such a board, but they leave the rest unexplained.
func (d *draft) isChance() bool {
	if d.N > 3 || d.options.N != 0 || d.options.Shape != "" {
		return false
	}
	balance := 4 // allows for a title and a total
	for i, run := range d.runs() {
		if d.claimed[i] {
			balance += run.Len()
		} else {
			balance -= run.Len()
		}
	}
	return balance < 0
}

// challenges reports whether a draft is too likely to be put aside unsaid.
func (d *draft) challenges(best *draft) bool {
	if best.doubtful {
		return d.sound > 0
	}
	if (d.tidy == 0 || d.N < 4) && (d.sound < 2 || d.N != best.N) {
		return false
	}
	own, shared := 0, 0
	for i := range d.runs() {
		if d.claimed[i] && best.claimed[i] {
			shared++
		} else if d.claimed[i] {
			own++
		}
	}
	return own > shared
}

// emptyLists reads "[[], []]" as boards with no queens. One "[]" is no board but
// an empty answer.
func (r *reader) emptyLists() *draft {
	d := r.newDraft(ColumnLists, cmp.Or(r.options.N, r.statedSize()))
	for i, run := range r.runs() {
		// "Solution 1: []" is a board, and "n = 2: []" is not.
		standsAlone := !run.Is(scan.Titled)
		if i > 0 && r.Runs[i-1].Line == run.Line {
			standsAlone = r.Runs[i-1].Name == scan.Unnamed
		}
		if run.Kind == scan.Empty && !run.Is(scan.Round) && (run.Depth > 1 || standsAlone) {
			d.claim(i)
			d.keep(d.start(d.N, run), 0)
		}
	}
	if len(d.boards) == 0 || r.hasQueens() || len(d.boards) == 1 && (r.Runs[d.first].Depth == 1 || len(r.Runs) > 1 || r.Runs[0].Is(scan.Quoted|scan.Titled)) {
		return nil
	}
	return d
}

// hasQueens tells a text whose "[]" may be squares of a grid that could not be read.
func (r *reader) hasQueens() bool {
	for _, run := range r.runs() {
		if r.count(r.Values(run), scan.Queen) > 0 {
			return true
		}
	}
	return false
}
