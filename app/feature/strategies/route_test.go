package strategies

import (
	"testing"

	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/solver/strategy"
)

func TestARouteStaysSmallAndSeeksRight(t *testing.T) {
	r := newRoute(20, strategy.Plain)
	r.spacing = 16 // so that 199,635 placements overflow it as the longest search does
	start := r.furthest
	for !r.ended {
		// A worker's leg arrives late, after playing has gone part of its way.
		late, _ := compute.Here{}.RunLeg(t.Context(), r.nextLeg(r.furthest.Placed()+9000))
		r.extendQuickly(r.furthest.Placed() + 5000)
		r.add(late)
		if len(r.checkpoints) > maxCheckpoints || int64(len(r.checkpoints)) != r.furthest.Placed()/r.spacing+1 {
			t.Fatalf("%d checkpoints, %d apart, up to %d", len(r.checkpoints), r.spacing, r.furthest.Placed())
		}
	}
	for want := start; want.Placed() < 199_635; {
		_ = want.Seek(t.Context(), min(want.Placed()+3331, 199_635))
		if got := r.seek(want.Placed(), start); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
	if got := r.seek(1<<40, start); !got.Solved() {
		t.Errorf("past the end: got %+v", got)
	}
}
