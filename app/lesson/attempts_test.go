package lesson

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/board"
	"github.com/nqueens/nqueens/app/placing"
	"github.com/nqueens/nqueens/app/task"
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
	same(t, placing.Unsaved(&l.tap(2, 7).Effects), true)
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
