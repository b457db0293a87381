package output_test

import (
	"bytes"
	"context"
	"errors"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/output"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

var formats = []notation.Format{notation.JSON, notation.Grid, notation.Columns}

// written returns the solutions of size n, but for the first few.
func written(n int, format notation.Format, skip int) []byte {
	var text bytes.Buffer
	solutions, _ := solver.Solutions(n)
	_ = notation.Write(&text, format, slices.Values(slices.Collect(solutions)[skip:]))
	return text.Bytes()
}

// A watcher is a context that notes how it is polled, and ends at some poll.
type watcher struct {
	context.Context
	polls, endAt int
	last         time.Time
	longest      time.Duration
}

func (w *watcher) Err() error {
	now := time.Now()
	if w.polls++; w.polls > 1 {
		w.longest = max(w.longest, now.Sub(w.last))
	}
	if w.last = now; w.endAt > 0 && w.polls >= w.endAt {
		return context.Canceled
	}
	return nil
}

func TestJudgeStopsWhenCancelled(t *testing.T) {
	t.Parallel()
	data := written(9, notation.Grid, 100)
	whole := &watcher{Context: t.Context()}
	if v, err := output.Judge(whole, data, judge.Options{}); err != nil || v.Missing != 100 || whole.polls < 10 {
		t.Fatalf("%s %v, after %d polls", v.Headline, err, whole.polls)
	}
	stride := 1
	if testing.Short() {
		stride = 5
	}
	for at := 1; at <= whole.polls; at += stride {
		w := &watcher{Context: t.Context(), endAt: at}
		if _, err := output.Judge(w, data, judge.Options{}); !errors.Is(err, context.Canceled) || w.polls > at+2 {
			t.Errorf("cancelled at poll %d: got %v after %d polls", at, err, w.polls)
		}
	}
}

func TestTooLongATextIsNotRead(t *testing.T) {
	t.Parallel()
	w := &watcher{Context: t.Context()}
	if v, _ := output.Judge(w, make([]byte, judge.MaxBytes+1), judge.Options{}); v.Headline != judge.TooLong().Headline || w.polls > 1 {
		t.Errorf("%s after %d polls", v.Headline, w.polls)
	}
}

func TestATextAtTheLimitIsRead(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads 32 MB")
	}
	t.Parallel()
	full := append(bytes.Repeat([]byte(" "), judge.MaxBytes-2), "[]"...)
	if v, _ := output.Judge(t.Context(), full, judge.Options{N: 3}); v.Outcome != judge.Right {
		t.Errorf("at the limit: %s", v.Headline)
	}
}

// BenchmarkTwelve judges all 14,200 boards of n = 12, and then the last half of them.
func BenchmarkTwelve(b *testing.B) {
	for _, format := range formats {
		for i, name := range []string{"whole", "half"} {
			b.Run(string(format)+"/"+name, func(b *testing.B) {
				data, missing, longest := written(12, format, 7100*i), 7100*i, time.Duration(0)
				for b.Loop() {
					w := &watcher{Context: b.Context()}
					if v, err := output.Judge(w, data, judge.Options{}); err != nil || v.Boards != 14200-missing || v.Missing != missing {
						b.Fatal(v.Headline, err)
					}
					longest = max(longest, w.longest)
				}
				b.ReportMetric(longest.Seconds()*1000, "longest-wait-ms")
			})
		}
	}
}

// BenchmarkGrowth judges 1 MB and then 8 MB, since far more of such short rows would be refused. Linear growth makes both ratios 1.
// Package notation has the same for text that is awkward to read.
func BenchmarkGrowth(b *testing.B) {
	const factor, large = 8, 8 << 20
	pieces := map[string][]byte{
		"clashing": []byte("[11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]\n"),
		"crowded":  append(bytes.Repeat([]byte("QQQQQQQQ\n"), 8), '\n'),
		"empty":    []byte("[-1, -1, -1, -1, -1]\n"),
	}
	for _, format := range formats {
		pieces[string(format)] = append(written(10, format, 0), '\n')
	}
	for name, piece := range pieces {
		b.Run(name, func(b *testing.B) {
			cost := func(size int) (seconds, allocated float64) {
				data := bytes.Repeat(piece, size/len(piece))
				var before, after runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&before)
				start := time.Now()
				if v, err := output.Judge(b.Context(), data, judge.Options{}); err != nil || v.Outcome != judge.Wrong {
					b.Fatal(v.Headline, err)
				}
				seconds = time.Since(start).Seconds()
				runtime.ReadMemStats(&after)
				return seconds, float64(after.TotalAlloc - before.TotalAlloc)
			}
			for b.Loop() {
				smallTime, smallBytes := cost(large / factor)
				largeTime, largeBytes := cost(large)
				b.ReportMetric(largeTime/smallTime/factor, "time-ratio")
				b.ReportMetric(largeBytes/smallBytes/factor, "memory-ratio")
				b.ReportMetric(largeBytes/large, "B/byte")
				b.ReportMetric(largeTime, "s/8MB")
			}
		})
	}
}
