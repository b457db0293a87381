package walkthrough

import (
	"fmt"
	"strconv"

	"github.com/nqueens/nqueens/app/feature/walkthrough/execution"
	"github.com/nqueens/nqueens/app/model/table"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// comparisons is the Sets pane of a program that scans. It shows the tests of a try
// in the order that the program makes them: queen by queen, until the first match.
func (s *State) comparisons(l execution.Line, byLine bool) Sets {
	step := s.Cursor.Step()
	sets := Sets{Note: "Scan keeps no sets: it compares each try with every earlier queen."}
	sets.Headings = []string{"Queen in row"}
	for _, along := range tested {
		sets.Rows = append(sets.Rows, comparisonRow(s.Mistake, along))
	}
	trying := (step.Kind == trace.Place || step.Kind == trace.Blocked) && (!byLine || l.InAttacked || l.Tested)
	match, matched := s.match(l, byLine)
	stopped, made := false, 0
	for _, queen := range l.Queens {
		sets.Headings = append(sets.Headings, strconv.Itoa(queen.Row))
		for _, along := range tested {
			reached := trying && queen != step.Square && queen.Row < l.Compared && !stopped
			entry, applies := comparison(s.Mistake, queen, step.Square, along, reached)
			switch {
			case trying && queen == step.Square:
				entry.Status = table.New
			case reached && matched && entry.Point == match:
				entry.Status, stopped = table.Blocks, true
				made++
			case reached && applies:
				entry.Status = table.Differs
				made++
			case trying:
				entry.Status = table.Skipped
			}
			sets.Rows[along].Cells = append(sets.Rows[along].Cells, entry)
		}
	}
	if trying {
		sets.Note = fmt.Sprintf("This try (%s) took %s.", comparedValues(s.Mistake, step.Square), words.Plural(made, "comparison"))
	}
	return sets
}

// comparisonRow is titled by the test that the listing really has.
func comparisonRow(mistake trace.Mistake, along solver.Constraint) table.Row {
	row := newSetRow(along)
	switch {
	case along == solver.Column:
	case mistake == trace.AdjacentRowOnly:
		row.Title = [...]string{"", "Row above, q\u00a0=\u00a0c\u00a0−\u00a01", "Row above, q\u00a0=\u00a0c\u00a0+\u00a01"}[along]
	case mistake == trace.IntegerSlope:
		row.Title = [...]string{"", "Slope = 1", "Slope = −1"}[along]
	}
	return row
}

// comparison returns the cell for one test of one queen, and whether the program's test applies to that queen at all.
func comparison(mistake trace.Mistake, queen, tried solver.Square, along solver.Constraint, reached bool) (entry table.Cell, applies bool) {
	entry = table.Cell{Text: words.Signed(queen.Key(along)), Point: LightLine{queen, along}}
	switch {
	case along == solver.Column || mistake == "":
		return entry, true
	case reached && mistake == trace.IntegerSlope:
		entry.Text = words.Signed(slope(queen, tried))
	case reached && queen.Row == tried.Row-1:
		entry.Text = strconv.Itoa(queen.Col)
	default:
		return table.Cell{Text: "–"}, false
	}
	return entry, true
}

// slope divides as the faulty listing does. The columns must differ.
func slope(from, to solver.Square) int { return (to.Row - from.Row) / (to.Col - from.Col) }

func comparedValues(mistake trace.Mistake, tried solver.Square) string {
	if mistake != "" {
		return words.Equation(tried, solver.Row) + ", " + words.Equation(tried, solver.Column)
	}
	return words.Equation(tried, solver.Column) + ", " + words.Equation(tried, solver.Diagonal) + ", " + words.Equation(tried, solver.AntiDiagonal)
}
