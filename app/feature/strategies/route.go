package strategies

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/solver/strategy"
)

// A route is what is known of a search's way to its first solution. Its checkpoints
// let a seek start nearby. When there are too many, every second one is dropped,
// so its memory is bounded however far the search goes.
type route struct {
	checkpoints []strategy.Cursor // the i-th is at placement i × spacing
	spacing     int64
	furthest    strategy.Cursor
	// ended says that furthest is the first solution, or the end of a search that has none.
	ended bool
}

const (
	firstSpacing   = 4096
	maxCheckpoints = 1024
	// quickPlacements is what an update may make for each search, in about a millisecond.
	quickPlacements = 12_000
)

func newRoute(n int, rule strategy.Rule) route {
	start, _ := strategy.New(n, rule) // Every way of setting n has checked it.
	return route{checkpoints: []strategy.Cursor{start}, spacing: firstSpacing, furthest: start}
}

func (r *route) nextLeg(until int64) compute.LegRequest {
	return compute.LegRequest{From: r.furthest, Until: until, Spacing: r.spacing}
}

// add extends the route by a leg. It ignores one that ends too early, as playing may have overtaken the worker that ran it.
func (r *route) add(leg compute.Leg) {
	if r.ended || leg.Reached.Placed() < r.furthest.Placed() {
		return
	}
	r.furthest, r.ended = leg.Reached, leg.Ended
	r.checkpoints = slices.Clip(r.checkpoints)
	for _, checkpoint := range leg.Checkpoints {
		if checkpoint.Placed() == int64(len(r.checkpoints))*r.spacing {
			r.checkpoints = append(r.checkpoints, checkpoint)
		}
	}
	for len(r.checkpoints) > maxCheckpoints {
		r.spacing *= 2
		r.checkpoints = slices.DeleteFunc(slices.Clone(r.checkpoints), func(c strategy.Cursor) bool { return c.Placed()%r.spacing != 0 })
	}
}

// extendQuickly makes the route reach a placement, if that is near.
func (r *route) extendQuickly(placed int64) {
	if ahead := placed - r.furthest.Placed(); !r.ended && 0 < ahead && ahead <= quickPlacements {
		leg, _ := compute.Here{}.RunLeg(context.Background(), r.nextLeg(placed)) // Only a context can fail it.
		r.add(leg)
	}
}

// seek returns the search at a placement, or at the furthest that is known. It starts from whichever is
// nearest: a checkpoint, the furthest cursor, or other.
func (r *route) seek(placed int64, other strategy.Cursor) strategy.Cursor {
	placed = min(placed, r.furthest.Placed())
	distance := func(c strategy.Cursor) int64 { return max(c.Placed()-placed, placed-c.Placed()) }
	nearest := r.checkpoints[min(int((placed+r.spacing/2)/r.spacing), len(r.checkpoints)-1)]
	for _, c := range []strategy.Cursor{r.furthest, other} {
		if distance(c) < distance(nearest) {
			nearest = c
		}
	}
	_ = nearest.Seek(context.Background(), placed)
	return nearest
}
