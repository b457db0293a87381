package quiz

import (
	"fmt"

	"github.com/nqueens/nqueens/app/words"
)

// A Game is the rounds that a learner has played in a row. Its JSON is a stored format.
type Game struct {
	// N is 0 for a game that has yet to begin.
	N int `json:"n"`
	// From is the step at which it began, and Step the one that it asks about.
	From  int64 `json:"from"`
	Step  int64 `json:"step"`
	Score `json:"score"`
	Round Round `json:"round"`
	// Missed says that the current move has had a wrong try.
	Missed bool  `json:"missed,omitempty"`
	Calls  Calls `json:"calls,omitzero"`
}

// A Round is the moves as far as the next solution.
type Round struct {
	From  int64 `json:"from"`
	Score `json:"score"`
	Over  bool `json:"over,omitempty"`
}

// A Score counts the moves made, those that were right at the first try, and the wrong tries.
type Score struct {
	Moves    int `json:"moves"`
	Correct  int `json:"correct"`
	Mistakes int `json:"mistakes"`
}

// Played reports whether the learner has answered anything in the game.
func (g Game) Played() bool { return g.Moves+g.Mistakes+g.Calls.Answered > 0 }

// count adds a try. missed says that the same move has had a wrong one.
func (s *Score) count(right, missed bool) {
	if !right {
		s.Mistakes++
		return
	}
	s.Moves++
	if !missed {
		s.Correct++
	}
}

const Title = "Be the algorithm"

// Summary tells a teacher what was played, and how well.
func (s *State) Summary() string {
	g := s.Game
	if !g.Played() {
		return fmt.Sprintf("%s, n = %d: no move yet.", Title, s.Cursor.N())
	}
	tries := words.Number(g.Mistakes) + " wrong tries"
	if g.Mistakes == 1 {
		tries = "1 wrong try"
	}
	summary := fmt.Sprintf("%s, n = %d, steps %s to %s: %d of %s right at the first try, and %s.",
		Title, s.Cursor.N(), words.Number(g.From), words.Number(g.Step), g.Correct, words.Plural(g.Moves, "move"), tries)
	if g.Calls.Answered > 0 {
		summary += fmt.Sprintf(" Correct answers about calls: %d of %d.", g.Calls.Right, g.Calls.Answered)
	}
	return summary
}
