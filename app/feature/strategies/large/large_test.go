package large_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/app/feature/strategies/large"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/strategy"
)

func TestMain(m *testing.M) { oracle.RunSeeded(m) }

func openRace(keys string) *learner.Learner { return learner.Open("view=strategies&" + keys) }

func TestALargeBoardIsRepairedCheckedAndSaved(t *testing.T) {
	l := openRace("n=17000&seed=5")
	l.Do(large.Download{})
	l.Settle()
	expect.Same(t, l.Browser.Copied, "")
	expect.Says(t, l.Strategies.Large.Result(), "An independent check confirms it: 17,000 queens")
	expect.Says(t, l.Caption(), "No queen is attacked")
	want, _ := strategy.NewRepair(17_000, 5)
	_ = want.Seek(t.Context(), math.MaxInt64)
	l.Do(large.Download{}).Toast()
	expect.Same(t, l.Browser.Copied == "n-queens-17000-seed-5.txt\n"+solver.Solution(want.Columns()).String()+"\n", true)

	_ = want.Seek(t.Context(), 17_002)
	l.Do(timeline.Restart, timeline.Forward, timeline.Forward)
	expect.Same(t, []any{l.Step(), l.Strategies.Large.Cloud().Attacked}, []any{want.Placed(), want.Attacked()})
	expect.Same(t, learner.Open(l.Link()).Settle().Caption(), l.Caption())
}

func TestALargeRepairGivesUpIsCancelledOrFails(t *testing.T) {
	l := openRace("n=1000").Do(large.SetRunning(false)).Settle()
	expect.Says(t, l.Strategies.Large.Result(), "Cancelled")
	expect.Says(t, l.Caption(), "stopped with 0 of 1,000 rows filled")
	l.Do(timeline.End, timeline.Forward, large.ZoomIn, large.FindConflict{})
	l.Browser.Fault = errors.New("no worker")
	expect.Says(t, l.Do(large.SetRunning(true)).Settle().Strategies.Large.Result(), "no worker")
	l.Browser.Fault = nil
	expect.Says(t, l.Do(large.SetSize(3)).Settle().Strategies.Large.Result(), "gave up after 100 starts. It cannot know")
	expect.Same(t, l.Do(large.SetSize(1_000_001)).Effects.Toast, "For Repair, n must be from 1 to 1,000,000.")
}

func TestACancelledRepairKeepsItsStretchOnItsSteps(t *testing.T) {
	l := learner.Embed("view=strategies&n=100000&to=10")
	for _, work := range l.Strategies.Tasks() {
		if work.Run != 0 {
			l.Advance(work)
		}
	}
	filled := l.Do(large.SetRunning(false)).Step()
	expect.Same(t, filled > 10, true)
	expect.Same(t, l.Do(timeline.ToStep(0)).Step(), filled)
}

// A forgetful worker solves a board, but reports none of its moves.
type forgetful struct{ *learner.Browser }

func (forgetful) RepairLarge(ctx context.Context, n int, seed uint64, report func(compute.Progress)) (compute.Ending, error) {
	return compute.Here{}.RepairLarge(ctx, n, seed, func(p compute.Progress) {
		if p.Block != nil {
			report(p)
		}
	})
}

func TestThePageChecksWhatItWasSent(t *testing.T) {
	l := openRace("n=1000")
	l.Strategies.Large.Task().Do(t.Context(), forgetful{&l.Browser}, func(action task.Action) { l.Do(action) })
	expect.Says(t, l.Settle().Strategies.Large.Result(), "The check refused the result: the queen in row")
	l.Do(large.Download{}).Toast()
	expect.Same(t, l.Browser.Copied, "")
}

func TestZoomingInEndsAtAQueenAndNeverLeavesTheBoard(t *testing.T) {
	const n = 50_000
	solved := openRace("n=50000&step=50000").Settle().State
	rapid.Check(t, func(t *rapid.T) {
		l, place := &learner.Learner{State: solved}, rapid.Float64Range(0.1, 0.9)
		x, y := place.Draw(t, "x"), place.Draw(t, "y")
		zoom := rapid.SampledFrom([]task.Action{large.ZoomIn, large.ZoomAt{Factor: 2, X: x, Y: y}}).Draw(t, "zoom")
		for l.Strategies.Large.CanZoomIn() {
			l.Strategies.Large.Update(zoom, &l.Effects)
		}
		if len(l.Strategies.Large.Cloud().Queens) == 0 {
			t.Fatalf("no queen is in %+v", l.Strategies.Large.Window)
		}
		for range 8 {
			l.Strategies.Large.Update(rapid.SampledFrom([]task.Action{
				large.Pan{X: n * (x - .5), Y: n * (y - .5)}, large.ZoomOut, large.ZoomWhole, large.GoToRow(n - 1), large.FindConflict{},
				large.FingerDown{ID: 1, X: x, Y: y}, large.FingerDown{ID: 2, X: x, Y: y}, large.FingerMove{ID: 1, X: y, Y: x},
			}).Draw(t, "action"), &l.Effects)
			if w := l.Strategies.Large.Window; !(min(w.Left, w.Top) >= 0 && max(w.Left, w.Top)+w.Span <= n+1e-6 && w.Span >= 8) {
				t.Fatalf("the window is %+v", w)
			}
		}
	})
}

func TestFindingConflictsVisitsEachInTurn(t *testing.T) {
	l := openRace("n=500&step=500").Settle()
	attacked, seen := l.Strategies.Large.Cloud().Attacked, map[solver.Square]bool{}
	for range attacked {
		for _, queen := range l.Do(large.FindConflict{}).Strategies.Large.Cloud().Queens {
			seen[queen] = true
		}
	}
	if len(attacked) == 0 || slices.ContainsFunc(attacked, func(queen solver.Square) bool { return !seen[queen] }) {
		t.Errorf("saw %v of %v", seen, attacked)
	}
}

func TestOneFingerDragsAndTwoPinch(t *testing.T) {
	l := openRace("n=1000").Settle().Do(large.FingerDown{ID: 1, X: .4, Y: .5}, large.FingerDown{ID: 2, X: .5, Y: .5})
	l.Do(large.FingerMove{ID: 2, X: .6, Y: .5}, large.FingerUp(2))
	pinched := l.Strategies.Large.Window
	dragged := l.Do(large.FingerMove{ID: 1, X: .4, Y: .7}, large.FingerMove{ID: 2}).Strategies.Large.Window
	expect.Same(t, []float64{math.Round(pinched.Span), math.Round(dragged.Left - pinched.Left), math.Round(dragged.Top - pinched.Top)}, []float64{250, 0, -50})
	expect.Same(t, l.Shortcut("+"), nil)
}
