package lesson

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/counting"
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
			c := open("").do(counting.Start(n)).settle().Counting.Of[n]
			all, classes = c.Sum, c.Classes
		} else if !published {
			continue
		}
		same(t, []int{int(all), int(classes)}, want)
	}
	if _, _, known := counting.Published(28); known {
		t.Error("n = 28 has never been counted")
	}
}

// halfOf16 is a count of n = 16 whose first and third shards of four are done.
const halfOf16 = `{"version":1,"n":16,"done":"1010","sum":"7433088","classes":"0","finished":false,"running":true,"ms":120,"check":2010995375}`

func withHalfOf16() *profile { return newProfile("count:16", halfOf16) }

func (l *learner) finishCount() *learner {
	l.runUntil(l.Counting.Task(), func() bool { return false })
	return l
}

// oneSlowShard is a browser in which the second shard takes long enough to be reported, and no other ends.
type oneSlowShard struct{ *learner }

func (env oneSlowShard) CountShard(ctx context.Context, n, shard, shards int) (uint64, error) {
	if shard != 1 {
		<-ctx.Done()
		return 0, ctx.Err()
	}
	time.Sleep(task.ProgressEvery)
	return env.learner.CountShard(ctx, n, shard, shards)
}

// countOneMore takes the running count from a half to three quarters.
func (l *learner) countOneMore() *learner {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	work := l.Counting.Task()
	work.Do(ctx, oneSlowShard{l}, func(action task.Action) {
		if ctx.Err() == nil {
			l.do(task.Answer{Run: work.Run, Action: action})
		}
		cancel()
	})
	return l
}

func TestAStoredCountGoesOnToTheRightTotal(t *testing.T) {
	l := withHalfOf16().visit("n=16&view=solutions")
	same(t, l.Counting.Of[16].Fraction(), 0.5)
	l.finishCount()
	same(t, []any{l.Counting.Of[16].Sum, l.Counting.N}, []any{uint64(14_772_512), 0})

	again := l.reload()
	says(t, again.Counting.Of[16].Pace(), "Counted here in")
	same(t, again.Counting.Of[16].Classes, 1_846_955)
}

func TestAStoredCountWaitsWhereItIsNotSeen(t *testing.T) {
	l := withHalfOf16().visit("n=8")
	same(t, []any{len(l.Tasks()), l.Counting.Of[16].Begun()}, []any{0, true})
}

func TestADamagedCheckpointIsPassedOver(t *testing.T) {
	for _, damage := range [][2]string{{`"1010"`, `"1110"`}, {`"sum":"`, `"sum":"1`}, {`"n":16`, `"n":99`}, {`"version":1`, `"version":2`}, {"}", ""}} {
		l := newProfile("count:16", strings.Replace(halfOf16, damage[0], damage[1], 1)).visit("")
		same(t, l.Counting == counting.State{}, true)
	}
}

func TestPausingKeepsACountAndCancellingCanBeUndone(t *testing.T) {
	l := withHalfOf16().visit("").do(counting.Start(16))
	late := l.firstAnswer(l.Counting.Task())
	l.do(counting.Pause{}, counting.Start(16), late, counting.Start(9))
	same(t, []any{l.Counting.N, l.Counting.Of[16].Fraction()}, []any{9, 0.5})

	same(t, l.do(counting.Cancel(16)).reload().Counting.Of[16].Begun(), false)
	same(t, l.do(counting.UndoCancel(16)).reload().Counting.Of[16].Fraction(), 0.5)
}

func TestACountThatFailsSaysSoAndCanResume(t *testing.T) {
	l := withHalfOf16().visit("").do(counting.Start(16))
	l.fault = errors.New("no network")
	says(t, l.settle().Counting.Of[16].Failure, "no network")
	l.fault = nil
	c := l.do(counting.Start(16)).settle().Counting.Of[16]
	same(t, []any{c.Sum, c.Failure}, []any{uint64(14_772_512), ""})
}

func TestATabThatIsBehindNeverTakesACountBack(t *testing.T) {
	for name, behind := range map[string][]task.Action{
		"pause": {counting.Start(16), counting.Pause{}}, "cancel": {counting.Cancel(16)},
	} {
		t.Run(name, func(t *testing.T) {
			browser := withHalfOf16()
			a, b := browser.visit(""), browser.visit("")
			a.do(counting.Start(16)).countOneMore().do(counting.Pause{})
			b.do(behind...)
			same(t, a.reload().Counting.Of[16].Fraction(), 0.75)
			same(t, b.hearNews().Counting.Of[16].Fraction(), 0.75)
		})
	}
}

func TestATabFollowsACountInAnother(t *testing.T) {
	browser := withHalfOf16()
	a, b, c := browser.visit(""), browser.visit(""), browser.visit("").do(counting.Start(16))
	a.do(counting.Start(16)).countOneMore()
	says(t, b.hearNews().Counting.Of[16].Standing(), "Another tab has counted 75%")
	same(t, c.hearNews().do(counting.Pause{}).Counting.Of[16].Fraction(), 0.75)

	c.do(counting.Start(16))
	a.finishCount()
	same(t, []any{c.hearNews().Counting.N, c.Counting.Of[16].Finished}, []any{0, true})
}

func TestWhatATabOfTheReleaseOverwritesIsPutBack(t *testing.T) {
	browser := withHalfOf16()
	l := browser.visit("").do(counting.Start(16)).finishCount()
	for _, blindWrite := range []string{halfOf16, ""} {
		browser.device["count:16"] = blindWrite
		same(t, l.hearNews().reload().Counting.Of[16].Finished, true)
	}
}

func TestCountingAgainKeepsTheTotal(t *testing.T) {
	l := newProfile().visit("").do(counting.Start(8)).settle().do(counting.Start(8))
	same(t, []any{l.Counting.N, l.Counting.Totals[8].Sum, l.reload().Counting.Of[8].Sum}, []any{8, uint64(92), uint64(92)})
	l.do(counting.Cancel(8))
	same(t, []uint64{l.Counting.Of[8].Sum, l.reload().Counting.Of[8].Sum}, []uint64{92, 92})
}
