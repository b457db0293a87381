package notation

import (
	"cmp"
	"iter"
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// A gridReader makes boards of rows.
type gridReader struct {
	*candidate
	rows parts
}

func readGrids(in input) *candidate {
	style := learnRowStyle(in)
	rows := in.partsWhere(1, style.isRow)
	if style.width == 0 || len(rows.starts) == 0 {
		return nil
	}
	g := gridsOf(rows, style.width)
	if g.permutations < g.Len {
		// A ruled line as wide as the board looks just like an empty row.
		if fewer := rows.withoutRules(); len(fewer.starts) < len(rows.starts) && len(fewer.starts) > 0 {
			if other := gridsOf(fewer, style.width); other.sound == other.Len {
				g = other
			}
		}
	}
	if ordered := rows.sideBySide(style.width); ordered != nil {
		other := gridReader{in.newCandidate(Grids), rows}
		other.N = cmp.Or(other.N, style.width)
		for board := range slices.Chunk(ordered, style.width) {
			other.addBoard(style.width, board)
		}
		if other.permutations == other.Len {
			g = other
		}
	}
	if in.asked.Shape == "" && !g.isBelievable(style.width) {
		return nil
	}
	return g.candidate
}

// readFENs reads the ranks of Forsyth–Edwards notation, which the scanner has spelt out as rows.
func readFENs(in input) *candidate {
	ranks := in.partsWhere(1, func(i int) bool { return in.Chains[i].Is(scan.FEN) })
	if len(ranks.starts) == 0 {
		return nil
	}
	g := gridsOf(ranks, in.Chains[ranks.starts[0]].Len())
	g.Shape, g.Queen, g.Vacant = Coordinates, "", ""
	return g.candidate
}

// isBelievable rejects a stray line of marks, and ruled lines such as "----" that happen to form an empty board.
func (g gridReader) isBelievable(width int) bool {
	rows, first := len(g.rows.starts), g.Chains[g.rows.starts[0]]
	switch {
	case width == 1:
		return rows == 1 && (g.queens > 0 || len(g.Chains) == 1) || first.Is(scan.Quoted) && first.Depth > 1 && g.queens > 0 || g.asked.N == 1
	case width == 2 && first.Is(scan.Numeric) && first.Depth > 0: // These are likelier lists of columns.
		return g.permutations == g.Len
	case g.queens == 0 && g.rows.mayBeRule(0) && (rows < 3 || g.rows.usualPause()&written != 0):
		return false
	case g.permutations == 0 && width >= 8 && width%2 == 0 && g.asked.N != width && g.rows.endsAfter(width/2): // Each square takes two marks.
		return false
	case g.sound > 0 || g.permutations > 0 || g.cut:
		return true
	}
	return rows > 1 && width > 2 && (g.queens > 0 || first.Depth > 0 || g.asked.N > 0 && rows > 2)
}

func gridsOf(rows parts, width int) gridReader {
	g := gridReader{rows.newCandidate(Grids), rows}
	if side := g.flattenedSide(width); side > 0 {
		g.unflatten(side)
		return g
	}
	if width > solver.MaxN && 2*len(rows.starts) <= width { // Long lines of marks are no large board.
		return g
	}
	groups := rows.groups(g.width)
	g.N = cmp.Or(g.N, g.sizeByHeight(groups, width), width)
	g.depth = g.outerDepth(int(rows.starts[0]))
	for group := range groups {
		g.splitAtDots(group)
	}
	return g
}

func (g gridReader) width(row int32) int { return g.Chains[row].Len() }

// sizeByHeight returns the height that the boards share, if it is not their width and the
// queens reach just that far: their rows are then too long or too short. Otherwise it returns 0.
func (g gridReader) sizeByHeight(groups iter.Seq[[]int32], width int) (height int) {
	reach, boards := 0, 0
	for group := range groups {
		if height, boards = cmp.Or(height, len(group)), boards+1; height != len(group) || height < 4 || height%width == 0 || height > width+2 {
			return 0
		}
		for y, row := range group {
			if x := slices.IndexFunc(g.Values(int(row)), func(v scan.Value) bool { return g.Role(v) != scan.Vacant }); x >= 0 {
				reach = max(reach, x+1, y+1)
			}
		}
	}
	if reach != height || height > width && boards == 1 {
		return 0
	}
	return height
}

// splitAtDots splits a group at each "...", which stands for output left out, unless the board needs it as a row.
func (g gridReader) splitAtDots(group []int32) {
	needsEveryRow := len(group) == g.N && g.N > 2 || g.N == 3 && len(group)%3 == 0
	start := 0
	for i, row := range group {
		if g.Chains[row].Is(scan.Dots) && !needsEveryRow {
			g.split(group[start:i])
			start = i + 1
		}
	}
	g.split(group[start:])
}

// split cuts a group into boards, which may have been printed with no pause between.
func (g gridReader) split(group []int32) {
	for whole := len(group); len(group) > 0; {
		n := g.width(group[0])
		isSquare := n <= len(group) && (n == g.N || isBoardSize(n) && (n > 1 || whole == 1) && whole != g.N) &&
			!slices.ContainsFunc(group[:n], func(row int32) bool { return g.width(row) != n })
		if !isSquare {
			n = g.N
		}
		height := min(n, len(group))
		if extra := len(group) - height; whole == len(group) && extra < min(n, 4) && !g.rows.isCut(group) {
			height = len(group)
		}
		if !isSquare && len(group) <= n && (len(group) < n && g.rows.isCut(group) || g.stopsIn(int(group[height-1]))) {
			g.cut = true
			return
		}
		g.addBoard(n, group[:height])
		group = group[height:]
	}
}

func (g gridReader) addBoard(n int, rows []int32) {
	b, values := g.start(n, int(rows[0])), 0
	if len(rows) != n {
		b.fault(Flaw{Kind: WrongHeight, Got: len(rows)})
	}
	for y, row := range rows {
		if g.width(row) != n {
			b.fault(Flaw{Kind: WrongWidth, Row: y, Got: g.width(row)})
		}
		g.use(int(row))
		values += g.width(row)
	}
	g.placeQueens(b, min(len(rows), n), func(y int) []scan.Value { return g.Values(int(rows[y])) })
	g.keep(b, values)
}
