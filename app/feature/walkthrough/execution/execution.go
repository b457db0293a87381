// Package execution opens a step of the search into the lines that a listing runs
// for it. The tests hold their order to real traced runs.
//
// A call belongs to the step that places a queen, and the return from it to the step
// that lifts the queen again. The last step also runs the program to its end.
package execution

import (
	"slices"

	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// A Role is what a line does. Most roles are tags in the listings.
type Role string

const (
	Start    Role = "start"    // calls search for row 0
	Base     Role = "base"     // tests whether the board is full
	Store    Role = "solution" // stores it
	Leave    Role = "leave"    // returns after that
	Full     Role = "full"     // makes the mask of all columns
	Loop     Role = "loop"     // goes on to the next column
	Ask      Role = "ask"      // calls attacked
	Each     Role = "each"     // goes on to the next earlier queen
	Fetch    Role = "fetch"    // reads that queen's column
	Test     Role = "blocked"  // tests a square, or with masks a whole row
	Hit      Role = "hit"      // returns true from attacked
	Miss     Role = "miss"     // returns false from attacked
	Skip     Role = "skip"     // passes over an attacked square
	Pick     Role = "pick"     // takes the leftmost safe column from the mask
	Drop     Role = "drop"     // clears its bit
	Choose   Role = "place"
	Explore  Role = "explore"
	Abort    Role = "abort" // hands "done" up to the caller
	Unchoose Role = "remove"
	Fail     Role = "fail"   // hands "not done" up, where the language needs a return for that
	Output   Role = "output" // fills in what C returns through pointers
	End      Role = "end"

	// These are other visits to one of those lines.

	LoopEnds Role = "loop ends"
	EachEnds Role = "each ends"
	Answered Role = "answered" // attacked has returned into this line
	Returned Role = "returned" // search has returned into this line
)

// A Line is one visit to a line of a listing, and the program's state just after it.
type Line struct {
	Index int // in the listing's Lines
	Role  Role
	Part  string
	// Row is that of the innermost call of search, or -1 outside it. Col is the column
	// that its loop is at: -1 if it has yet to take one, and n after the loop.
	Row, Col int
	// InAttacked says that the line is the function attacked's. Compared counts the queens that it has tested.
	InAttacked bool
	Compared   int
	// Tested says that the square at Row and Col has been judged, and Done that the step has changed the board.
	Tested, Done bool
	// Queens are those on the board.
	Queens []solver.Square
	// InSets says which of the three sets hold the queen that the step places or lifts.
	InSets [3]bool
	// HasSafe says that a call with masks has made its variable safe, and Cleared that
	// it has since cleared the bits of so many columns, counting from the left.
	HasSafe bool
	Cleared int
	// GivingUp says that every call is ending without another try, after a bad index or an early return.
	GivingUp bool
}

// Depth counts the calls under way, not including the outermost function.
func (l Line) Depth() int {
	if l.InAttacked {
		return l.Row + 2
	}
	return l.Row + 1
}

// Safe returns the columns whose bits are set in the variable safe, if the line's call has one.
func (l Line) Safe(n int) []int { return unattacked(n, l.Queens[:l.Row], l.Cleared) }

// unattacked lists the columns, from one on, that no queen attacks in the row below the queens.
func unattacked(n int, above []solver.Square, from int) (columns []int) {
	for col := from; col < n; col++ {
		if solver.Attackers(above, solver.Square{Row: len(above), Col: col}) == nil {
			columns = append(columns, col)
		}
	}
	return columns
}

// Counterpart returns the index, among the lines that another listing runs for the same
// step, of the line that does most nearly what lines[at] does.
func Counterpart(lines []Line, at int, others []Line) int {
	l := lines[at]
	sameStage := func(o Line) bool { return o.Row == l.Row && o.Tested == l.Tested && o.Done == l.Done }
	sameRole := func(o Line) bool { return sameStage(o) && o.Role == l.Role }
	for _, alike := range []func(Line) bool{sameRole, sameStage} {
		if matches := indexesOf(others, alike); matches != nil {
			return matches[min(slices.Index(indexesOf(lines, alike), at), len(matches)-1)]
		}
	}
	// The other listing has no line for this stage, so use its last line before the board changes.
	return max(len(indexesOf(others, func(o Line) bool { return !o.Done }))-1, 0)
}

func indexesOf(lines []Line, match func(Line) bool) (indexes []int) {
	for i, l := range lines {
		if match(l) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Blocker returns the attack at which a program's test stops. Masks have no order,
// so for them it is the first of the three.
func Blocker(program listing.ID, c trace.Cursor) (attack solver.Attack, blocked bool) {
	blockers := c.Blockers()
	switch {
	case blockers == nil:
		return attack, false
	case program.Method == listing.Scan:
		return blockers[0], true
	}
	return slices.MinFunc(blockers, func(a, b solver.Attack) int { return int(a.Along) - int(b.Along) }), true
}
