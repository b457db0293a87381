package notation_test

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/solver/notation"
)

const maxBytes = 32 << 20

// awkward holds pieces that, repeated, each strain one part of the reader.
var awkward = map[string]string{
	"opening": "[", "closing": "]", "empty lists": "[]", "boxes": "[ ]", "quotes": `" `, "commas": ",", "bars": "| ",
	"line ends": "\n", "spaces": " ", "one word": "z", "words": "zz\n", "one row": ".", "one number": "7", "dots": "... ",
	"marks": "Q ", "lone marks": "Q\n", "numbers": "1 3 0 2 ", "lone numbers": "1\n", "digit strings": "1302\n",
	"rows": ".Q..\n", "pairs": "(1,2)", "squares": "a1 ", "chain": "1-", "FEN": "9Q/", "symbols": "♛□", "escapes": "\x1b[",
	"more": "1 more ", "wrapped": "'Q\n", "wrappers": "Some(",
	"prompts": "n.Q..\n...Q\n", "glued digits": "n1 2", "steps": "put 1 2\nput 2 0\n", "headings": "0 1 2 3\n",
}

func repeated(piece string, size int) []byte { return []byte(strings.Repeat(piece, size/len(piece))) }

// A watcher is a context that notes how it is polled, and ends after some polls.
type watcher struct {
	context.Context
	polls, endAfter int
	last            time.Time
	longest         time.Duration
}

func (w *watcher) Err() error {
	now := time.Now()
	if w.polls++; w.polls > 1 {
		w.longest = max(w.longest, now.Sub(w.last))
	}
	if w.last = now; w.polls == w.endAfter {
		return context.Canceled
	}
	return nil
}

type cost struct {
	time, longestWait time.Duration
	bytes             uint64
	polls             int
}

func costOf(data []byte) cost {
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	w, start := &watcher{Context: context.Background()}, time.Now()
	_, _ = notation.Read(w, data, notation.Options{})
	elapsed := time.Since(start)
	runtime.ReadMemStats(&after)
	return cost{elapsed, w.longest, after.TotalAlloc - before.TotalAlloc, w.polls}
}

func TestReadStopsBetweenStagesWhenCancelled(t *testing.T) {
	data := []byte("n = 4\n[1, 3, 0, 2]\nn = 5\n[0, 2, 4, 1, 3]\n")
	whole := &watcher{Context: t.Context()}
	if readings, err := notation.ReadEach(whole, data, notation.Options{}); len(readings) != 2 || whole.polls < 10 {
		t.Fatalf("%d readings and %v, after %d polls", len(readings), err, whole.polls)
	}
	for after := 1; after <= whole.polls; after++ {
		w := &watcher{Context: t.Context(), endAfter: after}
		if readings, err := notation.ReadEach(w, data, notation.Options{}); readings != nil || !errors.Is(err, context.Canceled) || w.polls != after {
			t.Errorf("cancelled at poll %d: got %v after %d polls", after, err, w.polls)
		}
	}
}

// BenchmarkAwkward reads 4 MB and then 32 MB. Linear growth makes both ratios 1.
func BenchmarkAwkward(b *testing.B) {
	const factor = 8
	for name, piece := range awkward {
		b.Run(name, func(b *testing.B) {
			smaller, larger := repeated(piece, maxBytes/factor), repeated(piece, maxBytes)
			for b.Loop() {
				small, large := costOf(smaller), costOf(larger)
				b.ReportMetric(float64(large.time)/float64(small.time)/factor, "time-ratio")
				b.ReportMetric(float64(large.bytes)/float64(small.bytes)/factor, "memory-ratio")
				b.ReportMetric(float64(large.bytes)/maxBytes, "B/byte")
				b.ReportMetric(large.time.Seconds(), "s/32MB")
				b.ReportMetric(large.longestWait.Seconds()*1000, "longest-wait-ms")
			}
		})
	}
}

// BenchmarkTwelve reads all 14,200 boards of n = 12 in each dress that fits the limit.
func BenchmarkTwelve(b *testing.B) {
	boards := output(12, "")
	for _, d := range dresses {
		if d.maxN < 12 {
			continue
		}
		b.Run(string(d.shape)+"/"+d.name, func(b *testing.B) {
			data := []byte(d.print(boards))
			if len(data) > maxBytes {
				b.Skip("too long")
			}
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				if r, err := notation.Read(context.Background(), data, notation.Options{}); err != nil || r.Len != len(boards) {
					b.Fatal("misread", err)
				}
			}
		})
	}
}
