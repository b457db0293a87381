package lesson

import (
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
)

var strategiesPanes = []layout.Pane{layout.Size, layout.Board, layout.Caption, layout.Controls, layout.Code, layout.Cost}

type strategiesView struct{}

func (strategiesView) start(s *State) { s.Strategies = strategies.New() }

func (strategiesView) setSearch(s *State) { s.Strategies.Race.SetSize(s.Search.N()) }

func (strategiesView) update(s *State, a task.Action) bool { return s.Strategies.Update(a, &s.Effects) }

// open leaves the shared size alone for the large board, which is too large for any other view.
func (strategiesView) open(s *State, keys link.Reader) {
	if strategies.AsksForLarge(keys) {
		s.Strategies.OpenLarge(keys, s.Widget.On, &s.Effects)
		return
	}
	s.setSize(readSize(keys))
	s.Strategies.OpenRace(keys, s.Widget.On, &s.Effects)
}

func (strategiesView) addKeys(s *State, keys *link.Keys) { s.Strategies.AddKeys(keys) }

func (v strategiesView) addSharedKeys(s *State, keys *link.Keys) { v.addKeys(s, keys) }

func (strategiesView) follow(s *State) { s.Strategies.Follow(s.Layout(), &s.Effects) }

func (strategiesView) tasks(s *State) []task.Task { return s.Strategies.Tasks() }

func (strategiesView) timeline(s *State) timeline.Timeline { return s.Strategies.Timeline() }

func (strategiesView) board(s *State) board.Content { return s.Strategies.Board() }

func (strategiesView) lacks(s *State, pane layout.Pane) bool { return s.Strategies.Mode.Lacks(pane) }

func (strategiesView) hasOwnSize(s *State) bool { return s.Strategies.Mode == strategies.LargeBoard }
