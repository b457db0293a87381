package placing

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

// Open shows a link's puzzle. What was on the board stays stored, and Undo brings it back.
func (s *State) Open(keys link.Reader, fx *task.Effects) {
	given := board.ReadSquares(keys, "given", "queen", s.N(), board.MostQueens(s.N()), nil)
	own := board.ReadSquares(keys, "queens", "queen", s.N(), board.MostQueens(s.N()), given)
	samePuzzle := slices.Equal(given, s.Given)
	if samePuzzle && slices.Equal(own, s.Own) {
		return
	}
	if !s.remembers {
		s.work = work{position: position{Given: given, Own: own}, help: help{Linked: len(own)}}
		return
	}
	meant := s.attemptMeant(board.SquareList(given), board.SquareList(own), keys.Revisited)
	switch {
	case keys.Revisited:
	case len(own) == 0 && meant.Queens != "":
		fx.ShowToast("Your queens are back. Press Clear to lift them.")
	case samePuzzle && len(s.Own) > 0:
		fx.ShowToast("Press Undo to get your queens back.")
	}
	s.takeUp(meant)
}

// takeUp puts an attempt on the board. The one that was there stays stored, and Undo brings it back.
func (s *State) takeUp(a attempt) {
	if a != s.attempt() {
		s.replace(a.position())
		s.help, s.saved = a.Help, attempt{}
	}
}

// attemptMeant returns the attempt that a link stands for. A link that sets only a puzzle means
// the latest work on it, as does an entry of the history whose queens have since been moved.
func (s *State) attemptMeant(given, queens string, revisited bool) attempt {
	same, found := s.latest(given, func(a attempt) bool { return a.Queens == queens })
	if found && queens != "" {
		return same
	}
	latest, found := s.latest(given, anyAttempt)
	if found && (queens == "" || revisited) {
		return latest
	}
	linked := attempt{N: s.N(), Given: given, Queens: queens, Help: latest.Help}
	own := linked.position().Own
	// If a stored attempt has all of the link's queens, they are the learner's own, and do not count as help.
	_, known := s.latest(given, func(a attempt) bool {
		held := a.position().Own
		return !slices.ContainsFunc(own, func(queen solver.Square) bool { return !slices.Contains(held, queen) })
	})
	if !known {
		linked.Help.Linked = max(latest.Help.Linked, len(own))
	}
	return linked
}

func (s *State) AddKeys(keys *link.Keys) {
	keys.Add("given", board.SquareList(s.Given), "")
	keys.Add("queens", board.SquareList(s.Own), "")
}
