package evidence

import (
	"slices"
	"sort"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/board"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// TryAt returns the innermost try under way at an event, or nil.
func (r *Run) TryAt(event int) *board.Try {
	tries := r.Meant.Tries
	for i := sort.Search(len(tries), func(i int) bool { return tries[i].Start > event }) - 1; i >= 0; i-- {
		if event < tries[i].End {
			return &tries[i]
		}
	}
	return nil
}

// VisitEnd returns the event at which the search first takes back one of a move's queens.
func (r *Run) VisitEnd(move int) int {
	for _, later := range r.Meant.Moves[move+1:] {
		if !IsPartOf(r.Meant.Moves[move].Queens, later.Queens) {
			return later.Event
		}
	}
	return len(r.Events)
}

// RecursiveCall returns the frame that a try starts for the next queen, or −1.
func (r *Run) RecursiveCall(try *board.Try) int {
	for event := try.Start; event < try.End; event++ {
		if e := r.Events[event]; e.Kind == runlog.Call && event > try.Start {
			if outer := r.SameFunctionCaller(e.Frame); outer >= 0 && outer <= try.Frame {
				return e.Frame
			}
		}
	}
	return -1
}

// CallStart returns the event at which a try goes on to the next queen, or else its end.
func (r *Run) CallStart(try *board.Try) int {
	if call := r.RecursiveCall(try); call >= 0 {
		return r.Frames[call].Start
	}
	return try.End
}

// StatementOn returns the last statement that changes a variable before a try goes deeper,
// or else the last that mentions it and is no test, or −1.
func (r *Run) StatementOn(try *board.Try, name string) int {
	end := r.CallStart(try)
	if variable := r.Resolve(try.Frame, name); variable != nil && variable.At(try.Start) != variable.At(end) {
		write := variable.Changes[variable.ChangeAt(end)].Event
		return r.LastLine(r.Events[write].Frame, write)
	}
	found := -1
	for event := try.Start; event < end; event++ {
		site := r.Site(event)
		isCall := r.Next(runlog.Line, event+1, end) < 0
		if r.Events[event].Kind == runlog.Line && site.Kind == runlog.StatementSite && site.Mentions(name) && (!isCall || found < 0 && !r.passesOn(try, name)) {
			found = event
		}
	}
	return found
}

// passesOn reports whether a try gives its recursive call a variable just as it is.
func (r *Run) passesOn(try *board.Try, name string) bool {
	call := r.RecursiveCall(try)
	if call < 0 {
		return false
	}
	own, passed := r.Resolve(try.Frame, name), r.Own(call, name)
	return own != nil && passed != nil && own.At(r.Frames[call].Start) == passed.Changes[0].Value
}

// Placeholder returns a statement of a frame that does nothing, such as pass, from start up to end, or −1.
// It may stand where a line is lacking.
func (r *Run) Placeholder(frame, start, end int) int {
	for event := start; event < min(end, len(r.Events)); event++ {
		e, site := r.Events[event], r.Site(event)
		if e.Kind == runlog.Line && e.Frame == frame && site.Kind == runlog.StatementSite && len(site.Reads)+len(site.Writes) == 0 {
			return e.Site
		}
	}
	return -1
}

// IsRecursiveCall reports whether a site is a statement that names the function which it is in.
func (r *Run) IsRecursiveCall(site int) bool {
	function := r.Enclosing(site, runlog.FunctionSite)
	name := r.Sites[function].Text
	isOwnName := func(read string) bool { return read == name || strings.HasSuffix(read, "."+name) }
	if site != r.Statement(site) || !slices.ContainsFunc(r.Sites[site].Reads, isOwnName) {
		return false
	}
	for inner := function + 1; inner < len(r.Sites) && r.Within(inner, function); inner++ {
		if slices.Contains(r.Sites[inner].Writes, name) {
			return false // The name is also that of a variable there.
		}
	}
	return true
}

// Depth counts the calls of a frame's function that are further out on the stack.
func (r *Run) Depth(frame int) int {
	depth := 0
	for outer := r.SameFunctionCaller(frame); outer >= 0; outer = r.SameFunctionCaller(outer) {
		depth++
	}
	return depth
}

// LoopEntry returns the event at which a try's call came to its loop.
func (r *Run) LoopEntry(try *board.Try) int {
	for event := r.Frames[try.Frame].Start; event < try.Start; event++ {
		if e := r.Events[event]; e.Kind == runlog.Line && e.Frame == try.Frame && e.Site == try.Loop {
			return event
		}
	}
	return try.Start
}
