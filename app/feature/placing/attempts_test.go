package placing_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/placing"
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
	expect.Says(t, doHomework(learner.NewProfile()).Follow(homeworkDone+",r4c6").Practice.Summary(), "3 queens from a link")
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

func TestNewPuzzlesDoNotCrowdOutWork(t *testing.T) {
	browser := learner.NewProfile()
	l := doHomework(browser).Do(task.Seed(1))
	for i := range 120 {
		l.Follow(fmt.Sprintf("view=practice&n=8&given=r%dc%d,r7c7", i%7, i/7%7))
	}
	expect.Same(t, strings.Count(browser.Device["placing:1"], `"n"`), 2)
	expect.Same(t, browser.Visit(homework).Link(), homeworkDone)
}
