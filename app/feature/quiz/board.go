package quiz

import (
	"fmt"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// Board returns the question, or why an answer was wrong.
func (s *State) Board(board.Pointer) board.Content {
	step, scene := s.Cursor.Step(), search.Scene(s.Cursor)
	scene.OpenRow = nil
	if len(scene.Queens) < scene.N && !s.Round.Over {
		scene.OpenRow = []int{len(scene.Queens)}
	}
	switch m := s.miss; {
	case m.reason == attacked:
		scene.Mark, scene.MarkAt, scene.Attacks = board.Refused, m.square, solver.Attackers(scene.Queens, m.square)
	case m.reason != "" && m.reason != safeSquareLeft:
		scene.Mark, scene.MarkAt, scene.Attacks = board.Refused, m.square, nil
	case step.Kind == trace.Place:
		scene.Mark = board.NoMark // A mark on the last queen would distract from the row that is asked about.
	}
	return board.Content{
		Scene: scene, Caption: s.caption(), TooFastToAnnounce: s.Jumping(),
		Title: fmt.Sprintf("N-Queens, n = %d, step %s", scene.N, words.Number(step.Number)),
	}
}

func (s *State) caption() words.Text {
	step := s.Cursor.Step()
	row := len(step.Columns())
	switch {
	case s.Jumping():
		return words.Say("Going to your first step. Now at step %s…", words.Number(s.Position().Jump.Reached))
	case s.Round.Over && step.Kind == trace.Solution:
		return words.Say("{strong:Solution %s!} %s", words.Number(step.Found), s.Score.inWords())
	case s.Round.Over:
		return words.Say("The search is {strong:finished}, with %s. %s", words.Plural(step.Found, "solution"), s.Score.inWords())
	case s.miss.reason != "":
		return s.missCaption(row)
	}
	lead := "{strong:Your move.} "
	if s.Round.Moves > 0 && !s.Missed {
		lead = "{strong:Correct.} "
	}
	switch {
	case row == s.Cursor.N():
		return words.Say("%sThis solution is stored. What does the search do next?", lead)
	case step.Kind == trace.Remove:
		return words.Say("%sThe search is back in row %d, and has lifted its queen from column %d. What next?", lead, row, step.Square.Col)
	case step.Kind == trace.Blocked:
		return words.Say("%sRow %d has been tried up to column %d. Where does the next queen go, or must the search backtrack?", lead, row, step.Square.Col)
	}
	return words.Say("%sWhere in row %d does the search put its next queen? Or must it backtrack?", lead, row)
}

func (s Score) inWords() string {
	if s.Mistakes == 0 {
		return fmt.Sprintf("You made %s, and none was wrong.", words.Plural(s.Moves, "move"))
	}
	return fmt.Sprintf("You got %d of %s right at the first try.", s.Correct, words.Plural(s.Moves, "move"))
}

func (s *State) missCaption(row int) words.Text {
	m := s.miss
	at := words.Capital(words.Square(m.square))
	switch m.reason {
	case safeSquareLeft:
		return words.Say("{row:Not yet.} Row %d still has a safe square that the search has not tried.", row)
	case wrongRow:
		if row == s.Cursor.N() {
			return words.Say("{row:No.} Every row has its queen. To find more solutions, the search must lift a queen.")
		}
		return words.Say("{row:No.} %s is in the wrong row. The search fills rows from the top, and is now in row %d.", at, row)
	case attacked:
		return words.Say("{row:No.} %s is attacked%s.", at, words.Because(solver.Attackers(s.Cursor.Step().Queens(), m.square)))
	case explored:
		return words.Say("{row:No.} %s is safe, but the search has already explored it. The search tries columns from left to right.", at)
	}
	return words.Say("{row:No.} %s is safe, but the search starts from the left, and tries column %d first.", at, nextMove(s.Cursor).Step().Square.Col)
}
