package shapes

import (
	"math"

	"github.com/nqueens/nqueens/solver"
)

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
var queenOutline = func() Path {
	var p Path
	var pen [2]int
	for _, polygon := range [][][2]int{crown, band, foot} {
		command := byte('m')
		for _, point := range polygon {
			p.Add(command, point[0]-pen[0], point[1]-pen[1])
			command, pen = 'l', point
		}
		p.Add('z')
		pen = polygon[0]
	}
	for _, pearl := range pearls {
		const r = pearlRadius
		p.Add('m', pearl[0]-r-pen[0], pearl[1]-pen[1])
		p.Add('a', r, r, 0, 1, 1, 2*r, 0, r, r, 0, 1, 1, -2*r, 0)
		pen = [2]int{pearl[0] - r, pearl[1]}
	}
	return p
}()

func Queens(list []solver.Square) Path {
	var p Path
	for _, queen := range list {
		p.Add('M', Side*queen.Col, Side*queen.Row)
		p = append(p, queenOutline...)
	}
	return p
}

// Dots stands in for [Queens] on a board too small to show crowns.
func Dots(list []solver.Square, radius int) Path {
	var p Path
	for _, queen := range list {
		x, y := centre(queen)
		p.Circle(x, y, radius)
	}
	return p
}

// InQueen reports whether a point of a square lies on its queen.
func InQueen(x, y float64) bool {
	for _, pearl := range pearls {
		if math.Hypot(x-float64(pearl[0]), y-float64(pearl[1])) <= pearlRadius {
			return true
		}
	}
	return inPolygon(crown, x, y) || inPolygon(band, x, y) || inPolygon(foot, x, y)
}

// inPolygon reports whether a ray from the point to the right crosses an odd number of edges.
func inPolygon(polygon [][2]int, x, y float64) (inside bool) {
	for i, from := range polygon {
		to := polygon[(i+1)%len(polygon)]
		x1, y1, x2, y2 := float64(from[0]), float64(from[1]), float64(to[0]), float64(to[1])
		if (y1 > y) != (y2 > y) && x < x1+(y-y1)*(x2-x1)/(y2-y1) {
			inside = !inside
		}
	}
	return inside
}
