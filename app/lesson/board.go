package lesson

import (
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/diagram"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

// boardView has an author's own board. Its link is all that keeps it.
type boardView struct{ plainView }

func (boardView) setSearch(s *State) { s.Diagram.N = s.Search.N() }

func (boardView) update(s *State, a task.Action) bool { return s.Diagram.Update(a, &s.Effects) }

func (boardView) open(s *State, keys link.Reader) {
	s.setSize(readSize(keys))
	s.Diagram.Open(keys)
}

func (boardView) addKeys(s *State, keys *link.Keys) { s.Diagram.AddKeys(keys) }

func (v boardView) addSharedKeys(s *State, keys *link.Keys) { v.addKeys(s, keys) }

func (boardView) follow(s *State) { s.Diagram.Follow() }

func (boardView) tasks(*State) []task.Task { return nil }

func (boardView) board(s *State) board.Content { return s.Diagram.Board() }

// LinkToDiagram returns the link that opens the position on show for an author to draw on, or "" if there is none.
func (s *State) LinkToDiagram() string {
	scene := s.Board().Scene
	if s.View == Board || solver.CheckSize(scene.N) != nil {
		return ""
	}
	there := *s
	there.Diagram = diagram.Of(scene)
	return there.LinkTo(Board)
}
