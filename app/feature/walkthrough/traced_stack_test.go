package walkthrough

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/feature/walkthrough/execution"
	"github.com/nqueens/nqueens/app/model/listing"
)

// A frame is what the stack says of a call, or should.
type frame struct {
	Name, Values string
	Next         []int // the column that its loop tries next, if any
	// Returns and Throws are what the call's next move is.
	Returns, Throws bool
}

func checkStack(v *viewer, m moment) string {
	var real, shown []frame
	for depth := range m.Calls {
		real = append(real, m.frame(depth+1))
	}
	for _, f := range v.Stack().Frames {
		doing, left, _ := strings.Cut(f.Status, "; ")
		shown = append(shown, frame{f.Name, f.Values, columnOnPage(left), doing == "returns", doing == "goes wrong"})
	}
	return compare(real, shown)
}

// columnOnPage reads "next: column 3".
func columnOnPage(text string) []int {
	if col, hasOne := strings.CutPrefix(text, "next: column "); hasOne {
		return []int{number(col)}
	}
	return nil
}

// frame describes the call at a depth by its variables, and by what it goes on to do.
func (m moment) frame(depth int) frame {
	values := m.Calls[depth-1].Values
	if m.Calls[depth-1].Name == "attacked" {
		return frame{Name: fmt.Sprintf("attacked(%d, %d)", values["r"], values["c"])}
	}
	f := frame{Name: m.program.Call(values["r"]), Values: fmt.Sprint("r = ", values["r"])}
	running := depth == m.Depth
	f.Returns, f.Throws = running && m.endsCall(m.index), running && slices.Contains(m.Tests, "throws")

	_, hasC := values["c"]
	_, hasBit := values["bit"]
	betweenColumns := running && (m.idle || m.is(execution.Loop) && (m.endsLoop(m.index) || hasBit) || running && m.is(execution.Fail))
	if hasC && !betweenColumns {
		f.Values += fmt.Sprint(", c = ", column(values))
	} else if hasBit && !betweenColumns {
		f.Values += fmt.Sprint(", column ", column(values))
	}
	if !m.givenUp && values["r"] < m.n {
		toCome := m.columnsToCome(depth)
		f.Next = toCome[:min(len(toCome), 1)]
	}
	return f
}

// endsCall reports whether a visit is the last of its call.
func (m moment) endsCall(index int) bool { return index+1 < len(m.run) && m.run[index+1].Returned }

// endsLoop reports whether a visit to the loop's heading finds no column left.
func (m moment) endsLoop(index int) bool {
	return m.endsCall(index) || m.role(m.run[index+1]) == execution.Fail
}

// givesUp reports whether a visit makes every call end without another try.
func (m moment) givesUp(v visit) bool {
	line := m.program.Lines()[v.Line-1]
	return slices.Contains(v.Tests, "throws") || line.Role == "leave" && strings.Contains(strings.ToLower(line.Text), "true")
}

// columnsToCome lists those that the run goes on to try in a call. If the run gives up
// first, the rest of the row counts too, since nothing shows that yet.
func (m moment) columnsToCome(depth int) (columns []int) {
	taking, next := execution.Loop, 0
	if m.program.Method == listing.Bits {
		taking = execution.Pick
	}
	if c, has := m.Calls[depth-1].Values["c"]; has {
		next = c + 1
	}
	for i := m.index + 1; i < len(m.run) && m.run[i].Depth >= depth; i++ {
		switch v := m.run[i]; {
		case m.givesUp(v):
			for ; next < m.n; next++ {
				columns = append(columns, next)
			}
			return columns
		case v.Depth == depth && m.role(v) == taking && !m.endsLoop(i):
			col := column(v.Calls[depth-1].Values)
			columns, next = append(columns, col), col+1
		}
	}
	return columns
}
