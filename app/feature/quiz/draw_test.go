package quiz_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
)

func TestTheScoreAndTheButtonsFollowARound(t *testing.T) {
	l := learner.Open(quizOf4)
	shows := func(buttons, score string) {
		t.Helper()
		page := screen.Of(t, l)
		expect.Same(t, []string{page.Named("Moves").Buttons(), page.Named("Until the next solution").Texts("dl")[0]}, []string{buttons, score})
	}
	shows("Backtrack, (Start again)", "Moves 0 of 12 Correct on the first try 0 Wrong tries 0")
	l.Tap(0, 1).Tap(0, 2).PlayRight(3)
	shows("Backtrack, Start again", "Moves 3 of 12 Correct on the first try 2 Wrong tries 2")
	l.PlayRight(learner.WholeRound)
	shows("Keep going, Start again", "Moves 12 of 12 Correct on the first try 11 Wrong tries 2")
	l.Follow(quizOf4 + "&step=77").Do(quiz.Backtrack{})
	shows("(Keep going), Start again", "Moves 1 of 1 Correct on the first try 1 Wrong tries 0")
}

func TestTheQuestionOfTheCallIsAskedAfterABacktrackAndHasOneTry(t *testing.T) {
	l := learner.Open(quizOf4).PlayRight(2)
	card := func() screen.Part { return screen.Of(t, l).Named("The calls") }
	expect.Same(t, card().Buttons(), "")
	l.PlayRight(1)
	expect.Same(t, card().Buttons(), "search(1), from column 0, search(1), from column 2, search(2), from column 3, search(1), from column 3")
	l.Do(quiz.ChooseCall{Row: 1, Col: 0})
	expect.Same(t, card().Buttons(), "(*search(1), from column 0), (search(1), from column 2), (search(2), from column 3), (search(1), from column 3)")
	expect.Says(t, card(), "0 of 1 correct")
}

func TestAnEarlierGameIsOffered(t *testing.T) {
	l := learner.NewProfile().Visit(quizOf4).PlayRight(3).Follow(quizOf4 + "&step=21")
	expect.Says(t, screen.Of(t, l).Named("Until the next solution"), "Resume your last game Score 3/3, at step 9")
}
