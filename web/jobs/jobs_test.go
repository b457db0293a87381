package jobs

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/web/pool"
)

// A slowJudge is a worker that says nothing for a minute, and then gives a verdict on the first job.
type slowJudge struct {
	receive func(string)
	stopped bool
}

func (j *slowJudge) Stop() { j.stopped = true }

func (j *slowJudge) Post(string, any) {
	time.AfterFunc(time.Minute, func() { j.receive(pool.Encode(pool.Message{ID: 1}, judge.Verdict{Outcome: judge.Right})) })
}

func poolOf(j *slowJudge) Pool {
	return Pool{pool.New(1, func(_ bool, receive func(string)) (pool.Port, error) {
		j.receive = receive
		return j, nil
	})}
}

func TestALongJudgementIsNoDeath(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j := &slowJudge{}
		if v, err := poolOf(j).Judge(t.Context(), "", judge.Options{}); v.Outcome != judge.Right || err != nil || j.stopped {
			t.Errorf("got %q and %v; the worker was stopped: %t", v.Outcome, err, j.stopped)
		}
	})
}

func TestCancellingAJudgementEndsItsWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j := &slowJudge{}
		second, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, err := poolOf(j).Judge(second, "", judge.Options{}); !errors.Is(err, context.DeadlineExceeded) || !j.stopped {
			t.Errorf("got %v; the worker was stopped: %t", err, j.stopped)
		}
	})
}

// A reporter is a worker that reports rows 1 and 2, also under another job's number, and then ends.
type reporter struct{ receive func(string) }

func (reporter) Stop() {}

func (r reporter) Post(string, any) {
	progress := func(id, row int) string {
		return pool.Encode(pool.Message{ID: id, IsProgress: true}, compute.Progress{FirstRow: row})
	}
	for _, answer := range []string{
		progress(1, 1), progress(7, 7), progress(1, 2), pool.Encode(pool.Message{ID: 1}, compute.Ending{Solved: true}), progress(1, 3),
	} {
		r.receive(answer)
	}
}

func TestAJobHearsOnlyItsOwnProgress(t *testing.T) {
	p := Pool{pool.New(1, func(_ bool, receive func(string)) (pool.Port, error) { return reporter{receive}, nil })}
	var rows []int
	ending, err := p.RepairLarge(t.Context(), 8, 1, func(p compute.Progress) { rows = append(rows, p.FirstRow) })
	if !slices.Equal(rows, []int{1, 2}) || !ending.Solved || err != nil {
		t.Errorf("heard of rows %v, and then %+v, %v", rows, ending, err)
	}
}
