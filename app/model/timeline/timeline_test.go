package timeline_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

func TestPlayingStopsAtTheEndAndStartsAgain(t *testing.T) {
	l := learner.Open("n=5").Do(timeline.SetSpeed(timeline.MaxSpeed), timeline.Play(true)).Settle()
	expect.Same(t, l.Walkthrough.Position().Counter(), "Step 283 of 283")
	l.Do(timeline.Play(true))
	expect.Same(t, []any{l.Step(), l.Walkthrough.Playing()}, []any{int64(0), true})
}

func TestAnEndOutOfReachIsNotSetOutFor(t *testing.T) {
	l := learner.Open("n=32&step=5").Do(timeline.End)
	expect.Says(t, l.Toast(), "too far")
	expect.Same(t, l.AwaitsJump(), false)
	expect.Same(t, learner.Open("n=32&step=9000000000000").Timeline().Position().Jump.MayNotEnd, true)
	expect.Same(t, learner.Embed("n=32&to=99").Do(timeline.End).Step(), 99)
}
