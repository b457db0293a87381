package lesson

import (
	"fmt"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/internal/oracle"
)

func quizAt(n, step int) *learner {
	return open(fmt.Sprintf("view=practice&exercise=algorithm&n=%d&step=%d", n, step))
}

func TestEveryRoundAcceptsOnlyTheNaiveSearchsMoves(t *testing.T) {
	for n := 1; n <= 5; n++ {
		steps := slices.Collect(oracle.Steps(n))
		for from := range steps {
			l := quizAt(n, from)
			for i := from; !l.Practice.Quiz.Round.Over; i++ {
				right := steps[i]
				if right.Kind == "blocked" || right.Kind == "solution" {
					continue
				}
				// Trying every square once for each position is enough.
				for square := range n * n {
					if l.Practice.Quiz.Moves == 0 && (right.Kind == "remove" || square != right.Row*n+right.Col) && l.tap(square/n, square%n).Practice.Quiz.Moves > 0 {
						t.Fatalf("n = %d, step %d: square %d is accepted", n, from, square)
					}
				}
				if before := l.Practice.Quiz.Moves; right.Kind == "remove" {
					l.do(quiz.Backtrack{})
				} else if l.do(quiz.Backtrack{}).Practice.Quiz.Moves != before || l.tap(right.Row, right.Col).Practice.Quiz.Moves != before+1 {
					t.Fatalf("n = %d, step %d: %v", n, i, l.caption())
				}
			}
			length, _ := l.Practice.Quiz.Length()
			if end := int(l.step()); l.Practice.Quiz.Moves != length || end != len(steps) && steps[end-1].Kind != "solution" {
				t.Fatalf("n = %d: the round from step %d ends at %d, with %+v", n, from, end, l.Practice.Quiz)
			}
		}
	}
}

func TestAWrongMoveIsExplainedInItsOwnTerms(t *testing.T) {
	l := quizAt(4, 1)
	says(t, l.tap(1, 1).caption(), "Row 1, column 1 is attacked: the queen in row 0 is on the same diagonal")
	same(t, sketch(l.scene()), "Q### #x.. #.#. #..#")
	same(t, l.told(), `[{"name":"answer","detail":{"n":4,"step":1,"move":"place","row":1,"col":1,"correct":false,"reason":"attacked"}}]`)
	says(t, l.tap(1, 3).caption(), "is safe, but the search goes from the left, and tries column 2 first")
	says(t, l.tap(2, 1).caption(), "is in row 1")
	says(t, l.do(quiz.Backtrack{}).caption(), "Row 1 still has a safe square")
	says(t, l.tap(1, 2).do(quiz.Backtrack{}).caption(), "Right. The search is back in row 1, and has lifted its queen from column 2")
	says(t, l.tap(1, 2).caption(), "has explored it already")
	same(t, []int{l.tap(0, 0).Practice.Quiz.Mistakes, l.Practice.Quiz.Moves, l.Practice.Quiz.Correct}, []int{5, 2, 1})
}

func TestARoundEndsWithASummary(t *testing.T) {
	l := open("n=4&step=21")
	l.do(Open(l.YourTurnLink())).tap(0, 1).tap(1, 3).tap(2, 1).tap(2, 0).tap(3, 2)
	same(t, l.caption(), "Solution 1! You got 3 of 4 moves right at the first try.")
	says(t, l.told(), `{"name":"result","detail":{"exercise":"algorithm","n":4,"from":21,"to":31,"solved":true,"moves":4,"correct":3,"mistakes":1}}`)
	same(t, l.do(quiz.Backtrack{}).step(), 31)
	same(t, open("").do(Open(l.Link())).step(), 31)
	same(t, []any{l.do(quiz.Retry{}).step(), l.Practice.Quiz.Moves}, []any{int64(21), 0})

	l = quizAt(4, 77).do(quiz.Backtrack{}, quiz.NextRound{})
	same(t, l.caption(), "The search is finished, with 2 solutions. You made 1 move, and none was wrong.")
	same(t, quizAt(4, 78).step(), 0)
}
