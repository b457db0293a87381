package placing

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

// Board returns the position. A queen that is being dragged shows where it would land.
func (s *State) Board(pointer board.Pointer) board.Content {
	queens := s.Queens()
	dragged := pointer.Pressing && slices.Contains(s.Own, pointer.Pressed) && pointer.Active && !slices.Contains(queens, pointer.Square)
	if dragged {
		queens = append(without(queens, pointer.Pressed), pointer.Square)
	}
	scene := board.Shaded(s.N(), queens)
	scene.Given = s.Given
	board.MarkClashes(&scene)
	// A given queen keeps its look in a clash, since it is the other that must move.
	scene.Clashing = slices.DeleteFunc(scene.Clashing, func(queen solver.Square) bool { return slices.Contains(s.Given, queen) })
	switch {
	case dragged:
		scene.Mark, scene.MarkAt = board.Lifted, pointer.Pressed
	case s.Solved() != nil:
		scene.Solved, scene.Shaded = true, nil
	case s.hint == rowHint:
		scene.OpenRow = []int{s.hintedSquare().Row}
	case s.hint == squareHint:
		scene.Mark, scene.MarkAt = board.Hinted, s.hintedSquare()
	}
	return board.Content{Scene: scene, Caption: s.caption(), Title: fmt.Sprintf("N-Queens, n = %d", s.N())}
}
