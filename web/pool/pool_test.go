package pool

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nqueens/nqueens/app/feature/strategies/compute"
)

// A fakeLauncher makes workers that take a second to count a shard as its own number.
// behaviours says what the first ones do instead: be "offline", "refuse" to start, "die", or "hang".
type fakeLauncher struct {
	sync.Mutex
	behaviours          []string
	log                 []string
	busy, busiest, live int
}

type fakeWorker struct {
	launcher  *fakeLauncher
	behaviour string
	receive   func(string)
}

func (c *fakeLauncher) launch(onPage bool, receive func(string)) (Port, error) {
	c.Lock()
	defer c.Unlock()
	w := &fakeWorker{launcher: c, behaviour: "work", receive: receive}
	if len(c.behaviours) > 0 {
		w.behaviour, c.behaviours = c.behaviours[0], c.behaviours[1:]
	}
	c.log = append(c.log, w.behaviour)
	if onPage {
		c.log[len(c.log)-1] += " on page"
	}
	if w.behaviour == "refuse" {
		return nil, errors.New("refused")
	}
	if w.behaviour == "offline" {
		return nil, ErrDownload
	}
	c.live++
	return w, nil
}

func (c *fakeLauncher) add(counter *int, by int) {
	c.Lock()
	defer c.Unlock()
	*counter += by
	c.busiest = max(c.busiest, c.busy)
}

func (w *fakeWorker) Stop() { w.launcher.add(&w.launcher.live, -1) }

func (w *fakeWorker) Post(message string, _ any) {
	var job Job
	if json.Unmarshal([]byte(message), &job) != nil || job.Kind != Shard || w.behaviour == "hang" {
		return
	}
	w.launcher.add(&w.launcher.busy, 1)
	time.AfterFunc(time.Second, func() {
		w.launcher.add(&w.launcher.busy, -1)
		answer := fmt.Sprintf(`{"ID":%d,"Count":%d,"Died":%t}`, job.ID, uint64(job.Part), w.behaviour == "die")
		w.receive(answer)
		w.receive(answer) // A repeated answer must do no harm.
	})
}

func TestAJobSurvivesOneDeath(t *testing.T) {
	const past53Bits = 1<<53 + 1
	for behaviours, want := range map[string]string{
		"":              "[work] 9007199254740993 <nil>",
		"die":           "[die work] 9007199254740993 <nil>",
		"hang":          "[hang work] 9007199254740993 <nil>",
		"die hang":      "[die hang] 0 a worker stopped answering",
		"refuse":        "[refuse work on page] 9007199254740993 <nil>",
		"offline":       "[offline] 0 the solver could not be loaded",
		"refuse refuse": "[refuse refuse on page] 0 refused",
	} {
		synctest.Test(t, func(t *testing.T) {
			c := &fakeLauncher{behaviours: strings.Fields(behaviours)}
			count, err := New(2, c.launch).CountShard(t.Context(), 8, past53Bits, 1)
			if got := fmt.Sprint(c.log, count, err); got != want {
				t.Errorf("%q: got %s, want %s", behaviours, got, want)
			}
		})
	}
}

func TestWorkersAreLimitedReusedAndStoppedWhenIdle(t *testing.T) {
	for behaviours, want := range map[string]int{"": 3, "refuse work refuse refuse": 1} {
		synctest.Test(t, func(t *testing.T) {
			c := &fakeLauncher{behaviours: strings.Fields(behaviours)}
			pool := New(3, c.launch)
			var jobs sync.WaitGroup
			for shard := range 20 {
				jobs.Go(func() {
					if count, err := pool.CountShard(t.Context(), 8, shard, 20); count != uint64(shard) || err != nil {
						t.Errorf("shard %d gave %d, %v", shard, count, err)
					}
				})
				synctest.Wait()
			}
			jobs.Wait()
			if c.busiest != want || c.live != want || pool.Workers() != want {
				t.Errorf("%q: %d were busy at once, of %v", behaviours, c.busiest, c.log)
			}
			time.Sleep(idleTimeout + time.Second)
			synctest.Wait()
			if c.live != 0 {
				t.Errorf("%d idle workers are left", c.live)
			}
		})
	}
}

func TestACancelledJobsAnswerIsNotTheNextOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := New(1, new(fakeLauncher).launch)
		halfSecond, cancel := context.WithTimeout(t.Context(), time.Second/2)
		defer cancel()
		_, err := pool.CountShard(halfSecond, 8, 5, 9)
		if count, _ := pool.CountShard(t.Context(), 8, 7, 9); count != 7 || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %d after %v", count, err)
		}
	})
}

func TestOneRefusedThreadDoesNotEndThreads(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := &fakeLauncher{behaviours: []string{"die", "refuse"}}
		pool := New(2, c.launch)
		for range 2 {
			if _, err := pool.CountShard(t.Context(), 8, 0, 1); err != nil {
				t.Fatal(err)
			}
		}
		if got := fmt.Sprint(c.log, pool.Workers()); got != "[die refuse work on page work] 2" {
			t.Error(got)
		}
	})
}

// A reporter is a worker that reports rows 1 and 2, also under another job's number, and then ends.
type reporter struct{ receive func(string) }

func (reporter) Stop() {}

func (r reporter) Post(string, any) {
	for _, answer := range []string{
		`{"ID":1,"Progress":{"FirstRow":1}}`, `{"ID":7,"Progress":{"FirstRow":7}}`, `{"ID":1,"Progress":{"FirstRow":2}}`,
		`{"ID":1,"Outcome":{"Solved":true}}`, `{"ID":1,"Progress":{"FirstRow":3}}`,
	} {
		r.receive(answer)
	}
}

func TestAJobHearsOnlyItsOwnProgress(t *testing.T) {
	pool := New(1, func(_ bool, receive func(string)) (Port, error) { return reporter{receive}, nil })
	var rows []int
	outcome, err := pool.RepairLarge(t.Context(), 8, 1, func(p compute.Progress) { rows = append(rows, p.FirstRow) })
	if !slices.Equal(rows, []int{1, 2}) || !outcome.Solved || err != nil {
		t.Errorf("heard of rows %v, and then %+v, %v", rows, outcome, err)
	}
}
