package notation

import (
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// fens reads the runs that are in Forsyth–Edwards notation.
func (r *reader) fens() *draft {
	ranks := func(run *scan.Run) int {
		ranks := 1
		for _, v := range r.Values(run) {
			if r.pace.Spend(1); v == scan.Mark('/') {
				ranks++
			}
		}
		return ranks
	}
	var sizes sizes
	for _, run := range r.runs() {
		if run.Kind == scan.FEN {
			sizes.vote(ranks(run), 1)
		}
	}
	if sizes.best == 0 {
		return nil
	}
	d := r.newDraft(Coordinates, r.options.N)
	if d.N == 0 {
		d.N = sizes.best
	}
	for i, run := range r.runs() {
		if run.Kind != scan.FEN {
			continue
		}
		values, height := r.Values(run), ranks(run)
		b := d.start(min(height, solver.MaxN), run)
		if r.placeRanks(b, values); b.N != d.N && b.Flaw.Kind != 0 || height > solver.MaxN {
			b = d.start(d.N, run)
			b.fault(Flaw{Kind: WrongHeight, Got: height})
			r.placeRanks(b, values)
		}
		d.claim(i)
		d.keep(b, len(values))
	}
	return d
}

func (r *reader) placeRanks(b *Board, values []scan.Value) {
	row, col := 0, 0
	endRank := func() {
		if col != b.N {
			b.fault(Flaw{Kind: WrongWidth, Row: row, Got: col})
		}
		row, col = row+1, 0
	}
	for _, v := range values {
		r.pace.Spend(1)
		switch {
		case row == b.N:
			return
		case v.IsNumber():
			col = min(col+int(v), int(scan.Huge))
		case v == scan.Mark('/'):
			endRank()
		case v.Code()|0x20 != 'q':
			b.fault(Flaw{Kind: UnknownMark, Row: row})
			col++
		default:
			if col < b.N {
				b.place(row, col)
			}
			col++
		}
	}
	endRank()
}
