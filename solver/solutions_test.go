package solver_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
)

func all(t testing.TB, n int) []solver.Solution {
	t.Helper()
	solutions, err := solver.Solutions(n)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(solutions)
}

func TestSolutionsMatchTheNaiveSearch(t *testing.T) {
	for n := 1; n <= 9; n++ {
		var got [][]int
		for _, solution := range all(t, n) {
			got = append(got, solution)
		}
		if diff := cmp.Diff(oracle.Solutions(n), got); diff != "" {
			t.Errorf("n = %d (-want +got):\n%s", n, diff)
		}
	}
}

func TestSolutionsMatchPublishedCounts(t *testing.T) {
	for _, row := range oracle.Table(t, "counts")[:12] {
		if got := len(all(t, row.Int("n"))); got != row.Int("solutions") {
			t.Errorf("got %d solutions, want %v", got, row)
		}
	}
}

func TestFirstSolutionComesWithoutTheRest(t *testing.T) {
	for _, row := range oracle.Table(t, "first-solutions") {
		if row.Int("queens_placed") > 20e6 {
			continue
		}
		solutions, _ := solver.Solutions(row.Int("n"))
		var first solver.Solution
		for first = range solutions {
			break
		}
		if !slices.Equal(first, row.Ints("first_solution")) {
			t.Errorf("got %v, want %v", first, row)
		}
	}
}

func TestSizeOutOfRangeIsAnError(t *testing.T) {
	for _, n := range []int{-1 << 31, -1, 0, 33, 64, 1 << 30} {
		_, solutionsErr := solver.Solutions(n)
		_, boardsErr := solver.Boards(n)
		_, attackedErr := solver.Attacked(n, nil)
		for _, err := range []error{solutionsErr, boardsErr, attackedErr} {
			if !errors.Is(err, solver.ErrSize) {
				t.Errorf("n = %d: got %v, want ErrSize", n, err)
			}
		}
	}
}
