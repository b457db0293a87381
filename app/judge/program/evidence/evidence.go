// Package evidence answers questions about a recorded search: which test decided a square, which
// line wrote the value that it found, what was left behind, and how near a solution the search came.
// It has no sentences; those are in package explain.
package evidence

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/board"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/solver"
)

// A Run is a recording for size N, with the readings of its board. The questions
// about tries need the reading Meant.
type Run struct {
	*runlog.Log
	board.Searches
	N int
}

// SiteOf returns an event's site, or −1 for no event.
func (r *Run) SiteOf(event int) int {
	if event < 0 {
		return -1
	}
	return r.Events[event].Site
}

// LineOf returns the number of an event's line.
func (r *Run) LineOf(event int) int { return r.Site(event).Line }

// IsPartOf reports whether a position has all of some queens.
func IsPartOf(queens, whole []solver.Square) bool {
	return !slices.ContainsFunc(queens, func(queen solver.Square) bool { return !slices.Contains(whole, queen) })
}

// NextLine returns the event that starts the next statement, or the number of events.
func (r *Run) NextLine(event int) int {
	if next := r.Next(runlog.Line, event, len(r.Events)); next >= 0 {
		return next
	}
	return len(r.Events)
}

// IsSolution reports whether a value is a solution, in any form.
func (r *Run) IsSolution(value int) bool {
	return slices.ContainsFunc(shape.Forms(r.Values, []int{value}), func(form shape.Form) bool {
		queens, _ := form.Read(r.Values, value, r.N)
		return shape.IsSolution(queens, r.N)
	})
}
