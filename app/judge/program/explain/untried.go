package explain

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
)

func (q *inquiry) explainUntried(f *Finding, m evidence.Miss) {
	f.say("The solution %s needs %s, which is {strong:never tried}%s.", columns(m.Solution), words.Square(m.Needed), after(m))
	moment := m.End - 1
	if len(m.Tries) == 0 && len(m.Queens) > 0 {
		moment = q.blameNoTries(f, m)
	} else if len(m.Tries) > 0 {
		last := m.Tries[len(m.Tries)-1]
		moment = q.LastLine(last.Frame, last.End)
		if kind := q.Site(moment).Kind; kind == runlog.ReturnSite || kind == runlog.JumpSite && q.Site(moment).Text != "continue" {
			q.blameEarlyExit(f, last, moment)
		} else {
			moment = min(last.End, len(q.Events)-1)
			q.blameRange(f, m)
		}
	}
	pointer := recording.Pointer{Label: theMoment, Moment: moment, Square: &m.Needed}
	pointer.Caption = words.Say("Your program {strong:never tries} this square. The solution %s needs it.", columns(m.Solution))
	f.Pointers = slices.Insert(f.Pointers, 0, pointer)
}

// mayBeTried reports whether the needed square may have been tried after all, so that we have misread the
// board. The signs are a try for that square, or a loop that goes through n values.
func (q *inquiry) mayBeTried(m evidence.Miss) bool {
	isNeeded := func(try *infer.Try) bool { return try.Square == m.Needed }
	return slices.ContainsFunc(m.Tries, isNeeded) || len(q.cursorValues(m)) >= q.N
}

// cursorValues returns the values that the loop's variable has in the tries of a position.
func (q *inquiry) cursorValues(m evidence.Miss) []string {
	var values []string
	for _, try := range m.Tries {
		if cursor := q.Resolve(try.Frame, q.Meant.Cursor); cursor != nil {
			values = append(values, q.quoteValue(cursor.At(max(try.Placed, q.Next(runlog.Test, try.Start, try.End), try.Start))))
		}
	}
	return slices.Compact(values)
}

func after(m evidence.Miss) string {
	if len(m.Queens) == 0 {
		return ""
	}
	return " after " + words.Square(m.Queens[len(m.Queens)-1])
}

func (q *inquiry) blameEarlyExit(f *Finding, try *infer.Try, exit int) {
	f.say("%s on line %d leaves the loop at %s, before all the squares are tried.", q.quoteAt(exit), q.LineOf(exit), words.Square(try.Square))
	q.note(f, q.SiteOf(exit), "leaves the loop")
	if test := q.Last(runlog.Test, try.Start, exit); test >= 0 && q.Controls(test, exit) {
		q.blameAt(f, test)
	}
	// The exit may only pass on what a deeper call returned, so that call's return is marked too.
	for event := exit; event > try.Start && try.Placed >= 0; event-- {
		if e := q.Events[event]; e.Kind == runlog.Line && q.Site(event).Kind == runlog.ReturnSite && q.Frames[e.Frame].Function == q.Frames[try.Frame].Function && e.Site != q.SiteOf(exit) {
			q.blame(f, e.Site)
			break
		}
	}
}

func (q *inquiry) blameRange(f *Finding, m evidence.Miss) {
	values, last := q.cursorValues(m), m.Tries[len(m.Tries)-1]
	if len(values) > 0 {
		f.say("In the loop on line %d, %s has only these values: %s.", q.Sites[last.Loop].Line, words.Code(q.Meant.Cursor), words.List(values, "and"))
	}
	q.blameLeftoverIn(f, last)
	q.blameCandidates(f, last)
	q.blameDepth(f, last.Frame)
}

// blameLeftoverIn explains a choice that was not undone, if a loop's squares are worked out from it.
func (q *inquiry) blameLeftoverIn(f *Finding, try *infer.Try) {
	entry := q.LoopEntry(try)
	for _, l := range q.Leftovers(entry) {
		isRead := func(event int) bool { return q.Site(event).Mentions(l.Variable.Name) }
		if isRead(entry) || slices.ContainsFunc(q.Sources(try.Loop, try.Frame, entry), isRead) {
			q.explainLeftover(f, l)
			return
		}
	}
}

// blameNoTries explains a position in which no square is tried at all, and returns the event that shows it.
func (q *inquiry) blameNoTries(f *Finding, m evidence.Miss) int {
	frame := q.Events[m.Start].Frame
	if try := q.TryAt(m.Start); try != nil && q.RecursiveCall(try) >= 0 {
		frame = q.RecursiveCall(try)
	} else if try != nil {
		// The queen is placed, but no recursive call follows.
		q.blameUnrun(f, try.Loop)
		if d, isTested := q.Decide(m.Start, m.End); isTested {
			q.blameOutcome(f, d.Inner)
			q.blameAt(f, d.Outer)
		}
		q.blameAt(f, q.LastLine(try.Frame, try.End))
		return try.End - 1
	}
	end := min(q.Frames[frame].End, m.End)
	last := q.LastLine(frame, end)
	d, isTested := q.Decide(q.Frames[frame].Start, last)
	if loop := q.skippedLoop(frame, end); loop >= 0 {
		f.say("The loop on line %d runs 0 times%s.", q.LineOf(loop), with(q.scalars(q.SiteOf(loop), frame, loop)))
		try := &infer.Try{Turn: runlog.Turn{Loop: q.SiteOf(loop), Frame: frame, Start: loop}}
		q.blameLeftoverIn(f, try)
		q.blameCandidates(f, try)
		last = loop
	} else if isTested {
		f.say("The call ends on line %d before it tries a square: on line %d, %s.", q.LineOf(last), q.LineOf(d.Inner), q.describe(d.Inner))
		q.blameAt(f, d.Inner, d.Outer)
	}
	q.blameDepth(f, frame)
	q.blameAt(f, last)
	return last
}

// skippedLoop returns the event at which a frame comes to the loop that tries the squares, or −1.
func (q *inquiry) skippedLoop(frame, end int) int {
	for event := q.Frames[frame].Start; event < end && len(q.Meant.Tries) > 0; event++ {
		if e := q.Events[event]; e.Kind == runlog.Line && e.Frame == frame && e.Site == q.Meant.Tries[0].Loop {
			return event
		}
	}
	return -1
}

// sharedLoopVariable explains a loop whose variable is changed by a deeper call.
func (q *inquiry) sharedLoopVariable() *Finding {
	const mostTurns = 5000
	for _, turn := range q.Turns[:min(len(q.Turns), mostTurns)] {
		for _, name := range q.Sites[turn.Loop].Writes {
			variable := q.Resolve(turn.Frame, name)
			if variable == nil || variable.Frame == turn.Frame || turn.End == len(q.Events) || variable.At(turn.Start) == variable.At(turn.End) {
				continue
			}
			change := variable.Changes[variable.ChangeAt(turn.End)]
			deeper := q.Events[change.Event].Frame
			if deeper <= turn.Frame {
				continue
			}
			for q.Frames[deeper].Caller > turn.Frame {
				deeper = q.Frames[deeper].Caller
			}
			call, code := q.Frames[deeper], words.Code(name)
			f := &Finding{}
			f.say("All calls {strong:share} one %s, the variable of the loop on line %d. It is %s before the call on line %d, and %s after it, because line %d changes it in a deeper call. Give each call its own variable.",
				code, q.Sites[turn.Loop].Line, q.quoteValue(variable.At(call.Start)), q.Sites[call.CallSite].Line, q.quoteValue(change.Value), q.LineOf(change.Event))
			q.note(f, turn.Loop, "one "+name+" for all calls")
			q.blameAt(f, change.Event)
			q.note(f, call.CallSite, "changes "+name)
			f.point(theMoment, call.End, "After the call returns, %s has a different value.", code).Variable = name
			f.point("Show where it was changed", change.Event, "A deeper call changes %s.", code).Variable = name
			return f
		}
	}
	return nil
}
