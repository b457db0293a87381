package lesson

import (
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
)

// solutionsView has the gallery and the count. A running count goes on while other views are on show.
type solutionsView struct{ plainView }

func (solutionsView) setSearch(s *State) { s.Gallery.SetSearch(s.Search, &s.Effects) }

func (solutionsView) update(s *State, a task.Action) bool {
	return s.Gallery.Update(a, &s.Effects) || s.Counting.Update(a, &s.Effects)
}

func (solutionsView) open(s *State, keys link.Reader) {
	s.openWalkthrough(keys, readSize(keys), false)
	s.Gallery.Open(keys, &s.Effects)
}

func (solutionsView) addKeys(s *State, keys *link.Keys) {
	s.addWalkthroughKeys(keys, s.Gallery.AddKeys)
}

func (solutionsView) addSharedKeys(s *State, keys *link.Keys) {
	keys.Add("n", s.Search.N(), nil)
	s.Gallery.AddKeys(keys)
}

func (solutionsView) follow(s *State) {
	near := s.Search.Start()
	if s.Walkthrough.Mistake == "" {
		near = s.Walkthrough.Cursor // On a large board, the gallery saves time by searching on from the walkthrough's step.
	}
	s.Gallery.Follow(near, &s.Effects)
	s.needIndex()
}

func (solutionsView) tasks(s *State) []task.Task { return s.Gallery.Tasks() }

func (solutionsView) board(s *State) board.Content { return s.Gallery.Board() }

func (s *State) LinkToSolution(number int64) string {
	there := *s
	there.Gallery.Number, there.Gallery.OneOfEach = number, false
	return there.LinkTo(Solutions)
}
