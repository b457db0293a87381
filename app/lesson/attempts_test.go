package lesson

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/model/board"
)

const (
	homework     = "view=practice&n=8&given=r0c0,r3c2"
	homeworkDone = homework + "&queens=r1c5,r2c7"
)

func doHomework(browser *profile) *learner { return browser.visit(homework).tap(1, 5).tap(2, 7) }

// goTo follows a view's tab.
func (l *learner) goTo(view View) *learner { return l.do(Open(l.LinkTo(view))) }

func TestWorkOnAPuzzleIsThereOnEveryWayBack(t *testing.T) {
	for way, leaveAndReturn := range map[string]func(*learner) *learner{
		"a reload":           (*learner).reload,
		"a reload elsewhere": func(l *learner) *learner { return l.goTo(Solutions).reload().goTo(Practice) },
		"another size":       func(l *learner) *learner { return l.do(board.Grow(1)).reload().do(board.Grow(-1)) },
		"the tutorial":       func(l *learner) *learner { return l.storage.visit("").goTo(Practice) },
		"another day":        func(l *learner) *learner { return l.storage.profile.visit("").goTo(Practice) },
		"the teacher's link": func(l *learner) *learner { return l.storage.profile.visit(homework) },
		"another puzzle":     func(l *learner) *learner { return l.do(placing.Nauck{}).tap(0, 2).reload().do(Open(homework)) },
		"back from another puzzle": func(l *learner) *learner {
			return l.do(placing.Nauck{}).tap(0, 2).do(Open(homework), board.Grow(1)).reload().do(board.Grow(-1))
		},
		"beside another tab": func(l *learner) *learner {
			l.goTo(Solutions).storage.profile.visit("view=practice").do(placing.Nauck{}).tap(0, 2)
			return l.reload().goTo(Practice)
		},
		"a reload in the quiz": func(l *learner) *learner {
			l.do(SetExercise("algorithm")).storage.profile.visit("view=practice").do(placing.Nauck{}).tap(0, 2)
			return l.reload().do(SetExercise("place"))
		},
		"an older entry": func(l *learner) *learner { return l.do(Revisit(homework + "&queens=r1c5")) },
	} {
		t.Run(way, func(t *testing.T) { same(t, leaveAndReturn(doHomework(newProfile())).Link(), homeworkDone) })
	}
}

func TestALinkShowsItsOwnBoardAndLosesNothing(t *testing.T) {
	for _, link := range []string{"view=practice&n=8&given=r3c1,r4c3", homework + "&queens=r7c3", "view=practice&n=8"} {
		browser := newProfile()
		doHomework(browser)
		l := browser.visit(link)
		same(t, l.Link(), link)
		l = l.reload()
		same(t, l.Link(), link)
		same(t, l.do(placing.Undo{}).Link(), homeworkDone)
	}
}

func TestTwoTabsKeepTheirOwnBoardsOfOnePuzzle(t *testing.T) {
	browser := newProfile()
	a := doHomework(browser)
	b := browser.visit(homework).tap(4, 6)
	a.do(placing.Hint{}).tap(7, 3)
	same(t, b.hearNews().reload().Link(), homeworkDone+",r4c6")
	says(t, b.reload().Practice.Summary(), "Help so far: none.")
	same(t, a.reload().Link(), homeworkDone+",r7c3")
	says(t, a.reload().Practice.Summary(), "Help so far: 1 hint.")
}

func TestALearnersOwnQueensAreNeverSaidToBeFromALink(t *testing.T) {
	for way, comeBack := range map[string]func(*learner) *learner{
		"a reload, after another tab has moved a queen": func(l *learner) *learner {
			l.storage.profile.visit(homework).drag(1, 5, 1, 4)
			return l.reload()
		},
		"a reload of a tab that only looked": func(l *learner) *learner {
			second := l.storage.profile.visit(homework)
			l.drag(1, 5, 1, 4)
			return second.reload()
		},
		"their own link, after they went on": func(l *learner) *learner { return l.tap(4, 6).storage.profile.visit(homeworkDone) },
	} {
		t.Run(way, func(t *testing.T) {
			l := comeBack(doHomework(newProfile()))
			same(t, l.Link(), homeworkDone)
			says(t, l.Practice.Summary(), "Help so far: none.")
		})
	}
	says(t, doHomework(newProfile()).do(Open(homeworkDone+",r4c6")).Practice.Summary(), "3 queens from a link")
}

func TestAskingForAPuzzleAgainKeepsItsQueens(t *testing.T) {
	const begun = "view=practice&n=8&given=r3c1,r4c3&queens=r0c2"
	l := newProfile().visit("view=practice").do(placing.Nauck{}).tap(0, 2)
	same(t, l.do(placing.Nauck{}).Link(), begun)
	same(t, l.do(placing.EmptyBoard{}, board.SetSize(5)).reload().do(placing.Nauck{}).Link(), begun)
	same(t, embed(begun).do(placing.Nauck{}).Link(), begun)

	l = open("view=practice&n=4").do(task.Seed(1))
	for range 40 {
		before := l.Link()
		same(t, l.do(placing.NewPuzzle{}).settle().Link() == before, false)
	}
}

func TestTheBookmarkLeavesAnotherSearchAlone(t *testing.T) {
	browser := newProfile()
	doHomework(browser)
	same(t, browser.visit("n=4").LinkTo(Practice), "view=practice&n=4")
	same(t, browser.visit("").do(board.SetSize(5)).LinkTo(Practice), "view=practice&n=5")
}

func TestAReloadDoesNotPassAFinishedBoardOffAsTheLearners(t *testing.T) {
	l := newProfile().visit("view=practice").do(placing.Hint{}, placing.Finish{}).reload()
	says(t, l.caption(), "Finished for you.")
	same(t, l.Practice.Summary(), "Place the queens, n = 4: solved as [1, 3, 0, 2]. Help so far: 1 hint and “Finish it”.")

	stranger := newProfile().visit(l.Link())
	same(t, stranger.caption(), "Solved! No queen attacks another. This is solution 1 of 2.")
	says(t, stranger.do(CopySummary{}).settle().copied, "Help so far: 4 queens from a link.")
}

func TestHelpStaysWithItsPuzzle(t *testing.T) {
	l := newProfile().visit(homework).do(placing.Hint{}, placing.Nauck{})
	says(t, l.Practice.Summary(), "given r3c1,r4c3: not solved, with 2 queens on the board. Help so far: none.")
	says(t, l.do(placing.Undo{}).Practice.Summary(), "1 hint")
}

func TestWhereStorageIsFullTheAddressStillHoldsTheBoard(t *testing.T) {
	browser := newProfile()
	l := browser.visit(homework).tap(1, 5)
	browser.longest = 1
	says(t, placing.Unkept(&l.tap(2, 7).Effects), "a reload will not keep the record of your work")
	same(t, l.reload().Link(), homeworkDone)
}

func TestDamagedPracticeIsPassedOver(t *testing.T) {
	for _, damaged := range []string{"{", "null", `[{"n":"4"}]`, `[{"n":4,"queens":"r9c9,x","step":-5},{"n":-1},{"n":99}]`, `{"practice":[{"name":"n"}]}`} {
		l := newProfile("placing:1", damaged, "quiz:1", damaged, "practice:1", damaged).visit("").goTo(Practice)
		same(t, l.tap(0, 1).do(SetExercise(Exercises[1])).tap(0, 0).Link(), "view=practice&n=4&step=1&exercise=algorithm")
		same(t, l.Practice.Placing.Own, squares(0, 1))
	}
}

func TestNewPuzzlesDoNotCrowdOutWork(t *testing.T) {
	browser := newProfile()
	l := doHomework(browser).do(task.Seed(1))
	for i := range 120 {
		l.do(Open(fmt.Sprintf("view=practice&n=8&given=r%dc%d,r7c7", i%7, i/7%7)))
	}
	same(t, strings.Count(browser.device["placing:1"], `"n"`), 2)
	same(t, browser.visit(homework).Link(), homeworkDone)
}

func TestAWidgetShowsJustWhatItsHostSets(t *testing.T) {
	l := (&learner{State: NewWidget(homework, false)}).tap(1, 5).do(Open(homework))
	same(t, []any{l.Link(), l.Practice.Placing.CanUndo()}, []any{homework, false})

	const start = "view=practice&n=4&exercise=algorithm"
	l.do(Open(start)).tap(3, 3).do(Open(start+"&step=4"), Open(start))
	same(t, l.Practice.Quiz.Mistakes, 0)
}
