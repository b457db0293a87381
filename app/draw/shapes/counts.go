package shapes

import (
	"slices"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

// countsShare is the width of [RowCounts], in percent of its board's. The style sheet knows it too.
const countsShare = 9

// RowCounts draws a number for each row, to stand at the right of a [Board] of the
// same height. A zero stands out, and so does the chosen row.
func RowCounts(heading string, counts []int, chosen int) Shape {
	n := len(counts)
	width, size := fullWidth(n)*countsShare/100, min(4*n, 80)
	var zeroBoxes, chosenBox path
	plain, boxed := numberLayer{size: size}, numberLayer{size: size}
	for row, count := range counts {
		y, height := side*row+side/2, min(2*size, side-6)
		switch {
		case count == board.NoCount:
		case count == 0:
			zeroBoxes.rect(width/8, y-height/2, width*3/4, height)
			boxed.add(width/2, y, count)
		case row == chosen:
			chosenBox.rect(width/8, y-height/2, width*3/4, height)
			boxed.add(width/2, y, count)
		default:
			plain.add(width/2, y, count)
		}
	}
	headingSize := axisMargin(n)/2 + 1
	return shape("svg", "viewBox", numbers(0, -axisMargin(n), width, fullWidth(n)), "font-weight", "700").withChildren(
		label(width/2, baseline(-axisMargin(n)/2, headingSize), heading).
			with("font-size", num(headingSize), "font-weight", "400", "text-anchor", "middle", "fill", themeColour("muted")),
		zeroBoxes.filled("wiped-out", "danger"),
		chosenBox.filled("chosen-row", "ink"),
		plain.filled("counts", "ink"),
		boxed.filled("boxed-counts", "card"),
	)
}

// CountedPicture is a board with its [RowCounts].
func CountedPicture(scene board.Scene, counts Shape) *Picture {
	const width = fileBoard * 100 / (100 + countsShare)
	return &Picture{width: fileBoard, height: width, shapes: []Shape{Board(scene).placed(0, 0, width, width), counts.placed(width, 0, fileBoard-width, width)}}
}

// squareCounts writes Scene.Counts on the squares. A queen's is on a disc at its side.
func squareCounts(s board.Scene) []Shape {
	size := min(22+2*s.N, 64)
	const radius = 20
	onEmpty, onQueen := numberLayer{size: size}, numberLayer{size: 32}
	var discs path
	for i, count := range s.Counts {
		square := solver.Square{Row: i / s.N, Col: i % s.N}
		x, y := centre(square)
		if slices.Contains(s.Queens, square) {
			x, y = x+side/2-radius-3, y+side/2-radius-3
			discs.circle(x, y, radius)
			onQueen.add(x, y, count)
		} else {
			onEmpty.add(x, y, count)
		}
	}
	return []Shape{
		// The outline keeps a number readable where an attack's line crosses it.
		onEmpty.filled("counts", "piece").outlined("light-square", size/4).with("paint-order", "stroke", "stroke-linejoin", "round"),
		discs.filled("count-discs", "light-square").outlined("piece", 3),
		onQueen.filled("queen-counts", "piece"),
	}
}
