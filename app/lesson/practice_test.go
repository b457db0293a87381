package lesson_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/app/feature/worksheet"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

const (
	homework     = "view=practice&n=8&given=r0c0,r3c2"
	homeworkDone = homework + "&queens=r1c5,r2c7"
	quizOf4      = "view=practice&n=4&exercise=algorithm"
)

func doHomework(browser *learner.Profile) *learner.Learner {
	return browser.Visit(homework).Tap(1, 5).Tap(2, 7)
}

func TestWorkOnAPuzzleIsThereOnEveryWayBack(t *testing.T) {
	for way, leaveAndReturn := range map[string]func(*learner.Learner) *learner.Learner{
		"a reload": (*learner.Learner).Reload,
		"a reload elsewhere": func(l *learner.Learner) *learner.Learner {
			return l.GoTo(lesson.Solutions).Reload().GoTo(lesson.Practice)
		},
		"another size":       func(l *learner.Learner) *learner.Learner { return l.Do(board.Grow(1)).Reload().Do(board.Grow(-1)) },
		"the tutorial":       func(l *learner.Learner) *learner.Learner { return l.Tab.Visit("").GoTo(lesson.Practice) },
		"another day":        func(l *learner.Learner) *learner.Learner { return l.Tab.Profile.Visit("").GoTo(lesson.Practice) },
		"the teacher's link": func(l *learner.Learner) *learner.Learner { return l.Tab.Profile.Visit(homework) },
		"another puzzle": func(l *learner.Learner) *learner.Learner {
			return l.Do(placing.Nauck{}).Tap(0, 2).Reload().Do(lesson.Open(homework))
		},
		"back from another puzzle": func(l *learner.Learner) *learner.Learner {
			return l.Do(placing.Nauck{}).Tap(0, 2).Do(lesson.Open(homework), board.Grow(1)).Reload().Do(board.Grow(-1))
		},
		"beside another tab": func(l *learner.Learner) *learner.Learner {
			l.GoTo(lesson.Solutions).Tab.Profile.Visit("view=practice").Do(placing.Nauck{}).Tap(0, 2)
			return l.Reload().GoTo(lesson.Practice)
		},
		"a reload in the quiz": func(l *learner.Learner) *learner.Learner {
			l.Do(lesson.SetExercise("algorithm")).Tab.Profile.Visit("view=practice").Do(placing.Nauck{}).Tap(0, 2)
			return l.Reload().Do(lesson.SetExercise("place"))
		},
		"an older entry": func(l *learner.Learner) *learner.Learner { return l.Do(lesson.Revisit(homework + "&queens=r1c5")) },
	} {
		t.Run(way, func(t *testing.T) {
			expect.Same(t, leaveAndReturn(doHomework(learner.NewProfile())).Link(), homeworkDone)
		})
	}
}

func TestTheBookmarkLeavesAnotherSearchAlone(t *testing.T) {
	browser := learner.NewProfile()
	doHomework(browser)
	expect.Same(t, browser.Visit("n=4").LinkTo(lesson.Practice), "view=practice&n=4")
	expect.Same(t, browser.Visit("").Do(board.SetSize(5)).LinkTo(lesson.Practice), "view=practice&n=5")
}

func TestAReloadDoesNotPassAFinishedBoardOffAsTheLearners(t *testing.T) {
	l := learner.NewProfile().Visit("view=practice").Do(placing.Hint{}, placing.Finish{}).Reload()
	expect.Says(t, l.Caption(), "Finished for you.")
	expect.Same(t, l.Practice.Summary(), "Place the queens, n = 4: solved as [1, 3, 0, 2]. Help so far: 1 hint and “Finish it”.")

	stranger := learner.NewProfile().Visit(l.Link())
	expect.Same(t, stranger.Caption(), "Solved! No queen attacks another. This is solution 1 of 2.")
	expect.Says(t, stranger.Do(lesson.CopySummary{}).Settle().Browser.Copied, "Help so far: 4 queens from a link.")
}

func TestDamagedPracticeIsPassedOver(t *testing.T) {
	for _, damaged := range []string{"{", "null", `[{"n":"4"}]`, `[{"n":4,"queens":"r9c9,x","step":-5},{"n":-1},{"n":99}]`, `{"practice":[{"name":"n"}]}`} {
		l := learner.NewProfile("placing:1", damaged, "quiz:1", damaged, "practice:1", damaged).Visit("").GoTo(lesson.Practice)
		expect.Same(t, l.Tap(0, 1).Do(lesson.SetExercise(lesson.Exercises[1])).Tap(0, 0).Link(), "view=practice&n=4&step=1&exercise=algorithm")
		expect.Same(t, l.Practice.Placing.Own, learner.Squares(0, 1))
	}
}

func TestAWidgetShowsJustWhatItsHostSets(t *testing.T) {
	l := learner.Embed(homework).Tap(1, 5).Do(lesson.Open(homework))
	expect.Same(t, []any{l.Link(), l.Practice.Placing.CanUndo()}, []any{homework, false})

	const start = "view=practice&n=4&exercise=algorithm"
	l.Do(lesson.Open(start)).Tap(3, 3).Do(lesson.Open(start+"&step=4"), lesson.Open(start))
	expect.Same(t, l.Practice.Quiz.Mistakes, 0)
}

func TestThePositionOutlastsAVisitToAnotherView(t *testing.T) {
	l := learner.Open("view=practice&n=6").Tap(1, 1)
	l.Do(lesson.Open(l.LinkTo(lesson.Walkthrough)))
	l.Do(lesson.Open(l.LinkTo(lesson.Practice)))
	expect.Same(t, []any{l.Practice.Placing.Own, l.Practice.Placing.CanUndo()}, []any{learner.Squares(1, 1), true})
}

func TestNoButtonOrSliderLosesThePosition(t *testing.T) {
	l := learner.NewProfile().Visit("view=practice&n=8&given=r0c0").Tap(1, 4)
	want := l.Link()
	expect.Same(t, l.Do(board.Grow(1), board.Grow(-1)).Link(), want)
	for _, action := range []task.Action{placing.Nauck{}, placing.NewPuzzle{}, placing.EmptyBoard{}} {
		expect.Same(t, l.Do(action).Settle().Do(placing.Undo{}).Link(), want)
	}
	l.Do(lesson.SetExercise(quiz.Exercise))
	expect.Same(t, l.Reload().Do(lesson.SetExercise(placing.Exercise)).Link(), want)
}

func TestAGameIsThereOnEveryWayBack(t *testing.T) {
	for way, leaveAndReturn := range map[string]func(*learner.Learner) *learner.Learner{
		"a reload": (*learner.Learner).Reload,
		"a reload elsewhere": func(l *learner.Learner) *learner.Learner {
			return l.GoTo(lesson.Solutions).Reload().GoTo(lesson.Practice)
		},
		"another size": func(l *learner.Learner) *learner.Learner { return l.Do(board.Grow(1)).Reload().Do(board.Grow(-1)) },
		"the tutorial": func(l *learner.Learner) *learner.Learner { return l.Tab.Visit("").GoTo(lesson.Practice) },
		"back from another game": func(l *learner.Learner) *learner.Learner {
			return l.Do(lesson.Open(quizOf4+"&step=21"), quiz.ResumeEarlier{}, board.Grow(1)).Reload().Do(board.Grow(-1))
		},
		"beside another tab": func(l *learner.Learner) *learner.Learner {
			l.GoTo(lesson.Solutions).Tab.Profile.Visit(quizOf4 + "&step=21").PlayRight(1)
			return l.Reload().GoTo(lesson.Practice)
		},
		"after another tab went on with it": func(l *learner.Learner) *learner.Learner {
			l.Tab.Profile.Visit(l.Link()).PlayRight(2)
			return l.HearNews().Reload()
		},
		"an older entry": func(l *learner.Learner) *learner.Learner { return l.Do(lesson.Revisit(quizOf4 + "&step=1")) },
		"the other exercise": func(l *learner.Learner) *learner.Learner {
			return l.Do(lesson.SetExercise("place")).Reload().Do(lesson.SetExercise("algorithm"))
		},
		"the walkthrough": func(l *learner.Learner) *learner.Learner {
			return l.Do(lesson.Open(l.LinkToStep(l.Step())), timeline.End).GoTo(lesson.Practice)
		},
		"a link to a step": func(l *learner.Learner) *learner.Learner {
			return l.Do(lesson.Open(quizOf4 + "&step=21")).Reload().Do(quiz.ResumeEarlier{})
		},
	} {
		t.Run(way, func(t *testing.T) {
			l := learner.NewProfile().Visit(quizOf4).PlayRight(2).Tap(2, 0)
			l = leaveAndReturn(l).PlayRight(1)
			expect.Same(t, []any{l.Step(), l.Practice.Quiz.Score}, []any{int64(9), quiz.Score{Moves: 3, Correct: 2, Mistakes: 1}})
			length, _ := l.Practice.Quiz.Length()
			expect.Same(t, length, 12)
		})
	}
}

func TestOtherViewsKeepTheWalkthroughsMistakeAndStep(t *testing.T) {
	const place = "n=4&step=12&mistake=no-unmark"
	for _, view := range []lesson.View{lesson.Solutions, lesson.Practice, lesson.Check} {
		expect.Same(t, learner.NewProfile().Visit(place).GoTo(view).Reload().LinkTo(lesson.Walkthrough), place)
	}
	l := learner.NewProfile().Visit(place).GoTo(lesson.Practice).Do(lesson.SetExercise(quiz.Exercise)).PlayRight(2)
	expect.Same(t, []string{l.Link(), l.LinkTo(lesson.Walkthrough), l.Reload().LinkTo(lesson.Walkthrough)}, []string{"view=practice&n=4&step=4&exercise=algorithm", place, place})
}

func TestTheQuizStartsAtALinksStepWhateverItsMistake(t *testing.T) {
	expect.Same(t, learner.Open("view=practice&exercise=algorithm&n=5&step=20&mistake=no-unmark").Step(), 20)
	expect.Same(t, learner.Open("view=practice&n=5&step=20").Do(lesson.SetExercise(quiz.Exercise)).Step(), 20)
}

func TestAWorksheetFollowsTheBoardOnScreen(t *testing.T) {
	l := learner.Open("view=practice").Settle()
	expect.Same(t, l.Worksheet.Sheet.DryRun[2], worksheet.DryRow{Row: "2", Tried: "0–3 all blocked", Result: "backtrack to row 1"})
	expect.Same(t, l.Do(placing.Nauck{}).Worksheet.Ready(), false)
	first := l.Settle().Worksheet.Sheet.Puzzles[0]
	expect.Same(t, []any{first.Given, len(first.Key)}, []any{learner.Squares(3, 1, 4, 3), 2})
	expect.Same(t, learner.Embed("view=practice").Settle().Worksheet.Sheet.N, 0)
}

func TestTheShadingCanBeHidden(t *testing.T) {
	l := learner.Open("view=practice").Tap(0, 1)
	expect.Same(t, l.Do(lesson.ToggleShading{}).Sketch(), ".Q.. .... .... ....")
}
