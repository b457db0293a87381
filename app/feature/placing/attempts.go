package placing

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
)

// This file keeps the learner's boards between visits.

// attemptsKey holds a list of attempts, the latest first. In a tab, the list has just that tab's board.
var attemptsKey = store.Key{Name: "placing:1"}

// An attempt is how far a learner has come with a puzzle, or with the empty board.
// Its JSON is a stored format.
type attempt struct {
	N int `json:"n"`
	// Given and Queens are as in a link.
	Given  string `json:"given,omitempty"`
	Queens string `json:"queens,omitempty"`
	ByApp  bool   `json:"byApp,omitempty"`
	Help   help   `json:"help,omitzero"`
}

func (a attempt) begun() bool { return a.Queens != "" || a.Help != help{} }

func (a attempt) position() position {
	given, _ := board.ParseSquares(a.Given, a.N, board.MostQueens(a.N), nil)
	own, _ := board.ParseSquares(a.Queens, a.N, board.MostQueens(a.N), given)
	return position{given, own, a.ByApp}
}

func (s *State) attempt() attempt {
	return attempt{s.N(), board.SquareList(s.Given), board.SquareList(s.Own), s.byApp, s.help}
}

// latest returns the latest attempt on this size that has some given queens, and passes a test.
func (s *State) latest(given string, wanted func(attempt) bool) (attempt, bool) {
	for _, a := range s.attempts {
		if a.N == s.N() && a.Given == given && wanted(a) {
			return a, true
		}
	}
	return attempt{}, false
}

func anyAttempt(attempt) bool { return true }

// restoreAttempts shows the latest attempt on this size. Undo leads back through the earlier ones.
func (s *State) restoreAttempts() {
	s.work = work{}
	for _, a := range slices.Backward(s.attempts) {
		if a.N != s.N() {
			continue
		}
		if s.saved.N != 0 {
			s.past = append(s.past, s.position)
		}
		s.position, s.help, s.saved = a.position(), a.Help, a
	}
}

// save stores the attempt if it has changed. In the list, it replaces its own earlier version.
func (s *State) save(fx *task.Effects) {
	now, before := s.attempt(), s.saved
	if s.remembers && now != s.savedInTab {
		s.savedInTab = now
		fx.Store(attemptsKey.InTab(), store.Replace(store.Encode([]attempt{now})))
	}
	if !s.remembers || now == before {
		return
	}
	update := func(attempts []attempt) []attempt {
		return store.PutFirst(attempts, now, func(a attempt) bool {
			return a == before && a.Given == now.Given || a.N == now.N && !a.begun()
		})
	}
	s.saved, s.attempts = now, update(s.attempts)
	fx.Store(attemptsKey, store.Edit(update))
}

// Load reads the stored attempts. A change by another tab never alters the board on show.
func (s *State) Load(value store.Value) {
	if value.Key.Name != attemptsKey.Name {
		return
	}
	s.attempts = store.LoadRecent(s.attempts, value, attempt.begun)
	if value.AtStart {
		s.restoreAttempts()
	}
}

// Unkept returns a warning if the browser has refused to store the attempt. The address
// always holds the queens, but not who placed them or with what help.
func Unkept(fx *task.Effects) string { return fx.Unkept("the record of your work", attemptsKey) }
