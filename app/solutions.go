package app

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	counting "github.com/nqueens/nqueens/app/feature/counting/draw"
	gallery "github.com/nqueens/nqueens/app/feature/gallery/draw"
	"github.com/nqueens/nqueens/app/lesson"
)

func init() { drawings[lesson.Solutions] = viewDrawing{draw: drawSolutions} }

func drawSolutions(s *lesson.State, page pane.Page) ui.Node {
	walk := page.Link(s.LinkToStep(s.Gallery.ChosenStep()), "See the search find it")
	return page.Split(pane.Board(page.Board.Scene), gallery.Controls(&s.Gallery),
		gallery.TurnedAndMirrored(&s.Gallery, walk),
		counting.Card(&s.Counting, s.Search.N()),
		gallery.AllSolutions(&s.Gallery, page.Index))
}
