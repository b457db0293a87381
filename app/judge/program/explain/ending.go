package explain

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

// Ending explains a crash, or a run that had to be stopped.
func Ending(c evidence.Case, end runlog.End) *Finding {
	q := &inquiry{Case: c}
	f, crashLine := &Finding{}, 0
	switch {
	case end.Kind.IsDeep():
		q.explainRecursion(f)
	case end.Kind.IsLimit():
		q.explainLoop(f)
	case q.IsCut:
		f.say("Line %d fails%s. That happens after the end of the recording.", end.Line, q.meaningOf(end))
	default:
		q.explainCrash(f, end)
		crashLine = end.Line
	}
	if shared := q.sharedLoopVariable(); shared != nil && !f.Complete {
		f.lead(shared)
	}
	q.blameGap(f)
	q.leadWithSlip(f, crashLine)
	if len(f.Marks) == 0 && end.Line > 0 && (!end.Kind.IsLimit() || end.Kind == runlog.OutOfMemory) {
		f.Marks = append(f.Marks, WholeLine(end.Line, end.Name))
	}
	return f
}

// meaningOf returns a colon and the plain words for an error, or nothing.
func (q *inquiry) meaningOf(end runlog.End) string {
	if meaning := q.In.ErrorLike(end.Name, end.Message).Meaning; meaning != "" {
		return ": " + meaning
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
		if end.Kind == runlog.Undefined { // The fault is in what the function has returned.
			f.say("When LeetCode reads the answer, %s.", withCode(end.Message))
		}
		return
	}
	// An undefined name is the whole fault, so the values of the variables would add nothing.
	f.Complete = q.In.ErrorLike(end.Name, end.Message).Kind == language.UnsetName
	var values []string
	if !f.Complete {
		values = q.valuesRead(site, frame, last)
	}
	caption := "The program crashes here."
	if end.Kind == runlog.Undefined {
		caption = words.Capital(withCode(end.Message)) + "."
		f.say("On line %d%s, %s.", end.Line, with(values), withCode(end.Message))
		if meaning := q.In.ErrorLike(end.Name, end.Message).Meaning; meaning != "" {
			f.say("%s.", words.Capital(meaning))
		}
	} else {
		f.say("On line %d, %s fails%s%s.", q.Sites[site].Line, q.quote(site), with(values), q.meaningOf(end))
	}
	if end.Line > q.Sites[site].Line { // The statement goes on over several lines.
		f.Marks = append(f.Marks, WholeLine(end.Line, end.Name))
	}
	q.note(f, site, end.Name)
	f.point(theMoment, last, "%s", caption)
	if end.Origin > 0 {
		f.Marks = append(f.Marks, WholeLine(end.Origin, "made here"))
	}
	q.blameSources(f, statement)
}

// withCode turns the backticks of a recorder's message into the marks that [words.Say] takes.
func withCode(message string) string {
	parts := strings.Split(message, "`")
	for i := 1; i < len(parts); i += 2 {
		parts[i] = words.Code(parts[i])
	}
	return strings.Join(parts, "")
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
	f.Cause = "The recursion does not end"
	f.say("The call on line %d, in %s, goes {strong:deeper and deeper}: each call makes another.", q.Sites[call.CallSite].Line, q.quote(call.CallSite))
	q.note(f, call.CallSite, "only goes deeper")
	for _, variable := range call.Variables {
		other := q.Own(outer, variable.Name)
		if value, isInt := q.First(variable).Int(); isInt && q.IsParameter(variable) && value != q.N && !strings.Contains(variable.Name, ".") && other != nil && other.Changes[0].Value == variable.Changes[0].Value {
			f.say("%s stays %s.", words.Code(variable.Name), q.quoteValue(variable.Changes[0].Value))
		}
	}
	if test := q.Next(runlog.Test, call.Start, call.End); test >= 0 {
		q.blameOutcome(f, test)
	}
	second := slices.IndexFunc(q.Frames, func(other runlog.Frame) bool {
		return other.Function == call.Function && other.CallSite == call.CallSite
	})
	f.point(theMoment, q.Frames[second].Start+1, "From here on, the calls only go deeper.")
}

func (q *inquiry) explainLoop(f *Finding) {
	stuck := q.StuckLoop()
	if stuck == nil {
		return
	}
	turn := stuck[len(stuck)-2]
	f.say("The loop %s on line %d had repeated %s when the recording ended.", q.quote(turn.Loop), q.Sites[turn.Loop].Line, words.Plural(len(stuck), "time"))
	q.note(f, turn.Loop, "does not end")
	first := q.FirstRepeat(stuck)
	if first < 0 {
		first = len(stuck) - 2
	} else {
		f.Cause = "A loop does not end"
		f.say("It comes back to {strong:the same values} again and again%s, so it never ends.", with(q.valuesRead(turn.Loop, turn.Frame, turn.Start)))
	}
	for site, statement := range q.Sites {
		if q.Within(site, turn.Loop) && slices.ContainsFunc(statement.Writes, q.Sites[turn.Loop].Mentions) {
			q.blame(f, site)
		}
	}
	q.blameAt(f, q.LastLine(turn.Frame, turn.End))
	f.point(theMoment, stuck[first].Start, "The loop makes no progress.")
}
