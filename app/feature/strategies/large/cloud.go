package large

import (
	"fmt"
	"math"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// A Window is a square part of a board: its top left corner and its width, in squares.
type Window struct{ Left, Top, Span float64 }

// A Cloud is a part of a board that may be far too large to draw square by square.
type Cloud struct {
	Window
	// Queens holds those in the window. Attacked and Attacks may lie outside it.
	Queens, Attacked []solver.Square
	Attacks          []solver.Attack
	// Latest is the queen that has just moved, if any has.
	Latest []solver.Square
}

const (
	cloudWidth = 2000
	// mostSquares is the widest window that has squares and crowns. A wider one has dots.
	mostSquares = 80
)

func (c Cloud) Draw() shapes.Shape {
	var ground, dots shapes.Path
	ground.Rect(0, 0, cloudWidth, cloudWidth)
	near := shapes.New("g")
	if c.Span <= mostSquares {
		near = c.squares()
	} else {
		for _, queen := range c.Queens {
			x, y := c.centre(queen)
			dots.Add('M', x, y)
			dots.Add('h', 0)
		}
	}
	// The fewer the dots, the larger, so that a lone one is not lost.
	dot := max(int(cloudWidth/c.Span*.8), min(480/int(math.Sqrt(float64(len(c.Queens)))+1), 36), 7)
	return shapes.Canvas(0, 0, cloudWidth, cloudWidth).With("stroke-linecap", "round").WithChildren(
		ground.Filled("light", "light-square"),
		near,
		dots.Stroked("dots", "piece", dot),
		c.attackLines(),
		c.rings(c.Attacked, 0).Stroked("attacked", "board-row", 10),
		c.rings(c.Latest, 16).Stroked("latest", "board-placed", 10),
	)
}

// point returns where a place on the board, in squares, lies in the drawing.
func (c Cloud) point(row, col float64) (x, y int) {
	return int((col - c.Left) * cloudWidth / c.Span), int((row - c.Top) * cloudWidth / c.Span)
}

func (c Cloud) centre(square solver.Square) (x, y int) {
	return c.point(float64(square.Row)+.5, float64(square.Col)+.5)
}

// squares draws just enough of the board to cover the window. It counts from a light square
// nearby, since browsers lose precision a million squares from the origin.
func (c Cloud) squares() shapes.Shape {
	corner := solver.Square{Row: int(c.Top) &^ 1, Col: int(c.Left) &^ 1}
	var near []solver.Square
	for _, queen := range c.Queens {
		near = append(near, solver.Square{Row: queen.Row - corner.Row, Col: queen.Col - corner.Col})
	}
	x, y := c.point(float64(corner.Row), float64(corner.Col))
	return shapes.New("g", "transform", fmt.Sprintf("translate(%d %d) scale(%.4f)", x, y, cloudWidth/c.Span/shapes.Side)).
		WithChildren(append(shapes.Chequers(int(c.Span)+3), shapes.Queens(near).Filled("queens", "piece"))...)
}

// rings circles the squares that are in the window, large enough to be seen from afar.
func (c Cloud) rings(list []solver.Square, wider int) shapes.Path {
	radius := max(int(cloudWidth/c.Span*.6), 26) + wider
	var p shapes.Path
	for _, square := range list {
		if x, y := c.centre(square); min(x, y) > -radius && max(x, y) < cloudWidth+radius {
			p.Circle(x, y, radius)
		}
	}
	return p
}

// attackLines draws the part of each attack that crosses the window.
func (c Cloud) attackLines() shapes.Shape {
	var byConstraint [solver.Row]shapes.Path
	for _, attack := range c.Attacks {
		from, to := attack.From, attack.To
		slope := float64(to.Col-from.Col) / float64(to.Row-from.Row)
		end := func(row int) (x, y int) {
			clipped := min(max(float64(row), c.Top-1), c.Top+c.Span)
			return c.point(clipped+.5, float64(from.Col)+slope*(clipped-float64(from.Row))+.5)
		}
		x1, y1 := end(from.Row)
		x2, y2 := end(to.Row)
		if y1 != y2 && max(x1, x2) >= 0 && min(x1, x2) <= cloudWidth {
			byConstraint[attack.Along].Line(x1, y1, x2, y2)
		}
	}
	group := shapes.New("g")
	for along, lines := range byConstraint {
		tone := words.Tone(solver.Constraint(along))
		group.Children = append(group.Children, lines.Stroked("attack-"+tone, "board-"+tone, 9))
	}
	return group
}
