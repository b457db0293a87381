package explain

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// blameUndo marks the write of a leftover. It also marks the statement that
// fails to undo it, or the place where an undo is missing.
func (q *inquiry) blameUndo(f *Finding, l evidence.Leftover, note string) {
	undo, last := -1, -1
	if call := q.RecursiveCall(l.Try); call >= 0 {
		last = q.Frames[call].CallSite
		name, _, _ := strings.Cut(l.Variable.Name, "[")
		for event := q.Frames[call].End; event < l.Try.End; event++ {
			if e := q.Events[event]; e.Kind == runlog.Line && q.Site(event).Mentions(name) && undo < 0 {
				undo = e.Site
			} else if e.Kind == runlog.Line {
				last = e.Site
			}
		}
		if placeholder := q.Placeholder(l.Try.Frame, q.Frames[call].End, l.Try.End); placeholder >= 0 {
			last = placeholder
		}
	}
	if undo >= 0 {
		f.say("Line %d, %s, does not restore it.", q.Sites[undo].Line, q.quote(undo))
		q.blame(f, undo)
	}
	for site, statement := range q.Sites {
		if undo < 0 && statement.Unreachable && q.Within(site, l.Try.Loop) && statement.Mentions(l.Variable.Name) && q.blameUnreachable(f, site) {
			undo = site
		}
	}
	q.note(f, q.SiteOf(l.Write), note)
	if undo < 0 {
		q.note(f, last, "nothing here restores "+l.Variable.Name)
	}
}

func (q *inquiry) explainLeftover(f *Finding, l evidence.Leftover) {
	name := words.Code(l.Variable.Name)
	place, before, after := q.Difference(l.Variable, l.Try.Start, l.Try.End)
	f.say("A choice is {strong:not undone}: line %d changes %s for the queen on %s. When the search lifts that queen, %s is %s, and not %s as before.",
		q.LineOf(l.Write), name, words.Square(l.Try.Square), words.Code(place), q.quoteValue(after), q.quoteValue(before))
	q.blameUndo(f, l, "not undone")
	f.point("Show where it was changed", l.Write, "This changes %s.", name).Variable = l.Variable.Name
	pointer := f.point("Show where it stays", l.Try.End, "The search continues, but %s does not have its old value.", name)
	pointer.Variable, pointer.Square = l.Variable.Name, &l.Try.Square
}

// blameLackingChoice puts a missing "choose" step at the front of a finding: the
// search undoes a change to a collection that it never made.
func (q *inquiry) blameLackingChoice(f *Finding) {
	if q.Meant == nil || q.checked.Report.Invalid == 0 && q.checked.Count <= q.checked.Expected {
		return
	}
	at := slices.IndexFunc(q.Meant.Tries, func(try infer.Try) bool { return q.RecursiveCall(&try) >= 0 })
	if at < 0 {
		return
	}
	try := &q.Meant.Tries[at]
	undo, variable := q.NeedlessUndo(try)
	if undo < 0 {
		return
	}
	call, name, cause := q.Frames[q.RecursiveCall(try)], words.Code(variable.Name), &Finding{}
	cause.say("%s {strong:never changes} during the search. Line %d, %s, uses it after the call on line %d, but nothing puts the choice in it before that call.",
		name, q.LineOf(undo), q.quoteAt(undo), q.Sites[call.CallSite].Line)
	statement := q.LastLine(try.Frame, call.Start)
	q.note(cause, call.CallSite, variable.Name+" is not changed before this")
	q.blame(cause, q.SiteOf(q.LastLine(try.Frame, statement)))
	cause.point("Show the call", statement, "The search goes deeper, but %s has not changed.", name).Variable = variable.Name
	f.lead(cause)
}

// queenLeftBehind explains boards that have queens which the search has taken back.
func (q *inquiry) queenLeftBehind() *Finding {
	if q.checked.Report.Invalid+q.checked.Report.Duplicate == 0 && q.checked.Count <= q.checked.Expected {
		return nil
	}
	for _, l := range q.Leftovers(len(q.Events)) {
		// Queens that clash share entries in the sets, so lifting one can spoil the other's. The clash is then the fault to report.
		isAttacked := len(solver.Attackers(l.Try.Queens, l.Try.Square)) > 0
		if q.HoldsQueen(l) && !isAttacked {
			f := &Finding{Certain: true}
			if at := slices.IndexFunc(q.Readings, func(s *infer.Search) bool { return s.Variable == l.Variable.Name }); at >= 0 {
				f.Reading = q.Readings[at]
			}
			q.explainLeftover(f, l)
			return f
		}
	}
	return nil
}
