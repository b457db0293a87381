package shapes

import (
	"fmt"
	"math"

	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// A Window is a square part of a board: its top left corner and its width, in squares.
type Window struct{ Left, Top, Span float64 }

// A Cloud is a part of a board that may be far too large to draw square by square.
type Cloud struct {
	Window
	// Queens are those to draw. The other lists may reach beyond the window.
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

// Draw draws the window.
func (c Cloud) Draw() Shape {
	var ground, dots path
	ground.rect(0, 0, cloudWidth, cloudWidth)
	near := shape("g")
	if c.Span <= mostSquares {
		near = c.squares()
	} else {
		for _, queen := range c.Queens {
			x, y := c.centre(queen)
			dots.add('M', x, y)
			dots.add('h', 0)
		}
	}
	// The fewer the dots, the larger, so that a lone one is not lost.
	dot := max(int(cloudWidth/c.Span*.8), min(480/int(math.Sqrt(float64(len(c.Queens)))+1), 36), 7)
	return shape("svg", "viewBox", numbers(0, 0, cloudWidth, cloudWidth), "stroke-linecap", "round").withChildren(
		ground.filled("light", "light-square"),
		near,
		dots.stroked("dots", "piece", dot),
		c.attackLines(),
		c.rings(c.Attacked, 0).stroked("attacked", "board-row", 10),
		c.rings(c.Latest, 16).stroked("latest", "board-placed", 10),
	)
}

// point returns where a place on the board, in squares, lies in the drawing.
func (c Cloud) point(row, col float64) (x, y int) {
	return int((col - c.Left) * cloudWidth / c.Span), int((row - c.Top) * cloudWidth / c.Span)
}

func (c Cloud) centre(square solver.Square) (x, y int) {
	return c.point(float64(square.Row)+.5, float64(square.Col)+.5)
}

// squares draws a small board that covers the window. Its corner is a light square
// nearby, since browsers lose precision a million squares from the origin.
func (c Cloud) squares() Shape {
	corner := solver.Square{Row: int(c.Top) &^ 1, Col: int(c.Left) &^ 1}
	var near []solver.Square
	for _, queen := range c.Queens {
		near = append(near, solver.Square{Row: queen.Row - corner.Row, Col: queen.Col - corner.Col})
	}
	x, y := c.point(float64(corner.Row), float64(corner.Col))
	return shape("g", "transform", fmt.Sprintf("translate(%d %d) scale(%.4f)", x, y, cloudWidth/c.Span/side)).
		withChildren(append(chequers(int(c.Span)+3), queens(near).filled("queens", "piece"))...)
}

// rings circles the squares that are in the window, large enough to be seen from afar.
func (c Cloud) rings(list []solver.Square, wider int) path {
	radius := max(int(cloudWidth/c.Span*.6), 26) + wider
	var p path
	for _, square := range list {
		if x, y := c.centre(square); min(x, y) > -radius && max(x, y) < cloudWidth+radius {
			p.circle(x, y, radius)
		}
	}
	return p
}

// attackLines draws the part of each attack that crosses the window.
func (c Cloud) attackLines() Shape {
	var byConstraint [solver.Row]path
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
			byConstraint[attack.Along].line(x1, y1, x2, y2)
		}
	}
	group := shape("g")
	for along, lines := range byConstraint {
		tone := words.Tone(solver.Constraint(along))
		group.Children = append(group.Children, lines.stroked("attack-"+tone, "board-"+tone, 9))
	}
	return group
}
