package explain

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// attackAccepted explains a full board on which queens clash.
func (q *inquiry) attackAccepted() *Finding {
	a, found := q.FirstAcceptance(q.checked)
	if !found || q.checked.Report.Invalid == 0 && q.checked.Count <= q.checked.Expected() {
		return nil
	}
	f := &Finding{Cause: "An attacked square is accepted", Certain: q.Meant.Refuses()}
	d, isTested := q.Decide(a.Start, a.End)
	f.say("The program accepts %s, which is {strong:attacked}: the queen on %s is on the same %s.",
		words.Square(a.Attack.To), words.Square(a.Attack.From), words.Line(a.Attack.Along))
	pointer := f.point(theMoment, a.End, "Your program {strong:accepts} this square, though it is attacked.")
	pointer.Square, pointer.Attacks = &a.Attack.To, []solver.Attack{a.Attack}
	f.point("Show the attacker", a.AttackerPlaced, "This queen will attack %s.", words.Square(a.Attack.To)).Square = &a.Attack.From

	if isTested && a.Try != nil && q.decides(q.Statement(q.SiteOf(d.Outer))) {
		q.blameTests(f, a, d)
	}
	if isTested {
		q.blameAt(f, d.Inner, d.Outer)
	}
	return f
}

// decides reports whether a statement's test can refuse a square. That of a loop cannot, nor that of an if with nothing in it.
func (q *inquiry) decides(statement int) bool {
	isInside := func(site runlog.Site) bool { return site.Parent == statement && site.Kind != runlog.TestSite }
	kind := q.Sites[statement].Kind
	return kind != runlog.LoopSite && (kind != runlog.IfSite || slices.ContainsFunc(q.Sites, isInside))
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
		// The missing test belongs beside the last one that can refuse a square, and not in the head of a loop.
		for test := d.Inner; test >= 0; test = q.Last(runlog.Test, a.Start, test) {
			if q.decides(q.Statement(q.SiteOf(test))) {
				f.say("The last test that this square passes is on line %d.", q.LineOf(test))
				q.blameAt(f, test)
				break
			}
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
		q.blame(f, loop, site)
	case len(runs) == 0:
		q.blame(f, site)
	default:
		test := runs[max(look, 0)]
		if look >= 0 || !isScan {
			f.say("On line %d, %s.", q.LineOf(test), q.describe(test))
			f.point("Show the test", test, "This test does not refuse the square.").Square = &a.Attack.To
		}
		q.blame(f, site)
		if next := q.Next(runlog.Line, test, a.End); next >= 0 && q.Events[test].Value != 0 && q.Controls(test, next) {
			q.blameAt(f, next)
		}
	}
}
