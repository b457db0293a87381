package strategies_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/screen"
)

func TestARaceHasALaneForEachEntrantAndKeepsAtLeastTwo(t *testing.T) {
	page := screen.Of(t, openRace("n=8&step=80&strategy=plain,fewest&panes=entrants"))
	expect.Same(t, page.Named("Mode").Buttons(), "*Race, Up close, A million queens")
	expect.Same(t, page.Texts(".lane-count"), []string{"80 placements", "75 placements"})
	expect.Same(t, page.Named("Fewest first").Texts(".lane-status"), []string{"Solved"})
	expect.Same(t, page.Named("Two or more strategies to race").Buttons(), "(*Plain), Forward checking, (*Fewest first), Repair")
}

func TestALongRaceShowsItsWaitAndCanBeGivenUp(t *testing.T) {
	l := openRace("n=22&strategy=plain&step=1500000")
	expect.Same(t, screen.Of(t, l).All(".timeline")[0].Buttons(), "Cancel")
	wait := screen.Of(t, l.Do(strategies.SetRunningAhead(false))).All(".timeline")[0]
	expect.Says(t, wait, "The end is after step")
	expect.Same(t, wait.Buttons(), "Find it")
}

func TestUpCloseShowsOneStrategysListingAndTheCosts(t *testing.T) {
	l := openRace("n=8&step=4&strategy=forward&panes=code,cost")
	expect.Says(t, screen.Of(t, l).Named("Cost"), "Running n = ")
	page := screen.Of(t, l.Settle())
	expect.Same(t, page.Named("Strategy").Buttons(), "Plain, *Forward checking, Fewest first, Repair")
	expect.Says(t, page.Named("Code"), "def ")
	costs := page.Named("Cost")
	expect.Same(t, costs.Buttons(), "*First solution, All solutions, *Placements, Squares tested, Continue to n = 32")
	expect.Says(t, costs.Rows()[1], "Plain | 113 | 904")
}

func TestALargeBoardCanBeDownloadedOnlyOnceItIsConfirmed(t *testing.T) {
	l := openRace("n=1000")
	running := screen.Of(t, l)
	expect.Same(t, running.Named("Board size").Buttons(), "3, *1,000, 1,000,000")
	expect.Same(t, running.Named("Result").Buttons(), "(Download the solution), Next seed")

	solved := screen.Of(t, l.Settle())
	expect.Same(t, solved.Named("Result").Buttons(), "Download the solution, Next seed")
	expect.Says(t, solved.Named("Result"), "Move 43 Conflicts now 0")
	expect.Same(t, solved.Named("Look closer").Buttons(), "(Find a conflict), (Whole board)")
}
