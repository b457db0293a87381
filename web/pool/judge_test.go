package pool

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nqueens/nqueens/app/judge"
)

// A slowJudge is a worker that says nothing for a minute, and then gives a verdict on the first job.
type slowJudge struct {
	receive func(string)
	stopped bool
}

func (j *slowJudge) Stop() { j.stopped = true }

func (j *slowJudge) Post(string, any) {
	time.AfterFunc(time.Minute, func() { j.receive(`{"ID":1,"Verdict":{"outcome":"right"}}`) })
}

func poolOf(j *slowJudge) *Pool {
	return New(1, func(_ bool, receive func(string)) (Port, error) {
		j.receive = receive
		return j, nil
	})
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
