// Package evidence answers questions about a recorded search: which test decided a square, which
// line wrote the value that it found, what was left behind, and how near a solution the search came.
// It has no sentences; those are in package explain.
package evidence

import (
	"slices"
	"sort"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/solver"
)

// A Case is a recorded run for size N, with the readings of its board. Most of its methods about tries need Meant to be set.
type Case struct {
	*runlog.Log
	infer.Searches
	N  int
	In *language.Runtime
	// IsCut says that the recording ends before the run does.
	IsCut bool
}

// FindsNoSolution reports whether the recording holds a whole search, which never reaches a solution.
func (c *Case) FindsNoSolution() bool { return c.Meant != nil && !c.IsCut && !c.ReachSolution() }

// SiteOf returns an event's site, or −1 for no event.
func (c *Case) SiteOf(event int) int {
	if event < 0 {
		return -1
	}
	return c.Events[event].Site
}

func (c *Case) LineOf(event int) int { return c.Site(event).Line }

// IsPartOf reports whether a position has all of some queens.
func IsPartOf(queens, whole []solver.Square) bool {
	return !slices.ContainsFunc(queens, func(queen solver.Square) bool { return !slices.Contains(whole, queen) })
}

// IsSolution reports whether a value is a solution, in any form.
func (c *Case) IsSolution(value int) bool {
	return slices.ContainsFunc(shape.Forms(c.Values, []int{value}), func(form shape.Form) bool {
		queens, _ := form.Read(c.Values, value, c.N)
		return board.IsSolution(c.N, queens)
	})
}

// TryAt returns the innermost try under way at an event, or nil.
func (c *Case) TryAt(event int) *infer.Try {
	if c.Meant == nil {
		return nil
	}
	tries := c.Meant.Tries
	for i := sort.Search(len(tries), func(i int) bool { return tries[i].Start > event }) - 1; i >= 0; i-- {
		if event < tries[i].End {
			return &tries[i]
		}
	}
	return nil
}

// VisitEnd returns the event at which the search first takes back one of a move's queens.
func (c *Case) VisitEnd(move int) int {
	for _, later := range c.Meant.Moves[move+1:] {
		if !IsPartOf(c.Meant.Moves[move].Queens, later.Queens) {
			return later.Event
		}
	}
	return len(c.Events)
}

// RecursiveCall returns the frame that a try starts for the next queen, or −1.
func (c *Case) RecursiveCall(try *infer.Try) int {
	for event := try.Start + 1; event < try.End; event++ {
		if e := c.Events[event]; e.Kind == runlog.Call {
			if outer := c.SameFunctionCaller(e.Frame); outer >= 0 && outer <= try.Frame {
				return e.Frame
			}
		}
	}
	return -1
}

// CallStart returns the event at which a try goes on to the next queen, or else its end.
func (c *Case) CallStart(try *infer.Try) int {
	if call := c.RecursiveCall(try); call >= 0 {
		return c.Frames[call].Start
	}
	return try.End
}

// IsRecursiveCall reports whether a site is a statement that names the function which it is in.
func (c *Case) IsRecursiveCall(site int) bool {
	function := c.Enclosing(site, runlog.FunctionSite)
	name := c.Sites[function].Text
	isOwnName := func(read string) bool { return read == name || strings.HasSuffix(read, "."+name) }
	if site != c.Statement(site) || !slices.ContainsFunc(c.Sites[site].Reads, isOwnName) {
		return false
	}
	for inner := function + 1; inner < len(c.Sites) && c.Within(inner, function); inner++ {
		if slices.Contains(c.Sites[inner].Writes, name) {
			return false // The function has a variable of its own name, so the statement may just read that.
		}
	}
	return true
}
