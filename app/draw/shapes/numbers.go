package shapes

import (
	"slices"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// A NumberLayer gathers many short numbers into one element, by placing each glyph.
type NumberLayer struct {
	Size   int
	text   []rune
	xs, ys []int
}

// Add centres a number on x, y.
func (l *NumberLayer) Add(x, y, number int) {
	glyphs := []rune(words.Signed(number))
	advance := l.Size * 6 / 10
	for i, glyph := range glyphs {
		l.text = append(l.text, glyph)
		l.xs = append(l.xs, x+(2*i+1-len(glyphs))*advance/2)
		l.ys = append(l.ys, Baseline(y, l.Size))
	}
}

func (l *NumberLayer) Filled(part, colour string) Shape {
	text := New("text", "data-part", part, "font-size", l.Size, "text-anchor", "middle", "fill", Colour(colour))
	if len(l.text) == 0 {
		return text
	}
	return text.With("x", numbers(l.xs...), "y", numbers(l.ys...)).WithText(string(l.text))
}

// Baseline returns the baseline that centres digits of some size on y.
func Baseline(y, size int) int { return y + size*36/100 }

// keys writes the scene's keys or counts on the squares. A key on a square with a queen goes on the crown.
func keys(s board.Scene) Shape {
	group := New("g", "font-weight", "600")
	if s.Counts != nil {
		return group.WithChildren(squareCounts(s)...)
	}
	for _, along := range s.Keys {
		size := min(18+2*s.N, 46)
		onEmpty, onQueen := NumberLayer{Size: size}, NumberLayer{Size: min(size, 24)}
		for i := range s.N * s.N {
			square := solver.Square{Row: i / s.N, Col: i % s.N}
			x, y := centre(square)
			if slices.Contains(s.Queens, square) {
				onQueen.Add(x, y+8, square.Key(along))
			} else {
				onEmpty.Add(x, y, square.Key(along))
			}
		}
		written := onEmpty.Filled("keys", "piece")
		if s.Lines != nil { // A line runs through the middle of each square that it crosses.
			written = written.haloed("light-square", size/3)
		}
		group = group.WithChildren(written, onQueen.Filled("queen-keys", "light-square"))
	}
	return group
}

// axes numbers the rows and columns. A large board has room for only every second or third number.
func axes(n, margin, every int) Shape {
	numbers := NumberLayer{Size: margin/2 + 1}
	for i := 0; i < n; i += every {
		numbers.Add(Side*i+Side/2, -margin/2, i)
		numbers.Add(-margin/2, Side*i+Side/2, i)
	}
	return numbers.Filled("axes", "muted")
}

// markedAxes draws a bar beside the numbers of the marked square's row and column. The numbers themselves stay
// as they are, since a browser takes long to lay out text in SVG.
func markedAxes(s board.Scene, thin int) Shape {
	var bars Path
	if s.Mark != board.NoMark {
		x, y := centre(s.MarkAt)
		half := min(6+2*s.N, Side/2)
		bars.Line(x-half, -thin, x+half, -thin)
		bars.Line(-thin, y-half, -thin, y+half)
	}
	return bars.Stroked("marked-axes", "ink", thin)
}

// squareCounts writes Scene.Counts on the squares. A square with a queen has its number on a disc in the corner.
func squareCounts(s board.Scene) []Shape {
	size := min(22+2*s.N, 64)
	const radius = 20
	onEmpty, onQueen := NumberLayer{Size: size}, NumberLayer{Size: 32}
	var discs Path
	for i, count := range s.Counts {
		square := solver.Square{Row: i / s.N, Col: i % s.N}
		x, y := centre(square)
		if slices.Contains(s.Queens, square) {
			x, y = x+Side/2-radius-3, y+Side/2-radius-3
			discs.Circle(x, y, radius)
			onQueen.Add(x, y, count)
		} else {
			onEmpty.Add(x, y, count)
		}
	}
	return []Shape{
		onEmpty.Filled("counts", "piece").haloed("light-square", size/4),
		discs.Filled("count-discs", "light-square").outlined("piece", 3),
		onQueen.Filled("queen-counts", "piece"),
	}
}
