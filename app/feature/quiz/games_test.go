package quiz_test

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/oracle"
)

const quizOf4 = "view=practice&n=4&exercise=algorithm"

func TestTheScoreIsTheWholeGames(t *testing.T) {
	l := learner.NewProfile().Visit(quizOf4).Tap(0, 1).PlayRight(1).Tap(1, 0).Tap(1, 1).PlayRight(learner.WholeRound)
	l.Do(quiz.NextRound{}).PlayRight(learner.WholeRound)
	expect.Says(t, l.Told(), `"from":31,"to":48,"solved":true,"moves":8,"correct":8,"mistakes":0`)
	l.Do(quiz.NextRound{}).PlayRight(learner.WholeRound)
	for _, l := range []*learner.Learner{l, l.Reload()} {
		expect.Same(t, l.Caption(), "The search is finished, with 2 solutions. You got 30 of 32 moves right at the first try.")
		expect.Same(t, l.Practice.Summary(), "Be the algorithm, n = 4, steps 0 to 78: 30 of 32 moves right at the first try, and 3 wrong tries.")
	}
	l.Do(quiz.Retry{})
	expect.Same(t, []any{l.Step(), l.Practice.Quiz.Score, l.Reload().Practice.Quiz.Score}, []any{int64(0), quiz.Score{}, quiz.Score{}})
}

func TestEveryGameWithAScoreCanBeResumed(t *testing.T) {
	first := learner.NewProfile().Visit(quizOf4).PlayRight(3)
	first.Tab.Profile.Visit(first.Link()).PlayRight(1)
	l := first.Reload()
	expect.Same(t, l.Practice.Quiz.Moves, 3)
	l.Follow(quizOf4 + "&step=21").PlayRight(1)
	var moves []int
	for range 3 {
		moves = append(moves, l.Do(quiz.ResumeEarlier{Index: 1}).Practice.Quiz.Moves)
	}
	expect.Same(t, moves, []int{4, 3, 1})
	expect.Same(t, len(l.Practice.Quiz.Earlier()), 2)
}

func TestAGameFarIntoALargeSearchOutlastsAReload(t *testing.T) {
	l := learner.NewProfile().Visit("view=practice&n=20&step=3000000&exercise=algorithm").Settle().Tap(19, 19).Reload()
	expect.Same(t, l.AwaitsJump(), true)
	expect.Same(t, []any{l.Settle().Step(), l.Practice.Quiz.Mistakes}, []any{int64(3000000), 1})
}

// The naive search's next step is in the call that goes on: a try there, or else its return.
func TestTheCallThatGoesOnIsTheNaiveSearchs(t *testing.T) {
	const n = 5
	steps, places := slices.Collect(oracle.Steps(n)), map[int]bool{}
	for i, step := range steps[:len(steps)-1] {
		l := quizAt(n, i+1)
		choices := l.Practice.Quiz.CallChoices()
		if step.Kind != "remove" {
			expect.Same(t, choices, nil)
			continue
		}
		want := quiz.Call{Row: steps[i+1].Row, Col: steps[i+1].Col}
		if steps[i+1].Kind == "remove" {
			want = quiz.Call{Row: steps[i+1].Row + 1, Col: n}
		}
		places[slices.Index(choices, want)] = true
		for _, choice := range choices {
			calls := quizAt(n, i+1).Do(quiz.ChooseCall(choice), quiz.ChooseCall(want)).Practice.Quiz.Calls
			expect.Same(t, []any{calls.Answered, calls.Right == 1}, []any{1, choice == want})
		}
	}
	expect.Same(t, places, map[int]bool{0: true, 1: true, 2: true, 3: true})
}

func TestTheQuestionOfTheCallIsApartFromTheMoves(t *testing.T) {
	l := learner.NewProfile().Visit(quizOf4).PlayRight(3).Do(quiz.ChooseCall{Row: 1, Col: 0})
	expect.Same(t, l.Told(), "null")
	l = l.Reload()
	expect.Says(t, l.Practice.Quiz.CallCaption(), "No. search(2) returned to search(1), whose loop was waiting at column 2. That loop continues from column 3.")
	expect.Says(t, l.PlayRight(learner.WholeRound).Told(), `"moves":12,"correct":12,"mistakes":0`)
	expect.Says(t, l.Practice.Summary(), "Correct answers about calls: 0 of 1.")
}
