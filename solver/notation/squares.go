package notation

import (
	"cmp"
	"math"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// placeQueens reads the squares of one grid. A mark such as X is a queen in one
// program and an empty square in the next, so each grid's own marks decide.
func (g gridReader) placeQueens(b *Board, height int, row func(y int) []scan.Value) {
	var counts [256]int32
	marks := make([]scan.Value, 0, 4)
	for y := range height {
		for _, v := range row(y)[:min(len(row(y)), b.N)] {
			if counts[v.Code()]++; counts[v.Code()] == 1 {
				marks = append(marks, v)
			}
		}
	}
	queen := g.queenMark(marks, &counts, b.N)
	for y := range height {
		for x, v := range row(y)[:min(len(row(y)), b.N)] {
			switch {
			case g.Role(v) == scan.Vacant:
			case v.Code() == queen || g.Role(v) == scan.Queen:
				b.place(y, x)
			case int(counts[v.Code()]) < b.N-1: // too rare to be the empty square's mark
				b.fault(Flaw{Kind: UnknownMark, Row: y})
			}
		}
	}
	for _, mark := range marks {
		if mark.Code() == queen && g.Queen == "" {
			g.Queen = g.Spell(mark)
		} else if mark.Code() != queen && g.Vacant == "" && int(counts[mark.Code()]) >= b.N-1 {
			g.Vacant = g.Spell(mark)
		}
	}
}

// queenMark returns the code of a mark that can only be a queen, or else of the one that
// occurs nearest to n times. It returns 0 for an empty grid.
func (g gridReader) queenMark(marks []scan.Value, counts *[256]int32, n int) (queen byte) {
	distance := func(code byte) int { return max(int(counts[code])-n, n-int(counts[code])) }
	for _, mark := range marks {
		switch role, code := g.Role(mark), mark.Code(); {
		case role == scan.Queen:
			return code
		case role == scan.Vacant, len(marks) == 1 && code != '1':
		case queen == 0 || distance(code) < distance(queen):
			queen = code
		}
	}
	return queen
}

// flattenedSide returns the size of the boards if each row is really one whole board or more, and 0 otherwise.
func (g gridReader) flattenedSide(width int) int {
	rows, queens := g.rows.starts, 0
	for _, row := range rows[:min(len(rows), 8)] {
		if values := g.Values(int(row)); len(values) == width {
			vacant := g.Count(values, scan.Vacant)
			queens = max(queens, min(vacant, width-vacant), g.Count(values, scan.Queen))
		}
	}
	// A line of k boards of size n has k·n queens among k·n² squares.
	switch n, side := g.asked.N, int(math.Sqrt(float64(width))); {
	case width == n || width == 1:
	case n > 1 && width%(n*n) == 0 && (n > 2 || queens > 1):
		return n
	case queens > 3 && width%queens == 0 && width/queens > 3 && queens%(width/queens) == 0:
		return width / queens
	case side < 3 || side*side != width:
	case queens != 1 && len(rows)%width != 0, width > solver.MaxN && len(rows) < width:
		return side
	}
	return 0
}

func (g gridReader) unflatten(n int) {
	g.N = cmp.Or(g.N, n)
	for _, row := range g.rows.starts {
		values := g.Values(int(row))
		if g.Chains[row].Is(scan.Dots) {
			continue
		}
		if len(values)%(n*n) != 0 && g.stopsIn(int(row)) {
			g.use(int(row))
			g.cut = true
			continue
		}
		for len(values) > 0 {
			b, area := g.start(n, int(row)), n*n
			if len(values) != area && len(values) < 2*area {
				area = len(values)
				b.fault(Flaw{Kind: WrongArea, Got: area})
			}
			g.placeQueens(b, min(n, (area+n-1)/n), func(y int) []scan.Value { return values[y*n : area] })
			g.keep(b, area)
			values = values[area:]
		}
	}
}
