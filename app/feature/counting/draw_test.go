package counting_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/counting"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
)

func TestTheCardFollowsACountFromPauseToTotal(t *testing.T) {
	l := withHalfOf16().Visit("view=solutions&n=16")
	card := func() screen.Part { return screen.Of(t, l).Named("How many for n = 16?") }
	for _, turn := range []struct {
		action         task.Action
		buttons, words string
	}{
		{counting.Pause{}, "Resume, Cancel", "Paused at 50%."},
		{counting.Cancel(16), "Count, Undo", "Cancelled at 50%."},
		{counting.UndoCancel(16), "Resume, Cancel", "Paused at 50%."},
		{counting.Start(16), "Pause, Cancel", "50% done, at 62 million solutions per second."},
	} {
		l.Do(turn.action)
		expect.Same(t, card().Buttons(), turn.buttons)
		expect.Says(t, card(), turn.words)
	}
	finishCount(l)
	expect.Same(t, card().Texts("dl"), []string{"Solutions 14,772,512 Without turned and mirrored copies 1,846,955"})
	expect.Same(t, card().Buttons(), "Count again")
}

func TestABoardTooLargeToCountHasPublishedFiguresOrNone(t *testing.T) {
	for n, words := range map[string]string{"22": "Solutions 2,691,008,701,644 Without turned and mirrored copies 336,376,244,042 These are the published", "28": "not known"} {
		card := screen.Of(t, learner.Open("view=solutions&n="+n)).Named("How many for n = " + n + "?")
		expect.Says(t, card, words)
		expect.Same(t, card.Buttons(), "")
	}
}

func TestACountOfAnotherSizeStaysInSight(t *testing.T) {
	card := screen.Of(t, learner.Open("view=solutions&n=4").Do(counting.Start(16))).Named("How many for n = 4?")
	expect.Same(t, card.Texts("h3"), []string{"Still counting n = 16"})
	expect.Same(t, card.Buttons(), "Count, Pause, Cancel")
}
