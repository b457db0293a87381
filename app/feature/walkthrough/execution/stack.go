package execution

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

// Stack returns the calls that are under way just after a line, on a board of size n.
// A line that makes a call has its frame on top.
func Stack(program listing.ID, n int, l Line) timeline.Stack {
	stack := timeline.Stack{JustCalled: l.Role == Start || l.Role == Explore || l.Role == Ask}
	add := func(row, col, line int, doing string) {
		frame := timeline.Frame{Name: program.Call(row), Values: "r = " + strconv.Itoa(row), Row: row, Line: line + 1, Status: doing}
		if 0 <= col && col < n {
			frame.Values += ", " + ColumnValue(program, col)
		}
		if row < n && !l.GivingUp {
			frame.Status += "; " + nextColumn(program, n, l, row, col)
		}
		stack.Frames = append(stack.Frames, frame)
	}
	attacked := fmt.Sprintf("attacked(%d, %d)", l.Row, l.Col)
	addAttacked := func(line int, doing string) {
		stack.Frames = append(stack.Frames, timeline.Frame{Name: attacked, Row: l.Row, Line: line + 1, Status: doing})
	}
	explore := IndexOf(program, Explore)
	for row := range max(l.Row, 0) {
		add(row, l.Queens[row].Col, explore, "waits")
	}
	switch {
	case l.Role == Start:
		add(0, -1, IndexOf(program, Base), "starts")
	case l.Role == Explore:
		add(l.Row, l.Col, l.Index, "waits")
		add(l.Row+1, -1, IndexOf(program, Base), "starts")
	case l.Role == Ask:
		add(l.Row, l.Col, l.Index, "waits")
		addAttacked(IndexOf(program, Each, Test), "starts")
	case l.InAttacked:
		add(l.Row, l.Col, IndexOf(program, Ask), "waits")
		addAttacked(l.Index, "has tested "+words.Plural(l.Compared, "queen"))
	case l.Row >= 0:
		add(l.Row, l.Col, l.Index, activity(program, n, l))
	}
	switch l.Role {
	case Returned, Unchoose, Abort, Output, End:
		stack.Returned = program.Call(l.Row + 1)
	case Answered:
		stack.Returned = attacked
	}
	return stack
}

// ColumnValue says which column a call is at. A program with bit masks has no variable c.
func ColumnValue(program listing.ID, col int) string {
	if program.Method == listing.Bits {
		return "column " + strconv.Itoa(col)
	}
	return "c = " + strconv.Itoa(col)
}

func activity(program listing.ID, n int, l Line) string {
	switch {
	case l.GivingUp && l.Role == Test:
		return "goes wrong"
	case l.Role == Leave || l.Role == Abort || l.Role == Fail || l.Role == LoopEnds && IndexOf(program, Fail) < 0:
		return "returns"
	case l.Role == Returned || l.Role == Unchoose:
		return "runs again"
	case l.Row == n:
		return "has a full board"
	}
	return "runs"
}

func IndexOf(program listing.ID, roles ...Role) int {
	return slices.IndexFunc(program.Lines(), func(line listing.Line) bool { return slices.Contains(roles, Role(line.Role)) })
}

// nextColumn says which column a call's loop will try after the one that it is at.
func nextColumn(program listing.ID, n int, l Line, row, col int) string {
	next := col + 1
	if program.Method == listing.Bits {
		if row == l.Row {
			next = max(next, l.Cleared)
		}
		next = append(unattacked(n, l.Queens[:row], next), n)[0]
	}
	if next >= n {
		return "no column left"
	}
	return "next: column " + strconv.Itoa(next)
}
