package count_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/solver/count"
)

// BenchmarkCount times one thread against others in the same run, since only
// ratios carry over between machines.
//
// "x-faster-than-backtracking" is against three masks and the mirror. It is left
// out at n = 18, where that takes minutes.
//
// "of-peer's-time" is against EvgenyKluev/N-Queens-Count-Sol, if PEER gives the
// path of its builds, with %d for the size.
func BenchmarkCount(b *testing.B) {
	for _, n := range []int{16, 17, 18} {
		b.Run(fmt.Sprint("n=", n), func(b *testing.B) {
			want := published(b, n)
			for b.Loop() {
				if got, err := count.Count(b.Context(), n, count.Options{Workers: 1}); got != want || err != nil {
					b.Fatalf("got %d, %v; want %d", got, err, want)
				}
			}
			ours := b.Elapsed().Seconds() / float64(b.N)
			if pattern := os.Getenv("PEER"); pattern != "" {
				b.ReportMetric(ours/peerSeconds(b, fmt.Sprintf(pattern, n), want), "of-peer's-time")
			}
			if n < 18 {
				start := time.Now()
				if got := backtrack(n); got != want {
					b.Fatalf("backtracking got %d, want %d", got, want)
				}
				b.ReportMetric(time.Since(start).Seconds()/ours, "x-faster-than-backtracking")
			}
		})
	}
}

// peerSeconds runs the peer on one thread, and returns the time that it reports.
func peerSeconds(b *testing.B, path string, want uint64) (seconds float64) {
	out, err := exec.CommandContext(b.Context(), path, "1").Output()
	if err != nil {
		b.Fatalf("PEER: %v", err)
	}
	var got uint64
	_, err = fmt.Sscanf(strings.TrimSpace(string(out)), "Result: %d\nElapsed time: %g", &got, &seconds)
	if err != nil || got != want {
		b.Fatalf("%s printed %q, want the result %d and a time", path, out, want)
	}
	return seconds
}

func backtrack(n int) (total uint64) {
	all := uint32(1)<<n - 1
	for col := range (n + 1) / 2 {
		queen := uint32(1) << col
		below := backtrackFrom(all, queen, queen<<1, queen>>1)
		if total += below; 2*col+1 != n {
			total += below
		}
	}
	return total
}

func backtrackFrom(all, cols, left, right uint32) (total uint64) {
	if cols == all {
		return 1
	}
	for free := all &^ (cols | left | right); free != 0; free &= free - 1 {
		queen := free & -free
		total += backtrackFrom(all, cols|queen, (left|queen)<<1, (right|queen)>>1)
	}
	return total
}
