package quiz

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// A miss is a wrong answer. Its reason is part of the widget's answer event.
type miss struct {
	reason string
	square solver.Square
}

const (
	wrongRow       = "wrong-row"
	attacked       = "attacked"
	explored       = "explored"
	notFirst       = "not-first"
	safeSquareLeft = "safe-square-left"
)

// An answer is what a widget's host hears of a move.
type answer struct {
	N       int    `json:"n"`
	Step    int64  `json:"step"`
	Move    string `json:"move"`
	Row     *int   `json:"row"`
	Col     *int   `json:"col"`
	Correct bool   `json:"correct"`
	Reason  string `json:"reason,omitempty"`
}

// A result is what a widget's host hears when a round ends.
type result struct {
	Exercise string `json:"exercise"`
	N        int    `json:"n"`
	From     int64  `json:"from"`
	To       int64  `json:"to"`
	Solved   bool   `json:"solved"`
	Moves    int    `json:"moves"`
	Correct  int    `json:"correct"`
	Mistakes int    `json:"mistakes"`
}

// nextMove returns the cursor after the search's next placement or backtrack.
func nextMove(c trace.Cursor) trace.Cursor {
	for c.Forward() {
		if kind := c.Step().Kind; kind == trace.Place || kind == trace.Remove {
			break
		}
	}
	return c
}

func (s *State) answerSquare(square solver.Square, fx *task.Effects) {
	queens, right := s.Cursor.Step().Queens(), nextMove(s.Cursor).Step()
	reason := ""
	switch {
	case s.Round.Over || s.Jumping():
		return
	case slices.Contains(queens, square): // The learner may rightly mean to backtrack, so this is not scored as a mistake.
		fx.ShowToast("To lift the latest queen, press Backtrack.")
		return
	case square.Row != len(queens):
		reason = wrongRow
	case solver.Attackers(queens, square) != nil:
		reason = attacked
	case right.Kind == trace.Remove || square.Col < right.Square.Col:
		reason = explored
	case square.Col > right.Square.Col:
		reason = notFirst
	}
	s.score(answer{Move: "place", Row: &square.Row, Col: &square.Col}, miss{reason, square}, fx)
}

// Backtrack is the answer that the search lifts a queen next.
type Backtrack struct{}

func (Backtrack) apply(s *State, fx *task.Effects) {
	if s.Round.Over || s.Jumping() {
		return
	}
	var m miss
	if nextMove(s.Cursor).Step().Kind != trace.Remove {
		m.reason = safeSquareLeft
	}
	s.score(answer{Move: "backtrack"}, m, fx)
}

func (s *State) score(a answer, m miss, fx *task.Effects) {
	a.N, a.Step, a.Correct, a.Reason = s.N, s.Step, m.reason == "", m.reason
	fx.Emit("answer", a)
	s.count(a.Correct, s.Missed)
	s.Round.count(a.Correct, s.Missed)
	s.miss, s.Missed = m, !a.Correct
	if !a.Correct {
		return
	}
	s.Cursor = nextMove(s.Cursor)
	solved := len(s.Cursor.Step().Columns()) == a.N
	if solved {
		s.Cursor.Forward()
	}
	s.Step, s.Round.Over = s.Cursor.Step().Number, solved || search.Finished(s.Cursor)
	if r := s.Round; r.Over {
		fx.Emit("result", result{Exercise, a.N, r.From, s.Step, solved, r.Moves, r.Correct, r.Mistakes})
	}
}
