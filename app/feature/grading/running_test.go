package grading_test

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/grading"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
)

// sandboxes runs programs by what their text says, on a clock that takes no real time. A program that says "hog"
// kills every other that is running, and dies itself. One that says "slow" never ends, and "sure" has a verdict but never a line.
type sandboxes struct {
	*learner.Browser
	sync.Mutex
	running map[runner.Lane]context.CancelCauseFunc
	open    map[runner.Lane]bool
	most    int
	order   []string
}

func (s *sandboxes) RunProgram(ctx context.Context, lane runner.Lane, order recording.Order, progress func(runner.Progress)) ([]byte, error) {
	ctx, kill := context.WithCancelCause(ctx)
	s.Lock()
	s.running[lane], s.open[lane], s.order = kill, true, append(s.order, order.Source)
	s.most = max(s.most, len(s.running))
	s.Unlock()
	defer func() {
		s.Lock()
		defer s.Unlock()
		delete(s.running, lane)
	}()
	progress(runner.Progress{Stage: runner.Running})
	takes := time.Second
	switch order.Source {
	case "hog":
		time.Sleep(takes / 2)
		s.Lock()
		for _, kill := range s.running {
			kill(runner.Failure{Kind: "died"})
		}
		s.Unlock()
	case "sure":
		progress(runner.Progress{Stage: runner.Running, Verdict: new(asItSays(recording.Order{Source: "wrong No undo"}).Report)})
		fallthrough
	case "slow":
		takes = time.Hour
	}
	select {
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	case <-time.After(takes):
		return asItSays(order).Encode(), nil
	}
}

func (s *sandboxes) CloseLane(lane runner.Lane) {
	s.Lock()
	defer s.Unlock()
	delete(s.open, lane)
}

// gradeUntil presses Grade, and presses Stop as soon as a condition holds.
func gradeUntil(l *learner.Learner, isEnough func() bool) *sandboxes {
	env := &sandboxes{Browser: &l.Browser, running: map[runner.Lane]context.CancelCauseFunc{}, open: map[runner.Lane]bool{}}
	tasks := l.Do(grading.Grade{}).Grading.Tasks()
	work := tasks[len(tasks)-1]
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var turn sync.Mutex
	work.Do(ctx, env, func(action task.Action) {
		turn.Lock()
		defer turn.Unlock()
		if l.Do(task.Answer{Run: work.Run, Action: action}); isEnough() {
			l.Do(grading.Stop{})
			cancel()
		}
	})
	return env
}

func never() bool { return false }

func classOf(sources ...string) *learner.Learner {
	var files learner.Files
	for i, source := range sources {
		files = append(files, fmt.Sprint(i, ".py"), source)
	}
	return withClass(learner.NewProfile().Visit("view=grade"), files)
}

func outcomes(l *learner.Learner) (all []judge.Outcome) {
	for _, one := range l.Grading.Submissions {
		all = append(all, cmp.Or(one.Marks[judge.All], &class.Mark{Outcome: "-"}).Outcome)
	}
	return all
}

func TestAProgramThatEndsEverySandboxCostsNoOtherItsMark(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := classOf("right", "hog", "wrong x", "right")
		env := gradeUntil(l, never)
		expect.Same(t, fmt.Sprint(outcomes(l), env.most, len(env.order), env.open), "[right stopped wrong right] 2 6 map[]")
		expect.Same(t, l.Grading.Submissions[1].Marks[judge.All].Flag, "No verdict.")
		expect.Same(t, gradeUntil(l, never).order, []string{"hog", "hog"})
	})
}

func TestASlowProgramHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, start := classOf("slow", "right", "right", "right"), time.Now()
		gradeUntil(l, func() bool { return l.Grading.Submissions[3].Marks != nil })
		expect.Same(t, time.Since(start), 3*time.Second)

		l = classOf("slow", "sure")
		gradeUntil(l, never)
		expect.Same(t, fmt.Sprint(outcomes(l)), "[unclear wrong]")
		expect.Says(t, l.Grading.Submissions[0].Marks[judge.All].Headline, "still running after 5 minutes")
	})
}

func TestAReloadKeepsTheMarksAndRunsWhatWasRunningLastAndAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := classOf("slow", "right", "right 2", "right 3")
		var reloaded *learner.Learner
		env := gradeUntil(l, func() bool {
			if reloaded == nil && l.Grading.Submissions[1].Marks != nil {
				reloaded = learner.Tab{Profile: l.Tab.Profile, Own: maps.Clone(l.Tab.Own)}.Visit(l.Link())
			}
			return reloaded != nil
		})
		expect.Same(t, l.Grading.Submissions[0].Attempts, 0) // It was stopped by the user.
		l = reloaded
		expect.Same(t, fmt.Sprint(outcomes(l), env.open), "[- right - -] map[]")
		order := gradeUntil(l, never).order
		expect.Same(t, []any{len(order), order[2]}, []any{3, "slow"})
	})
}

func TestAProgramThatEndsThePageTwiceIsFlagged(t *testing.T) {
	l := classOf("hog")
	for _, want := range []string{"Not graded", "The page closed while this program ran alone"} {
		l.Browser.Diagnose = asItSays
		tasks := l.Do(grading.Grade{}).Grading.Tasks()
		l = l.Advance(tasks[len(tasks)-1]).Reload()
		expect.Says(t, screen.Of(t, l).Rows()[1], want)
	}
}

func TestAVerdictThatWasSureOutlastsASecondRunThatFails(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := classOf("sure")
		gradeUntil(l, func() bool { return l.Grading.Submissions[0].Marks != nil })
		l.Browser.Fault = runner.Failure{Kind: "start"}
		expect.Same(t, fmt.Sprint(outcomes(l.Do(grading.Grade{}).Settle())), "[wrong]")
	})
}

func TestWorkThatIsAddedMeanwhileIsGradedToo(t *testing.T) {
	l := classOf("right").Do(grading.Grade{}, grading.Add{Items: learner.Files{"late.py", "wrong x"}}).Settle()
	expect.Same(t, fmt.Sprint(outcomes(l)), "[right wrong]")
}

func TestALanguageThatCannotBeDownloadedIsTriedAgain(t *testing.T) {
	l := classOf("right")
	l.Browser.Fault = runner.Failure{Kind: "download"}
	expect.Says(t, screen.Of(t, l.Do(grading.Grade{}).Settle()), "Grade tries those again")
	l.Browser.Fault = nil
	expect.Same(t, fmt.Sprint(outcomes(l.Do(grading.Grade{}).Settle())), "[right]")
}
