package task

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/internal/expect"
)

func TestARunnerStartsATaskOnceAndSilencesItWhenItIsGone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		heard := make(chan Action, 10)
		runner := Runner{Send: func(a Action) { heard <- a }, Wrap: func(ctx context.Context) context.Context { return ctx }}
		work := Task{7, func(ctx context.Context, _ Env, send func(Action)) {
			send("begun")
			<-ctx.Done()
			send("cancelled")
		}}
		for _, turn := range []struct {
			tasks   []Task
			answers int
		}{{[]Task{work}, 1}, {[]Task{work}, 1}, {nil, 1}, {[]Task{work}, 2}, {nil, 2}} {
			runner.Follow(turn.tasks)
			synctest.Wait()
			expect.Same(t, len(heard), turn.answers)
		}
		expect.Same(t, []Action{<-heard, <-heard}, []Action{Answer{7, "begun"}, Answer{7, "begun"}})
	})
}

type twoWorkers struct{ Env }

func (twoWorkers) Workers() int { return 2 }

func TestEveryPartIsReportedOnceWithOneJobQueued(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		parts, started, finish := []int{1, 2, 3, 4, 5}, make(chan int, 5), make(chan struct{})
		go func() {
			synctest.Wait()
			expect.Same(t, len(started), 3)
			close(finish)
		}()
		var reported []int
		err := RunOnWorkers(t.Context(), twoWorkers{}, parts, func(_ context.Context, part int) (int, error) {
			started <- part
			<-finish
			return -part, nil
		}, func(batch []Result[int]) {
			for _, result := range batch {
				expect.Same(t, result.Value, -result.Part)
				reported = append(reported, result.Part)
			}
		})
		slices.Sort(reported)
		expect.Same(t, []any{reported, err}, []any{parts, nil})
	})
}

// synctest fails the test if a part is left waiting.
func TestTheFirstErrorCancelsTheOtherParts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		broken := errors.New("no worker")
		err := RunOnWorkers(context.Background(), twoWorkers{}, []int{1, 2, 3, 4}, func(ctx context.Context, part int) (int, error) {
			if part == 2 {
				return 0, broken
			}
			<-ctx.Done()
			return 0, ctx.Err()
		}, func([]Result[int]) { t.Error("a part is reported") })
		expect.Same(t, errors.Is(err, broken), true)
	})
}

func TestRequestsRunSideBySideAndEndInAToast(t *testing.T) {
	var fx Effects
	fx.Request(func(context.Context, Env) string { return "Done." })
	fx.Request(func(context.Context, Env) string { return "" })
	first, second := fx.Tasks()[0], fx.Tasks()[1]
	first.Do(t.Context(), nil, func(a Action) { fx.Update(a) })
	expect.Same(t, []bool{Wanted(fx.Tasks(), first.Run), Wanted(fx.Tasks(), second.Run)}, []bool{false, true})
	second.Do(t.Context(), nil, func(a Action) { fx.Update(a) })
	expect.Same(t, fx.Toast, "Done.")
}

func TestANewToastStartsItsOwnTimer(t *testing.T) {
	var fx Effects
	fx.ShowToast("One")
	timer := fx.Tasks()[0]
	fx.ShowToast("One")
	expect.Same(t, Wanted(fx.Tasks(), timer.Run), false)
}

func TestANoticeIsGivenOnce(t *testing.T) {
	var fx Effects
	for _, notice := range []string{"a", "b", "a"} {
		fx.AddNotice(notice)
	}
	expect.Same(t, fx.Notices, []string{"a", "b"})
	fx.Update(DismissNotices{})
	expect.Same(t, fx.Notices, nil)
}

func TestTheWarningSaysWhenUnstoredWorkWillBeLost(t *testing.T) {
	var fx Effects
	key := store.Key{Name: "game:1"}
	after := func(key store.Key, refused bool) string {
		fx.Update(store.WriteStatus{Key: key, Refused: refused})
		return fx.Unkept("your game", store.Key{Name: key.Name})
	}
	expect.Says(t, after(key, true), "closing this tab will lose your game.")
	expect.Says(t, after(key.InTab(), true), "a reload will not keep your game.")
	expect.Same(t, after(key, false), "")
}

func TestADownloadIsNotClaimedUnlessItBegan(t *testing.T) {
	expect.Same(t, Saved("a.txt", nil), "Downloading a.txt.")
	expect.Says(t, Saved("a.txt", ErrUnconfirmed), "Trying to download a.txt. If nothing arrives")
	expect.Says(t, Saved("a.txt", errors.New("no")), "refused to save a.txt")
}
