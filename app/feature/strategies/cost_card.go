package strategies

import (
	"fmt"
	"math"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/app/model/table"
	"github.com/nqueens/nqueens/app/words"
)

func (c *Cost) Table(n int) table.Table {
	work := table.Table{Caption: c.TableTitle(n), Headings: []string{"Strategy", "Placements", "Squares tested"}}
	for _, name := range All {
		cells := table.Cells("–", "–")
		if effort, known := c.Effort(name, c.TableN(n), c.Listing); known {
			cells = table.Cells(words.Number(effort.Placed), words.Number(effort.Tested))
		} else if c.Listing && name == Repair {
			cells = table.Cells("cannot", "cannot")
		}
		work.Rows = append(work.Rows, table.Row{Title: name.Title(), Cells: cells})
	}
	return work
}

// TableN is the size that the table is about: the board's, unless that is too large to list.
func (c *Cost) TableN(board int) int {
	if c.Listing {
		return min(board, compute.MaxListed)
	}
	return board
}

// TableTitle says what the table counts, or why it is empty.
func (c *Cost) TableTitle(board int) string {
	n := c.TableN(board)
	switch {
	case n > c.Wanted():
		return fmt.Sprintf("Press “Continue” to measure n = %d", n)
	case n > c.Measured():
		return fmt.Sprintf("n = %d has not been measured yet", n)
	case n < board:
		return fmt.Sprintf("Work to list all solutions, n = %d, the largest n measured", n)
	case c.Listing:
		return fmt.Sprintf("Work to list all solutions, n = %d", n)
	case n == 2 || n == 3:
		return fmt.Sprintf("Work until each stops, because n = %d has no solution", n)
	}
	return fmt.Sprintf("Work to find the first solution, n = %d", n)
}

// Caveats says what a count of placements to the first solution leaves out.
func (c *Cost) Caveats() []words.Text {
	const n = 8
	example := ""
	if c.Measured() >= n {
		var placements []string
		for _, effort := range c.searches[n-1].All {
			placements = append(placements, words.Number(effort.Placed))
		}
		example = fmt.Sprintf(" At n = %d the three searches take %s placements.", n, words.List(placements, "and"))
	}
	return []words.Text{
		words.Say("{strong:A clever placement costs more.} After each placement, Plain tests one row. The next two strategies test every empty row. " +
			"If you count the squares that their programs test, forward checking alone saves no work."),
		words.Say("{strong:When they list all solutions, they save much less}, because no lucky branch ends the search early.%s", example),
		words.Say("{strong:Repair cannot list all solutions, or prove that n = 3 has none.} It does not remember what it has tried. "+
			"Its numbers depend on the random seed, which is %d here.", c.seed),
	}
}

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
