package evidence

import (
	"slices"
	"sort"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// TryAt returns the innermost try under way at an event, or nil.
func (c *Case) TryAt(event int) *infer.Try {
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
	for event := try.Start; event < try.End; event++ {
		if e := c.Events[event]; e.Kind == runlog.Call && event > try.Start {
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

// StatementOn returns the last statement that changes a variable before a try goes deeper,
// or else the last that mentions it and is no test, or −1.
func (c *Case) StatementOn(try *infer.Try, name string) int {
	end := c.CallStart(try)
	if variable := c.Resolve(try.Frame, name); variable != nil && variable.At(try.Start) != variable.At(end) {
		write := variable.Changes[variable.ChangeAt(end)].Event
		return c.LastLine(c.Events[write].Frame, write)
	}
	found := -1
	for event := try.Start; event < end; event++ {
		site := c.Site(event)
		isCall := c.Next(runlog.Line, event+1, end) < 0
		if c.Events[event].Kind == runlog.Line && site.Kind == runlog.StatementSite && site.Mentions(name) && (!isCall || found < 0 && !c.passesOn(try, name)) {
			found = event
		}
	}
	return found
}

// passesOn reports whether a try gives its recursive call a variable just as it is.
func (c *Case) passesOn(try *infer.Try, name string) bool {
	call := c.RecursiveCall(try)
	if call < 0 {
		return false
	}
	own, passed := c.Resolve(try.Frame, name), c.Own(call, name)
	return own != nil && passed != nil && own.At(c.Frames[call].Start) == passed.Changes[0].Value
}

// Placeholder returns a statement of a frame that does nothing, such as pass, from start up to end, or −1.
// It may stand where a line is lacking.
func (c *Case) Placeholder(frame, start, end int) int {
	for event := start; event < min(end, len(c.Events)); event++ {
		e, site := c.Events[event], c.Site(event)
		if e.Kind == runlog.Line && e.Frame == frame && site.Kind == runlog.StatementSite && len(site.Reads)+len(site.Writes) == 0 {
			return e.Site
		}
	}
	return -1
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
			return false // The name is also that of a variable there.
		}
	}
	return true
}

// Depth counts the calls of a frame's function that are further out on the stack.
func (c *Case) Depth(frame int) int {
	depth := 0
	for outer := c.SameFunctionCaller(frame); outer >= 0; outer = c.SameFunctionCaller(outer) {
		depth++
	}
	return depth
}

// LoopEntry returns the event at which a try's call came to its loop.
func (c *Case) LoopEntry(try *infer.Try) int {
	for event := c.Frames[try.Frame].Start; event < try.Start; event++ {
		if e := c.Events[event]; e.Kind == runlog.Line && e.Frame == try.Frame && e.Site == try.Loop {
			return event
		}
	}
	return try.Start
}
