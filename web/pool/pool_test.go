package pool

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

const echo Job[uint64, uint64] = "echo"

// A fakeLauncher makes workers that take a second to answer with the number that they were sent.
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
	m, err := Decode(message)
	if err != nil || m.Kind != string(echo) || w.behaviour == "hang" {
		return
	}
	w.launcher.add(&w.launcher.busy, 1)
	time.AfterFunc(time.Second, func() {
		w.launcher.add(&w.launcher.busy, -1)
		answer := Encode(Message{ID: m.ID, Died: w.behaviour == "die"}, json.RawMessage(m.Body))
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
			answer, err := echo.Do(t.Context(), New(2, c.launch), past53Bits, Extras{})
			if got := fmt.Sprint(c.log, answer, err); got != want {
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
			for number := range uint64(20) {
				jobs.Go(func() {
					if answer, err := echo.Do(t.Context(), pool, number, Extras{}); answer != number || err != nil {
						t.Errorf("number %d gave %d, %v", number, answer, err)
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
		_, err := echo.Do(halfSecond, pool, 5, Extras{})
		if answer, _ := echo.Do(t.Context(), pool, 7, Extras{}); answer != 7 || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %d after %v", answer, err)
		}
	})
}

func TestOneRefusedThreadDoesNotEndThreads(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := &fakeLauncher{behaviours: []string{"die", "refuse"}}
		pool := New(2, c.launch)
		for range 2 {
			if _, err := echo.Do(t.Context(), pool, 0, Extras{}); err != nil {
				t.Fatal(err)
			}
		}
		if got := fmt.Sprint(c.log, pool.Workers()); got != "[die refuse work on page work] 2" {
			t.Error(got)
		}
	})
}
