package explain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
)

// This file is about the signs that a statement is missing.

// blameGap puts first a sign that a statement is missing, since the moment at which that shows may be far away.
func (q *inquiry) blameGap(f *Finding) {
	if f.Complete || q.IsCut || q.N < 4 {
		return
	}
	for _, find := range []func() *Finding{q.emptyBlock, q.returnsNothing, q.neverCalled, q.undoneAtOnce, q.neverChanged} {
		if gap := find(); gap != nil {
			f.lead(gap)
			return
		}
	}
}

// emptyBlock finds a loop or an if that was run, and has nothing to do inside it.
func (q *inquiry) emptyBlock() *Finding {
	inner := map[int]int{} // For each statement, the only statement inside it, or −1 for several.
	for site, at := range q.Sites {
		if at.Kind != runlog.TestSite && at.Kind != runlog.OperandSite && site > 0 {
			if _, isFirst := inner[at.Parent]; isFirst || at.Text != q.In.Nothing {
				site = -1
			}
			inner[at.Parent] = site
		}
	}
	for event, e := range q.Events {
		if kind := q.Sites[e.Site].Kind; e.Kind == runlog.Line && (kind == runlog.LoopSite || kind == runlog.IfSite) && inner[e.Site] >= 0 {
			f := &Finding{Cause: "A loop or an if has nothing inside it"}
			f.say("%s on line %d has {strong:nothing inside it}.", q.quoteAt(event), q.LineOf(event))
			q.note(f, cmp.Or(inner[e.Site], e.Site), "nothing happens here")
			return f
		}
	}
	return nil
}

// lastIn returns the last statement of a function.
func (q *inquiry) lastIn(function int) int {
	last := function
	for last+1 < len(q.Sites) && q.Within(last+1, function) {
		last++
	}
	return q.Statement(last)
}

// returnsNothing finds a function whose result is used, though no call of it ever has one.
func (q *inquiry) returnsNothing() *Finding {
	returns := map[int]bool{}
	for _, e := range q.Events {
		if e.Kind == runlog.Return && e.Value != 0 && q.Values[e.Value].Kind != recording.None || strings.Contains(q.Sites[e.Site].Text, "yield") {
			returns[q.Frames[e.Frame].Function] = true
		}
	}
	for _, call := range q.Frames[1:] {
		site, name := q.Sites[call.CallSite], q.Sites[call.Function].Text
		isAnswer := call.CallSite == 0 && !q.checked.Found && q.ReachSolution() && q.Next(runlog.PrintOut, 0, len(q.Events)) < 0 && call.End == len(q.Events)-1
		before, _, isCalled := strings.Cut(site.Text, name+"(")
		isUsed := isCalled && (site.Kind == runlog.IfSite || site.Kind == runlog.StatementSite && strings.Contains(before, "= "))
		if !returns[call.Function] && call.End < len(q.Events) && (isAnswer || isUsed) {
			f := &Finding{Cause: "A function returns no result"}
			f.say("%s, on line %d, {strong:returns nothing}, though its caller takes a result from it.", q.quote(call.Function), q.Sites[call.Function].Line)
			q.note(f, q.lastIn(call.Function), "no result is returned")
			f.point("Show where it ends", call.End, "The call ends with no result.")
			return f
		}
	}
	return nil
}

// neverCalled finds a recursive function that is never called, in a run that has no search and no error.
func (q *inquiry) neverCalled() *Finding {
	if q.Meant != nil || q.checked.Report == nil {
		return nil
	}
	for site := range q.Sites {
		function := q.Enclosing(site, runlog.FunctionSite)
		isCalled := slices.ContainsFunc(q.Frames, func(frame runlog.Frame) bool { return frame.Function == function })
		if !isCalled && q.IsRecursiveCall(site) {
			f := &Finding{Cause: "The search is never started"}
			f.say("%s, on line %d, is {strong:never called}, so its search does not start.", q.quote(function), q.Sites[function].Line)
			if last := q.lastResult(); last >= 0 {
				q.blameAt(f, last, q.LastLine(q.Events[last].Frame, last))
			}
			q.note(f, function, "never called")
			return f
		}
	}
	return nil
}

func (q *inquiry) firstRecursion() int {
	return slices.IndexFunc(q.Frames, func(frame runlog.Frame) bool {
		return frame.Caller > 0 && q.Frames[frame.Caller].Function == frame.Function
	})
}

// undoneAtOnce finds a choice that is taken back with no call in between, in a run that never recurses and finds nothing.
func (q *inquiry) undoneAtOnce() *Finding {
	if q.checked.Report == nil || !q.checked.IsEmpty() || q.firstRecursion() >= 0 {
		return nil
	}
	undo := len(q.Events)
	for _, v := range q.Variables {
		for i := 2; i < len(v.Changes) && len(q.Values[v.Changes[i-1].Value].Items) > 0; i++ {
			made, back := v.Changes[i-1], v.Changes[i]
			turn := q.Events[made.Event].Turn
			if back.Value == v.Changes[i-2].Value && turn >= 0 && turn == q.Events[back.Event].Turn && q.Next(runlog.Call, made.Event, back.Event) < 0 {
				undo = min(undo, back.Event)
			}
		}
	}
	if undo == len(q.Events) {
		return nil
	}
	f, frame := &Finding{Cause: noDeeper}, q.Events[undo].Frame
	f.say("Line %d takes a choice back {strong:at once}. No call before it searches on from that choice.", q.LineOf(undo))
	q.note(f, q.SiteOf(undo), "no call comes before this")
	q.blameAt(f, q.LastLine(frame, q.LastLine(frame, undo)))
	f.point("Show where it is undone", undo, "The choice is taken back, and nothing has been tried with it.")
	return f
}

// neverChanged finds a container that the tests look into, and that has the same value all through a search which accepts too much.
func (q *inquiry) neverChanged() *Finding {
	call := q.firstRecursion()
	if r := q.checked.Report; call < 0 || r == nil || r.Invalid+r.Duplicate == 0 && q.checked.Count <= q.checked.Expected() {
		return nil
	}
	caller, start := q.Frames[call].Caller, q.Frames[call].Start
	for _, site := range q.Sites {
		variable := q.Resolve(caller, site.KeyOf)
		differs := func(c runlog.Change) bool {
			return c.Event > q.Frames[caller].Start && c.Value != variable.At(start) && c.Value != 0
		}
		if variable == nil || slices.ContainsFunc(q.Variables, func(v *runlog.Variable) bool {
			return v.Name == variable.Name && slices.ContainsFunc(v.Changes, differs)
		}) {
			continue
		}
		f, statement := &Finding{Cause: "A choice is not marked"}, q.LastLine(caller, start)
		before := q.LastLine(caller, statement)
		f.say("Line %d looks into %s, which {strong:never changes} during the search.", site.Line, words.Code(variable.Name))
		if slices.Contains(q.Site(before).Writes, variable.Name) {
			f.say("%s on line %d leaves it as it was.", q.quoteAt(before), q.LineOf(before))
			q.note(f, q.SiteOf(before), "changes nothing")
		}
		q.note(f, q.SiteOf(statement), variable.Name+" is not changed before this")
		q.blameAt(f, before)
		f.point("Show the call", statement, "The search goes deeper, but %s has not changed.", words.Code(variable.Name)).Variable = variable.Name
		return f
	}
	return nil
}
