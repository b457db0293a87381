package walkthrough_test

import (
	"fmt"
	"testing"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
	"github.com/nqueens/nqueens/solver/trace"
)

func TestTheControlsDimTheMovesThatLeadNowhere(t *testing.T) {
	for link, want := range map[string][2]string{
		"n=4":                    {"(Restart), (Previous solution), (Step back), Play, Step forward, Next solution, Go to the end", "Step 0 of 78"},
		"n=4&step=78&panes=code": {"Restart, Previous solution, Step back, Play, (Step forward), (Next solution), (Go to the end), Line by line", "Step 78 of 78"},
		"n=4&step=78&line=99":    {"Restart, Previous solution, Step back, Play, (Step forward), (Next solution), (Go to the end), *Line by line, (Step over), (Step out)", "Step 78 of 78"},
	} {
		controls := screen.Of(t, learner.Open(link)).Named("Search controls")
		expect.Same(t, [2]string{controls.Buttons(), controls.Texts(".counter")[0]}, want)
	}
	jumping := screen.Of(t, learner.Open("n=32&step=9000000000000")).Named("Search controls")
	expect.Says(t, jumping, "This may never end.")
	expect.Says(t, jumping.Buttons(), "Cancel, ")
}

func TestEveryCardShowsTheSameStep(t *testing.T) {
	page := screen.Of(t, learner.Embed("n=4&step=7&panes=caption,stack,sets,table,cost").Settle())
	card := func(pane layout.Pane) screen.Part { return page.Named(pane.Title()) }
	expect.Says(t, page.Texts(".caption"), "Row 2, column 2 is blocked")
	expect.Same(t, card(layout.Stack).Texts("code"), []string{"search(0)", "search(1)", "search(2)"})
	expect.Same(t, card(layout.Sets).All("table")[0].Buttons(), "0, 2, blocks this try, 0, −1, 0, 3")
	expect.Same(t, card(layout.DryRun).Rows()[:4], []string{"Row | Tried | Result", "0 | 0 | place", "1 | 0, 1 blocked; 2 | place", "2 | 0–3 all blocked | backtrack to row 1"})
	expect.Same(t, card(layout.Cost).Texts("dl"), []string{"Tries so far 7 Placements 2 Backtracks 0"})
	expect.Same(t, card(layout.Cost).Rows(), []string{"Scan O(n) per try |  | 200", "Three sets O(1) per try |  | 115", "Bit masks a whole row at once |  | 31"})
}

func TestTheCodeCardNamesAMistakeAndOffersTheWayOut(t *testing.T) {
	right := screen.Of(t, learner.Open("n=4&step=12&method=bits&lang=go"))
	code := right.Named(layout.Code.Title())
	expect.Same(t, code.Menus(), []string{"Method: bits", "Language: go", "Mistake: none"})
	expect.Says(t, code, "func solveNQueens(n int)")
	expect.Says(t, right.Named("Search controls").Links(), "Your turn → #view=practice")
	expect.Same(t, learner.Open("n=4&step=12").YourTurnLink(), "view=practice&n=4&step=12&exercise=algorithm")

	faulty := screen.Of(t, learner.Open("n=4&mistake=no-unmark"))
	expect.Same(t, faulty.All(".fault")[0].Buttons(), "Go to the first wrong step")
	expect.Says(t, faulty.Named("Search controls").Buttons(), "Fix mistake")
	expect.Says(t, screen.Of(t, learner.Open("n=1&mistake=no-diagonal")).Texts(".fault"), "It does no harm on this board.")

	borrowed := screen.Of(t, learner.Open("mistake=negative-index&lang=javascript")).Named(layout.Code.Title())
	expect.Says(t, borrowed, "A negative index (Java)")
	expect.Says(t, borrowed, "In JavaScript a negative index is allowed, so this is shown in Java.")
}

func TestTheBoardsFoundSoFarAreListedAndFalseOnesSaySo(t *testing.T) {
	found := func(link string) string { return screen.Of(t, learner.Open(link).Settle()).All(".found")[0].Buttons() }
	expect.Same(t, found("n=4&step=30"), "Find solution 1")
	expect.Same(t, found("n=4&step=48"), "No. 1 [1, 3, 0, 2], *No. 2 [2, 0, 3, 1]")
	expect.Says(t, found("n=4&step=999&mistake=no-diagonal"), "No. 1 is wrong [0, 1, 2, 3]")
}

func TestEveryMistakeIsDrawnToItsEndOnEveryBoard(t *testing.T) {
	for _, mistake := range trace.Mistakes() {
		for n := 1; n <= 5; n++ {
			if testing.Short() && n != 4 {
				continue
			}
			l := learner.Embed(fmt.Sprintf("n=%d&mistake=%s&line=1&panes=%s", n, mistake, link.List(layout.ForWidgets())))
			for _, move := range []task.Action{timeline.Forward, timeline.End, timeline.Back, timeline.StepOut} {
				page := screen.Of(t, l.Do(move))
				if len(page.Named("Search tree").All("svg")) == 0 {
					t.Errorf("%s at n = %d has no tree after %v", mistake, n, move)
				}
				expect.Same(t, page.Texts(".caption"), []string{l.Caption()})
			}
		}
	}
}
