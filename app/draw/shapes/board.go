package shapes

import (
	"iter"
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
	return boardSVG(scene.N, slices.Concat(Chequers(scene.N), layers(scene))...)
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
	pointer := Squares(s.Pointer)
	for _, queen := range s.Queens {
		if slices.Contains(s.PointedRow, queen.Row) {
			pointer.Rect(Side*queen.Col, Side*queen.Row, Side, Side)
		}
	}
	return slices.Concat(Shading(s), []Shape{
		Squares(s.Solution()).Filled("solved", "gold"),
		Squares(s.Given).Filled("given", "given").outlined("piece", thin),
		Squares(s.Clashing).Filled("clashing", "clash-square"),
		Squares(s.Lit).Filled("lit", words.Tone(s.LitAlong)).With("fill-opacity", ".4"),
		rows(s.N, s.PointedRow, 0).Filled("pointed-row", "focus-square").With("fill-opacity", ".25"),
		corners(s.N).Filled("corners", "card"),
		OpenRow(s, thin),
		annotations(s, thin),
		AttackLines(s.Attacks, thin),
		AttackLines(s.Mistaken, thin).With("stroke-dasharray", numbers(2*thin, 5*thin)),
		Queens(s.Phantoms).Filled("phantoms", "light-square").haloed("phantom", 5),
		Queens(s.Queens).Filled("queens", "piece").haloed("light-square", 5),
	}, mark(s, thin), []Shape{
		keys(s),
		pointer.Stroked("pointer", "focus-square", thin*3/2),
		axes(s.N, AxisMargin(s.N), 1+s.N/21),
		markedAxes(s, thin),
	})
}

// StrokeWidth is the width of a thin line: about 2 px when the board is 450 px wide.
func StrokeWidth(n int) int { return min(n*2/5+1, 9) }

// Squares outlines some squares.
func Squares(list []solver.Square) (p Path) {
	for first, length := range runs(list) {
		p.Rect(Side*first.Col, Side*first.Row, Side*length, Side)
	}
	return p
}

// runs joins neighbours in a row, which keeps a path short. It yields the first square of each run, and its length.
func runs(list []solver.Square) iter.Seq2[solver.Square, int] {
	return func(yield func(solver.Square, int) bool) {
		for i, length := 0, 0; i < len(list); i += length {
			for length = 1; i+length < len(list) && list[i+length] == (solver.Square{Row: list[i].Row, Col: list[i].Col + length}); {
				length++
			}
			if !yield(list[i], length) {
				return
			}
		}
	}
}

// corners rounds the board, by covering its corners in the colour around it. A clip would need an id, and be slower to paint.
func corners(n int) (p Path) {
	radius := 2 * n
	for _, corner := range [][2]int{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		across, down := 1-2*corner[0], 1-2*corner[1]
		x, y := corner[0]*Side*n-across, corner[1]*Side*n-down // It starts just outside, so that no hair of the board is left.
		p.Add('M', x+across*radius, y, x, y, x, y+down*radius)
		p.Add('Q', x+across, y+down, x+across*radius, y)
	}
	return p
}

func rows(n int, list []int, inset int) (p Path) {
	for _, row := range list {
		p.Rect(inset, Side*row+inset, Side*n-2*inset, Side-2*inset)
	}
	return p
}

// OpenRow outlines the row that the search is in. The line lies inside the row, since a dark page would hide it at the board's edge.
func OpenRow(s board.Scene, width int) Shape {
	return rows(s.N, s.OpenRow, width).Stroked("open-row", "piece", width).With("stroke-linejoin", "round")
}

func centre(square solver.Square) (x, y int) {
	return Side*square.Col + Side/2, Side*square.Row + Side/2
}

// AttackLines joins the two squares of each attack, in the colour of its constraint.
func AttackLines(attacks []solver.Attack, thin int) Shape {
	var byConstraint [solver.Row + 1]Path
	for _, attack := range attacks {
		byConstraint[attack.Along].join(attack.From, attack.To)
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

// annotations draws an author's marks and lines. A line along which a queen would attack has the colour of that constraint.
func annotations(s board.Scene, thin int) Shape {
	if s.Marked == nil && s.Lines == nil {
		return New("g")
	}
	var frames, others Path
	var attacks []solver.Attack
	for _, square := range s.Marked {
		frames.Rect(Side*square.Col+2*thin, Side*square.Row+2*thin, Side-4*thin, Side-4*thin)
	}
	for _, line := range s.Lines {
		if along, attacked := line.From.Attacks(line.To); attacked {
			attacks = append(attacks, solver.Attack{From: line.From, To: line.To, Along: along})
		} else {
			others.join(line.From, line.To)
		}
	}
	return New("g").WithChildren(
		frames.Stroked("marks", "board-placed", 3*thin).With("stroke-linejoin", "round"), // A fill could be taken for shading.
		others.Stroked("lines", "piece", 2*thin).With("stroke-linecap", "round"),
		AttackLines(attacks, thin))
}

// join adds a line between the centres of two squares.
func (p *Path) join(from, to solver.Square) {
	x1, y1 := centre(from)
	x2, y2 := centre(to)
	p.Line(x1, y1, x2, y2)
}

// mark draws a cross on a refused square, and a frame on any other marked one. A lifted queen leaves a faint trace.
func mark(s board.Scene, thin int) []Shape {
	var frame, faintQueen, disc, cross Path
	colour, dashes := "piece", "none"
	if s.Mark != board.NoMark {
		frame.Rect(Side*s.MarkAt.Col+thin, Side*s.MarkAt.Row+thin, Side-2*thin, Side-2*thin)
	}
	switch s.Mark {
	case board.Placed:
		colour = "board-placed"
	case board.Refused:
		colour = "board-row"
		if s.Keys == nil { // Otherwise the square keeps its frame, since a cross would hide its number.
			x, y := centre(s.MarkAt)
			radius := min(18+s.N, 44)
			arm := radius * 2 / 5
			frame = nil
			disc.Circle(x, y, radius)
			cross.Line(x-arm, y-arm, x+arm, y+arm)
			cross.Line(x+arm, y-arm, x-arm, y+arm)
		}
	case board.Lifted:
		faintQueen, dashes = Queens([]solver.Square{s.MarkAt}), "12 9"
	case board.Hinted:
		colour, dashes = "board-placed", "12 9"
	}
	return []Shape{
		faintQueen.Filled("lifted", "piece").With("fill-opacity", ".2"),
		disc.Filled("refused", "board-row").haloed("light-square", 2*thin),
		cross.Stroked("cross", "light-square", thin+3).With("stroke-linecap", "round"),
		frame.Stroked("mark", colour, 2*thin).With("stroke-dasharray", dashes, "stroke-linejoin", "round"),
	}
}
