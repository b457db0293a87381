package shapes

import "github.com/nqueens/nqueens/solver"

// The queen is ♛ on a square of 100: a crown of five points with a pearl on
// each, over a band and a foot.
var (
	crown  = [][2]int{{27, 68}, {17, 34}, {33, 52}, {34, 25}, {45, 49}, {50, 20}, {55, 49}, {66, 25}, {67, 52}, {83, 34}, {73, 68}}
	band   = [][2]int{{27, 71}, {73, 71}, {73, 76}, {27, 76}}
	foot   = [][2]int{{25, 79}, {75, 79}, {78, 82}, {78, 86}, {22, 86}, {22, 82}}
	pearls = [][2]int{{16, 33}, {34, 23}, {50, 18}, {66, 23}, {84, 33}}
)

const pearlRadius = 5

// queenOutline starts from the top left corner of a square. Every part runs
// clockwise, so that overlaps stay filled.
var queenOutline = func() path {
	var p path
	var pen [2]int
	for _, polygon := range [][][2]int{crown, band, foot} {
		command := byte('m')
		for _, point := range polygon {
			p.add(command, point[0]-pen[0], point[1]-pen[1])
			command, pen = 'l', point
		}
		p.add('z')
		pen = polygon[0]
	}
	for _, pearl := range pearls {
		const r = pearlRadius
		p.add('m', pearl[0]-r-pen[0], pearl[1]-pen[1])
		p.add('a', r, r, 0, 1, 1, 2*r, 0, r, r, 0, 1, 1, -2*r, 0)
		pen = [2]int{pearl[0] - r, pearl[1]}
	}
	return p
}()

func queens(list []solver.Square) path {
	var p path
	for _, queen := range list {
		p.add('M', side*queen.Col, side*queen.Row)
		p = append(p, queenOutline...)
	}
	return p
}
