package walkthrough

import (
	"strconv"

	"github.com/nqueens/nqueens/app/feature/walkthrough/execution"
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
	sets := Sets{Corner: "Column", Note: "Every call has returned, and its masks are gone."}
	for _, along := range tested {
		sets.Rows = append(sets.Rows, SetRow{Title: [...]string{"cols", "diag", "anti"}[along], Tone: words.Tone(along)})
	}
	sets.Rows = append(sets.Rows, SetRow{Title: "safe"})
	for col := range n {
		sets.Headings = append(sets.Headings, strconv.Itoa(col))
		for i := range sets.Rows {
			sets.Rows[i].Entries = append(sets.Rows[i].Entries, Entry{Text: "–", Status: "clear"})
		}
	}
	if row < 0 {
		return sets
	}

	sets.Note = "In " + s.Listing().Call(row) + ". Bit c is column c: lowest first."
	for col := range n {
		square := solver.Square{Row: row, Col: col}
		for _, along := range tested {
			sets.Rows[along].Entries[col].Text = "0"
		}
		for _, attack := range solver.Attackers(l.Queens[:row], square) {
			bit := Entry{Text: "1", Line: LightLine{square, attack.Along}, HasLine: true}
			if square == step.Square && !byLine {
				bit.Status = "blocks"
			}
			sets.Rows[attack.Along].Entries[col] = bit
		}
	}
	if l.HasSafe {
		safe := sets.Rows[len(tested)].Entries
		for col := range safe {
			safe[col].Text = "0"
		}
		for _, col := range l.Safe(n) {
			safe[col] = Entry{Text: "1"}
		}
		if step.Kind == trace.Place && l.Tested {
			safe[l.Col].Status = "new"
		}
	}
	return sets
}
