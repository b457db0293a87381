package shapes

import (
	"math"
	"strconv"
)

// A Series is one line of a chart. It has a value for each n from the chart's first, and may stop short.
type Series struct {
	Name   string
	Values []float64
}

// A Chart plots values on a log scale against the board's size n.
type Chart struct {
	Width, Height, FontSize  int
	Left, Right, Top, Bottom int // the edges of the plot, inside its labels
	// The plot spans n from First to Last, and values from 1 to 10 to the power of Decades.
	First, Last, Decades int
	// A label goes on every LabelEvery-th n, and a grid line on every GridEvery-th decade.
	LabelEvery, GridEvery int
}

func (c Chart) x(n int) int { return c.Left + (c.Right-c.Left)*(n-c.First)/(c.Last-c.First) }

// Y is the height at which the chart plots 10 to the power of decade.
func (c Chart) Y(decade float64) int {
	return c.Bottom - int(decade*float64(c.Bottom-c.Top)/float64(c.Decades))
}

func (c Chart) Plot(series Series) (p Path) {
	command := byte('M')
	for i, value := range series.Values {
		p.Add(command, c.x(c.First+i), c.Y(math.Log10(value)))
		command = 'L'
	}
	return p
}

// Draw draws the grid and its labels, a rule at the marked n, and then some shapes over them.
func (c Chart) Draw(marked int, over ...Shape) Shape {
	var grid, rule Path
	scale := New("g", "text-anchor", "end", "fill", Colour("muted"))
	for decade := 0; decade <= c.Decades; decade += c.GridEvery {
		y := c.Y(float64(decade))
		grid.Line(c.Left, y, c.Right, y)
		scale.Append(Label(c.Left-c.FontSize*5/8, y+4, powerOfTen(decade)))
	}
	sizes := NumberLayer{Size: c.FontSize}
	for n := c.First; n <= c.Last; n += c.LabelEvery {
		sizes.Add(c.x(n), c.Bottom+9+c.FontSize/2, n)
	}
	if c.First <= marked && marked <= c.Last {
		rule.Line(c.x(marked), c.Top, c.x(marked), c.Bottom)
	}
	under := []Shape{grid.Stroked("grid", "line", 1), rule.Stroked("this-size", "gold", 6), scale, sizes.Filled("sizes", "muted")}
	return Canvas(0, 0, c.Width, c.Height).With("font-size", c.FontSize).WithChildren(append(under, over...)...)
}

func powerOfTen(decade int) string {
	if decade == 0 {
		return "1"
	}
	text := []rune("10")
	for _, digit := range strconv.Itoa(decade) {
		text = append(text, []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'])
	}
	return string(text)
}
