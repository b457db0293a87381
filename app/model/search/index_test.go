package search_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/oracle"
)

func TestTheIndexOpensTheWholeTimeline(t *testing.T) {
	l := learner.Open("n=13&step=99999999999")
	l.Finish(l.Index.Task())
	steps := words.Number(oracle.Table(t, "step-totals")[12].Int("steps"))
	expect.Same(t, l.Walkthrough.Position().Counter(), "Step "+steps+" of "+steps)
	expect.Says(t, l.Effects.Notices, "from 0 to "+steps)

	l.Do(board.SetSize(4)).Follow("view=solutions&n=13&solution=73712")
	expect.Same(t, len(l.Tasks()), 0)
	expect.Says(t, l.Caption(), "Solution 73,712 of 73,712: [12, 10, 8,")
	expect.Says(t, l.Follow(l.LinkToStep(l.Gallery.ChosenStep())).Caption(), "73,712")
}

func TestAFailedIndexCanBeTriedAgain(t *testing.T) {
	l := learner.Open("n=13")
	l.Browser.Fault = errors.New("no network")
	expect.Says(t, l.Settle().Index.Failure, "no network")
	l.Browser.Fault = nil
	_, known := l.Do(search.RetryIndex{}).Settle().Search.Total()
	expect.Same(t, known, true)
}

func TestALongJumpArrivesOrIsCancelled(t *testing.T) {
	l := learner.Open("n=22&step=3").Do(timeline.NextSolution)
	expect.Same(t, []any{l.Walkthrough.Jumping(), l.Step()}, []any{true, int64(3)})
	expect.Same(t, len(learner.Open("n=22").Do(timeline.NextSolution, timeline.CancelJump).Tasks()), 0)
	row := oracle.Table(t, "first-solutions")
	want := row[slices.IndexFunc(row, func(r oracle.Row) bool { return r.Int("n") == 22 })].Ints("first_solution")
	expect.Same(t, l.Settle().Walkthrough.Output().Boards, []search.Solution{{Number: 1, Columns: want}})

	l = learner.Open("n=30&step=9000000000")
	l.Advance(l.Tasks()[0])
	if jump := l.Walkthrough.Position().Jump; jump.Reached == 0 || jump.Fraction != float64(jump.Reached)/9e9 {
		t.Errorf("the jump is at %+v", jump)
	}
	expect.Same(t, l.Link(), "n=30&step=9000000000")
}
