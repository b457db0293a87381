package quiz_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/oracle"
)

func quizAt(n, step int) *learner.Learner {
	return learner.Open(fmt.Sprintf("view=practice&exercise=algorithm&n=%d&step=%d", n, step))
}

func TestEveryRoundAcceptsOnlyTheNaiveSearchsMoves(t *testing.T) {
	largest := 5
	if testing.Short() {
		largest = 4
	}
	for n := 1; n <= largest; n++ {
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
					if l.Practice.Quiz.Moves == 0 && (right.Kind == "remove" || square != right.Row*n+right.Col) && l.Tap(square/n, square%n).Practice.Quiz.Moves > 0 {
						t.Fatalf("n = %d, step %d: square %d is accepted", n, from, square)
					}
				}
				if before := l.Practice.Quiz.Moves; right.Kind == "remove" {
					l.Do(quiz.Backtrack{})
				} else if l.Do(quiz.Backtrack{}).Practice.Quiz.Moves != before || l.Tap(right.Row, right.Col).Practice.Quiz.Moves != before+1 {
					t.Fatalf("n = %d, step %d: %v", n, i, l.Caption())
				}
			}
			length, _ := l.Practice.Quiz.Length()
			if end := int(l.Step()); l.Practice.Quiz.Moves != length || end != len(steps) && steps[end-1].Kind != "solution" {
				t.Fatalf("n = %d: the round from step %d ends at %d, with %+v", n, from, end, l.Practice.Quiz)
			}
		}
	}
}

func TestAWrongMoveIsExplainedInItsOwnTerms(t *testing.T) {
	l := quizAt(4, 1)
	expect.Says(t, l.Tap(1, 1).Caption(), "Row 1, column 1 is attacked: the queen in row 0 is on the same diagonal")
	expect.Same(t, l.Sketch(), "Q### #x.. #.#. #..#")
	expect.Same(t, l.Told(), `[{"name":"answer","detail":{"n":4,"step":1,"move":"place","row":1,"col":1,"correct":false,"reason":"attacked"}}]`)
	expect.Says(t, l.Tap(1, 3).Caption(), "is safe, but the search starts from the left, and tries column 2 first")
	expect.Says(t, l.Tap(2, 1).Caption(), "is now in row 1")
	expect.Says(t, l.Do(quiz.Backtrack{}).Caption(), "Row 1 still has a safe square")
	expect.Says(t, l.Tap(1, 2).Do(quiz.Backtrack{}).Caption(), "Correct. The search is back in row 1, and has lifted its queen from column 2")
	expect.Says(t, l.Tap(1, 2).Caption(), "has already explored it")
	expect.Same(t, []int{l.Tap(0, 0).Practice.Quiz.Mistakes, l.Practice.Quiz.Moves, l.Practice.Quiz.Correct}, []int{5, 2, 1})
}

func TestARoundEndsWithASummary(t *testing.T) {
	l := learner.Open("n=4&step=21")
	l.Follow(l.YourTurnLink()).Tap(0, 1).Tap(1, 3).Tap(2, 1).Tap(2, 0).Tap(3, 2)
	expect.Same(t, l.Caption(), "Solution 1! You got 3 of 4 moves right at the first try.")
	expect.Says(t, l.Told(), `{"name":"result","detail":{"exercise":"algorithm","n":4,"from":21,"to":31,"solved":true,"moves":4,"correct":3,"mistakes":1}}`)
	expect.Same(t, l.Do(quiz.Backtrack{}).Step(), 31)
	expect.Same(t, learner.Open("").Follow(l.Link()).Step(), 31)
	expect.Same(t, []any{l.Do(quiz.Retry{}).Step(), l.Practice.Quiz.Moves}, []any{int64(21), 0})

	l = quizAt(4, 77).Do(quiz.Backtrack{}, quiz.NextRound{})
	expect.Same(t, l.Caption(), "The search is finished, with 2 solutions. You made 1 move, and none was wrong.")
	expect.Same(t, quizAt(4, 78).Step(), 0)
}
