package walkthrough

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/feature/walkthrough/execution"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/table"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// Sets is what the program remembers about its queens. Each row is one set, one bit
// mask, or one test of every earlier queen. Pointing at a cell sends a [LightLine].
type Sets struct {
	table.Table
	Note string
}

var tested = []solver.Constraint{solver.Column, solver.Diagonal, solver.AntiDiagonal}

func newSetRow(along solver.Constraint) table.Row {
	name := [...]string{"Columns", "Diagonals", "Anti-diagonals"}[along]
	return table.Row{Title: name + ", " + words.Key(along), Tone: words.Tone(along)}
}

// Sets returns the program's memory at the current step, or at its line on show.
func (s *State) Sets() Sets {
	describe := s.threeSets
	switch s.Listing().Method {
	case listing.Scan:
		describe = s.comparisons
	case listing.Bits:
		describe = s.masks
	}
	sets := describe(s.line())
	sets.Chips, sets.Leave = true, DimLine{}
	for i, row := range sets.Rows {
		if row.Cells == nil {
			sets.Rows[i].Cells = []table.Cell{{Text: "empty", Status: table.Hint}}
		}
	}
	return sets
}

// match returns the column or diagonal on which the program's test has found a queen, if it has.
func (s *State) match(l execution.Line, byLine bool) (LightLine, bool) {
	attack, blocked := execution.Blocker(s.Listing(), s.Cursor)
	return LightLine{attack.From, attack.Along}, blocked && (l.Tested || !byLine)
}

func (s *State) threeSets(l execution.Line, byLine bool) Sets {
	program, step := s.Listing(), s.Cursor.Step()
	sets := Sets{Note: "A square is safe if none of its three numbers is here."}
	offset := program.OffsetsDiagonals()
	if offset {
		sets.Note = "An index cannot be negative, so a diagonal is at [r\u00a0−\u00a0c\u00a0+\u00a0n]."
	}
	match, matched := s.match(l, byLine)
	phantoms := s.shown().Phantoms()
	for _, along := range tested {
		row := newSetRow(along)
		if _, used := s.Mistake.Key(solver.Square{}, along); !used {
			row.Cells = []table.Cell{{Text: "never tested", Status: table.Skipped}}
			sets.Rows = append(sets.Rows, row)
			continue
		}
		for _, queen := range members(step, l, phantoms, along) {
			key, _ := s.Mistake.Key(queen, along)
			entry := table.Cell{Text: words.Signed(key), Point: LightLine{queen, along}}
			if offset && along == solver.Diagonal {
				entry.Index = fmt.Sprintf("[%d]", key+s.Cursor.N())
			}
			switch {
			case matched && entry.Point == match:
				entry.Status = table.Blocks
			case slices.Contains(phantoms, queen):
				entry.Status = table.Phantom
			case step.Kind == trace.Place && queen == step.Square:
				entry.Status = table.New
			}
			row.Cells = append(row.Cells, entry)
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
