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
	f.say("The solution %s needs %s, which is {strong:never tried} for it.", columns(m.Solution), words.Square(m.Needed))
	f.Cause = "A square is never tried"
	moment := m.End - 1
	if len(m.Tries) == 0 && len(m.Queens) > 0 {
		// The call for the next queen ends before its loop, or is never made.
		if d, isTested := q.Decide(m.Start, m.End); isTested && q.neverRun() == nil {
			moment = d.Inner
			q.blameOutcome(f, d.Inner)
		}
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

func (q *inquiry) blameEarlyExit(f *Finding, try *infer.Try, exit int) {
	f.say("%s on line %d leaves the loop at %s, before all the squares are tried.", q.quoteAt(exit), q.LineOf(exit), words.Square(try.Square))
	q.note(f, q.SiteOf(exit), "leaves the loop")
	if test := q.Last(runlog.Test, try.Start, exit); test >= 0 && q.Controls(test, exit) {
		q.blameAt(f, test)
	}
}

func (q *inquiry) blameRange(f *Finding, m evidence.Miss) {
	values, last := q.cursorValues(m), m.Tries[len(m.Tries)-1]
	if len(values) > 0 {
		f.say("In the loop on line %d, %s has only these values: %s.", q.Sites[last.Loop].Line, words.Code(q.Meant.Cursor), words.List(values, "and"))
	}
	q.blame(f, last.Loop)
	q.blameSources(f, q.LastLine(last.Frame, m.Tries[0].Start))
}
