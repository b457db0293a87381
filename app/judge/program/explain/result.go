package explain

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge"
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
	f := &Finding{Cause: wrongShown}
	f.say("The search reaches the solution %s, so look at what the program does with it.", columns(q.Meant.Moves[move].Queens))
	own := q.statementsOnlyAtSolutions(start, end)
	test := q.Next(runlog.Test, start, end)
	moment := start
	switch {
	case len(own) == 0 && test >= 0:
		f.say("For the full board, on line %d, %s.", q.LineOf(test), q.describe(test))
		q.blameAt(f, test)
		moment = test
	case len(own) > 0:
		moment = own[0]
		// Of the statements that deal with a solution, those that write or test say more than the loops around them.
		plain := slices.DeleteFunc(slices.Clone(own), func(event int) bool { return q.Site(event).Kind == runlog.LoopSite })
		q.blameAt(f, slices.Concat(plain, own, []int{q.lastResult()})...)
		// If several statements do the work, the first is no likelier to be at fault than the others.
		f.IsGuess = slices.ContainsFunc(own[1:], func(event int) bool { return q.Site(event).Kind != runlog.ReturnSite })
		if !f.IsGuess {
			f.say("For the full board, line %d runs %s.", q.LineOf(moment), q.quoteAt(moment))
		}
	}
	f.point(theMoment, moment, "The search has found a solution.")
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

// lastResult returns the last statement that returns or prints, or −1.
func (q *inquiry) lastResult() int {
	for event := len(q.Events) - 1; event >= 0; event-- {
		if e := q.Events[event]; e.Kind == runlog.PrintOut || e.Kind == runlog.Line && q.Site(event).Kind == runlog.ReturnSite {
			return q.LastLine(e.Frame, event+1)
		}
	}
	return -1
}

// neverRun explains a run by a recursive call that it never makes, and marks what keeps the program from it.
func (q *inquiry) neverRun() *Finding {
	first := map[int]int{}
	for event, e := range slices.Backward(q.Events) {
		if e.Kind == runlog.Line || e.Kind == runlog.Call {
			first[e.Site] = event
		}
	}
	for site, statement := range q.Sites {
		entered, isEntered := first[q.Enclosing(site, runlog.FunctionSite)]
		if _, isRun := first[site]; !isEntered || isRun || !q.IsRecursiveCall(site) {
			continue
		}
		frame := q.Events[entered].Frame
		start, end := entered, q.Frames[frame].End
		if turn := slices.IndexFunc(q.Turns, func(t runlog.Turn) bool { return t.Frame == frame && q.Within(site, t.Loop) }); turn >= 0 {
			start, end = q.Turns[turn].Start, q.Turns[turn].End
		}
		f, last := &Finding{Cause: noDeeper, Certain: true}, q.LastLine(frame, end)
		f.say("The recursive call on line %d is {strong:never made}.", statement.Line)
		if d, isTested := q.Decide(start, end); isTested {
			f.say("The first time, on line %d, %s.", q.LineOf(d.Inner), q.describe(d.Inner))
			if d.Returned >= 0 && !q.Controls(d.Inner, d.Returned) {
				q.blameAt(f, d.Returned)
			}
			q.blameAt(f, d.Inner, d.Outer)
			last = d.Inner
		}
		q.blame(f, q.SiteOf(last), site)
		f.point(theMoment, last, "From here the program does not get to line %d.", statement.Line)
		return f
	}
	return nil
}
