package gallery

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/words"
)

type Choose int64

func (a Choose) apply(s *State, fx *task.Effects) {
	s.Number = min(max(int64(a), 1), farthest)
	if total, known := s.Search.Total(); known && s.Number > max(total, 1) {
		s.Number = max(total, 1)
		fx.ShowToast(fmt.Sprintf("n = %d has %s.", s.Search.N(), words.Plural(total, "solution")))
	}
	if _, isFirst := slices.BinarySearch(s.firsts, s.Number); s.filtered() && !isFirst {
		s.OneOfEach = false
	}
}

// chooseAt chooses by place in the list on show, counting from 1.
func (s *State) chooseAt(place int64, fx *task.Effects) {
	number := min(max(place, 1), max(s.Page().Total, 1))
	if s.filtered() {
		number = s.firsts[number-1]
	}
	Choose(number).apply(s, fx)
}

// Browse moves on or back by some solutions.
type Browse int64

func (a Browse) apply(s *State, fx *task.Effects) { s.chooseAt(s.ChosenPlace()+int64(a), fx) }

// TurnPage goes to the first solution of a page.
type TurnPage int64

func (a TurnPage) apply(s *State, fx *task.Effects) {
	if page := s.Page(); int64(a) != page.Number {
		s.chooseAt((int64(a)-1)*page.Size+1, fx)
	}
}

// ChooseAny goes to another solution, at random.
type ChooseAny struct{}

func (ChooseAny) apply(s *State, fx *task.Effects) {
	if page := s.Page(); !page.Endless && page.Total > 1 {
		s.chooseAt((s.ChosenPlace()+fx.Random().Int64N(page.Total-1))%page.Total+1, fx)
	}
}
