package explain

import (
	"slices"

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
	pointer := f.point(theMoment, a.End, words.Say("Your program {strong:accepts} this square, though it is attacked."))
	pointer.Square, pointer.Attacks = &a.Attack.To, []solver.Attack{a.Attack}
	f.point("Show the attacker", a.AttackerPlaced, words.Say("This queen will attack %s.", words.Square(a.Attack.To))).Square = &a.Attack.From

	if isTested && a.Try != nil && q.Sites[q.Statement(q.SiteOf(d.Outer))].Kind != runlog.LoopSite {
		q.blameTests(f, a, d)
		q.blame(f, q.SiteOf(d.Outer))
	}
	if !isTested && a.Try != nil {
		q.blameOpeningTests(f, a.Try)
	}
	if a.Try != nil {
		q.blameCandidates(f, a.Try)
	} else if isTested {
		q.blame(f, q.SiteOf(d.Inner), q.SiteOf(d.Outer))
		q.blameSources(f, d.Inner)
	}
	return f
}

// blameOpeningTests marks the tests with which a try's call starts, the last first.
// Some programs make the call for every square, and test the square there.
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
			q.blame(f, q.SiteOf(event))
		}
	}
}
