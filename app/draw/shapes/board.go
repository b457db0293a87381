package shapes

import (
	"math"
	"slices"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// side is the width of a square in the drawing's units.
const side = 100

// axisMargin is the room for the numbers, left of the board and above it.
func axisMargin(n int) int { return 6 * n }

// edgeMargin is the room for strokes that overhang the other two edges.
func edgeMargin(n int) int { return (n + 1) / 2 }

func fullWidth(n int) int { return axisMargin(n) + side*n + edgeMargin(n) }

// SquareAt returns the square under a point of a [Board], given as fractions of
// its width and height. It may be off the board.
func SquareAt(n int, x, y float64) solver.Square {
	index := func(fraction float64) int {
		return int(math.Floor((fraction*float64(fullWidth(n)) - float64(axisMargin(n))) / side))
	}
	return solver.Square{Row: index(y), Col: index(x)}
}

// Board draws the scene, with numbered rows and columns.
func Board(scene board.Scene) Shape {
	return boardSVG(scene.N, slices.Concat(background(scene.N), layers(scene)))
}

func boardSVG(n int, children []Shape) Shape {
	return shape("svg", "viewBox", numbers(-axisMargin(n), -axisMargin(n), fullWidth(n), fullWidth(n))).withChildren(children...)
}

// PieceAlone draws one queen where a [Board] has it, and nothing else.
func PieceAlone(n int, queen solver.Square) Shape {
	return boardSVG(n, []Shape{queens([]solver.Square{queen}).filled("moving", "piece")})
}

// SquareAlone draws one bare square where a [Board] has it. It is a little small, to leave a mark's frame in sight.
func SquareAlone(n int, square solver.Square) Shape {
	const inset = 10
	var p path
	p.rect(side*square.Col+inset, side*square.Row+inset, side-2*inset, side-2*inset)
	return boardSVG(n, []Shape{p.filled("bare", [...]string{"light-square", "dark-square"}[(square.Row+square.Col)%2])})
}

// background is the part that is the same in every scene of a size.
func background(n int) []Shape {
	spacing := 3*n + 4
	var stripe path
	stripe.rect(0, 0, spacing/8+1, spacing)
	hatch := shape("pattern", "id", "hatch", "width", num(spacing), "height", num(spacing),
		"patternUnits", "userSpaceOnUse", "patternTransform", "rotate(45)").withChildren(stripe.filled("stripe", "hatch"))
	return append(chequers(n), shape("defs").withChildren(hatch))
}

func chequers(n int) []Shape {
	var all, stripes path
	all.rect(0, 0, side*n, side*n)
	// Where an odd row crosses an odd column, the even-odd rule cancels both.
	for i := 1; i < n; i += 2 {
		stripes.rect(0, side*i, side*n, side)
		stripes.rect(side*i, 0, side, side*n)
	}
	return []Shape{all.filled("light", "light-square"), stripes.filled("dark", "dark-square").with("fill-rule", "evenodd")}
}

// layers always returns the same elements in the same order, some of them empty,
// so that the page updates attributes and never replaces an element.
func layers(s board.Scene) []Shape {
	thin := strokeWidth(s.N)
	shade := squares(s.Shaded)
	var row, frame, pointer path
	for _, open := range s.OpenRow {
		row.rect(0, side*open, side*s.N, side)
	}
	if s.Solved {
		frame.rect(0, 0, side*s.N, side*s.N)
	}
	for _, square := range s.Pointer {
		pointer.rect(side*square.Col, side*square.Row, side, side)
	}
	var pointedRow path
	for _, pointed := range s.PointedRow {
		pointedRow.rect(0, side*pointed, side*s.N, side)
		for _, queen := range s.Queens {
			if queen.Row == pointed {
				pointer.rect(side*queen.Col, side*queen.Row, side, side)
			}
		}
	}
	var solvedSquares []solver.Square
	if s.Solved {
		solvedSquares = s.Queens
	}
	return slices.Concat([]Shape{
		shade.filled("shade", "shade"),
		shape("path", "d", string(shade), "fill", "url(#hatch)"),
		squares(solvedSquares).filled("solved", "gold"),
		squares(s.Given).filled("given", "given").outlined("piece", thin),
		squares(s.Clashing).filled("clashing", "clash-square"),
		squares(s.Lit).filled("lit", words.Tone(s.LitAlong)).with("fill-opacity", ".4"),
		pointedRow.filled("pointed-row", "focus-square").with("fill-opacity", ".25"),
		row.stroked("open-row", "piece", thin),
		frame.stroked("solved-frame", "gold", 2*thin),
		attackLines(s.Attacks, thin),
		attackLines(s.Mistaken, thin).with("stroke-dasharray", numbers(2*thin, 5*thin)),
		queens(s.Phantoms).filled("phantoms", "light-square").outlined("phantom", 5).with("paint-order", "stroke", "stroke-linejoin", "round"),
		queens(s.Queens).filled("queens", "piece").outlined("light-square", 5).with("paint-order", "stroke", "stroke-linejoin", "round"),
	}, mark(s, thin), []Shape{
		keys(s),
		pointer.stroked("pointer", "focus-square", thin*3/2),
		axes(s, axisMargin(s.N), 1+s.N/21),
	})
}

// strokeWidth is about 2 px wide on a board of 450 px.
func strokeWidth(n int) int { return min(n*2/5+1, 9) }

// squares joins neighbours in a row into one rectangle, which keeps the path short.
func squares(list []solver.Square) path {
	var p path
	for i := 0; i < len(list); {
		first, run := list[i], 1
		for i+run < len(list) && list[i+run] == (solver.Square{Row: first.Row, Col: first.Col + run}) {
			run++
		}
		p.rect(side*first.Col, side*first.Row, side*run, side)
		i += run
	}
	return p
}

func centre(square solver.Square) (x, y int) {
	return side*square.Col + side/2, side*square.Row + side/2
}

func attackLines(attacks []solver.Attack, thin int) Shape {
	var byConstraint [solver.Row + 1]path
	for _, attack := range attacks {
		x1, y1 := centre(attack.From)
		x2, y2 := centre(attack.To)
		byConstraint[attack.Along].line(x1, y1, x2, y2)
	}
	group := shape("g", "stroke-linecap", "round")
	for along, lines := range byConstraint {
		if len(lines) > 0 {
			tone := words.Tone(solver.Constraint(along))
			group.Children = append(group.Children, lines.stroked("attack-"+tone, "board-"+tone, thin*5/2))
		}
	}
	return group
}

// mark draws the frame on the marked square, and any faint queen inside it.
func mark(s board.Scene, thin int) []Shape {
	var frame, faintQueen path
	colour, dashes, queenOpacity := "piece", "none", ".6"
	if s.Mark != board.NoMark {
		frame.rect(side*s.MarkAt.Col+thin, side*s.MarkAt.Row+thin, side-2*thin, side-2*thin)
	}
	switch s.Mark {
	case board.Placed:
		colour = "board-placed"
	case board.Refused:
		faintQueen, colour = queens([]solver.Square{s.MarkAt}), "board-row"
		if attacks := slices.Concat(s.Attacks, s.Mistaken); len(attacks) > 0 {
			colour = "board-" + words.Tone(attacks[0].Along)
		}
	case board.Lifted:
		faintQueen, dashes, queenOpacity = queens([]solver.Square{s.MarkAt}), "12 9", ".2"
	case board.Hinted:
		colour, dashes = "board-placed", "12 9"
	}
	return []Shape{
		faintQueen.filled("ghost", colour).with("fill-opacity", queenOpacity),
		frame.stroked("mark", colour, 2*thin).with("stroke-dasharray", dashes, "stroke-linejoin", "round"),
	}
}

// keys writes a key or a count on every square: in the middle, or on the crown of a queen.
func keys(s board.Scene) Shape {
	group := shape("g", "font-weight", "600")
	if s.Counts != nil {
		return group.withChildren(squareCounts(s)...)
	}
	for _, along := range s.Keys {
		size := min(18+2*s.N, 46)
		onEmpty, onQueen := numberLayer{size: size}, numberLayer{size: min(size, 24)}
		for i := range s.N * s.N {
			square := solver.Square{Row: i / s.N, Col: i % s.N}
			x, y := centre(square)
			if slices.Contains(s.Queens, square) {
				onQueen.add(x, y+8, square.Key(along))
			} else {
				onEmpty.add(x, y, square.Key(along))
			}
		}
		group = group.withChildren(onEmpty.filled("keys", "piece"), onQueen.filled("queen-keys", "light-square"))
	}
	return group
}

// axes numbers the rows and columns, the marked square's in bold. A large board
// has room for only every second or third number.
func axes(s board.Scene, margin, every int) Shape {
	plain, bold := numberLayer{size: margin/2 + 1}, numberLayer{size: margin/2 + 1}
	number := func(i, marked, x, y int) {
		switch {
		case s.Mark != board.NoMark && i == marked:
			bold.add(x, y, i)
		case i%every == 0 && (s.Mark == board.NoMark || max(i-marked, marked-i) >= every):
			plain.add(x, y, i)
		}
	}
	for i := range s.N {
		number(i, s.MarkAt.Col, side*i+side/2, -margin/2)
	}
	for i := range s.N {
		number(i, s.MarkAt.Row, -margin/2, side*i+side/2)
	}
	return shape("g").withChildren(plain.filled("axes", "muted"), bold.filled("marked-axes", "ink").with("font-weight", "700"))
}
