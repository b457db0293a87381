package explain

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// attackAccepted explains a full board on which queens clash.
func (q *inquiry) attackAccepted() *Finding {
	a, found := q.FirstAcceptance(q.checked)
	if !found || q.checked.Report.Invalid == 0 && q.checked.Count <= q.checked.Expected {
		return nil
	}
	f := &Finding{Certain: q.Meant.Refuses()}
	d, isTested := q.Decide(a.Start, a.End)
	subject := "The program"
	if isTested {
		subject = "Line " + words.Number(q.LineOf(d.Outer))
	}
	f.say("%s accepts %s, which is {strong:attacked}: the queen on %s is on the same %s.",
		subject, words.Square(a.Attack.To), words.Square(a.Attack.From), words.Line(a.Attack.Along))
	pointer := f.point(theMoment, a.End, "Your program {strong:accepts} this square, though it is attacked.")
	pointer.Square, pointer.Attacks = &a.Attack.To, []solver.Attack{a.Attack}
	f.point("Show the attacker", a.AttackerPlaced, "This queen will attack %s.", words.Square(a.Attack.To)).Square = &a.Attack.From

	if a.Try != nil {
		if !isTested {
			q.blameOpeningTests(f, a.Try)
		} else if q.Sites[q.Statement(q.SiteOf(d.Outer))].Kind != runlog.LoopSite {
			q.blameTests(f, a, d)
			q.blameAt(f, d.Outer)
		}
		q.blameCandidates(f, a.Try)
	} else if isTested {
		q.blameAt(f, d.Inner, d.Outer)
		q.blameSources(f, d.Inner)
	}
	return f
}

// blameOpeningTests marks the tests at the start of a try's recursive call, the last first. Some
// programs make that call for every square, and test the square inside it.
func (q *inquiry) blameOpeningTests(f *Finding, try *infer.Try) {
	call := q.RecursiveCall(try)
	if call < 0 {
		return
	}
	end := q.Frames[call].End
	if next := slices.IndexFunc(q.Meant.Tries, func(other infer.Try) bool { return other.Frame == call }); next >= 0 {
		end = q.Meant.Tries[next].Start
	}
	for event := end - 1; event > q.Frames[call].Start; event-- {
		if q.Events[event].Kind == runlog.Test && len(q.KeysOf(q.SiteOf(event))) > 0 {
			q.blameAt(f, event)
		}
	}
}

// blameTests says why the tests let an attacked square through.
func (q *inquiry) blameTests(f *Finding, a evidence.Acceptance, d evidence.Decision) {
	if d.Returned >= 0 && q.Enclosing(q.SiteOf(d.Returned), runlog.LoopSite) >= 0 {
		exit, line := q.quoteAt(d.Returned), q.LineOf(d.Returned)
		if q.Controls(d.Inner, d.Returned) && q.Sites[q.Statement(q.SiteOf(d.Inner))].Kind == runlog.IfSite {
			f.say("On line %d, %s. So line %d runs %s, which accepts the square.", q.LineOf(d.Inner), q.describe(d.Inner), line, exit)
		} else {
			f.say("%s on line %d is {strong:inside a loop}, so it answers before the loop has finished.", exit, line)
		}
		q.blameAt(f, d.Returned, d.Inner)
		return
	}
	suspects := q.Suspects(a)
	if len(suspects) == 0 {
		f.say("No test refuses a square for its %s.", words.Line(a.Attack.Along))
		for _, site := range slices.Backward(q.RefusingTests()) {
			q.blame(f, site)
		}
		return
	}
	q.blameTest(f, a, suspects[0])
	q.blame(f, suspects[1:]...)
	q.blame(f, q.Enclosing(suspects[0], runlog.LoopSite))
}

// blameTest says why one test did not see the attacker.
func (q *inquiry) blameTest(f *Finding, a evidence.Acceptance, site int) {
	runs := q.RunsOf(site, a)
	loop := q.Enclosing(site, runlog.LoopSite)
	isScan := loop >= 0 && loop != a.Try.Loop && !q.Within(a.Try.Loop, loop)
	look := slices.IndexFunc(runs, func(test int) bool { return q.LooksAtAttacker(test, a) })
	switch {
	case isScan && look < 0 && (len(runs) == 0 || len(q.KeysOf(site)) > 0):
		f.say("The loop on line %d, with its test %s, {strong:never looks at} that queen.", q.Sites[loop].Line, q.quote(site))
		q.blame(f, loop)
		q.blameScan(f, a, site, loop)
		q.blame(f, site)
	case len(runs) == 0:
		f.say("%s on line %d is never tested for this square.", q.quote(site), q.Sites[site].Line)
		q.blame(f, site)
	default:
		test := runs[max(look, 0)]
		if look >= 0 || !isScan {
			f.say("On line %d, %s.", q.LineOf(test), q.describeCondition(test))
			f.point("Show the test", test, "This test does not refuse the square.").Square = &a.Attack.To
		}
		q.blame(f, site)
		q.blameMarking(f, a, test)
		if next := q.Next(runlog.Line, test, a.End); next >= 0 && q.Events[test].Value != 0 && q.Controls(test, next) {
			q.blameAt(f, next)
		}
		for _, write := range q.Sources(site, q.Events[test].Frame, test) {
			if write > a.Start {
				q.blameAt(f, write)
			}
		}
	}
}

// blameScan marks the statements that set and advance the variables with which a loop scans the board for attackers.
func (q *inquiry) blameScan(f *Finding, a evidence.Acceptance, test, loop int) {
	function := q.Enclosing(loop, runlog.FunctionSite)
	var inside, before []int
	for _, name := range slices.Concat(q.Sites[test].Reads, q.Sites[loop].Reads) {
		if slices.Contains(q.Sites[loop].Writes, name) {
			continue
		}
		setter := -1
		for site, statement := range q.Sites {
			switch {
			case !slices.Contains(statement.Writes, name) || q.Enclosing(site, runlog.FunctionSite) != function:
			case q.Within(site, loop):
				inside = append(inside, site)
			case site < loop && (function != q.Frames[a.Try.Frame].Function || q.Within(site, a.Try.Loop)):
				setter = site
			}
		}
		before = append(before, setter)
	}
	q.blame(f, slices.Concat(inside, before)...)
}

// blameMarking says whether the attacking queen was entered in the containers
// that a test looks into, and what changed that entry.
func (q *inquiry) blameMarking(f *Finding, a evidence.Acceptance, test int) {
	attacker := q.TryAt(a.AttackerPlaced)
	if attacker == nil {
		return
	}
	lookups := slices.CompactFunc(q.Lookups(test), func(a, b evidence.Lookup) bool { return a.Variable == b.Variable })
	for _, l := range lookups {
		container := q.Values[l.Variable.At(test)]
		if len(container.Items) > 0 && !l.Member && q.IsOverwrittenByRow(attacker, container) && q.LooksAtAttacker(test, a) {
			continue // The container holds the attacker's square, as it should.
		}
		name := words.Code(l.Name)
		if write := q.LastWrite(l, test); write > a.AttackerPlaced && q.TryAt(write) != attacker && q.TryAt(write) != a.Try {
			f.say("Line %d changed that entry of %s, while the attacking queen was still on the board.", q.LineOf(write), name)
			q.note(f, q.SiteOf(write), "changed "+l.Name)
			f.point("Show where it was changed", write, "This changes what the test will find in %s.", name).Variable = l.Name
		}
		marking := q.StatementOn(attacker, l.Name)
		if marking >= 0 && !q.IsGrid(l, test) {
			f.say("When the attacking queen was placed, line %d ran %s.", q.LineOf(marking), q.quoteAt(marking))
		}
		if marking >= 0 {
			q.blameAt(f, marking)
		} else if q.LastWrite(l, test) < attacker.Start && len(lookups) == 1 {
			f.say("Nothing was put in %s when the attacking queen was placed.", name)
			q.blame(f, q.Placeholder(attacker.Frame, attacker.Start, q.CallStart(attacker)), q.SiteOf(attacker.Placed), q.SiteOf(q.LastLine(attacker.Frame, q.CallStart(attacker))))
		}
	}
}

// blameCandidates marks the lines that decide which squares a loop goes through.
func (q *inquiry) blameCandidates(f *Finding, try *infer.Try) {
	entry := q.LoopEntry(try)
	isCounted := slices.Contains(q.Sites[try.Loop].Writes, q.Meant.Cursor)
	if isCounted {
		q.blame(f, try.Loop)
	}
	q.blameAt(f, q.Sources(try.Loop, try.Frame, entry)...)
	if q.SameFunctionCaller(try.Frame) >= 0 && !isCounted {
		q.blame(f, q.Frames[try.Frame].CallSite)
	}
	for site, statement := range q.Sites {
		advances := slices.ContainsFunc(statement.Writes, func(name string) bool { return name == q.Meant.Cursor || q.Sites[try.Loop].Mentions(name) })
		if site != try.Loop && q.Within(site, try.Loop) && advances {
			q.blame(f, site)
		}
	}
	q.blameSources(f, entry)
	q.blame(f, try.Loop)
}
