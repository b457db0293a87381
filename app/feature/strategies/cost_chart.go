package strategies

import (
	"math"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/feature/strategies/compute"
)

// Chart draws the work against n, with a rule at the marked size.
func (c *Cost) Chart(marked int) shapes.Shape {
	names, last := All, c.Wanted()
	if c.Listing {
		names, last = All[:len(compute.Rules)], compute.MaxListed
	}
	var lines []shapes.Series
	for _, name := range names {
		line := shapes.Series{Name: name.Title()}
		for n := firstCharted; n <= min(last, len(c.repairs)); n++ {
			effort, _ := c.Effort(name, n, c.Listing)
			value := effort.Placed
			if c.Squares {
				value = effort.Tested
			}
			line.Values = append(line.Values, float64(value))
		}
		lines = append(lines, line)
	}
	return workChart(lines, last, marked)
}

// workChart draws up to four series, for n up to last. Their lines cross, so each has its own dashes, and a key names them.
func workChart(lines []shapes.Series, last, marked int) shapes.Shape {
	chart := shapes.Chart{
		Width: 420, Height: 238, FontSize: 11, Left: 32, Right: 410, Top: 32, Bottom: 216,
		First: firstCharted, Last: last, Decades: 1, LabelEvery: 1,
	}
	for _, line := range lines {
		for _, value := range line.Values {
			chart.Decades = max(chart.Decades, int(math.Ceil(math.Log10(value))))
		}
	}
	chart.GridEvery = 1 + chart.Decades/9
	if last-firstCharted > 10 {
		chart.LabelEvery = 4
	}
	parts := []shapes.Shape{shapes.Label(8, chart.Bottom+18, "n").With("fill", shapes.Colour("muted"))}
	const keyY, keyLine, perLetter = 10, 22, 7
	keyX := 4
	for i, line := range lines {
		var key shapes.Path
		key.Line(keyX, keyY, keyX+keyLine, keyY)
		colour, dashes := [...]string{"muted", "ink", "focus", "literal"}[i], [...]string{"2 3", "7 3", "none", "8 2 2 2"}[i]
		parts = append(parts,
			append(key, chart.Plot(line)...).Stroked("series", colour, 2).With("stroke-dasharray", dashes, "stroke-linejoin", "round"),
			shapes.Label(keyX+keyLine+4, keyY+4, line.Name).With("fill", shapes.Colour(colour), "font-weight", "600"))
		keyX += keyLine + 14 + perLetter*len(line.Name)
	}
	return chart.Draw(marked, parts...)
}
