package walkthrough

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/table"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
)

// An Overlay is what the Sets pane adds to the board.
type Overlay struct {
	// Keys is the key that is written on every square, if any.
	Keys []solver.Constraint

	lit *LightLine
}

// LightLine lights the column or diagonal through a square.
type LightLine struct {
	Through solver.Square
	Along   solver.Constraint
}

func (a LightLine) apply(s *State, _ *task.Effects) { s.Overlay.lit = &a }

type DimLine struct{}

func (DimLine) apply(s *State, _ *task.Effects) { s.Overlay.lit = nil }

// ToggleKeys shows or hides one key, such as r − c, on every square.
type ToggleKeys solver.Constraint

func (a ToggleKeys) apply(s *State, _ *task.Effects) {
	if slices.Contains(s.Overlay.Keys, solver.Constraint(a)) {
		s.Overlay.Keys = nil
	} else {
		s.Overlay.Keys = []solver.Constraint{solver.Constraint(a)}
	}
}

func (o Overlay) draw(scene *board.Scene) {
	scene.Keys = o.Keys
	if line := o.lit; line != nil {
		scene.LitAlong = line.Along
		for i := range scene.N * scene.N {
			if square := (solver.Square{Row: i / scene.N, Col: i % scene.N}); square.Key(line.Along) == line.Through.Key(line.Along) {
				scene.Lit = append(scene.Lit, square)
			}
		}
	}
}

// forgetWhatHasGone stops pointing at an entry or a frame that is no longer there. The
// browser says nothing when an element vanishes from under the pointer.
func (s *State) forgetWhatHasGone(shown layout.Layout) {
	if s.Overlay.lit != nil && !(shown.Shows(layout.Sets) && s.Sets().has(*s.Overlay.lit)) {
		s.Overlay.lit = nil
	}
	if _, pointed := timeline.PointedFrame(s); !pointed || !shown.Shows(layout.Stack) {
		s.PointedFrame = 0
	}
}

func (sets Sets) has(line LightLine) bool {
	return slices.ContainsFunc(sets.Rows, func(row table.Row) bool {
		return slices.ContainsFunc(row.Cells, func(entry table.Cell) bool { return entry.Point == line })
	})
}
