package count_test

import (
	"context"
	_ "embed"
	"errors"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/count"
)

//go:embed testdata/shards.tsv
var pinnedShards string

func cell(tb testing.TB, row oracle.Row, heading string) uint64 {
	tb.Helper()
	number, err := strconv.ParseUint(row[heading], 10, 64)
	if err != nil {
		tb.Fatal(err)
	}
	return number
}

func published(tb testing.TB, n int) uint64 {
	tb.Helper()
	return cell(tb, oracle.Table(tb, "counts")[n-1], "solutions")
}

// largest returns the largest size to test: quick under -short, and otherwise full.
func largest(quick, full int) int {
	if testing.Short() {
		return quick
	}
	return full
}

func newCounter(tb testing.TB, n int) *count.Counter {
	tb.Helper()
	counter, err := count.New(n)
	if err != nil {
		tb.Fatal(err)
	}
	return counter
}

func shard(tb testing.TB, counter *count.Counter, i, k int) uint64 {
	tb.Helper()
	share, err := counter.Shard(tb.Context(), i, k)
	if err != nil {
		tb.Fatal(err)
	}
	return share
}

func TestCountMatchesNaiveSearch(t *testing.T) {
	for n := 1; n <= 10; n++ {
		want := uint64(len(oracle.Solutions(n)))
		if got, err := count.Count(t.Context(), n, count.Options{}); got != want || err != nil {
			t.Errorf("n = %d: got %d, %v; want %d", n, got, err, want)
		}
	}
}

func TestCountMatchesPublished(t *testing.T) {
	for n := 1; n <= largest(16, 18); n++ {
		want := published(t, n)
		if got, err := count.Count(t.Context(), n, count.Options{}); got != want || err != nil {
			t.Errorf("n = %d: got %d, %v; want %d", n, got, err, want)
		}
	}
}

func TestClassesMatchPublished(t *testing.T) {
	for _, row := range oracle.Table(t, "counts")[:largest(18, 21)] {
		n, want := row.Int("n"), cell(t, row, "up_to_symmetry")
		if got, err := count.Classes(t.Context(), n, cell(t, row, "solutions")); got != want || err != nil {
			t.Errorf("n = %d: got %d, %v; want %d", n, got, err, want)
		}
	}
	if got, err := count.Classes(t.Context(), 8, 91); err == nil {
		t.Errorf("91 solutions of size 8 gave %d classes", got)
	}
}

func TestShardsAddUp(t *testing.T) {
	for n := 1; n <= 13; n++ {
		counter := newCounter(t, n)
		for _, k := range []int{1, 2, 3, 7, 64, 5000} {
			var sum uint64
			for i := range k {
				sum += shard(t, counter, i, k)
			}
			if want := published(t, n); sum != want {
				t.Errorf("n = %d: %d shards add up to %d, want %d", n, k, sum, want)
			}
		}
	}
}

func TestShardsAreEven(t *testing.T) {
	for _, n := range []int{15, 16} {
		const k = 8
		counter, fair := newCounter(t, n), published(t, n)/k
		for i := range k {
			if got := shard(t, counter, i, k); got < fair*9/10 || got > fair*11/10 {
				t.Errorf("n = %d: shard %d/%d has %d solutions, want about %d", n, i, k, got, fair)
			}
		}
	}
}

// Callers store these counts and mix them with a later release's. If this test
// fails, mend the code: the table is never to be regenerated.
func TestShardsNeverChange(t *testing.T) {
	for _, row := range oracle.Rows(pinnedShards) {
		n, i, k := row.Int("n"), row.Int("i"), row.Int("k")
		if n > largest(21, count.MaxN) {
			continue
		}
		if got, want := shard(t, newCounter(t, n), i, k), cell(t, row, "solutions"); got != want {
			t.Errorf("n = %d: shard %d/%d has %d solutions, want %d", n, i, k, got, want)
		}
	}
}

func TestCountAgreesWithShard(t *testing.T) {
	for _, n := range []int{1, 12, 13} {
		counter := newCounter(t, n)
		for _, share := range [][2]int{{0, 1}, {2, 3}, {40, 100}, {200, math.MaxInt}, {math.MaxInt - 1, math.MaxInt}} {
			want := shard(t, counter, share[0], share[1])
			for _, workers := range []int{1, 2, math.MaxInt} {
				options := count.Options{Workers: workers, Shard: share[0], Shards: share[1]}
				if got, err := count.Count(t.Context(), n, options); got != want || err != nil {
					t.Errorf("n = %d, %+v: got %d, %v; want %d", n, options, got, err, want)
				}
			}
		}
	}
}

func TestProgressRunsFromNothingToAll(t *testing.T) {
	var got [][2]int
	record := func(done, total int) { got = append(got, [2]int{done, total}) }
	if _, err := count.Count(t.Context(), 13, count.Options{Progress: record}); err != nil {
		t.Fatal(err)
	}
	var want [][2]int
	for done := range got {
		want = append(want, [2]int{done, len(got) - 1})
	}
	if len(got) < 100 || !slices.Equal(got, want) {
		t.Errorf("got %v, want a hundred or more steps of one", got)
	}
}

// endsAfter is a context that ends after some calls of Err, and never closes Done.
type endsAfter struct {
	context.Context
	calls int
}

func (f *endsAfter) Err() error {
	if f.calls--; f.calls < 0 {
		return context.Canceled
	}
	return nil
}

func TestCounterSurvivesStoppingAnywhere(t *testing.T) {
	for n := 18; n <= largest(18, 19); n++ {
		const i, k = 3000, 6000
		want := shard(t, newCounter(t, n), i, k)
		calls := 0
		for ; ; calls++ {
			counter := newCounter(t, n)
			got, err := counter.Shard(&endsAfter{t.Context(), calls}, i, k)
			if err == nil && got == want {
				break
			}
			if got != 0 || !errors.Is(err, context.Canceled) {
				t.Fatalf("n = %d, stopped at call %d: got %d, %v", n, calls, got, err)
			}
			if got := shard(t, counter, i, k); got != want {
				t.Fatalf("n = %d, after stopping at call %d: got %d, want %d", n, calls, got, want)
			}
		}
		if calls < 10 {
			t.Errorf("n = %d: the context was asked only %d times", n, calls)
		}
	}
}

// Each of these would run for minutes or more if it did not stop.
func TestLongWorkStops(t *testing.T) {
	if got, err := count.Classes(&endsAfter{t.Context(), 3}, count.MaxN, 0); got != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("Classes: got %d, %v", got, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options := count.Options{Progress: func(int, int) { cancel() }}
	if got, err := count.Count(ctx, count.MaxN, options); got != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("Count: got %d, %v", got, err)
	}
}

func TestBadInput(t *testing.T) {
	if _, err := new(count.Counter).Shard(t.Context(), 0, 1); err == nil {
		t.Error("a Counter with no board counted")
	}
	for _, n := range []int{-1, 0, count.MaxN + 1} {
		_, newErr := count.New(n)
		_, countErr := count.Count(t.Context(), n, count.Options{})
		_, classesErr := count.Classes(t.Context(), n, 0)
		for _, err := range []error{newErr, countErr, classesErr} {
			if !errors.Is(err, solver.ErrSize) {
				t.Errorf("n = %d: got %v, want ErrSize", n, err)
			}
		}
	}
	for _, options := range []count.Options{{Workers: -1}, {Shard: 1}, {Shards: -1}, {Shard: -1, Shards: 2}, {Shard: 2, Shards: 2}} {
		if _, err := count.Count(t.Context(), 8, options); err == nil {
			t.Errorf("Count accepted %+v", options)
		}
	}
	for _, share := range [][2]int{{0, 0}, {-1, 2}, {2, 2}} {
		if _, err := newCounter(t, 8).Shard(t.Context(), share[0], share[1]); err == nil {
			t.Errorf("Shard accepted %v", share)
		}
	}
}
