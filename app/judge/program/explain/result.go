package explain

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// resultSpoilt explains a wrong answer from a search that reaches the solutions.
func (q *inquiry) resultSpoilt() *Finding {
	move := q.Meant.FirstSolution()
	// If the answer has every solution and invalid boards too, the search made those boards, and nothing was spoilt.
	hasExtras := q.checked.Task == judge.All && q.checked.Report.Missing == 0 && q.checked.Report.Invalid > 0
	if move < 0 || hasExtras {
		return nil
	}
	start, end := q.Meant.Moves[move].Event, q.VisitEnd(move)
	f := &Finding{}
	f.say("The search reaches the solution %s, so look at what the program does with it.", columns(q.Meant.Moves[move].Queens))
	own := q.statementsOnlyAtSolutions(start, end)
	test := q.Next(runlog.Test, start, end)
	moment := start
	switch {
	case len(own) == 0 && test >= 0:
		f.say("For the full board, on line %d, %s.", q.LineOf(test), q.describe(test))
		q.blameAt(f, test)
		q.blameDepth(f, q.Events[test].Frame)
		moment = test
	case len(own) > 0:
		moment = own[0]
		f.say("For the full board, line %d runs %s.", q.LineOf(moment), q.quoteAt(moment))
		q.blameHandling(f, own, start, end)
	}
	f.point(theMoment, moment, "The search has found a solution.")
	f.point("Show the end", len(q.Events)-1, "The program ends here.")
	return f
}

// statementsOnlyAtSolutions returns the events, from start up to end, at which statements are run for the first time.
func (q *inquiry) statementsOnlyAtSolutions(start, end int) []int {
	seen := map[int]bool{}
	var events []int
	for event, e := range q.Events[:end] {
		if e.Kind == runlog.Line && !seen[e.Site] && event >= start {
			events = append(events, event)
		}
		seen[e.Site] = seen[e.Site] || e.Kind == runlog.Line
	}
	return events
}

// blameHandling marks the statements that deal with a solution, and those that make the answer from it.
func (q *inquiry) blameHandling(f *Finding, own []int, start, end int) {
	last := q.lastResult()
	if q.checked.Task == judge.Count {
		q.blameAt(f, own[0])
		q.blameCounter(f, own[0], end)
		q.blameAt(f, last)
	}
	if q.keepsSolution(start, end) && last > end {
		q.blameAt(f, last)
		q.blameSources(f, last)
	}
	// Of the statements that build a board, those that write or test say more than the loops around them.
	for _, kinds := range [][]runlog.SiteKind{{runlog.StatementSite, runlog.IfSite}, {runlog.ReturnSite, runlog.LoopSite}} {
		for _, event := range own {
			if slices.Contains(kinds, q.Site(event).Kind) {
				q.blameAt(f, event)
			}
		}
	}
	q.blameAt(f, last)
	q.blameSources(f, own[0])
}

// blameCounter marks where the number that a solution first changes was set up, and the statement that adds to it.
func (q *inquiry) blameCounter(f *Finding, first, end int) {
	for _, variable := range q.Variables {
		at := variable.ChangeAt(first) + 1
		if at == 0 || at == len(variable.Changes) || q.Values[variable.Changes[at].Value].Kind != recording.Int {
			continue
		}
		if change := variable.Changes[at]; change.Event <= q.NextLine(end) && q.Site(change.Event).Kind != runlog.LoopSite {
			q.blameAt(f, change.Event, variable.Changes[0].Event)
		}
	}
}

// keepsSolution reports whether a list gets a right board from start up to end.
func (q *inquiry) keepsSolution(start, end int) bool {
	return slices.ContainsFunc(q.Variables, func(variable *runlog.Variable) bool {
		before, after := q.Values[variable.At(start)], q.Values[variable.At(end-1)]
		return before.IsSequence() && len(before.Items) == 0 && len(after.Items) > 0 && q.IsSolution(after.Items[0])
	})
}

// lastResult returns the last statement that returns or prints, or −1.
func (q *inquiry) lastResult() int {
	for event := len(q.Events) - 1; event >= 0; event-- {
		if e := q.Events[event]; e.Kind == runlog.PrintOut || e.Kind == runlog.Line && q.Site(event).Kind == runlog.ReturnSite {
			return q.LastLine(e.Frame, event+1)
		}
	}
	return -1
}

// returnsNothing explains a function that finds solutions, and then neither returns nor prints anything.
func (q *inquiry) returnsNothing() *Finding {
	end := q.Last(runlog.Return, 0, len(q.Events))
	if end < 0 || q.checked.Found || !q.ReachSolution() || q.Next(runlog.PrintOut, 0, end) >= 0 {
		return nil
	}
	frame, value := q.Events[end].Frame, q.Events[end].Value
	if value != 0 && q.Values[value].Kind != recording.None {
		return nil
	}
	// A function that the script calls for itself need not return anything, unless the script prints afterwards.
	if q.Sites[q.Frames[frame].CallSite].Line > 0 && q.Next(runlog.PrintOut, end, len(q.Events)) < 0 {
		return nil
	}
	last := q.LastLine(frame, end)
	f := &Finding{}
	f.say("The search finds a solution, but %s ends after line %d and {strong:returns nothing}.", q.quote(q.Frames[frame].Function), q.LineOf(last))
	q.note(f, q.SiteOf(last), "no result is returned")
	f.point(theMoment, end, "The call ends with no result.")
	return f
}

// neverCalled explains a run with no search in it, by looking for a recursive function that is never called.
func (q *inquiry) neverCalled() *Finding {
	f := &Finding{}
	for site := range q.Sites {
		function := q.Enclosing(site, runlog.FunctionSite)
		isCalled := slices.ContainsFunc(q.Frames, func(frame runlog.Frame) bool { return frame.Function == function })
		if !isCalled && q.IsRecursiveCall(site) {
			f.say("%s, on line %d, is {strong:never called}, so its search does not start.", q.quote(function), q.Sites[function].Line)
			q.note(f, function, "never called")
			q.blameAt(f, q.lastResult())
			f.point("Show the end", len(q.Events)-1, "The program ends here.")
			return f
		}
	}
	f.say("The recording shows no queen being placed in the whole run.")
	return f
}

// neverRun explains a run by a recursive call that it never makes.
func (q *inquiry) neverRun() *Finding {
	f := &Finding{Certain: true}
	q.blameUnrun(f, 0)
	if len(f.Marks) == 0 {
		return nil
	}
	return f
}

// blameUnrun finds a recursive call, within a site, that is never made, and marks what keeps the program from it.
func (q *inquiry) blameUnrun(f *Finding, within int) {
	first := map[int]int{}
	for event, e := range slices.Backward(q.Events) {
		if e.Kind == runlog.Line || e.Kind == runlog.Call {
			first[e.Site] = event
		}
	}
	for site, statement := range q.Sites {
		function := q.Enclosing(site, runlog.FunctionSite)
		entered, isEntered := first[function]
		_, isRun := first[site]
		if !isEntered || isRun || !q.IsRecursiveCall(site) || !q.Within(site, within) {
			continue
		}
		frame := q.Events[entered].Frame
		start, end := entered, q.Frames[frame].End
		if turn := slices.IndexFunc(q.Turns, func(t runlog.Turn) bool { return t.Frame == frame && q.Within(site, t.Loop) }); turn >= 0 {
			start, end = q.Turns[turn].Start, q.Turns[turn].End
		}
		last := q.LastLine(frame, end)
		f.say("The recursive call on line %d is {strong:never made}.", statement.Line)
		if q.blameUnreachable(f, site) {
			f.Complete = true
			f.point(theMoment, last, "From here the program does not get to line %d.", statement.Line)
			return
		}
		if d, isTested := q.Decide(start, end); isTested {
			f.say("The first time, on line %d, %s.", q.LineOf(d.Inner), q.describe(d.Inner))
			q.blameLackingReturn(f, d.Inner)
			if d.Returned >= 0 && !q.Controls(d.Inner, d.Returned) {
				q.blameAt(f, d.Returned, d.Outer)
			}
			q.blameAt(f, d.Inner)
			last = d.Inner
			if d.Returned >= 0 {
				q.blame(f, q.Enclosing(q.SiteOf(last), runlog.LoopSite))
			}
			q.blameAt(f, d.Outer)
		}
		q.blameAt(f, last)
		q.blameSources(f, last)
		f.point(theMoment, last, "From here the program does not get to line %d.", statement.Line)
		return
	}
}
