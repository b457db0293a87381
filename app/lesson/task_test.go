package lesson_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/checking"
	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

// A display runs tasks as the page does, in a bubble's time. Its judge is slow to notice a cancellation.
type display struct {
	*learner.Browser
	hertz int
}

func (s display) NextFrame(ctx context.Context, delay time.Duration) error {
	frame := time.Second / time.Duration(s.hertz)
	time.Sleep(time.Until(time.Now().Add(max(delay, 0)).Truncate(frame).Add(frame)))
	return ctx.Err()
}

func (s display) Judge(ctx context.Context, content any, options judge.Options) (judge.Verdict, error) {
	time.Sleep(time.Second)
	return s.Browser.Judge(ctx, content, options)
}

// run does the actions, a tenth of a second apart, and lets five seconds pass.
func run(l *learner.Learner, hertz int, actions ...task.Action) {
	queue := make(chan task.Action)
	runner := task.Runner{Env: display{&l.Browser, hertz}, Send: func(a task.Action) { queue <- a }, Wrap: func(ctx context.Context) context.Context { return ctx }}
	go func() {
		for _, action := range actions {
			queue <- action
			time.Sleep(time.Second / 10)
		}
	}()
	for end := time.After(5*time.Second + time.Millisecond); ; {
		select {
		case action := <-queue:
			runner.Follow(l.Do(action).Tasks())
		case <-end:
			runner.Follow(nil)
			time.Sleep(time.Minute)
			return
		}
	}
}

func TestPlayKeepsItsSpeedOnAnyScreen(t *testing.T) {
	for _, hertz := range []int{60, 144} {
		for _, speed := range []int{1, 4, 45, 60, 100, 1000} {
			synctest.Test(t, func(t *testing.T) {
				l := learner.Open("n=32").Do(timeline.SetSpeed(speed))
				run(l, hertz, timeline.Play(true))
				if got, want := float64(l.Step()), float64(5*speed); got < want*.98-1 || got > want*1.02 {
					t.Errorf("at %d Hz, it plays %v steps, not %v", hertz, got, want)
				}
			})
		}
	}
}

func TestATaskThatComesBackDoesNotHearItsOldSelf(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := learner.Open("view=check")
		run(l, 60, checking.FillExample(""), lesson.Open("view=walkthrough"), lesson.Open("view=check"))
		expect.Same(t, []any{l.Checking.Failure, l.Checking.Verdict != nil}, []any{"", true})
	})
}

func TestARequestIsNotRepeatedWhenAWidgetComesBack(t *testing.T) {
	l := learner.Embed("view=solutions")
	expect.Same(t, len(l.Do(gallery.DownloadAll{}, lesson.OnScreen(false)).Tasks()), 1)
}

func TestLateAnswersAreDropped(t *testing.T) {
	l := learner.Open("").Do(timeline.Play(true))
	late := task.Answer{Run: l.Tasks()[0].Run, Action: timeline.Tick(1)}
	expect.Same(t, l.Do(late).Step(), 1)
	expect.Same(t, l.Do(timeline.Play(false), timeline.Play(true), late).Step(), 1)
	late = task.Answer{Run: l.Tasks()[0].Run, Action: timeline.Tick(1)}
	expect.Same(t, l.Do(board.SetSize(5), late).Step(), 0)
}
