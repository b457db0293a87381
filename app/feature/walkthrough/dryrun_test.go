package walkthrough

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/solver/trace"
)

func TestTheDryRunOmitsNothing(t *testing.T) {
	var starts []trace.Cursor
	for _, n := range []int{1, 2, 4, 6} {
		start, _ := trace.New(n)
		starts = append(starts, start)
	}
	n := 5
	if testing.Short() {
		n = 4
	}
	for _, mistake := range trace.Mistakes() {
		start, _ := trace.NewFaulty(n, mistake)
		starts = append(starts, start)
	}
	for _, start := range starts {
		last, _ := start.Last()
		whole, covered := dryRun(start, 0, last.Number).Rows, int64(0)
		for _, row := range whole {
			if row.First != min(covered+1, last.Number) {
				t.Fatalf("n = %d %s: %v follows step %d", start.N(), start.Mistake(), row, covered)
			}
			covered = row.Last
		}
		if covered != last.Number {
			t.Errorf("n = %d %s: the rows end at step %d of %d", start.N(), start.Mistake(), covered, last.Number)
		}
		s := New()
		for s.Cursor = start; s.Cursor.Forward(); {
			rows, step := s.DryRun().Rows, s.Cursor.Step().Number
			at := slices.Index(whole, rows[0])
			if at < 0 || !slices.Equal(rows, whole[at:at+len(rows)]) || rows[0].First > step || rows[len(rows)-1].Last < step {
				t.Fatalf("n = %d %s: step %d shows the rows %v", start.N(), start.Mistake(), step, rows)
			}
		}
	}
}
