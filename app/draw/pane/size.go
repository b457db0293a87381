package pane

import (
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// Size is the slider and the buttons that change n.
func Size(n int) ui.Node { return ui.Cached(boardSize(n)) }

type boardSize int

func (n boardSize) Draw() ui.Node {
	size := "n = " + words.Number(n)
	return ui.El("div", "size",
		ui.El("strong", "", ui.Text(size)),
		ui.Usable(ui.IconButton("Smaller board", "minus", board.Grow(-1)), n > 1),
		ui.Slider("Board size", 1, int64(n), solver.MaxN, size, nil, func(n int64) task.Action { return board.SetSize(n) }),
		ui.Usable(ui.IconButton("Larger board", "plus", board.Grow(1)), n < solver.MaxN),
	)
}
