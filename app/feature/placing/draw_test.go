package placing_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
)

func TestOnlyTheButtonsThatWouldDoSomethingAreLit(t *testing.T) {
	l := learner.Open("view=practice&panes=puzzles")
	for _, turn := range []struct {
		action         task.Action
		moves, puzzles string
	}{
		{placing.Undo{}, "(Undo), (Redo), (Clear), Hint, Finish it", "New puzzle, Nauck’s puzzle, (Set as puzzle), (Empty board)"},
		{board.Tap{Row: 0, Col: 1}, "Undo, (Redo), Clear, Hint, Finish it", "New puzzle, Nauck’s puzzle, Set as puzzle, Empty board"},
		{placing.Finish{}, "Undo, (Redo), Clear, (Hint), (Finish it)", "New puzzle, Nauck’s puzzle, (Set as puzzle), Empty board"},
		{placing.Undo{}, "Undo, Redo, Clear, Hint, Finish it", "New puzzle, Nauck’s puzzle, Set as puzzle, Empty board"},
		{board.SetSize(3), "(Undo), (Redo), (Clear), (Hint), (Finish it)", "(New puzzle), Nauck’s puzzle, (Set as puzzle), (Empty board)"},
	} {
		page := screen.Of(t, l.Do(turn.action))
		expect.Same(t, []string{page.Named("Moves").Buttons(), page.Named("Puzzles").Buttons()}, []string{turn.moves, turn.puzzles})
	}
}

func TestASolvedPuzzleIsSummedUpAndLeadsToTheGallery(t *testing.T) {
	page := screen.Of(t, learner.Open("view=practice&given=r0c2&panes=homework").Tap(1, 0).Tap(2, 3).Tap(3, 1))
	expect.Says(t, page.Texts(".intro"), "The queens with a frame are given")
	expect.Same(t, page.Links(), []string{"See it among all the solutions → #view=solutions&n=4&solution=2"})
	expect.Says(t, page.Named("Homework"), "given r0c2: solved as [2, 0, 3, 1]. Help so far: none.")
}

func TestAWidgetWithoutTheSizeOffersNoOtherPuzzle(t *testing.T) {
	expect.Same(t, screen.Of(t, learner.Embed("view=practice&panes=size,board,controls")).Texts("h2"), []string{"Puzzles"})
	expect.Same(t, screen.Of(t, learner.Embed("view=practice&panes=board,controls")).Texts("h2"), nil)
}
