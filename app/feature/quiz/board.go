package quiz

import (
	"fmt"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// Board returns the question, or why an answer was wrong.
func (s *State) Board(board.Pointer) board.Content {
	step, scene := s.Cursor.Step(), search.Scene(s.Cursor)
	scene.OpenRow = nil
	if len(scene.Queens) < scene.N && !s.Round.Over {
		scene.OpenRow = []int{len(scene.Queens)}
	}
	switch m := s.miss; {
	case m.reason == attacked:
		scene.Mark, scene.MarkAt, scene.Attacks = board.Refused, m.square, solver.Attackers(scene.Queens, m.square)
	case m.reason != "" && m.reason != safeSquareLeft:
		scene.Mark, scene.MarkAt, scene.Attacks = board.Refused, m.square, nil
	case step.Kind == trace.Place:
		scene.Mark = board.NoMark // A mark on the last queen would distract from the row that is asked about.
	}
	return board.Content{
		Scene: scene, Caption: s.caption(), TooFastToAnnounce: s.Jumping(),
		Title: fmt.Sprintf("N-Queens, n = %d, step %s", scene.N, words.Number(step.Number)),
	}
}
