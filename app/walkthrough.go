package app

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/walkthrough/draw"
	"github.com/nqueens/nqueens/app/lesson"
)

func init() { drawings[lesson.Walkthrough] = viewDrawing{draw: drawWalkthrough} }

func drawWalkthrough(s *lesson.State, page pane.Page) ui.Node {
	return draw.View(&s.Walkthrough, draw.Props{
		Page:          page,
		UnderControls: appOnly(s, draw.YourTurnOrFix(&s.Walkthrough, s.YourTurnLink())),
		ShortcutsOff:  s.Prefs.ShortcutsOff,
	})
}
