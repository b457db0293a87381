package worksheet_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/app/feature/worksheet"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/solver"
)

func TestAWorksheetsKeyHasEveryAnswerAndNoneTwice(t *testing.T) {
	for asked, want := range map[int][]int{1: {4, 2}, 4: {4, 2}, 5: {5, 6}, 6: {6, 4}, 8: {8, 6}, 32: {10, 6}} {
		sheet := learner.Open(fmt.Sprint("view=practice&n=", asked)).Settle().Worksheet.Sheet
		expect.Same(t, []int{sheet.N, len(sheet.Puzzles), len(sheet.DryRun)}, append(want, worksheet.DryRunRows))
		expect.Says(t, sheet.Contents(), fmt.Sprintf("%d puzzles and a dry run for n = %d,", want[1], want[0]))
		distinct := map[string]bool{}
		for _, puzzle := range sheet.Puzzles {
			var answers []solver.Solution
			for solution := range search.EverySolution(t.Context(), sheet.N) {
				if !slices.ContainsFunc(puzzle.Given, func(queen solver.Square) bool { return solution[queen.Row] != queen.Col }) {
					answers = append(answers, slices.Clone(solution))
				}
			}
			expect.Same(t, puzzle.Key, answers)
			distinct[fmt.Sprint(answers)] = true
		}
		expect.Same(t, len(distinct), len(sheet.Puzzles))
	}
}

func TestAWorksheetHasThePuzzleOnScreenOrSaysWhyNot(t *testing.T) {
	for _, c := range []struct{ link, task, contents, keyNote string }{
		{"n=8&given=r0c3", "It has 18 answers. Find one.", "Puzzle 1 is the puzzle on screen.", "Puzzle 1 has 18 answers. These are the first 2."},
		{"n=4&given=r0c0", "It has no answer. Show why.", "3 puzzles", "Puzzle 1 has no answer."},
		{"n=4&given=r0c1", "It has 1 answer.", "2 puzzles", ""},
		{"n=12&given=r0c3", "It has 1 answer.", "the puzzle on screen is not included", "A worksheet has boards from n = 4 to 10, so the puzzle on screen is not included."},
		{"n=3", "It has 1 answer.", "boards from n = 4 to 10.", "A worksheet has boards from n = 4 to 10."},
	} {
		l := learner.Open("view=practice&" + c.link).Settle()
		sheet := l.Worksheet.Sheet
		expect.Same(t, []string{sheet.Puzzles[0].Instruction(), sheet.KeyNote()}, []string{c.task, c.keyNote})
		expect.Same(t, slices.Equal(sheet.Puzzles[0].Given, l.Practice.Placing.Given), !sheet.Resized)
		expect.Says(t, sheet.Contents(), c.contents)
	}
}
