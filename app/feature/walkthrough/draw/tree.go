package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/layout"
)

func init() {
	register(layout.Tree, func(s *walkthrough.State, _ Props) ui.Node { return pane.Tree(s) })
}
