package walkthrough

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/feature/walkthrough/execution"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// Sets is what the program remembers about its queens, laid out as a table.
type Sets struct {
	Corner   string   // what the headings count
	Headings []string // one for each entry of a row, if they line up
	Rows     []SetRow
	Note     string
}

// A SetRow is one set, one mask, or one test of every earlier queen.
type SetRow struct {
	Title, Tone string
	Entries     []Entry
}

// An Entry is a member of a set, a comparison, or a bit of a mask.
type Entry struct {
	Text string
	// Index is where an array keeps the entry, if that is not the key itself.
	Index string
	// Status is "blocks", "new", "phantom", "differs", "skipped", "clear" or empty.
	Status string
	// Line is what pointing at the entry lights, if HasLine.
	Line    LightLine
	HasLine bool
}

var tested = []solver.Constraint{solver.Column, solver.Diagonal, solver.AntiDiagonal}

func newSetRow(along solver.Constraint) SetRow {
	name := [...]string{"Columns", "Diagonals", "Anti-diagonals"}[along]
	return SetRow{Title: name + ", " + words.Key(along), Tone: words.Tone(along)}
}

// Sets returns the program's memory at the current step, or at its line on show.
func (s *State) Sets() Sets {
	l, byLine := s.line()
	switch s.Listing().Method {
	case listing.Scan:
		return s.comparisons(l, byLine)
	case listing.Bits:
		return s.masks(l, byLine)
	}
	return s.threeSets(l, byLine)
}

// match returns the line at which the program's test has stopped, if it has.
func (s *State) match(l execution.Line, byLine bool) (LightLine, bool) {
	attack, blocked := execution.Blocker(s.Listing(), s.Cursor)
	return LightLine{attack.From, attack.Along}, blocked && (l.Tested || !byLine)
}

func (s *State) threeSets(l execution.Line, byLine bool) Sets {
	program, step := s.Listing(), s.Cursor.Step()
	sets := Sets{Note: "A square is safe if none of its three numbers is here."}
	offset := program.UsesArrays() && s.Mistake != trace.NegativeIndex
	if offset {
		sets.Note = "No index is negative, so a diagonal is at [r\u00a0−\u00a0c\u00a0+\u00a0n]."
	}
	match, matched := s.match(l, byLine)
	phantoms := s.shown().Phantoms()
	for _, along := range tested {
		row := newSetRow(along)
		if _, used := s.Mistake.Key(solver.Square{}, along); !used {
			row.Entries = []Entry{{Text: "never tested", Status: "skipped"}}
			sets.Rows = append(sets.Rows, row)
			continue
		}
		for _, queen := range members(step, l, phantoms, along) {
			key, _ := s.Mistake.Key(queen, along)
			entry := Entry{Text: words.Signed(key), Line: LightLine{queen, along}, HasLine: true}
			if offset && along == solver.Diagonal {
				entry.Index = fmt.Sprintf("[%d]", key+s.Cursor.N())
			}
			switch {
			case matched && entry.Line == match:
				entry.Status = "blocks"
			case slices.Contains(phantoms, queen):
				entry.Status = "phantom"
			case step.Kind == trace.Place && queen == step.Square:
				entry.Status = "new"
			}
			row.Entries = append(row.Entries, entry)
		}
		sets.Rows = append(sets.Rows, row)
	}
	return sets
}

// members returns the queens that a set holds. The one that a step places or lifts
// joins or leaves the sets a line at a time.
func members(step trace.Step, l execution.Line, phantoms []solver.Square, along solver.Constraint) []solver.Square {
	queens := slices.Concat(step.Queens(), phantoms)
	if step.Kind != trace.Place && step.Kind != trace.Remove {
		return queens
	}
	switch held := slices.Contains(queens, step.Square); {
	case held && !l.InSets[along]:
		return slices.DeleteFunc(queens, func(queen solver.Square) bool { return queen == step.Square })
	case !held && l.InSets[along]:
		return slices.Insert(queens, step.Square.Row, step.Square)
	}
	return queens
}
