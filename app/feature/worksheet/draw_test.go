package worksheet_test

import (
	"testing"

	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
)

func TestPrintingWaitsForTheSheet(t *testing.T) {
	l := learner.Open("view=practice&panes=homework")
	expect.Same(t, screen.Of(t, l).Named("Homework").Buttons(), "Copy your result, (Print a worksheet)")
	expect.Same(t, screen.Of(t, l.Settle()).Named("Homework").Buttons(), "Copy your result, Print a worksheet")
}

func TestOnlyTheKeyHasTheAnswers(t *testing.T) {
	page := screen.Of(t, learner.Open("view=practice&given=r0c2").Settle())
	puzzles, dryRun, key := page.Named("N-Queens: place the queens"), page.Named("N-Queens: be the algorithm").Rows(), page.Named("N-Queens: the answers")
	expect.Same(t, puzzles.Texts("figcaption"), []string{"1. It has 1 answer.", "2. It has 1 answer."})
	expect.Same(t, key.Texts("figcaption"), []string{"1. [2, 0, 3, 1]", "2. [1, 3, 0, 2]"})

	worked := []string{"Move | Row | Columns tried | Result", "1 | 0 | 0 | place", "2 | 1 | 0, 1 blocked; 2 | place", "3 | 2 | 0–3 all blocked | backtrack to row 1"}
	expect.Same(t, dryRun[:5], append(worked, "4 |  |  | "))
	expect.Same(t, key.Rows()[:5], append(worked, "4 | 1 | 3 | place"))
	expect.Same(t, []int{len(dryRun), len(key.Rows())}, []int{17, 17})
}
