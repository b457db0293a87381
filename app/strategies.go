package app

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/strategies/draw"
	"github.com/nqueens/nqueens/app/lesson"
)

func init() { drawings[lesson.Strategies] = viewDrawing{draw: drawStrategies} }

func drawStrategies(s *lesson.State, page pane.Page) ui.Node {
	return draw.View(&s.Strategies, draw.Props{Page: page, Choices: !s.Widget.On})
}
