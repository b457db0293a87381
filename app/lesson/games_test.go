package lesson

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/oracle"
)

const quizOf4 = "view=practice&n=4&exercise=algorithm"

// playRight makes the naive search's next moves, as far as the end of the round.
func (l *learner) playRight(moves int) *learner {
	for _, step := range slices.Collect(oracle.Steps(l.Search.N()))[l.step():] {
		switch {
		case moves == 0 || l.Practice.Quiz.Round.Over:
			return l
		case step.Kind == "place":
			l.tap(step.Row, step.Col)
			moves--
		case step.Kind == "remove":
			l.do(quiz.Backtrack{})
			moves--
		}
	}
	return l
}

const wholeRound = -1

func TestTheScoreIsTheWholeGames(t *testing.T) {
	l := newProfile().visit(quizOf4).tap(0, 1).playRight(1).tap(1, 0).tap(1, 1).playRight(wholeRound)
	l.do(quiz.NextRound{}).playRight(wholeRound)
	says(t, l.told(), `"from":31,"to":48,"solved":true,"moves":8,"correct":8,"mistakes":0`)
	l.do(quiz.NextRound{}).playRight(wholeRound)
	for _, l := range []*learner{l, l.reload()} {
		same(t, l.caption(), "The search is finished, with 2 solutions. You got 30 of 32 moves right at the first try.")
		same(t, l.Practice.Summary(), "Be the algorithm, n = 4, steps 0 to 78: 30 of 32 moves right at the first try, and 3 wrong tries.")
	}
	l.do(quiz.Retry{})
	same(t, []any{l.step(), l.Practice.Quiz.Score, l.reload().Practice.Quiz.Score}, []any{int64(0), quiz.Score{}, quiz.Score{}})
}

func TestAGameIsThereOnEveryWayBack(t *testing.T) {
	for way, leaveAndReturn := range map[string]func(*learner) *learner{
		"a reload":           (*learner).reload,
		"a reload elsewhere": func(l *learner) *learner { return l.goTo(Solutions).reload().goTo(Practice) },
		"another size":       func(l *learner) *learner { return l.do(board.Grow(1)).reload().do(board.Grow(-1)) },
		"the tutorial":       func(l *learner) *learner { return l.storage.visit("").goTo(Practice) },
		"back from another game": func(l *learner) *learner {
			return l.do(Open(quizOf4+"&step=21"), quiz.ResumeEarlier{}, board.Grow(1)).reload().do(board.Grow(-1))
		},
		"beside another tab": func(l *learner) *learner {
			l.goTo(Solutions).storage.profile.visit(quizOf4 + "&step=21").playRight(1)
			return l.reload().goTo(Practice)
		},
		"after another tab went on with it": func(l *learner) *learner {
			l.storage.profile.visit(l.Link()).playRight(2)
			return l.hearNews().reload()
		},
		"an older entry":     func(l *learner) *learner { return l.do(Revisit(quizOf4 + "&step=1")) },
		"the other exercise": func(l *learner) *learner { return l.do(SetExercise("place")).reload().do(SetExercise("algorithm")) },
		"the walkthrough":    func(l *learner) *learner { return l.do(Open(l.LinkToStep(l.step())), timeline.End).goTo(Practice) },
		"a link to a step":   func(l *learner) *learner { return l.do(Open(quizOf4 + "&step=21")).reload().do(quiz.ResumeEarlier{}) },
	} {
		t.Run(way, func(t *testing.T) {
			l := newProfile().visit(quizOf4).playRight(2).tap(2, 0)
			l = leaveAndReturn(l).playRight(1)
			same(t, []any{l.step(), l.Practice.Quiz.Score}, []any{int64(9), quiz.Score{Moves: 3, Correct: 2, Mistakes: 1}})
			length, _ := l.Practice.Quiz.Length()
			same(t, length, 12)
		})
	}
}

func TestEveryGameWithAScoreCanBeResumed(t *testing.T) {
	first := newProfile().visit(quizOf4).playRight(3)
	first.storage.profile.visit(first.Link()).playRight(1)
	l := first.reload()
	same(t, l.Practice.Quiz.Moves, 3)
	l.do(Open(quizOf4 + "&step=21")).playRight(1)
	var moves []int
	for range 3 {
		moves = append(moves, l.do(quiz.ResumeEarlier{Index: 1}).Practice.Quiz.Moves)
	}
	same(t, moves, []int{4, 3, 1})
	same(t, len(l.Practice.Quiz.Earlier()), 2)
}

func TestAGameFarIntoALargeSearchOutlastsAReload(t *testing.T) {
	l := newProfile().visit("view=practice&n=20&step=3000000&exercise=algorithm").settle().tap(19, 19).reload()
	same(t, l.AwaitsJump(), true)
	same(t, []any{l.settle().step(), l.Practice.Quiz.Mistakes}, []any{int64(3000000), 1})
}

func TestOtherViewsKeepTheWalkthroughsMistakeAndStep(t *testing.T) {
	const place = "n=4&step=12&mistake=no-unmark"
	for _, view := range []View{Solutions, Practice, Check} {
		same(t, newProfile().visit(place).goTo(view).reload().LinkTo(Walkthrough), place)
	}
	l := newProfile().visit(place).goTo(Practice).do(SetExercise(quiz.Exercise)).playRight(2)
	same(t, []string{l.Link(), l.LinkTo(Walkthrough), l.reload().LinkTo(Walkthrough)}, []string{"view=practice&n=4&step=4&exercise=algorithm", place, place})
}

func TestTheQuizStartsAtALinksStepWhateverItsMistake(t *testing.T) {
	same(t, open("view=practice&exercise=algorithm&n=5&step=20&mistake=no-unmark").step(), 20)
	same(t, open("view=practice&n=5&step=20").do(SetExercise(quiz.Exercise)).step(), 20)
}

// The naive search's next step is in the call that goes on: a try there, or else its return.
func TestTheCallThatGoesOnIsTheNaiveSearchs(t *testing.T) {
	const n = 5
	steps, places := slices.Collect(oracle.Steps(n)), map[int]bool{}
	for i, step := range steps[:len(steps)-1] {
		l := quizAt(n, i+1)
		choices := l.Practice.Quiz.CallChoices()
		if step.Kind != "remove" {
			same(t, choices, nil)
			continue
		}
		want := quiz.Call{Row: steps[i+1].Row, Col: steps[i+1].Col}
		if steps[i+1].Kind == "remove" {
			want = quiz.Call{Row: steps[i+1].Row + 1, Col: n}
		}
		places[slices.Index(choices, want)] = true
		for _, choice := range choices {
			calls := quizAt(n, i+1).do(quiz.ChooseCall(choice), quiz.ChooseCall(want)).Practice.Quiz.Calls
			same(t, []any{calls.Answered, calls.Right == 1}, []any{1, choice == want})
		}
	}
	same(t, places, map[int]bool{0: true, 1: true, 2: true, 3: true})
}

func TestTheQuestionOfTheCallIsApartFromTheMoves(t *testing.T) {
	l := newProfile().visit(quizOf4).playRight(3).do(quiz.ChooseCall{Row: 1, Col: 0})
	same(t, l.told(), "null")
	l = l.reload()
	says(t, l.Practice.Quiz.CallCaption(), "No. search(2) has returned into search(1), whose loop was waiting at column 2. It goes on from column 3.")
	says(t, l.playRight(wholeRound).told(), `"moves":12,"correct":12,"mistakes":0`)
	says(t, l.Practice.Summary(), "Calls named rightly: 0 of 1.")
}
