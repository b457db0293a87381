package explain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

func (q *inquiry) solutionMissed() *Finding {
	reached := map[string]bool{}
	for _, move := range q.Meant.Moves {
		if shape.IsSolution(move.Queens, q.N) {
			reached[infer.Key(move.Queens)] = true
		}
	}
	lacksNone := q.checked.Report.Missing == 0 && q.checked.Task == judge.All || q.checked.Count > q.checked.Expected
	// If the search reached a solution and the answer has none, the fault is in how it is stored, and not in the search.
	isOneEnough := q.checked.Task == judge.One || q.checked.IsEmpty()
	if lacksNone || isOneEnough && len(reached) > 0 {
		return nil
	}
	return q.explainMiss(reached)
}

// explainMiss follows a solution that the search never reaches. reached holds the keys of those that it does reach.
func (q *inquiry) explainMiss(reached map[string]bool) *Finding {
	const mostSolutions = 100
	solutions, err := solver.Solutions(q.N)
	if err != nil {
		return nil
	}
	var misses []evidence.Miss
	for solution := range solutions {
		if !reached[infer.Key(solution.Squares())] {
			misses = append(misses, q.Follow(solution.Squares()))
		}
		if len(misses) == mostSolutions {
			break
		}
	}
	// If no loop over the squares was found, a variable may not show every square that was considered, as the stack does.
	if len(misses) == 0 || len(q.Meant.Tries) == 0 && q.Meant.Variable != "" {
		return nil
	}
	// A refused square is better evidence than an untried one, since a search that uses symmetry skips squares on purpose.
	m := slices.MinFunc(misses, func(a, b evidence.Miss) int { return q.order(a) - q.order(b) })
	f := &Finding{}
	if m.Refusal != nil {
		q.explainRefusal(f, m)
	} else if !q.mayBeTried(m) {
		q.explainUntried(f, m)
	}
	if len(f.Marks) == 0 {
		return nil // No line accounts for the miss, so we have probably misread the board.
	}
	return f
}

func (q *inquiry) order(m evidence.Miss) int {
	if m.Refusal != nil {
		return m.Refusal.Start - len(q.Events)
	}
	return m.End
}

func (q *inquiry) explainRefusal(f *Finding, m evidence.Miss) {
	try := m.Refusal
	const caption = "Your program {strong:skips} this square. The solution %s needs it."
	d, isTested := q.Decide(try.Start, try.End)
	if !isTested {
		f.say("The loop on line %d skips %s, which is {strong:safe}.", q.Sites[try.Loop].Line, words.Square(m.Needed))
		f.point(theMoment, try.End-1, caption, columns(m.Solution)).Square = &try.Square
		q.blame(f, q.SiteOf(q.LastLine(try.Frame, try.End)), try.Loop)
		return
	}
	f.point(theMoment, d.Inner, caption, columns(m.Solution)).Square = &try.Square
	if d.Returned >= 0 && !q.Controls(d.Inner, d.Returned) && !q.IsReturnedFlag(d) {
		f.say("Line %d refuses %s, which is {strong:safe}, after %s on line %d.",
			q.LineOf(d.Outer), words.Square(m.Needed), q.quoteAt(d.Returned), q.LineOf(d.Returned))
		q.blameAt(f, d.Returned, d.Outer, d.Inner)
		return
	}
	refuses := words.Say("%d refuses %s, which is {strong:safe}: %s.", q.LineOf(d.Inner), words.Square(m.Needed), q.describe(d.Inner))
	q.blameLackingReturn(f, d.Inner)
	if q.blameStaleEntry(f, d.Inner) {
		f.Text = slices.Concat(f.Text, words.Say(" So line "), refuses)
		q.blameAt(f, d.Inner)
		return
	}
	leftovers := q.Leftovers(try.Start)
	if at := slices.IndexFunc(leftovers, func(l evidence.Leftover) bool { return q.Feeds(l.Variable, d.Inner, try.Start) }); at >= 0 {
		cause := &Finding{}
		q.explainLeftover(cause, leftovers[at])
		f.Text = slices.Concat(words.Say("Later, line "), refuses)
		f.lead(cause)
	} else {
		f.Text = slices.Concat(words.Say("Line "), refuses)
	}
	q.blameAt(f, d.Inner)
	for _, write := range q.Sources(q.SiteOf(d.Inner), q.Events[d.Inner].Frame, d.Inner) {
		if write > try.Start && q.Events[write].Frame == q.Events[d.Inner].Frame {
			q.blameAt(f, write)
		}
	}
	q.blameEntry(f, d.Inner)
	if loop := q.Enclosing(q.SiteOf(d.Inner), runlog.LoopSite); loop >= 0 && loop != try.Loop {
		q.blame(f, loop)
	}
	q.blameSources(f, d.Inner)
	q.blameAt(f, d.Outer)
}

// entry names what a lookup finds: "`d2` holds `4`", or "`board[1][2]` is `"Q"`".
func (q *inquiry) entry(l evidence.Lookup, event int, still string) string {
	element := q.Element(l, l.Variable.At(event))
	if l.Member {
		verb := map[bool]string{true: "holds", false: "lacks"}[element != 0]
		return words.Code(l.Name) + " " + still + verb + " " + q.quoteValue(l.Keys[len(l.Keys)-1])
	}
	place := l.Name
	for _, key := range l.Keys {
		place += "[" + q.text(key) + "]"
	}
	return words.Code(place) + " is " + still + words.Code(cmp.Or(q.text(element), "unset"))
}

// blameStaleEntry explains a test that found an entry which was written for a queen
// that has since been lifted. It reports whether the test did.
func (q *inquiry) blameStaleEntry(f *Finding, test int) bool {
	l, write := q.LatestEntry(test)
	if write < 0 {
		return false
	}
	owner := q.TryAt(write)
	if owner == nil || owner.Placed < 0 || owner.End > test || write > q.CallStart(owner) {
		return false
	}
	if q.IsOverwrittenByRow(owner, q.Values[l.Variable.At(test)]) && !l.Member && len(l.Keys) == 1 {
		return false
	}
	f.say("%s. Line %d put that there for the queen on %s, earlier in the search, and {strong:nothing took it out} when that queen was lifted.",
		q.entry(l, test, "still "), q.LineOf(write), words.Square(owner.Square))
	item := q.text(l.Keys[len(l.Keys)-1])
	q.blameUndo(f, evidence.Leftover{Try: owner, Variable: l.Variable, Write: write}, "left "+item+" in "+l.Name)
	f.Certain = true
	f.Pointers[0].Variable, f.Pointers[0].Item = l.Name, item
	pointer := f.point("Show where it was added", write, "This changes %s, and is never undone.", words.Code(l.Name))
	pointer.Variable, pointer.Item, pointer.Square = l.Name, item, &owner.Square
	return true
}

// blameEntry says which line wrote what a test found in a container.
func (q *inquiry) blameEntry(f *Finding, test int) {
	l, write := q.LatestEntry(test)
	if write < 0 || l.Member && q.Element(l, l.Variable.At(test)) == 0 {
		return
	}
	if owner := q.TryAt(write); owner != nil && owner.Placed >= 0 {
		f.say("%s, which line %d wrote for the queen on %s.", q.entry(l, test, ""), q.LineOf(write), words.Square(owner.Square))
		if twin, isTwin := q.NegativeTwin(l, test, owner); isTwin {
			f.say("For that queen the index was %s, which counts from the end of the list, and so is the same entry.", words.Signed(twin))
		}
	} else {
		f.say("%s, as line %d left it.", q.entry(l, test, ""), q.LineOf(write))
	}
	if q.Wraps && q.Values[l.Variable.At(test)].IsSequence() && !l.Member && slices.ContainsFunc(l.Keys, func(key int) bool { return strings.HasPrefix(q.text(key), "-") }) {
		f.say("A negative index counts from the end of a list.")
	}
	q.note(f, q.SiteOf(write), "wrote to "+l.Name)
	f.point("Show where it was written", write, "The test will find what this writes to %s.", words.Code(l.Name)).Variable = l.Name
}
