// Package evidence answers questions about a recorded search: which test decided a square, which
// line wrote the value that it found, what was left behind, and how near a solution the search came.
// It has no sentences; those are in package explain.
package evidence

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/solver"
)

// A Case is a recording for size N, with the readings of its board. The questions
// about tries need the reading Meant.
type Case struct {
	*runlog.Log
	infer.Searches
	N int
}

// SiteOf returns an event's site, or −1 for no event.
func (c *Case) SiteOf(event int) int {
	if event < 0 {
		return -1
	}
	return c.Events[event].Site
}

// LineOf returns the number of an event's line.
func (c *Case) LineOf(event int) int { return c.Site(event).Line }

// IsPartOf reports whether a position has all of some queens.
func IsPartOf(queens, whole []solver.Square) bool {
	return !slices.ContainsFunc(queens, func(queen solver.Square) bool { return !slices.Contains(whole, queen) })
}

// NextLine returns the event that starts the next statement, or the number of events.
func (c *Case) NextLine(event int) int {
	if next := c.Next(runlog.Line, event, len(c.Events)); next >= 0 {
		return next
	}
	return len(c.Events)
}

// IsSolution reports whether a value is a solution, in any form.
func (c *Case) IsSolution(value int) bool {
	return slices.ContainsFunc(shape.Forms(c.Values, []int{value}), func(form shape.Form) bool {
		queens, _ := form.Read(c.Values, value, c.N)
		return shape.IsSolution(queens, c.N)
	})
}
