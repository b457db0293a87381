package trace_test

import (
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver/trace"
)

func naiveCost(n int) trace.Comparisons {
	var cost trace.Comparisons
	for step := range oracle.Steps(n) {
		if step.Kind == "place" {
			cost.Bits++
		}
		if step.Kind != "place" && step.Kind != "blocked" {
			continue
		}
		if step.Col == 0 {
			cost.Bits++
		}
		r, c := step.Row, step.Col
		var inSet [3]bool
		scanning := true
		for i, q := range step.Queens[:r] {
			for clause, hit := range []bool{q == c, i-q == r-c, i+q == r+c} {
				if scanning {
					cost.Scan++
				}
				scanning = scanning && !hit
				inSet[clause] = inSet[clause] || hit
			}
		}
		for _, hit := range inSet {
			cost.Sets++
			if hit {
				break
			}
		}
	}
	return cost
}

func TestCostMatchesCountingOneByOne(t *testing.T) {
	for n := 1; n <= 8; n++ {
		if got, err := trace.Cost(t.Context(), n); err != nil || got != naiveCost(n) {
			t.Errorf("n = %d: got %+v, %v; want %+v", n, got, err, naiveCost(n))
		}
	}
	if _, err := trace.Cost(t.Context(), trace.MaxCosted+1); err == nil {
		t.Error("no error past the limit")
	}
}
