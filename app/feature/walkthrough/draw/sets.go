package draw

import (
	"slices"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

func setsPane(s *walkthrough.State, _ Props) ui.Node {
	sets := s.Sets()
	return ui.El("div", "stack",
		ui.Cached(keySwitches{s.Overlay.Keys}),
		ui.Scroller("The sets' entries", "both", pane.Table("sets", sets.Table)),
		ui.Para("hint note", sets.Note),
	)
}

type keySwitches struct{ written []solver.Constraint }

func (k keySwitches) Draw() ui.Node {
	toggle := func(along solver.Constraint) ui.Node {
		return ui.Toggle(words.Key(along), slices.Contains(k.written, along), walkthrough.ToggleKeys(along))
	}
	const name = "Write on the squares"
	return ui.Group(name, ui.Hint(name), toggle(solver.Diagonal), toggle(solver.AntiDiagonal)).Class("corner")
}
