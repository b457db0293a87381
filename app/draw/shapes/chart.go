package shapes

import "math"

// A Series is one line of a chart: a value for each n from 1.
type Series struct {
	Name   string
	Values []float64
}

// Chart draws up to three series on a log scale, largest first, with a rule at
// the given n. Each has its name at its end, and its own pattern of dashes.
func Chart(series []Series, marked int) Shape {
	const (
		left, right, top, bottom = 44, 392, 10, 190
		decadesPerLine           = 3
	)
	points := len(series[0].Values)
	decades := int(math.Ceil(math.Log10(series[0].Values[points-1])))
	x := func(n int) int { return left + (right-left)*(n-1)/(points-1) }
	y := func(decade float64) int { return bottom - int(decade*(bottom-top)/float64(decades)) }

	var grid, rule path
	scale := shape("g", "text-anchor", "end", "fill", themeColour("muted"))
	for decade := 0; decade <= decades; decade += decadesPerLine {
		grid.line(left, y(float64(decade)), right, y(float64(decade)))
		scale.Children = append(scale.Children, label(left-8, y(float64(decade))+4, powerOfTen(decade)))
	}
	sizes := numberLayer{size: 13}
	for n := 1; n <= points; n++ {
		sizes.add(x(n), bottom+15, n)
	}
	if marked <= points {
		rule.line(x(marked), top, x(marked), bottom)
	}
	chart := shape("svg", "viewBox", "0 0 490 216", "font-size", "13").withChildren(
		grid.stroked("grid", "line", 1), rule.stroked("this-size", "gold", 6), scale, sizes.filled("sizes", "muted"),
		label(right+16, bottom+20, "n").with("fill", themeColour("muted")),
	)
	for i, line := range series {
		var p path
		command := byte('M')
		for n, value := range line.Values {
			p.add(command, x(n+1), y(math.Log10(value)))
			command = 'L'
		}
		colour := [...]string{"muted", "muted", "ink"}[i]
		chart.Children = append(chart.Children,
			p.stroked("series", colour, 2+i/2).with("stroke-dasharray", [...]string{"2 4", "8 5", "none"}[i], "stroke-linejoin", "round"),
			label(right+8, y(math.Log10(line.Values[points-1]))+4, line.Name).with("fill", themeColour(colour), "font-weight", "600"))
	}
	return chart
}

func powerOfTen(decade int) string {
	if decade == 0 {
		return "1"
	}
	text := []rune("10")
	for _, digit := range num(decade) {
		text = append(text, []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'])
	}
	return string(text)
}
