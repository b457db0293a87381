package walkthrough

import (
	"strconv"

	"github.com/nqueens/nqueens/app/feature/walkthrough/execution"
	"github.com/nqueens/nqueens/app/model/table"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// masks is the Sets pane of a program with bit masks. It shows the variables of the call
// that runs the line, one bit under each column, and dashes for one that does not exist.
func (s *State) masks(l execution.Line, byLine bool) Sets {
	n, step, row := s.Cursor.N(), s.Cursor.Step(), l.Row
	if l.Role == execution.Start {
		row = 0
	}
	sets := Sets{Note: "Every call has returned, and its masks are gone."}
	sets.Headings = []string{"Column"}
	for _, along := range tested {
		sets.Rows = append(sets.Rows, table.Row{Title: [...]string{"cols", "diag", "anti"}[along], Tone: words.Tone(along)})
	}
	sets.Rows = append(sets.Rows, table.Row{Title: "safe"})
	for col := range n {
		sets.Headings = append(sets.Headings, strconv.Itoa(col))
		for i := range sets.Rows {
			sets.Rows[i].Cells = append(sets.Rows[i].Cells, table.Cell{Text: "–", Status: table.Clear})
		}
	}
	if row < 0 {
		return sets
	}

	sets.Note = "In " + s.Listing().Call(row) + ". Bit c is column c. Bit 0 is on the left."
	for col := range n {
		square := solver.Square{Row: row, Col: col}
		for _, along := range tested {
			sets.Rows[along].Cells[col].Text = "0"
		}
		for _, attack := range solver.Attackers(l.Queens[:row], square) {
			bit := table.Cell{Text: "1", Point: LightLine{square, attack.Along}}
			if square == step.Square && !byLine {
				bit.Status = table.Blocks
			}
			sets.Rows[attack.Along].Cells[col] = bit
		}
	}
	if l.HasSafe {
		safe := sets.Rows[len(tested)].Cells
		for col := range safe {
			safe[col].Text = "0"
		}
		for _, col := range l.Safe(n) {
			safe[col] = table.Cell{Text: "1"}
		}
		if step.Kind == trace.Place && l.Tested {
			safe[l.Col].Status = table.New
		}
	}
	return sets
}
