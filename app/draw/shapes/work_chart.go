package shapes

import (
	"math"
	"slices"
)

// WorkChart draws up to four series on a log scale, for n from first to last, with
// a rule at the marked n. A series has a value for each n from first, and may stop
// short. Their lines cross, so each has its own dashes, and a key names them.
func WorkChart(series []Series, first, last, marked int) Shape {
	const left, right, top, bottom = 32, 410, 32, 216
	decades := 1
	for _, line := range series {
		for _, value := range line.Values {
			decades = max(decades, int(math.Ceil(math.Log10(value))))
		}
	}
	x := func(n int) int { return left + (right-left)*(n-first)/(last-first) }
	y := func(decade float64) int { return bottom - int(decade*(bottom-top)/float64(decades)) }

	var grid, rule path
	scale := shape("g", "text-anchor", "end", "fill", themeColour("muted"))
	for decade := 0; decade <= decades; decade += 1 + decades/9 {
		grid.line(left, y(float64(decade)), right, y(float64(decade)))
		scale.Children = append(scale.Children, label(left-6, y(float64(decade))+4, powerOfTen(decade)))
	}
	sizes, labelEvery := numberLayer{size: 11}, 1
	if last-first > 10 {
		labelEvery = 4
	}
	for n := first; n <= last; n += labelEvery {
		sizes.add(x(n), bottom+14, n)
	}
	if first <= marked && marked <= last {
		rule.line(x(marked), top, x(marked), bottom)
	}
	chart := shape("svg", "viewBox", "0 0 420 238", "font-size", "11").withChildren(
		grid.stroked("grid", "line", 1), rule.stroked("this-size", "gold", 6), scale, sizes.filled("sizes", "muted"),
		label(8, bottom+18, "n").with("fill", themeColour("muted")),
	)
	const keyY, keyLine, perLetter = 10, 22, 7
	keyX := 4
	for i, line := range series {
		var p path
		p.line(keyX, keyY, keyX+keyLine, keyY)
		command := byte('M')
		for j, value := range line.Values {
			p.add(command, x(first+j), y(math.Log10(value)))
			command = 'L'
		}
		colour := [...]string{"muted", "ink", "focus", "literal"}[i]
		chart.Children = append(chart.Children,
			p.stroked("series", colour, 2).with("stroke-dasharray", [...]string{"2 3", "7 3", "none", "8 2 2 2"}[i], "stroke-linejoin", "round"),
			label(keyX+keyLine+4, keyY+4, line.Name).with("fill", themeColour(colour), "font-weight", "600"))
		keyX += keyLine + 14 + perLetter*len(line.Name)
	}
	return chart
}

// ConflictChart draws the conflicts after each move as bars, the first shown of them dark.
func ConflictChart(conflicts []int, shown int) Shape {
	const width, height, base = 4200, 900, 10
	most := max(slices.Max(conflicts), 1)
	spacing := min(width/len(conflicts), 200)
	var done, ahead, floor path
	floor.rect(0, height, width, base)
	for i, count := range conflicts {
		bars := &ahead
		if i < shown {
			bars = &done
		}
		tall := height * count / most
		bars.rect(i*spacing, height-tall, spacing*4/5, tall)
	}
	return shape("svg", "viewBox", numbers(0, 0, width, height+base)).withChildren(
		ahead.filled("ahead", "line"), done.filled("done", "danger"), floor.filled("floor", "faint"))
}
