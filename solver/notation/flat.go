package notation

import (
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// flatSide returns the size of the boards if each row is really one whole board
// or more, and 0 otherwise.
func (d *gridDraft) flatSide(rows []part, width int) int {
	queens := 0
	for _, row := range rows[:min(len(rows), 8)] {
		if values := d.squares(row); len(values) == width {
			vacant := d.count(values, scan.Vacant)
			queens = max(queens, min(vacant, width-vacant), d.count(values, scan.Queen))
		}
	}
	side := root(width)
	switch n := d.options.N; {
	case width == n || width == 1:
		return 0
	case n > 1 && width%(n*n) == 0 && (n > 2 || queens > 1):
		return n
	case queens > 3 && width%queens == 0 && width/queens > 3 && queens%(width/queens) == 0:
		side = width / queens
	case side < 3 || width <= solver.MaxN && (queens == 1 || len(rows)%width == 0):
		return 0
	}
	if side > solver.MaxN {
		d.oversize = side
		return 0
	}
	return side
}

func (d *gridDraft) unflatten(rows []part, side int) {
	if d.N == 0 {
		d.N = side
	}
	for _, row := range rows {
		run, values := &d.Runs[row.first], d.squares(row)
		if run.Is(scan.Dots) {
			continue
		}
		n := side
		if own := root(len(values)); len(values)%(n*n) != 0 && 3 < own && own <= solver.MaxN {
			n = own
		}
		d.claim(int(row.first))
		if len(values)%(n*n) != 0 && d.stopsIn(int(row.first)) {
			d.cut = true
			continue
		}
		for len(values) > 0 {
			b, area := d.start(n, run), n*n
			if len(values) != area && len(values) < 2*area {
				area = len(values)
				b.fault(Flaw{Kind: WrongArea, Got: area})
			}
			d.lines = slices.AppendSeq(d.lines[:0], slices.Chunk(values[:min(area, n*n)], n))
			d.placeQueens(b, d.lines)
			d.keep(b, area)
			values = values[area:]
		}
	}
}
