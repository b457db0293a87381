package lesson_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

const (
	homework     = "view=practice&n=8&given=r0c0,r3c2"
	homeworkDone = homework + "&queens=r1c5,r2c7"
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

func TestALinkShowsItsOwnBoardAndLosesNothing(t *testing.T) {
	for _, link := range []string{"view=practice&n=8&given=r3c1,r4c3", homework + "&queens=r7c3", "view=practice&n=8"} {
		browser := learner.NewProfile()
		doHomework(browser)
		l := browser.Visit(link)
		expect.Same(t, l.Link(), link)
		l = l.Reload()
		expect.Same(t, l.Link(), link)
		expect.Same(t, l.Do(placing.Undo{}).Link(), homeworkDone)
	}
}

func TestTwoTabsKeepTheirOwnBoardsOfOnePuzzle(t *testing.T) {
	browser := learner.NewProfile()
	a := doHomework(browser)
	b := browser.Visit(homework).Tap(4, 6)
	a.Do(placing.Hint{}).Tap(7, 3)
	expect.Same(t, b.HearNews().Reload().Link(), homeworkDone+",r4c6")
	expect.Says(t, b.Reload().Practice.Summary(), "Help so far: none.")
	expect.Same(t, a.Reload().Link(), homeworkDone+",r7c3")
	expect.Says(t, a.Reload().Practice.Summary(), "Help so far: 1 hint.")
}

func TestALearnersOwnQueensAreNeverSaidToBeFromALink(t *testing.T) {
	for way, comeBack := range map[string]func(*learner.Learner) *learner.Learner{
		"a reload, after another tab has moved a queen": func(l *learner.Learner) *learner.Learner {
			l.Tab.Profile.Visit(homework).Drag(1, 5, 1, 4)
			return l.Reload()
		},
		"a reload of a tab that only looked": func(l *learner.Learner) *learner.Learner {
			second := l.Tab.Profile.Visit(homework)
			l.Drag(1, 5, 1, 4)
			return second.Reload()
		},
		"their own link, after they went on": func(l *learner.Learner) *learner.Learner { return l.Tap(4, 6).Tab.Profile.Visit(homeworkDone) },
	} {
		t.Run(way, func(t *testing.T) {
			l := comeBack(doHomework(learner.NewProfile()))
			expect.Same(t, l.Link(), homeworkDone)
			expect.Says(t, l.Practice.Summary(), "Help so far: none.")
		})
	}
	expect.Says(t, doHomework(learner.NewProfile()).Do(lesson.Open(homeworkDone+",r4c6")).Practice.Summary(), "3 queens from a link")
}

func TestAskingForAPuzzleAgainKeepsItsQueens(t *testing.T) {
	const begun = "view=practice&n=8&given=r3c1,r4c3&queens=r0c2"
	l := learner.NewProfile().Visit("view=practice").Do(placing.Nauck{}).Tap(0, 2)
	expect.Same(t, l.Do(placing.Nauck{}).Link(), begun)
	expect.Same(t, l.Do(placing.EmptyBoard{}, board.SetSize(5)).Reload().Do(placing.Nauck{}).Link(), begun)
	expect.Same(t, learner.Embed(begun).Do(placing.Nauck{}).Link(), begun)

	l = learner.Open("view=practice&n=4").Do(task.Seed(1))
	for range 40 {
		before := l.Link()
		expect.Same(t, l.Do(placing.NewPuzzle{}).Settle().Link() == before, false)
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

func TestHelpStaysWithItsPuzzle(t *testing.T) {
	l := learner.NewProfile().Visit(homework).Do(placing.Hint{}, placing.Nauck{})
	expect.Says(t, l.Practice.Summary(), "given r3c1,r4c3: not solved, with 2 queens on the board. Help so far: none.")
	expect.Says(t, l.Do(placing.Undo{}).Practice.Summary(), "1 hint")
}

func TestWhereStorageIsFullTheAddressStillHoldsTheBoard(t *testing.T) {
	browser := learner.NewProfile()
	l := browser.Visit(homework).Tap(1, 5)
	browser.Longest = 1
	expect.Says(t, placing.Unkept(&l.Tap(2, 7).Effects), "a reload will not keep the record of your work")
	expect.Same(t, l.Reload().Link(), homeworkDone)
}

func TestDamagedPracticeIsPassedOver(t *testing.T) {
	for _, damaged := range []string{"{", "null", `[{"n":"4"}]`, `[{"n":4,"queens":"r9c9,x","step":-5},{"n":-1},{"n":99}]`, `{"practice":[{"name":"n"}]}`} {
		l := learner.NewProfile("placing:1", damaged, "quiz:1", damaged, "practice:1", damaged).Visit("").GoTo(lesson.Practice)
		expect.Same(t, l.Tap(0, 1).Do(lesson.SetExercise(lesson.Exercises[1])).Tap(0, 0).Link(), "view=practice&n=4&step=1&exercise=algorithm")
		expect.Same(t, l.Practice.Placing.Own, learner.Squares(0, 1))
	}
}

func TestNewPuzzlesDoNotCrowdOutWork(t *testing.T) {
	browser := learner.NewProfile()
	l := doHomework(browser).Do(task.Seed(1))
	for i := range 120 {
		l.Do(lesson.Open(fmt.Sprintf("view=practice&n=8&given=r%dc%d,r7c7", i%7, i/7%7)))
	}
	expect.Same(t, strings.Count(browser.Device["placing:1"], `"n"`), 2)
	expect.Same(t, browser.Visit(homework).Link(), homeworkDone)
}

func TestAWidgetShowsJustWhatItsHostSets(t *testing.T) {
	l := learner.Embed(homework).Tap(1, 5).Do(lesson.Open(homework))
	expect.Same(t, []any{l.Link(), l.Practice.Placing.CanUndo()}, []any{homework, false})

	const start = "view=practice&n=4&exercise=algorithm"
	l.Do(lesson.Open(start)).Tap(3, 3).Do(lesson.Open(start+"&step=4"), lesson.Open(start))
	expect.Same(t, l.Practice.Quiz.Mistakes, 0)
}
