package walkthrough

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/feature/walkthrough/execution"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/table"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
)

func number(text string) int {
	value, _ := strconv.Atoi(strings.Trim(strings.Replace(text, "−", "-", 1), "[]"))
	return value
}

func checkSets(v *viewer, m moment) string {
	switch m.program.Method {
	case listing.Bits:
		return checkMasks(v.Sets(), m)
	case listing.Scan:
		return compare(m.try, comparisonsOnPage(v.Sets(), m)) + compare(m.match(), v.Code().Blocking)
	}
	blocking := m.match()
	if slices.Contains(m.try, "throws") {
		blocking = len(m.try) - 1
	}
	return checkThreeSets(v.Sets(), m) + compare(blocking, v.Code().Blocking)
}

func checkThreeSets(sets Sets, m moment) string {
	var held [3][]int
	matches, clauses := []int{}, m.program.Lines()[execution.IndexOf(m.program, execution.Test)].Clauses
	for along, row := range sets.Rows {
		if clauses[along] == "" {
			held[along] = m.Sets[along]
			if diff := compare([]table.Cell{{Text: "never tested", Status: table.Skipped}}, row.Cells); diff != "" {
				return diff
			}
			continue
		}
		for _, entry := range row.Cells {
			if entry == (table.Cell{Text: "empty", Status: table.Hint}) {
				continue
			}
			index := number(entry.Text)
			if entry.Index != "" {
				index = number(entry.Index)
			}
			held[along] = append(held[along], index)
			if entry.Status == table.Blocks {
				matches = append(matches, along, number(entry.Text))
			}
		}
		slices.Sort(held[along])
	}
	var real []int
	if along := m.match(); along >= 0 {
		key, _ := m.program.Mistake.Key(m.tried(), solver.Constraint(along))
		real = []int{along, key}
	}
	return compare(m.Sets, held) + compare(real, matches)
}

// tried is the square of the latest try. In row 0, a scan has made no test for it.
func (m moment) tried() solver.Square {
	for len(m.try) > 0 && len(m.Tests) == 0 {
		m.index--
		m.visit = m.run[m.index]
	}
	return solver.Square{Row: m.search()["r"], Col: m.search()["c"]}
}

// comparisonsOnPage lists the clauses that the pane says the try has evaluated.
func comparisonsOnPage(sets Sets, m moment) (tests []string) {
	for queen := range sets.Headings[1:] {
		for along, row := range sets.Rows {
			entry := row.Cells[queen]
			made := entry.Status == table.Differs || entry.Status == table.Blocks
			// A clause for the row above alone comes out false for any other, with no comparison made.
			moot := strings.HasPrefix(row.Title, "Row above") && sets.Rows[0].Cells[queen].Status == table.Differs && queen != m.tried().Row-1
			if made && strings.HasPrefix(row.Title, "Slope") {
				tests = append(tests, fmt.Sprint("slope ", number(entry.Text)))
			}
			if made || moot {
				tests = append(tests, fmt.Sprint(along, " ", entry.Status == table.Blocks))
			}
		}
	}
	return tests
}

func maskOnPage(row table.Row) (mask string) {
	for _, entry := range row.Cells {
		mask += entry.Text
	}
	return mask
}

// maskText writes a mask's bits as the pane does, or dashes if the variable does not exist.
func maskText(mask int, exists bool, n int) (text string) {
	if !exists {
		return strings.Repeat("–", n)
	}
	for col := range n {
		text += strconv.Itoa(mask >> col & 1)
	}
	return text
}

// checkMasks holds the pane to the call that runs the line, or to the first call as it is made.
func checkMasks(sets Sets, m moment) string {
	var values map[string]int
	if len(m.Calls) > 0 {
		row := max(m.Depth-1, 0)
		if values = m.Calls[row].Values; !strings.Contains(sets.Note, m.program.Call(row)) {
			return sets.Note
		}
	}
	real, shown := map[string]string{}, map[string]string{}
	for _, row := range sets.Rows {
		mask, exists := values[row.Title]
		real[row.Title], shown[row.Title] = maskText(mask, exists, m.n), maskOnPage(row)
	}
	return compare(real, shown)
}

// C++ alone clears a bit of safe in its loop's heading. Each statement of the loop prints the mask here.
func TestSafeFollowsARealCPlusPlusRun(t *testing.T) {
	if testing.Short() {
		t.Skip("compiling takes a second or more")
	}
	t.Parallel()
	program := listing.ID{Method: listing.Bits, Language: language.CPP}
	inLoop := []execution.Role{execution.Test, execution.Pick, execution.Choose, execution.Explore, execution.Unchoose}
	source := "#include <cstdio>\n"
	for i, line := range program.Lines() {
		source += line.Text + "\n"
		if slices.Contains(inLoop, execution.Role(line.Role)) {
			source += fmt.Sprintf("printf(\"%d %%u\\n\", safe);\n", i+1)
		}
	}
	source += "int main() { Solution().solveNQueens(5); }\n"
	oracle.Tool(t, "the traced listings: install g++", "g++")
	var real, shown []string
	for line := range strings.Lines(runIn(t, map[string]string{"queens.cpp": source}, "sh", "-c", "g++ queens.cpp && ./a.out")) {
		at, mask, _ := strings.Cut(strings.TrimSpace(line), " ")
		real = append(real, at+" "+maskText(number(mask), true, 5))
	}
	v := view(program, 5, true)
	v.each(func() {
		// The print after a call runs when that call has returned.
		l, _ := v.line()
		if l.Role == execution.Returned && l.Row >= 0 || l.Role != execution.Explore && slices.Contains(inLoop, l.Role) {
			shown = append(shown, fmt.Sprint(l.Index+1, " ", maskOnPage(v.Sets().Rows[3])))
		}
	})
	if diff := compare(real, shown); diff != "" {
		t.Errorf("(-run +page):\n%.1500s", diff)
	}
}
