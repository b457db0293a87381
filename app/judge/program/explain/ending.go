package explain

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
)

// Ending explains a crash, or a run that had to be stopped.
func Ending(c evidence.Case, end runlog.End) *Finding {
	q := &inquiry{Case: c}
	f := &Finding{}
	switch {
	case end.Kind == runlog.TooDeep:
		q.explainRecursion(f)
	case end.Kind.IsLimit():
		q.explainLoop(f)
		if len(f.Marks) == 0 {
			return cmp.Or(q.sharedLoopVariable(), f)
		}
	case q.IsCut:
		f.say("Line %d fails%s. That happens after the end of the recording.", end.Line, meaningOf(end))
	default:
		q.explainCrash(f, end)
	}
	q.blameIdle(f, false)
	return f
}

// plainWords says what errors mean, by a part of their name or message.
var plainWords = [][2]string{
	{"'xrange'", "xrange is from Python 2, and this is Python 3: write range"},
	{"'raw_input'", "raw_input is from Python 2, and this is Python 3: write input"},
	{"'filter'", "in Python 3 filter does not give a list: put list(…) around it"},
	{"pop from empty", "it takes an item out of a list that is empty"},
	{"IndexError", "the index is outside the list or string"},
	{"KeyError", "the set or dictionary has no such key"},
	{"UnboundLocalError", "the function assigns to this name, which makes it a new local variable that has no value yet. To change an outer variable, declare it global or nonlocal first"},
	{"NameError", "no variable or function has that name here"},
	{"ReferenceError", "no variable or function has that name here, or not yet"},
	{"ZeroDivisionError", "it divides by zero"},
	{"NoneType", "a value is None, which is also what a function gives if it returns nothing"},
	{"undefined", "a value is undefined, which is what an index outside an array gives"},
	{"not support item assignment", "a string or a tuple cannot be changed in place, as a list can"},
}

// meaningOf returns a colon and the plain words for an error, or nothing.
func meaningOf(end runlog.End) string {
	for _, known := range plainWords {
		if strings.Contains(end.Name+" "+end.Message, known[0]) {
			return ": " + known[1]
		}
	}
	return ""
}

func (q *inquiry) explainCrash(f *Finding, end runlog.End) {
	last := len(q.Events) - 1
	frame := q.Events[last].Frame
	if q.Events[last].Kind == runlog.Return {
		frame = q.Frames[frame].Caller
	}
	statement := q.LastLine(frame, len(q.Events))
	site := q.SiteOf(statement)
	if site == 0 {
		return
	}
	// An undefined name is the whole fault, so the values of the variables would add nothing.
	f.Complete = slices.Contains([]string{"NameError", "UnboundLocalError", "ReferenceError"}, end.Name)
	values := q.scalars(site, frame, last)
	if f.Complete {
		values = nil
	} else if end.Name == "TypeError" {
		values = append(q.valuesRead(site, frame, last, q.isSmallCollection), values...) // One may have been used as a number.
	}
	f.say("On line %d, %s fails%s%s.", q.Sites[site].Line, q.quote(site), with(values), meaningOf(end))
	if end.Line > q.Sites[site].Line { // The statement goes on over several lines.
		f.Marks = append(f.Marks, recording.Mark{Span: recording.Span{Line: end.Line, To: math.MaxInt16}, Note: end.Name})
	}
	q.note(f, site, end.Name)
	f.point(theMoment, last, "The program crashes here.")
	if f.Complete {
		return
	}
	if shared := q.sharedLoopVariable(); shared != nil {
		f.Text, f.Marks = slices.Concat(f.Text, words.Say(" "), shared.Text), append(f.Marks, shared.Marks...)
		f.Pointers = append(f.Pointers, shared.Pointers[1:]...)
	}
	if end.Name == "TypeError" {
		q.blameItems(f, statement)
	}
	q.blameFruitlessSearch(f)
	q.blameOverrun(f, frame, last)
	q.blameOperands(f, statement, last)
	q.blameSources(f, statement)
}

// blameFruitlessSearch explains why the search found no solution, if it ended before the
// crash. The program then probably crashed because it used the empty result.
func (q *inquiry) blameFruitlessSearch(f *Finding) {
	if q.Meant == nil || len(q.Meant.Tries) == 0 || q.ReachSolution() {
		return
	}
	if search := q.Frames[q.Meant.Tries[len(q.Meant.Tries)-1].Frame]; search.End >= len(q.Events) || q.TryAt(len(q.Events)-1) != nil {
		return
	}
	if miss := q.explainMiss(nil); miss != nil {
		f.say("Before that, the search ended with {strong:no solution}.")
		f.Text = slices.Concat(f.Text, words.Say(" "), miss.Text)
		isOnCrashLine := func(mark recording.Mark) bool { return mark.Line == f.Marks[0].Line }
		f.Marks = append(f.Marks, slices.DeleteFunc(miss.Marks, isOnCrashLine)...)
		for _, pointer := range miss.Pointers {
			if pointer.Label == theMoment {
				pointer.Label = "Show where it was missed"
			}
			f.Pointers = append(f.Pointers, pointer)
		}
	}
}

// blameOverrun marks the base case of a recursion that has gone on past a full board.
func (q *inquiry) blameOverrun(f *Finding, frame, last int) {
	for ; frame > 0; frame = q.Frames[frame].Caller {
		if q.SameFunctionCaller(frame) < 0 {
			continue
		}
		isPast := slices.ContainsFunc(q.Frames[frame].Variables, func(variable *runlog.Variable) bool {
			value, isInt := q.First(variable).Int()
			return isInt && value >= q.N && value <= q.N+1 && q.IsParameter(variable) && !q.IsSize(variable)
		})
		start := q.Frames[frame].Start
		test := q.Next(runlog.Test, start, last)
		hasBaseCase := test >= 0 && q.Next(runlog.NewTurn, start, test) < 0
		isInBaseCase := hasBaseCase && q.Events[test].Value != 0 && q.Controls(test, q.LastLine(frame, last))
		// A row numbered n does not prove that the board was full, since the program
		// may count from 1. The depth of the calls decides.
		isFull := q.Depth(frame) >= q.N || isPast && q.Depth(frame) < q.N-1
		if !isFull || isInBaseCase {
			return
		}
		// Depth alone does not show that the search left the board, since a call may stand for a row, a column or a square.
		if isPast || q.hasNegativeParameter(frame) {
			f.say("The search has continued past the edge of the board.")
		}
		if hasBaseCase {
			q.blameOutcome(f, test)
			if next := q.Next(runlog.Line, test, last); next >= 0 && q.Controls(test, next) {
				q.blameAt(f, next)
			}
		}
		q.blameDepth(f, frame)
		return
	}
}

func (q *inquiry) hasNegativeParameter(frame int) bool {
	return slices.ContainsFunc(q.Frames[frame].Variables, func(variable *runlog.Variable) bool {
		value, _ := q.First(variable).Int()
		return value < 0 && q.IsParameter(variable)
	})
}

// blameOperands marks the lines that gave a failing statement an index off the
// board, and those that made or last changed its containers.
func (q *inquiry) blameOperands(f *Finding, statement, last int) {
	var containers []*runlog.Variable
	site := q.Site(statement)
	for _, name := range slices.Concat(site.Reads, site.Writes) {
		variable := q.Resolve(q.Events[statement].Frame, name)
		if variable == nil || q.IsSize(variable) {
			continue
		}
		value, isInt := q.Values[variable.At(last)].Int()
		if isInt && (value < 0 || value >= q.N) {
			write := q.LastWrite(evidence.Lookup{Name: name, Variable: variable}, last)
			q.blame(f, q.Enclosing(max(q.SiteOf(write), 0), runlog.LoopSite), q.SiteOf(write))
		} else if !isInt && variable.At(last) != 0 {
			containers = append(containers, variable)
		}
	}
	for _, variable := range containers {
		if try := q.TryAt(last); try != nil {
			q.blame(f, q.SiteOf(q.StatementOn(try, variable.Name)), q.Placeholder(try.Frame, try.Start, q.CallStart(try)))
		}
		whole := evidence.Lookup{Name: variable.Name, Variable: variable}
		q.blameAt(f, q.LastWrite(whole, variable.Changes[0].Event), q.LastWrite(whole, last))
	}
}

func (q *inquiry) explainRecursion(f *Finding) {
	frame := q.Events[len(q.Events)-1].Frame
	for frame > 0 && (q.SameFunctionCaller(frame) < 0 || q.Sites[q.Frames[frame].Function].Text == runlog.Callback) {
		frame = q.Frames[frame].Caller
	}
	if frame == 0 {
		return
	}
	// The innermost call may have been cut off before it had its parameters.
	frame = q.SameFunctionCaller(frame)
	outer := max(q.SameFunctionCaller(frame), 0)
	call := q.Frames[frame]
	f.say("The call on line %d, in %s, goes {strong:deeper and deeper}: each call makes another.", q.Sites[call.CallSite].Line, q.quote(call.CallSite))
	q.note(f, call.CallSite, "only goes deeper")
	for _, variable := range call.Variables {
		other := q.Own(outer, variable.Name)
		if _, isInt := q.First(variable).Int(); isInt && q.IsParameter(variable) && !q.IsSize(variable) && !strings.Contains(variable.Name, ".") && other != nil && other.Changes[0].Value == variable.Changes[0].Value {
			f.say("%s stays %s.", words.Code(variable.Name), q.quoteValue(variable.Changes[0].Value))
		}
	}
	if test := q.Next(runlog.Test, call.Start, call.End); test >= 0 {
		q.blameOutcome(f, test)
		q.blameSources(f, test)
	}
	second := slices.IndexFunc(q.Frames, func(other runlog.Frame) bool {
		return other.Function == call.Function && other.CallSite == call.CallSite
	})
	f.point(theMoment, q.Frames[second].Start+1, "From here on, the calls only go deeper.")
}

// explainLoop finds the innermost loop that one call has been in for the last half of the recording.
func (q *inquiry) explainLoop(f *Finding) {
	type loopEntry struct{ frame, loop, outer int }
	half := len(q.Events) / 2
	turns := map[loopEntry][]runlog.Turn{}
	var stuck []runlog.Turn
	for _, turn := range q.Turns {
		key := loopEntry{turn.Frame, turn.Loop, turn.Outer}
		turns[key] = append(turns[key], turn)
		if all := turns[key]; len(all) > 4*q.N*q.N && all[0].Start < half && turn.Start > half+half/2 {
			stuck = all
		}
	}
	if stuck == nil {
		return
	}
	turn, next := stuck[len(stuck)-2], stuck[len(stuck)-1]
	f.say("The loop %s on line %d had repeated %s when the recording ended.", q.quote(turn.Loop), q.Sites[turn.Loop].Line, words.Plural(len(stuck), "time"))
	q.note(f, turn.Loop, "does not end")
	first := len(stuck) - 2
	if q.isSameState(turn.Frame, turn.Start, next.Start) {
		f.Certain = true
		f.say("It repeats with {strong:nothing changing}%s.", with(q.valuesRead(turn.Loop, turn.Frame, turn.Start, func(value int) bool { return value != 0 })))
		for first > 0 && q.isSameState(turn.Frame, stuck[first-1].Start, turn.Start) {
			first--
		}
	}
	for site, statement := range q.Sites {
		if q.Within(site, turn.Loop) && slices.ContainsFunc(statement.Writes, q.Sites[turn.Loop].Mentions) {
			q.blame(f, site)
		}
	}
	if d, isTested := q.Decide(turn.Start, turn.End); isTested {
		q.blameOutcome(f, d.Outer)
	}
	q.blameAt(f, q.LastLine(turn.Frame, turn.End))
	f.point(theMoment, stuck[first].Start, "The loop makes no progress.")
}

// isSameState reports whether every variable on a frame's stack has the same value at two events.
func (q *inquiry) isSameState(frame, a, b int) bool {
	for ; frame >= 0; frame = q.Frames[frame].Caller {
		if slices.ContainsFunc(q.Frames[frame].Variables, func(variable *runlog.Variable) bool { return variable.At(a) != variable.At(b) }) {
			return false
		}
	}
	return true
}
