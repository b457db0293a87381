package checking_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/feature/checking"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
	"github.com/nqueens/nqueens/solver/trace"
)

const box = "Your program’s output"

func TestTheEmptyViewOffersExamples(t *testing.T) {
	page := screen.Of(t, learner.Open("view=check"))
	expect.Same(t, page.Named(box).Buttons(), "Check, (Clear)")
	expect.Same(t, page.Named(box).Menus(), []string{"Task: none", "Size: none", "Shape: none", "First column: none"})
	expect.Same(t, page.All(".intro")[0].Buttons(), "Try a wrong output, Try a right one")
}

func TestAWrongOutputIsShownBoardByBoardWithItsLikelyCause(t *testing.T) {
	l := learner.Open("view=check").Do(checking.FillExample(trace.AdjacentRowOnly))
	expect.Same(t, screen.Of(t, l).Texts(".headline"), []string{"Checking…"})

	page, verdict := screen.Of(t, l.Settle()), l.Checking.Verdict
	headline := page.All(".headline")[0]
	expect.Same(t, []string{headline.Attr("data-outcome"), headline.Texts("h2")[0]}, []string{"wrong", verdict.Headline})
	invalid := page.Named(verdict.InvalidBoards.Title)
	expect.Same(t, invalid.Buttons(), "Line 4., Line 7., Line 8., Line 11.")
	expect.Same(t, len(invalid.All("svg")), 4)
	cause := page.Named(verdict.Diagnoses[0].Title)
	expect.Says(t, cause, "Fix: "+verdict.Diagnoses[0].Fix)
	expect.Says(t, cause.Links(), "mistake=adjacent-row-only")
}

func TestManyMissingSolutionsHavePages(t *testing.T) {
	l := learner.Open("view=check").Do(typed("0 4 7 5 2 6 1 3")).Settle()
	missing := screen.Of(t, l).Named(l.Checking.Verdict.MissingBoards.Title)
	expect.Same(t, missing.Buttons(), "(First missing solutions), (Earlier missing solutions), Later missing solutions, Last missing solutions")
	expect.Same(t, []any{len(missing.All("li")), missing.Texts("li")[0]}, []any{12, "[0, 5, 7, 2, 6, 3, 1, 4]"})
}

func TestTheBoxSaysWhetherItOrTheAttachmentIsJudged(t *testing.T) {
	l := learner.Open("view=check").Do(attached("out.txt", "[0]"))
	expect.Same(t, screen.Of(t, l).Texts(".attached"), []string{"Using out.txt (3 bytes)"})
	page := screen.Of(t, l.Do(typed("[]")))
	expect.Says(t, page.Texts(".attached"), "Using the box, and not out.txt")
	expect.Same(t, page.Named(box).Buttons(), "Use it: out.txt, Remove out.txt, Check, Clear")
	expect.Same(t, screen.Of(t, l.Do(checking.Replace{})).Named(box).Buttons(), "Check, (Clear), Undo")
}

func TestOnlyARightOutputGetsANextStep(t *testing.T) {
	for example, want := range map[checking.FillExample]int{"": 1, checking.FillExample(trace.AdjacentRowOnly): 0} {
		expect.Same(t, len(screen.Of(t, learner.Open("view=check").Do(example).Settle()).All(".what-next")), want)
	}
}
