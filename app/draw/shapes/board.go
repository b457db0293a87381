package shapes

import (
	"math"
	"slices"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// Side is the width of a square in the drawing's units.
const Side = 100

// AxisMargin is the room for the numbers, left of the board and above it.
func AxisMargin(n int) int { return 6 * n }

// edgeMargin is the room for strokes that overhang the other two edges.
func edgeMargin(n int) int { return (n + 1) / 2 }

// FullWidth is the width and the height of a [Board], with its margins.
func FullWidth(n int) int { return AxisMargin(n) + Side*n + edgeMargin(n) }

// SquareAt returns the square under a point of a [Board], given as fractions of
// its width and height. It may be off the board.
func SquareAt(n int, x, y float64) solver.Square {
	index := func(fraction float64) int {
		return int(math.Floor((fraction*float64(FullWidth(n)) - float64(AxisMargin(n))) / Side))
	}
	return solver.Square{Row: index(y), Col: index(x)}
}

// Board draws the scene, with numbered rows and columns.
func Board(scene board.Scene) Shape {
	return boardSVG(scene.N, slices.Concat(background(scene.N), layers(scene))...)
}

func boardSVG(n int, children ...Shape) Shape {
	return Canvas(-AxisMargin(n), -AxisMargin(n), FullWidth(n), FullWidth(n)).WithChildren(children...)
}

// PieceAlone draws one queen where a [Board] has it, and nothing else.
func PieceAlone(n int, queen solver.Square) Shape {
	return boardSVG(n, Queens([]solver.Square{queen}).Filled("moving", "piece"))
}

// SquareAlone draws one bare square where a [Board] has it. It is a little small, to leave a mark's frame in sight.
func SquareAlone(n int, square solver.Square) Shape {
	const inset = 10
	var p Path
	p.Rect(Side*square.Col+inset, Side*square.Row+inset, Side-2*inset, Side-2*inset)
	return boardSVG(n, p.Filled("bare", [...]string{"light-square", "dark-square"}[(square.Row+square.Col)%2]))
}

// background is the part of a board that depends only on its size.
func background(n int) []Shape {
	spacing := 3*n + 4
	var stripe Path
	stripe.Rect(0, 0, spacing/8+1, spacing)
	hatch := New("pattern", "id", "hatch", "width", spacing, "height", spacing,
		"patternUnits", "userSpaceOnUse", "patternTransform", "rotate(45)").WithChildren(stripe.Filled("stripe", "hatch"))
	return append(Chequers(n), New("defs").WithChildren(hatch))
}

// Chequers draws the bare squares of a board.
func Chequers(n int) []Shape {
	var all, stripes Path
	all.Rect(0, 0, Side*n, Side*n)
	// The dark squares are the odd rows and the odd columns. Where two cross, the even-odd rule leaves the square light.
	for i := 1; i < n; i += 2 {
		stripes.Rect(0, Side*i, Side*n, Side)
		stripes.Rect(Side*i, 0, Side, Side*n)
	}
	return []Shape{all.Filled("light", "light-square"), stripes.Filled("dark", "dark-square").With("fill-rule", "evenodd")}
}

// layers always returns the same elements in the same order, some of them empty,
// so that the page updates attributes and never replaces an element.
func layers(s board.Scene) []Shape {
	thin := StrokeWidth(s.N)
	shade, pointer := Squares(s.Shaded), Squares(s.Pointer)
	var frame Path
	if s.Solved {
		frame.Rect(0, 0, Side*s.N, Side*s.N)
	}
	for _, queen := range s.Queens {
		if slices.Contains(s.PointedRow, queen.Row) {
			pointer.Rect(Side*queen.Col, Side*queen.Row, Side, Side)
		}
	}
	return slices.Concat([]Shape{
		shade.Filled("shade", "shade"),
		New("path", "d", string(shade), "fill", "url(#hatch)"),
		Squares(s.Solution()).Filled("solved", "gold"),
		Squares(s.Given).Filled("given", "given").outlined("piece", thin),
		Squares(s.Clashing).Filled("clashing", "clash-square"),
		Squares(s.Lit).Filled("lit", words.Tone(s.LitAlong)).With("fill-opacity", ".4"),
		Rows(s.N, s.PointedRow).Filled("pointed-row", "focus-square").With("fill-opacity", ".25"),
		Rows(s.N, s.OpenRow).Stroked("open-row", "piece", thin),
		frame.Stroked("solved-frame", "gold", 2*thin),
		AttackLines(s.Attacks, thin),
		AttackLines(s.Mistaken, thin).With("stroke-dasharray", numbers(2*thin, 5*thin)),
		Queens(s.Phantoms).Filled("phantoms", "light-square").haloed("phantom", 5),
		Queens(s.Queens).Filled("queens", "piece").haloed("light-square", 5),
	}, mark(s, thin), []Shape{
		keys(s),
		pointer.Stroked("pointer", "focus-square", thin*3/2),
		axes(s, AxisMargin(s.N), 1+s.N/21),
	})
}

// StrokeWidth is the width of a thin line: about 2 px when the board is 450 px wide.
func StrokeWidth(n int) int { return min(n*2/5+1, 9) }

// Squares outlines some squares. It joins neighbours in a row into one rectangle, which keeps the path short.
func Squares(list []solver.Square) Path {
	var p Path
	for i := 0; i < len(list); {
		first, run := list[i], 1
		for i+run < len(list) && list[i+run] == (solver.Square{Row: first.Row, Col: first.Col + run}) {
			run++
		}
		p.Rect(Side*first.Col, Side*first.Row, Side*run, Side)
		i += run
	}
	return p
}

func Rows(n int, rows []int) (p Path) {
	for _, row := range rows {
		p.Rect(0, Side*row, Side*n, Side)
	}
	return p
}

func centre(square solver.Square) (x, y int) {
	return Side*square.Col + Side/2, Side*square.Row + Side/2
}

// AttackLines joins the two squares of each attack, in the colour of its constraint.
func AttackLines(attacks []solver.Attack, thin int) Shape {
	var byConstraint [solver.Row + 1]Path
	for _, attack := range attacks {
		x1, y1 := centre(attack.From)
		x2, y2 := centre(attack.To)
		byConstraint[attack.Along].Line(x1, y1, x2, y2)
	}
	group := New("g", "stroke-linecap", "round")
	for along, lines := range byConstraint {
		if len(lines) > 0 {
			tone := words.Tone(solver.Constraint(along))
			group.Append(lines.Stroked("attack-"+tone, "board-"+tone, thin*5/2))
		}
	}
	return group
}

// mark draws the frame on the marked square, and any faint queen inside it.
func mark(s board.Scene, thin int) []Shape {
	var frame, faintQueen Path
	colour, dashes, queenOpacity := "piece", "none", ".6"
	if s.Mark != board.NoMark {
		frame.Rect(Side*s.MarkAt.Col+thin, Side*s.MarkAt.Row+thin, Side-2*thin, Side-2*thin)
	}
	switch s.Mark {
	case board.Placed:
		colour = "board-placed"
	case board.Refused:
		faintQueen, colour = Queens([]solver.Square{s.MarkAt}), "board-row"
		if attacks := slices.Concat(s.Attacks, s.Mistaken); len(attacks) > 0 {
			colour = "board-" + words.Tone(attacks[0].Along)
		}
	case board.Lifted:
		faintQueen, dashes, queenOpacity = Queens([]solver.Square{s.MarkAt}), "12 9", ".2"
	case board.Hinted:
		colour, dashes = "board-placed", "12 9"
	}
	return []Shape{
		faintQueen.Filled("ghost", colour).With("fill-opacity", queenOpacity),
		frame.Stroked("mark", colour, 2*thin).With("stroke-dasharray", dashes, "stroke-linejoin", "round"),
	}
}

// Thumbnail draws a tiny board. Past 8×8 a crown would be a smudge, and slow to draw, so each queen is a dot.
func Thumbnail(n int, list []solver.Square) Shape {
	pieces := Dots(list, Side*45/100)
	if n <= 8 {
		pieces = Queens(list)
	}
	return Canvas(0, 0, Side*n, Side*n).WithChildren(append(Chequers(n), pieces.Filled("queens", "piece"))...)
}

// Small draws a scene's queens and clashes, with numbers that can be read on a card.
func Small(scene board.Scene) Shape {
	n := scene.N
	margin, every := 14*n, 1
	if n > 12 {
		margin, every = 9*n, (n+15)/16
	}
	return Canvas(-margin, -margin, margin+Side*n, margin+Side*n).WithChildren(slices.Concat(Chequers(n), []Shape{
		Squares(scene.Clashing).Filled("clashing", "clash-square"),
		AttackLines(scene.Attacks, min(n, 12)),
		Queens(scene.Queens).Filled("queens", "piece"),
		axes(scene, margin, every),
	})...)
}
