package compute

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver/strategy"
)

// sent returns a value as it arrives from a worker.
func sent[T any](t *testing.T, value T) (arrived T) {
	t.Helper()
	text, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(text, &arrived)
	}
	if err != nil {
		t.Fatal(err)
	}
	return arrived
}

func TestLegsJoinUpAtTheFirstSolution(t *testing.T) {
	start, _ := strategy.New(16, strategy.Forward)
	leg := Leg{Reached: start}
	var checkpoints []int64
	for !leg.Ended {
		next, err := Here{}.RunLeg(t.Context(), sent(t, LegRequest{From: leg.Reached, Until: leg.Reached.Placed() + 3000, Spacing: 2000}))
		if err != nil {
			t.Fatal(err)
		}
		leg = sent(t, next)
		for _, checkpoint := range leg.Checkpoints {
			checkpoints = append(checkpoints, checkpoint.Placed())
		}
	}
	_ = start.Seek(t.Context(), 7560)
	if leg.Reached != start || !start.Solved() || !slices.Equal(checkpoints, []int64{2000, 4000, 6000}) {
		t.Errorf("ended at %d, by way of %v", leg.Reached.Placed(), checkpoints)
	}
}

func TestWorkMatchesTheReference(t *testing.T) {
	for _, row := range oracle.Table(t, "strategies") {
		if n := row.Int("n"); n <= 10 || n == 20 {
			work, err := Here{}.MeasureWork(t.Context(), n)
			i := slices.Index(Rules[:], strategy.Rule(row["strategy"]))
			first, all := row.Int("placements_to_first"), max(row.Int("placements"), 0)
			if first < 0 {
				first = all
			}
			if err != nil || work.First[i].Placed != int64(first) || work.All[i].Placed != int64(all) {
				t.Errorf("got %+v, %v; want %v", work, err, row)
			}
		}
	}
}

func TestReportsRebuildTheRepairedBoard(t *testing.T) {
	for _, n := range []int{1, 3, 6, RowsPerBlock, 70_000} {
		var columns []int
		ending, err := Here{}.RepairLarge(t.Context(), n, 1, func(p Progress) {
			p = sent(t, p)
			if p.Block == nil {
				columns[p.Moved.Row] = p.Moved.Col
			}
			for i := range p.Block.Rows() {
				columns = append(columns[:p.FirstRow+i], p.Block.Column(i))
			}
		})
		want, _ := strategy.NewRepair(n, 1)
		_ = want.Seek(t.Context(), math.MaxInt64)
		if err != nil || ending.Solved != (n != 3) || !slices.Equal(columns, want.Columns()) {
			t.Errorf("n = %d: %+v, %v", n, ending, err)
		}
	}
}

func TestAllWorkCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	start, _ := strategy.New(32, strategy.Plain)
	_, legErr := Here{}.RunLeg(ctx, LegRequest{From: start, Until: math.MaxInt64, Spacing: 1 << 40})
	_, workErr := Here{}.MeasureWork(ctx, 32)
	_, repairErr := Here{}.RepairLarge(ctx, strategy.MaxRepairN, 1, func(Progress) {})
	for i, err := range []error{legErr, workErr, repairErr} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("job %d: %v", i, err)
		}
	}
}
