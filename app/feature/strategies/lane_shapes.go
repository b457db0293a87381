package strategies

import (
	"slices"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/model/board"
)

// SmallBoard draws a scene small enough to stand beside three others, with no numbers.
// Every scene gets the same elements, so that the page has only attributes to update.
func SmallBoard(scene board.Scene) shapes.Shape {
	n, thin := scene.N, 2*shapes.StrokeWidth(scene.N)
	const mostCrowns = 16
	pieces := shapes.Queens(scene.Queens)
	if n > mostCrowns {
		pieces = shapes.Dots(scene.Queens, shapes.Side*40/100)
	}
	return shapes.Canvas(0, 0, shapes.Side*n, shapes.Side*n).WithChildren(slices.Concat(shapes.Chequers(n), []shapes.Shape{
		shapes.Squares(scene.Shaded).Filled("shade", "shade"),
		shapes.Squares(scene.Solution()).Filled("solved", "gold"),
		shapes.Squares(scene.Clashing).Filled("clashing", "clash-square"),
		shapes.Rows(n, scene.OpenRow).Stroked("open-row", "piece", thin*2/3),
		shapes.AttackLines(scene.Attacks, thin*2/3),
		pieces.Filled("queens", "piece"),
	})...)
}

// countsShare is the width of [Lane.SafeCounts], in percent of its board's width. The style sheet has the same number.
const countsShare = 9

// SafeCounts draws how many safe squares each row has left, to stand at the right of
// the lane's board. A zero stands out, and so does the row that the search fills next.
func (l *Lane) SafeCounts() shapes.Shape {
	n := l.n
	width, size := shapes.FullWidth(n)*countsShare/100, min(4*n, 80)
	var zeroBoxes, chosenBox shapes.Path
	plain, boxed := shapes.NumberLayer{Size: size}, shapes.NumberLayer{Size: size}
	for row, count := range board.SafeSquares(n, l.queens) {
		y, height := shapes.Side*row+shapes.Side/2, min(2*size, shapes.Side-6)
		switch {
		case count == board.NoCount:
		case count == 0:
			zeroBoxes.Rect(width/8, y-height/2, width*3/4, height)
			boxed.Add(width/2, y, count)
		case row == l.nextRow && !l.deadEnd:
			chosenBox.Rect(width/8, y-height/2, width*3/4, height)
			boxed.Add(width/2, y, count)
		default:
			plain.Add(width/2, y, count)
		}
	}
	headingSize := shapes.AxisMargin(n)/2 + 1
	return shapes.Canvas(0, -shapes.AxisMargin(n), width, shapes.FullWidth(n)).With("font-weight", "700").WithChildren(
		shapes.Label(width/2, shapes.Baseline(-shapes.AxisMargin(n)/2, headingSize), "safe").
			With("font-size", headingSize, "font-weight", "400", "text-anchor", "middle", "fill", shapes.Colour("muted")),
		zeroBoxes.Filled("wiped-out", "danger"),
		chosenBox.Filled("chosen-row", "ink"),
		plain.Filled("counts", "ink"),
		boxed.Filled("boxed-counts", "card"),
	)
}
