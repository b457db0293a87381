package pane

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/solver"
)

// queenMotion lies over a board, and shows one queen being put down or lifted. It
// remembers the last position only to see which that was. The style sheet does the
// moving, and leaves it out at high speeds and under reduced motion.
type queenMotion struct {
	app.Compo
	N      int
	Queens []solver.Square

	lastN int
	last  []solver.Square
	turn  int
}

func (m *queenMotion) Render() ui.Node {
	putDown, lifted := missingFrom(m.last, m.Queens), missingFrom(m.Queens, m.last)
	sameBoard := m.N == m.lastN
	m.lastN, m.last = m.N, m.Queens
	if !sameBoard || len(putDown)+len(lifted) != 1 {
		return ui.El("div", "")
	}
	kind, queen := "lift", slices.Concat(putDown, lifted)[0]
	if putDown != nil {
		kind = "put"
	}
	// An animation starts only on a new element, so two tags take turns.
	m.turn = 1 - m.turn
	overlay := ui.El([]string{"div", "span"}[m.turn], "motion")
	overlay.Attr("data-move", kind).Body(ui.Drawing(shapes.SquareAlone(m.N, queen)), ui.Drawing(shapes.PieceAlone(m.N, queen)))
	return ui.El("div", "", overlay)
}

func missingFrom(list, queens []solver.Square) (missing []solver.Square) {
	for _, queen := range queens {
		if !slices.Contains(list, queen) {
			missing = append(missing, queen)
		}
	}
	return missing
}
