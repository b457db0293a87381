package lesson

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/internal/app/figure"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// Quiz is the exercise "Be the algorithm". Its position is the walkthrough's
// cursor, so a round starts wherever that was left.
type Quiz struct {
	// Moves counts those made, and Correct those that were right at the first try.
	Moves, Correct, Mistakes int
	// Length is the number of moves in the round, or 0 if that is not known.
	Length int
	Over   bool

	begun    bool
	from, at int64 // steps
	miss     miss  // the latest wrong answer to the current question
}

// A miss is a wrong answer. Its reason is part of the widget's answer event.
type miss struct {
	reason string
	square solver.Square
}

const (
	wrongRow   = "wrong-row"
	attacked   = "attacked"
	explored   = "explored"
	notFirst   = "not-first"
	safeRemain = "safe-square-left"
)

// followQuiz begins a round whenever something other than an answer has moved the cursor.
func (s *State) followQuiz() {
	cursor := s.Walk.Cursor
	step := cursor.Step()
	if !s.Doing(BeTheAlgorithm) || s.Quiz.begun && s.Quiz.at == step.Number {
		return
	}
	s.Quiz = Quiz{begun: true, from: step.Number, at: step.Number, Over: finished(cursor)}
	// A board that is already full has had its solution.
	goal := step.Found + 1
	if step.Kind == trace.Place && step.Square.Row == s.N-1 {
		goal++
	}
	if tryQuickly(&cursor, trace.ToSolution(goal)) {
		end := cursor.Step()
		s.Quiz.Length = int(end.Placed + end.Removed() - step.Placed - step.Removed())
	}
}

// nextMove returns the cursor after the search's next placement or backtrack.
func nextMove(c trace.Cursor) trace.Cursor {
	for c.Forward() && c.Step().Kind != trace.Place && c.Step().Kind != trace.Remove {
	}
	return c
}

func (s *State) guessSquare(square solver.Square) {
	queens, right := s.Walk.Cursor.Step().Queens(), nextMove(s.Walk.Cursor).Step()
	reason := ""
	switch {
	case s.Quiz.Over || s.Walk.Jumping():
		return
	case slices.Contains(queens, square): // Not scored, since it is often the second half of a double click.
		s.tell("To lift the latest queen, press Backtrack.")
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
	s.score(guess{Move: "place", Row: &square.Row, Col: &square.Col}, miss{reason, square})
}

// Backtrack is the answer that the search lifts a queen next.
type Backtrack struct{}

func (Backtrack) apply(s *State) {
	if !s.Doing(BeTheAlgorithm) || s.Quiz.Over || s.Walk.Jumping() {
		return
	}
	var m miss
	if nextMove(s.Walk.Cursor).Step().Kind != trace.Remove {
		m.reason = safeRemain
	}
	s.score(guess{Move: "backtrack"}, m)
}

// A guess is what a widget's host hears of an answer.
type guess struct {
	N       int    `json:"n"`
	Step    int64  `json:"step"`
	Move    string `json:"move"`
	Row     *int   `json:"row"`
	Col     *int   `json:"col"`
	Correct bool   `json:"correct"`
	Reason  string `json:"reason,omitempty"`
}

// A quizResult is what a widget's host hears when a round ends.
type quizResult struct {
	Exercise Exercise `json:"exercise"`
	N        int      `json:"n"`
	From     int64    `json:"from"`
	To       int64    `json:"to"`
	Solved   bool     `json:"solved"`
	Moves    int      `json:"moves"`
	Correct  int      `json:"correct"`
	Mistakes int      `json:"mistakes"`
}

func (s *State) score(g guess, m miss) {
	q, w := &s.Quiz, &s.Walk
	g.N, g.Step, g.Correct, g.Reason = s.N, q.at, m.reason == "", m.reason
	if s.events = append(s.events, Event{"answer", g}); !g.Correct {
		q.miss = m
		q.Mistakes++
		return
	}
	if q.Moves++; q.miss.reason == "" {
		q.Correct++
	}
	w.halt()
	w.Cursor = nextMove(w.Cursor)
	solved := len(w.Cursor.Step().Columns()) == s.N && w.Cursor.Forward()
	q.at, q.miss, q.Over = w.Cursor.Step().Number, miss{}, solved || finished(w.Cursor)
	if q.Over {
		s.events = append(s.events, Event{"result", quizResult{BeTheAlgorithm, s.N, q.from, q.at, solved, q.Moves, q.Correct, q.Mistakes}})
	}
}

// RetryQuiz plays the round again. If it had no moves, it starts from the empty board.
type RetryQuiz struct{}

func (RetryQuiz) apply(s *State) {
	from := s.Quiz.from
	if s.Quiz.Moves == 0 && s.Quiz.Over {
		from = 0
	}
	s.Quiz = Quiz{}
	Seek(from).apply(s)
}

// NextRound goes on from the solution that ended a round.
type NextRound struct{}

func (NextRound) apply(s *State) { s.Quiz = Quiz{} }

func (s *State) quizScene() figure.Scene {
	step, m := s.Walk.Cursor.Step(), s.Quiz.miss
	scene := stepScene(s.Walk.Cursor)
	if scene.OpenRow = nil; len(scene.Queens) < s.N && !s.Quiz.Over {
		scene.OpenRow = []int{len(scene.Queens)}
	}
	switch {
	case m.reason == attacked:
		scene.Mark, scene.MarkAt, scene.Attacks = figure.Refused, m.square, solver.Attackers(scene.Queens, m.square)
	case m.reason != "" && m.reason != safeRemain:
		scene.Mark, scene.MarkAt, scene.Attacks = figure.Refused, m.square, nil
	case step.Kind == trace.Place:
		scene.Mark = figure.NoMark // It would draw the eye from the open row.
	}
	return scene
}

func (s *State) quizCaption() Text {
	q, step := &s.Quiz, s.Walk.Cursor.Step()
	row := len(step.Columns())
	switch {
	case s.Walk.Jumping():
		reached, _ := s.Walk.JumpProgress()
		return say("On the way to your starting point, now at step %s…", Number(reached))
	case q.Over && q.Moves == 0:
		return say("The search is {strong:finished} at this step, so there is no move to make.")
	case q.Over && step.Kind == trace.Solution:
		return say("{strong:Solution %s!} %s", Number(step.Found), q.summary())
	case q.Over:
		return say("The search is {strong:finished}, with %s. %s", Plural(step.Found, "solution"), q.summary())
	case q.miss.reason != "":
		return s.missCaption(row)
	}
	lead := "{strong:Your move.} "
	if q.Moves > 0 {
		lead = "{strong:Right.} "
	}
	switch {
	case row == s.N:
		return say("%sThis solution is stored. What does the search do next?", lead)
	case step.Kind == trace.Remove:
		return say("%sThe search is back in row %d, and has lifted its queen from column %d. What next?", lead, row, step.Square.Col)
	case step.Kind == trace.Blocked:
		return say("%sRow %d has been tried up to column %d. Where does the next queen go, or must the search backtrack?", lead, row, step.Square.Col)
	}
	return say("%sWhere in row %d does the search put its next queen? Or must it backtrack?", lead, row)
}

func (q *Quiz) summary() string {
	if q.Mistakes == 0 {
		return fmt.Sprintf("You made %s, and none was wrong.", Plural(q.Moves, "move"))
	}
	return fmt.Sprintf("You got %d of %s right at the first try.", q.Correct, Plural(q.Moves, "move"))
}

func (s *State) missCaption(row int) Text {
	m, step := s.Quiz.miss, s.Walk.Cursor.Step()
	at := capital(place(m.square))
	switch {
	case m.reason == safeRemain:
		return say("{row:Not yet.} Row %d still has a safe square that the search has not tried.", row)
	case m.reason == wrongRow && row == s.N:
		return say("{row:No.} Every row has its queen. To find more solutions, the search must take one back.")
	case m.reason == wrongRow:
		return say("{row:No.} %s is not in the row that the search is filling. It goes from the top, and is in row %d.", at, row)
	case m.reason == attacked:
		return say("{row:No.} %s is attacked%s.", at, because(solver.Attackers(step.Queens(), m.square)))
	case m.reason == explored:
		return say("{row:No.} %s is safe, but the search has explored it already. In a row it only moves right.", at)
	}
	return say("{row:No.} %s is safe, but the search goes from the left, and tries column %d first.", at, nextMove(s.Walk.Cursor).Step().Square.Col)
}
