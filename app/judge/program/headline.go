package program

import (
	"fmt"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
)

func (s *session) note(format string, args ...any) {
	s.report.Notes = append(s.report.Notes, words.Say(format, args...))
}

// markOf marks the place at which a run crashed or was stopped, up to the end of its line.
func markOf(end runlog.End) []recording.Mark {
	if end.Line <= 0 || end.Kind == runlog.Exit || end.Kind == runlog.NoInput {
		return nil
	}
	mark := recording.Mark{Span: recording.Span{Line: end.Line, From: end.From, To: MostSourceBytes}}
	if !end.Kind.IsLimit() {
		mark.Note = end.Name
	}
	return []recording.Mark{mark}
}

func (s *session) reportSyntaxError(source string, end runlog.End) {
	s.report.Outcome = judge.Crashed
	s.report.Headline = fmt.Sprintf("It cannot start: line %d has a syntax error, at character %d.", max(end.Line, 1), end.From+1)
	s.report.Marks = markOf(end)
	hint := "The cause may be just before that place, such as a bracket that is not closed."
	if strings.HasPrefix(end.Message, "Missing parentheses in call") {
		hint = "That form is from Python 2, and this is Python 3."
	}
	if end.Name == "IndentationError" || end.Name == "TabError" {
		s.report.Headline = fmt.Sprintf("It cannot start: the indentation is wrong at line %d.", max(end.Line, 1))
		hint = "Indentation tells Python which block a line is in, so the lines of one block must start in the same column."
		if before := codeLineBefore(source, end.Line); before > 0 {
			hint += fmt.Sprintf(" The mistake may be in earlier code: look at how far line %d, and those above it, are indented.", before)
			s.report.Marks = append(s.report.Marks, recording.Mark{Span: recording.Span{Line: before, To: MostSourceBytes}, Note: "check its indentation"})
		}
	}
	s.report.Explanation = words.Say("%s cannot read the program here, and says: %s. %s", s.report.Language.Title(), words.Code(end.Message), hint)
}

// codeLineBefore returns the last line of Python before another that is neither blank nor a comment, or 0.
func codeLineBefore(source string, line int) int {
	lines := strings.Split(source, "\n")
	for before := min(line-1, len(lines)); before > 0; before-- {
		if text := strings.TrimSpace(lines[before-1]); text != "" && text[0] != '#' {
			return before
		}
	}
	return 0
}

func (s *session) reportFailure(failure *size) {
	r, end := &s.report, failure.End
	r.Outcome, r.N = failure.outcome, failure.N
	switch {
	case r.Outcome == judge.Stopped:
		r.Headline = fmt.Sprintf("Stopped for n = %d: %s.", r.N, limitWords(end.Kind))
		r.Explanation = words.Say("It was on line %d.", end.Line)
		if end.Kind == runlog.OutOfTime {
			r.Explanation = words.Say("It was on line %d. It may be in an endless loop, or just slow for a board of this size.", end.Line)
		}
	case end.Kind == runlog.TooDeep:
		r.Headline = fmt.Sprintf("It crashes for n = %d: %s.", r.N, limitWords(end.Kind))
	case r.Outcome == judge.Crashed:
		r.Headline = fmt.Sprintf("It crashes for n = %d, with %s.", r.N, strings.TrimSuffix(short(end.Name+": "+end.Message), ":"))
	default:
		r.Headline = fmt.Sprintf("Wrong for n = %d: %s.", r.N, fault(failure))
		r.Explanation = words.Say("The run does not show where this comes from.")
	}
}

func (s *session) reportNoVerdict(t *trial, end runlog.End) {
	r := &s.report
	r.Outcome, r.N = judge.Unclear, t.sizes[len(t.sizes)-1].N
	for i := range r.Sizes {
		r.Sizes[i].Outcome = judge.Unclear
	}
	elsewhere := words.Say("Line %d asks for it. Remove the code that needs it, or run the program on your own computer with %s.", end.Line, words.Code("nqueens test"))
	var reason string
	switch {
	case t.obstacle != "":
		reason, r.Explanation = t.obstacle, words.Say("Make it run for one size, or choose another way to start it.")
	case end.Kind == runlog.Missing:
		reason, r.Explanation = fmt.Sprintf("It needs the module %s, which is not available here", short(end.Name)), elsewhere
	case end.Kind == runlog.Elsewhere:
		reason, r.Explanation = fmt.Sprintf("It needs %s, which a web page or another tool would supply", short(end.Name)), elsewhere
	case end.Kind == runlog.NoInput:
		reason, r.Explanation = "It asks for more input than n", words.Say("Line %d waits for it. Write that value into the program instead.", end.Line)
	case t.hasAnswer:
		reason = "Its answer does not look right, but may have been misread"
		r.Explanation = words.Say("Make it return the boards or their number, or print them and nothing else.")
	default:
		reason = "No answer could be read from what it returns or prints"
		r.Explanation = words.Say("Return or print the boards or their number, or choose another way to start it.")
	}
	r.Headline = reason + ", so there is no verdict."
}

// reportTooSlow gives no verdict on a search that was stopped on a large board, since a right one may be that slow.
func (s *session) reportTooSlow(t *trial, stopped *size) {
	s.reportNoVerdict(t, stopped.End)
	s.report.Headline = fmt.Sprintf("For n = %d %s, so there is no verdict.", stopped.N, limitWords(stopped.End.Kind))
	s.report.Explanation = words.Say("It may be right and just slow, or be in an endless loop. To test smaller boards, make it a function of n.")
}

func short(text string) string { return words.Shorten(strings.Join(strings.Fields(text), " "), 100) }

func limitWords(kind runlog.EndKind) string {
	switch kind {
	case runlog.Flood:
		return "it prints more than " + words.Number(limits(largest).Output) + " characters"
	case runlog.TooDeep:
		return "the recursion goes too deep"
	case runlog.OutOfMemory:
		return "it runs out of memory"
	}
	return "it does not finish within the limit"
}

func fault(failure *size) string {
	v := failure.checked
	there := "there are " + words.Number(max(v.Expected, 0))
	if v.Expected == 1 {
		there = "there is 1"
	}
	switch r := v.Report; {
	case failure.IsSilent():
		return "it neither returns nor prints anything, though " + there + map[bool]string{true: " solution", false: " solutions"}[v.Expected == 1]
	case v.Task == judge.Count:
		return fmt.Sprintf("it counts %s, but %s", words.Signed(v.Count), there)
	case r.Right() && v.HasCount:
		return fmt.Sprintf("its boards are right, but it counts %s, and %s", words.Signed(v.Count), there)
	case r.Invalid > 0 && r.Boards == 1:
		return "its board is not a solution"
	case r.Invalid > 0 && r.Invalid == r.Boards:
		return fmt.Sprintf("none of its %s is a solution", words.Plural(r.Boards, "board"))
	case r.Invalid == 1:
		return fmt.Sprintf("1 of its %s is not a solution", words.Plural(r.Boards, "board"))
	case r.Invalid > 0:
		return fmt.Sprintf("%s of its %s are not solutions", words.Number(r.Invalid), words.Plural(r.Boards, "board"))
	case v.Task == judge.One || v.Expected <= 1 && r.Boards == 0:
		return "it finds no solution, though " + there
	case r.Missing > 0:
		return fmt.Sprintf("it finds %s of the %s", words.Number(v.Valid()), words.Plural(v.Expected, "solution"))
	}
	return "it gives the same solution more than once"
}
