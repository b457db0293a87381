package quiz

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/trace"
)

// After a backtrack the learner may say which call goes on. The question can be
// skipped, and is scored apart from the moves, whose counts a widget's host relies on.

// Calls is the score of those questions. Each has one try.
type Calls struct {
	Answered int `json:"answered"`
	Right    int `json:"right"`
	// At is the step of the latest question that was answered, and Chosen is the answer.
	At     int64 `json:"at"`
	Chosen Call  `json:"chosen"`
}

// A Call is search(Row), going on from a column. If Col is n, its loop has no column left.
type Call struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

func (c Call) Label(n int) string {
	if c.Col == n {
		return fmt.Sprintf("search(%d), no column left", c.Row)
	}
	return fmt.Sprintf("search(%d), from column\u00a0%d", c.Row, c.Col)
}

// RightCall returns the call that goes on, if the search has just lifted a queen.
func (s *State) RightCall() (call Call, asked bool) {
	step := s.Cursor.Step()
	return Call{step.Square.Row, step.Square.Col + 1}, step.Kind == trace.Remove && !s.Jumping()
}

// CallChoices returns the right call, mixed with what beginners wrongly believe: that the row starts
// again, that the same column is tried again, and that another call goes on.
func (s *State) CallChoices() []Call {
	right, asked := s.RightCall()
	if !asked {
		return nil
	}
	const shown = 4
	var choices []Call
	for _, call := range []Call{right, {right.Row, 0}, {right.Row, right.Col - 1}, {right.Row + 1, right.Col}, {right.Row + 1, 0}} {
		if len(choices) < shown && !slices.Contains(choices, call) {
			choices = append(choices, call)
		}
	}
	turn := int(s.Step) % shown // Rotate the list, so that the right call is not always first.
	return slices.Concat(choices[turn:], choices[:turn])
}

// CallAnswered reports whether the question at this step has had its try.
func (s *State) CallAnswered() bool { return s.Calls.Answered > 0 && s.Calls.At == s.Step }

type ChooseCall Call

func (a ChooseCall) apply(s *State, _ *task.Effects) {
	right, asked := s.RightCall()
	if !asked || s.CallAnswered() {
		return
	}
	s.Calls.At, s.Calls.Chosen = s.Step, Call(a)
	s.Calls.Answered++
	if Call(a) == right {
		s.Calls.Right++
	}
}

// CallCaption asks the question, or explains its answer.
func (s *State) CallCaption() words.Text {
	right, asked := s.RightCall()
	if !asked {
		return words.Say("Each row has its own call, search(r). After a backtrack, choose here which call continues.")
	}
	if !s.CallAnswered() {
		return words.Say("{strong:Which call continues, and from which column?} You may skip this.")
	}
	lead, next := "{strong:Correct.}", fmt.Sprintf("That loop continues from column %d.", right.Col)
	if s.Calls.Chosen != right {
		lead = "{row:No.}"
	}
	if right.Col == s.Cursor.N() {
		next = "No column is left, so that call returns too."
	}
	return words.Say("%s search(%d) returned to search(%d), whose loop was waiting at column %d. %s", lead, right.Row+1, right.Row, right.Col-1, next)
}
