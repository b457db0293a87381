package explain

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// This file is about statements that have no effect, because they do nothing or cannot be reached.

// blameIdle points out the first statement in a function that was run but did
// nothing. With leads set, that goes before the rest of the finding.
func (q *inquiry) blameIdle(f *Finding, leads bool) {
	event := q.firstIdle()
	if event < 0 {
		return
	}
	idle := f
	if leads {
		idle = &Finding{}
	}
	idle.say("%s on line %d {strong:does nothing}: it has no call and no assignment. A call needs round brackets.", q.quoteAt(event), q.LineOf(event))
	q.note(idle, q.SiteOf(event), "does nothing")
	idle.point("Show where nothing happens", event, "This statement changes nothing.")
	if leads {
		f.lead(idle)
	}
}

// firstIdle returns the first event at which a statement in a function, such as queens.pop, has no effect, or −1.
func (q *inquiry) firstIdle() int {
	for event, e := range q.Events {
		if site := q.Sites[e.Site]; e.Kind != runlog.Line || !site.Idle || e.Frame == 0 || len(site.Reads) == 0 {
			continue
		}
		// Even reading a property can run code, add an entry or crash, so check that none of these happened.
		next := q.NextLine(event + 1)
		hasEffect := func(e runlog.Event) bool { return e.Kind == runlog.Call || e.Kind == runlog.Set }
		if next < len(q.Events) && !slices.ContainsFunc(q.Events[event:next], hasEffect) {
			return event
		}
	}
	return -1
}

// blameUnreachable explains a site that comes after a return, break or the
// like in its block. It reports whether the site is one.
func (q *inquiry) blameUnreachable(f *Finding, site int) bool {
	for site > 0 && !q.Sites[site].Unreachable {
		site = q.Sites[site].Parent
	}
	first := site
	for exit := site - 1; exit > 0; exit-- {
		switch at := q.Sites[exit]; {
		case at.Parent != q.Sites[site].Parent || at.Kind == runlog.FunctionSite:
		case at.Unreachable:
			first = exit
		default:
			f.say("The code from line %d to the end of its block {strong:can never be reached}: it comes after %s on line %d, in the same block. Move it out of that block, or before that line.",
				q.Sites[first].Line, q.quote(exit), at.Line)
			q.note(f, first, "never reached")
			q.blame(f, site)
			q.note(f, exit, "leaves the block")
			return true
		}
	}
	return false
}
