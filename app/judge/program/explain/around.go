package explain

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
)

// This file is about programs whose search is right, and whose fault lies around it.

// Kept explains a function that is right the first time that it is called, and not the second.
func Kept(c evidence.Case, source []string) *Finding {
	q, f := &inquiry{Case: c}, &Finding{Cause: "A value is kept from one call to the next", Certain: true, HasNoSmallFix: true}
	f.say("A judge, such as LeetCode, calls your function many times in one run.")
	var calls []int // The recorder starts each call from no line.
	for event, e := range q.Events {
		if e.Kind == runlog.Line && e.Site == 0 {
			calls = append(calls, event)
		}
	}
	if len(calls) < 2 {
		return f
	}
	for _, old := range q.Variables {
		later := old
		if old.Frame > 0 {
			at := slices.IndexFunc(q.Variables, func(v *runlog.Variable) bool {
				return v.Changes[0].Event > calls[1] && v.Name == old.Name && q.Frames[v.Frame].Function == q.Frames[old.Frame].Function
			})
			if at < 0 || q.SameFunctionCaller(old.Frame) >= 0 || old.Changes[0].Event > calls[1] {
				continue
			}
			later = q.Variables[at]
		}
		// It is kept if the second call starts with what the first left in it, and builds on that.
		start, again := max(calls[0], old.Changes[0].Event), max(calls[1], later.Changes[0].Event)
		left, end := old.At(calls[1]), later.At(len(q.Events))
		if old.At(start) == left || later.At(again) != left || runlog.Fields(q.Values, old.Name, q.Values[left]) != nil || end == left && later.ChangeAt(again) < len(later.Changes)-1 {
			continue
		}
		name, write := old.Name[strings.LastIndexByte(old.Name, '.')+1:], old.Changes[old.ChangeAt(start)+1].Event
		made := 1 + slices.IndexFunc(source, regexp.MustCompile(`(^|[\s(,])`+regexp.QuoteMeta(name)+`\b[^=(),]*=[^=]`).MatchString)
		if q.In.IsCompiled && !q.IsParameter(old) { // Its declaration may have no = in it.
			made = q.LineOf(old.Changes[0].Event)
		}
		f.say("%s {strong:keeps its value} from one call to the next. The second call starts with %s in it, which line %d put there in the first. Give it its first value anew at the start of each call.",
			words.Code(old.Name), q.quoteValue(left), q.LineOf(write))
		if made > 0 {
			f.Marks, f.Complete = append(f.Marks, WholeLine(made, "runs only once")), true
		}
		q.note(f, q.SiteOf(write), "changes "+name)
		f.point(theMoment, again, "The second call starts, and %s has what the first left.", words.Code(old.Name)).Variable = old.Name
		break
	}
	return f
}

// OtherMarks explains right boards that LeetCode rejects for the marks in a row.
func OtherMarks(c evidence.Case, checked answer.Checked, row string) *Finding {
	q, f := &inquiry{c, checked}, &Finding{Cause: "A row has other marks than Q and a dot", Certain: true}
	f.say("The queens are on the right squares. But LeetCode wants {code:Q} for a queen and {code:.} for an empty square, as in %s.", words.Code(`".Q.."`))
	if strings.Contains(row, "\x00") {
		f.say("Each {code:\\x00} is the character with the code 0. A square holds it until you {strong:fill the row with dots}.")
	}
	if q.Meant != nil && !q.IsCut {
		if spoilt := q.resultSpoilt(); spoilt != nil {
			f.Marks, f.Pointers, f.IsGuess = spoilt.Marks, spoilt.Pointers, true
		}
	}
	return f
}

// Conflict explains output that contradicts a right answer.
func Conflict(c evidence.Case, conflict *answer.Conflict) *Finding {
	q, f := &inquiry{Case: c}, &Finding{Cause: wrongShown}
	at := slices.IndexFunc(q.Events, func(e runlog.Event) bool { return e.Kind == runlog.PrintOut && q.Sites[e.Site].Line == conflict.Line })
	if f.HasNoSmallFix = conflict.Report != nil && conflict.Report.N != c.N; at < 0 || conflict.Line == 0 {
		return f
	}
	f.say("The search finds the right answer, but what line %d prints {strong:does not agree} with it.", conflict.Line)
	f.point(theMoment, at, "This prints something that is not true.")
	if test := q.Last(runlog.Test, 0, at); conflict.Claim != "" && test >= 0 && q.Controls(test, at) {
		q.blameOutcome(f, test)
	}
	q.blameAt(f, at)
	return f
}
