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
	overlay, queen := ui.El("div", "motion"), solver.Square{}
	if moved := slices.Concat(putDown, lifted); sameBoard && len(moved) == 1 {
		// An animation starts again only if its name changes, so two names take turns.
		m.turn, queen = 1-m.turn, moved[0]
		move := "lift"
		if putDown != nil {
			move = "put"
		}
		overlay.Attr("data-turn", m.turn).Attr("data-move", move)
	}
	// A browser moves an HTML element with no help from the page's thread, but not an SVG one.
	return overlay.Body(ui.El("div", "", ui.Drawing(shapes.SquareAlone(m.N, queen))), ui.El("div", "", ui.Drawing(shapes.PieceAlone(m.N, queen))))
}

func missingFrom(list, queens []solver.Square) (missing []solver.Square) {
	for _, queen := range queens {
		if !slices.Contains(list, queen) {
			missing = append(missing, queen)
		}
	}
	return missing
}
