package counting_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/counting"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/oracle"
)

func TestCountsAgreeWithTheTable(t *testing.T) {
	for _, row := range oracle.Table(t, "counts") {
		n, want := row.Int("n"), []int{row.Int("solutions"), row.Int("up_to_symmetry")}
		all, classes, published := counting.Published(n)
		if published != (n > counting.MaxN) {
			t.Errorf("n = %d: published is %t", n, published)
		}
		if n <= 16 {
			c := learner.Open("").Do(counting.Start(n)).Settle().Counting.Of[n]
			all, classes = c.Sum, c.Classes
		} else if !published {
			continue
		}
		expect.Same(t, []int{int(all), int(classes)}, want)
	}
	if _, _, known := counting.Published(28); known {
		t.Error("n = 28 has never been counted")
	}
}

// halfOf16 is a count of n = 16 whose first and third shards of four are done.
const halfOf16 = `{"version":1,"n":16,"done":"1010","sum":"7433088","classes":"0","finished":false,"running":true,"ms":120,"check":2010995375}`

func withHalfOf16() *learner.Profile { return learner.NewProfile("count:16", halfOf16) }

func finishCount(l *learner.Learner) *learner.Learner { return l.Finish(l.Counting.Task()) }

// oneSlowShard is a browser in which the second shard takes long enough to be reported, and no other ends.
type oneSlowShard struct{ *learner.Browser }

func (env oneSlowShard) CountShard(ctx context.Context, n, shard, shards int) (uint64, error) {
	if shard != 1 {
		<-ctx.Done()
		return 0, ctx.Err()
	}
	time.Sleep(2 * task.ProgressEvery) // The clock is synctest's, so this takes no time.
	return env.Browser.CountShard(ctx, n, shard, shards)
}

// countOneMore takes the running count from a half to three quarters.
func countOneMore(t *testing.T, l *learner.Learner) *learner.Learner {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		work := l.Counting.Task()
		work.Do(ctx, oneSlowShard{&l.Browser}, func(action task.Action) {
			if ctx.Err() == nil {
				l.Do(task.Answer{Run: work.Run, Action: action})
			}
			cancel()
		})
	})
	return l
}

func TestAStoredCountGoesOnToTheRightTotal(t *testing.T) {
	l := withHalfOf16().Visit("n=16&view=solutions")
	expect.Same(t, l.Counting.Of[16].Fraction(), 0.5)
	finishCount(l)
	expect.Same(t, []any{l.Counting.Of[16].Sum, l.Counting.N}, []any{uint64(14_772_512), 0})

	again := l.Reload()
	expect.Says(t, again.Counting.Of[16].Pace(), "Counted here in")
	expect.Same(t, again.Counting.Of[16].Classes, 1_846_955)
}

func TestAStoredCountWaitsWhereItIsNotSeen(t *testing.T) {
	l := withHalfOf16().Visit("n=8")
	expect.Same(t, []any{len(l.Tasks()), l.Counting.Of[16].Begun()}, []any{0, true})
}

func TestADamagedCheckpointIsPassedOver(t *testing.T) {
	for _, damage := range [][2]string{{`"1010"`, `"1110"`}, {`"sum":"`, `"sum":"1`}, {`"n":16`, `"n":99`}, {`"version":1`, `"version":2`}, {"}", ""}} {
		l := learner.NewProfile("count:16", strings.Replace(halfOf16, damage[0], damage[1], 1)).Visit("")
		expect.Same(t, l.Counting == counting.State{}, true)
	}
}

func TestPausingKeepsACountAndCancellingCanBeUndone(t *testing.T) {
	l := withHalfOf16().Visit("").Do(counting.Start(16))
	late := l.FirstAnswer(l.Counting.Task())
	l.Do(counting.Pause{}, counting.Start(16), late, counting.Start(9))
	expect.Same(t, []any{l.Counting.N, l.Counting.Of[16].Fraction()}, []any{9, 0.5})

	expect.Same(t, l.Do(counting.Cancel(16)).Reload().Counting.Of[16].Begun(), false)
	expect.Same(t, l.Do(counting.UndoCancel(16)).Reload().Counting.Of[16].Fraction(), 0.5)
}

func TestACountThatFailsSaysSoAndCanResume(t *testing.T) {
	l := withHalfOf16().Visit("").Do(counting.Start(16))
	l.Browser.Fault = errors.New("no network")
	expect.Says(t, l.Settle().Counting.Of[16].Failure, "no network")
	l.Browser.Fault = nil
	c := l.Do(counting.Start(16)).Settle().Counting.Of[16]
	expect.Same(t, []any{c.Sum, c.Failure}, []any{uint64(14_772_512), ""})
}

func TestATabThatIsBehindNeverTakesACountBack(t *testing.T) {
	for name, behind := range map[string][]task.Action{
		"pause": {counting.Start(16), counting.Pause{}}, "cancel": {counting.Cancel(16)},
	} {
		t.Run(name, func(t *testing.T) {
			browser := withHalfOf16()
			a, b := browser.Visit(""), browser.Visit("")
			countOneMore(t, a.Do(counting.Start(16))).Do(counting.Pause{})
			b.Do(behind...)
			expect.Same(t, a.Reload().Counting.Of[16].Fraction(), 0.75)
			expect.Same(t, b.HearNews().Counting.Of[16].Fraction(), 0.75)
		})
	}
}

func TestATabFollowsACountInAnother(t *testing.T) {
	browser := withHalfOf16()
	a, b, c := browser.Visit(""), browser.Visit(""), browser.Visit("").Do(counting.Start(16))
	countOneMore(t, a.Do(counting.Start(16)))
	expect.Says(t, b.HearNews().Counting.Of[16].Standing(), "Another tab has counted 75%")
	expect.Same(t, c.HearNews().Do(counting.Pause{}).Counting.Of[16].Fraction(), 0.75)

	c.Do(counting.Start(16))
	finishCount(a)
	expect.Same(t, []any{c.HearNews().Counting.N, c.Counting.Of[16].Finished}, []any{0, true})
}

func TestWhatATabOfTheReleaseOverwritesIsPutBack(t *testing.T) {
	browser := withHalfOf16()
	l := finishCount(browser.Visit("").Do(counting.Start(16)))
	for _, blindWrite := range []string{halfOf16, ""} {
		browser.Device["count:16"] = blindWrite
		expect.Same(t, l.HearNews().Reload().Counting.Of[16].Finished, true)
	}
}

func TestCountingAgainKeepsTheTotal(t *testing.T) {
	l := learner.NewProfile().Visit("").Do(counting.Start(8)).Settle().Do(counting.Start(8))
	expect.Same(t, []any{l.Counting.N, l.Counting.Totals[8].Sum, l.Reload().Counting.Of[8].Sum}, []any{8, uint64(92), uint64(92)})
	l.Do(counting.Cancel(8))
	expect.Same(t, []uint64{l.Counting.Of[8].Sum, l.Reload().Counting.Of[8].Sum}, []uint64{92, 92})
}
