package search

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/internal/oracle"
)

func TestTheCacheHoldsOnlyWhatIsWanted(t *testing.T) {
	var cache SolutionCache
	all, start := oracle.Solutions(9), new(Index).Search(9).Start()
	for _, wanted := range [][]int64{{1, 2, 3}, {351, 352}, {3, 4}} {
		cache.Fill(wanted, start, new(task.Effects))
		for _, solution := range cache.GetAll(wanted) {
			if !slices.Equal(solution.Columns, all[solution.Number-1]) {
				t.Errorf("solution %d is %v", solution.Number, solution.Columns)
			}
		}
		if len(cache.held) != len(wanted) {
			t.Errorf("for %v it holds %d solutions", wanted, len(cache.held))
		}
	}
}
