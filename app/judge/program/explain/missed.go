package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// solutionMissed follows a solution that the search never reaches.
func (q *inquiry) solutionMissed() *Finding {
	reached := map[string]bool{}
	for _, move := range q.Meant.Moves {
		if board.IsSolution(q.N, move.Queens) {
			reached[infer.Key(move.Queens)] = true
		}
	}
	lacksNone := q.checked.Report.Missing == 0 && q.checked.Task == judge.All || q.checked.Count > q.checked.Expected()
	// If the search reached a solution and the answer has none, the fault is in how it is stored, and not in the search.
	isOneEnough := q.checked.Task == judge.One || q.checked.IsEmpty()
	if lacksNone || isOneEnough && len(reached) > 0 {
		return nil
	}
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
	f.Cause = "A safe square is refused"
	const caption = "Your program {strong:skips} this square. The solution %s needs it."
	d, isTested := q.Decide(try.Start, try.End)
	if !isTested {
		f.say("The loop on line %d skips %s, which is {strong:safe}.", q.Sites[try.Loop].Line, words.Square(m.Needed))
		f.point(theMoment, try.End-1, caption, columns(m.Solution)).Square = &try.Square
		q.blame(f, q.SiteOf(q.LastLine(try.Frame, try.End)), try.Loop)
		return
	}
	f.point(theMoment, d.Inner, caption, columns(m.Solution)).Square = &try.Square
	if d.Returned >= 0 && !q.Controls(d.Inner, d.Returned) {
		f.say("Line %d refuses %s, which is {strong:safe}, after %s on line %d.",
			q.LineOf(d.Outer), words.Square(m.Needed), q.quoteAt(d.Returned), q.LineOf(d.Returned))
		q.blameAt(f, d.Returned, d.Outer, d.Inner)
		return
	}
	refuses := fmt.Sprintf("%d refuses %s, which is {strong:safe}: %s.", q.LineOf(d.Inner), words.Square(m.Needed), q.describe(d.Inner))
	if q.blameStaleEntry(f, d.Inner) {
		f.say("So line %s", refuses)
		q.blameAt(f, d.Inner)
		return
	}
	f.say("Line %s", refuses)
	q.blameAt(f, d.Inner)
	q.blameEntry(f, d.Inner, try)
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
	// An entry that holds the queen's column is overwritten by the next queen in its row, so it needs no undoing.
	if cursor := q.Resolve(owner.Frame, q.Meant.Cursor); cursor != nil && !l.Member && len(l.Keys) == 1 && cursor.At(owner.Placed) == q.Element(l, l.Variable.At(test)) {
		return false
	}
	f.say("%s. Line %d put that there for the queen on %s, earlier in the search, and {strong:nothing took it out} when that queen was lifted.",
		q.entry(l, test, "still "), q.LineOf(write), words.Square(owner.Square))
	item := q.text(l.Keys[len(l.Keys)-1])
	q.blameUndo(f, owner, l.Name, write)
	f.Certain, f.Cause = true, notUndone
	f.Pointers[0].Variable, f.Pointers[0].Item = l.Name, item
	pointer := f.point("Show where it was added", write, "This changes %s, and is never undone.", words.Code(l.Name))
	pointer.Variable, pointer.Item, pointer.Square = l.Name, item, &owner.Square
	return true
}

// blameUndo marks a write that a try does not take back, and the statement after its call that fails to, or else its last.
func (q *inquiry) blameUndo(f *Finding, try *infer.Try, name string, write int) {
	if call := q.RecursiveCall(try); call >= 0 {
		for event := q.Frames[call].End; event < try.End; event++ {
			if q.Events[event].Kind == runlog.Line && q.Site(event).Mentions(name) {
				f.say("Line %d, %s, does not restore it.", q.LineOf(event), q.quoteAt(event))
				q.blameAt(f, event)
				break
			}
		}
	}
	q.note(f, q.SiteOf(write), "not undone")
	q.blameAt(f, q.LastLine(try.Frame, try.End))
}

// queenLeftBehind explains a queen that the program still holds when its search has given it up.
func (q *inquiry) queenLeftBehind() *Finding {
	held := q.Readings[0]
	// Queens that clash share entries, so lifting one can spoil the other's. The clash is then the fault to report.
	if held.Stays == nil || solver.Attackers(held.Stays[0].Queens, held.Stays[0].Square) != nil {
		return nil
	}
	f, try, name := &Finding{Cause: notUndone}, &held.Stays[0], words.Code(held.Variable)
	if q.RecursiveCall(try) < 0 || q.SiteOf(try.End) != try.Loop {
		return nil // The try was cut short, and that is the fault to report.
	}
	write := held.Moves[held.MoveAfter(try.Start)].Event
	f.say("A choice is {strong:not undone}: line %d puts a queen on %s in %s, and it is still there when the search goes back.", q.LineOf(write), words.Square(try.Square), name)
	q.blameUndo(f, try, held.Variable, write)
	pointer := f.point(theMoment, try.End, "The search goes on, but this queen {strong:stays} in %s.", name)
	pointer.Variable, pointer.Square = held.Variable, &try.Square
	f.point("Show where it was added", write, "This changes %s, and is never undone.", name).Variable = held.Variable
	return f
}

// blameEntry says which line wrote what a test found in a container, when it refused a safe square.
func (q *inquiry) blameEntry(f *Finding, test int, refused *infer.Try) {
	l, write := q.LatestEntry(test)
	if write < 0 || l.Member && q.Element(l, l.Variable.At(test)) == 0 {
		return
	}
	// A flag stands for a line of the board, where another kind of entry may hold a queen's column.
	isFlag := l.Member || q.Values[q.Element(l, l.Variable.At(test))].Kind == recording.Bool || strings.HasSuffix(strings.ReplaceAll(q.Site(write).Text, " ", ""), "=1")
	if owner := q.TryAt(write); isFlag && len(l.Keys) == 1 && owner != nil && owner.End > test && slices.Contains(refused.Queens, owner.Square) {
		f.say("%s. Line %d put that there for the queen on %s. That queen is still on the board, and does not attack this square. So two different lines of the board {strong:share one key} in %s.",
			q.entry(l, test, ""), q.LineOf(write), words.Square(owner.Square), words.Code(l.Name))
	} else {
		f.say("%s, as line %d left it.", q.entry(l, test, ""), q.LineOf(write))
	}
	isNegativeKey := func(e runlog.Event) bool {
		return e.Kind == runlog.Operand && q.Sites[e.Site].KeyOf == l.Name && strings.HasPrefix(q.text(e.Value), "-")
	}
	if q.In.Wraps && q.Values[l.Variable.At(test)].IsSequence() && !l.Member && slices.ContainsFunc(q.Events[:test], isNegativeKey) {
		f.say("%s gets a negative index, which counts from the end of the list.", words.Code(l.Name))
	}
	q.blameAt(f, write)
}
