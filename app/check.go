package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/checking/draw"
	"github.com/nqueens/nqueens/app/lesson"
)

func init() {
	drawings[lesson.Check] = viewDrawing{
		draw: func(s *lesson.State, page pane.Page) ui.Node {
			return aroundCheck(s, draw.View(&s.Checking, &s.Effects, page.Link))
		},
		drawn:    func(root app.Value, s *lesson.State) { draw.RefillBox(root, &s.Checking) },
		transfer: draw.TakeTransfer,
	}
}
