package program

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/answer"
	"github.com/nqueens/nqueens/app/judge/program/explain"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/notation"
)

func (s *session) note(format string, args ...any) {
	s.report.Notes = append(s.report.Notes, words.Say(format, args...))
}

func (s *session) reportSyntaxError(end runlog.End) {
	r, known, line := &s.report, s.in.ErrorLike(end.Name, end.Message), max(end.Line, 1)
	if end.Kind == runlog.Missing {
		s.reportMissing(end)
		return
	}
	pattern := regexp.MustCompile(s.in.DialectPattern)
	if s.in.Dialect != "" && slices.ContainsFunc(s.lines, func(text string) bool {
		return isCode(text, s.in.Comment) && !strings.Contains(text, "* ") && pattern.MatchString(text)
	}) {
		r.Headline = "This looks like " + s.in.Dialect + ", which does not run here."
		r.Explanation = words.Say("Line %d is not %s. Remove the types, or paste the %[2]s that its compiler makes.", line, r.Language.Title())
		return
	}
	r.Outcome, r.Marks = judge.Crashed, []recording.Mark{explain.WholeLine(line, end.Name)}
	r.Marks[0].From, r.Cause = end.From, "It has a syntax error, or does not compile"
	r.Headline = fmt.Sprintf("It cannot start: line %d has a syntax error, at character %d.", line, end.From+1)
	hint := words.Capital(cmp.Or(known.Meaning, "the cause may be just before that place, such as a bracket that is not closed")) + "."
	before := line - 1
	for before > 0 && (!isCode(s.line(before), s.in.Comment) || slices.Contains(s.skeleton.supplied, before)) {
		before--
	}
	if known.Kind == language.BadIndent {
		r.Headline = fmt.Sprintf("It cannot start: the indentation is wrong at line %d.", line)
		hint = "Indentation decides which block a line is in, so the lines of one block must start in the same column."
		if before > 0 {
			hint += fmt.Sprintf(" The mistake may be in earlier code: look at how far line %d, and those above it, are indented.", before)
			r.Marks = append(r.Marks, explain.WholeLine(before, "check its indentation"))
		}
	}
	r.Explanation = words.Say("%s cannot read the program here, and says: %s. %s", r.Language.Title(), words.Code(end.Message), hint)
	if s.in.IsCompiled {
		r.Headline = fmt.Sprintf("It does not compile: line %d has an error, at character %d.", line, end.From+1)
		r.Explanation = words.Say("The compiler says: %s.", words.Code(strings.TrimSuffix(end.Message, "?")))
		if known.Meaning != "" {
			r.Explanation = append(r.Explanation, words.Say(" %s", hint)...)
		}
	}
	if slices.Contains(s.skeleton.supplied, line) && before > 0 {
		r.Headline, r.Marks = fmt.Sprintf("Look at line %d. %s", before, r.Headline), []recording.Mark{explain.WholeLine(before, "")}
	}
}

var backticks = regexp.MustCompile("`([^`]*)`")

// reportFailures starts the headline with one size that fails. The outcome and n are those of the smallest.
func (s *session) reportFailures(first, smallest *size) {
	s.reportFailure(smallest)
	r, small := &s.report, s.report.Summary
	if s.reportFailure(first); r.N == small.N || s.isOtherProblem {
		return
	}
	if r.Outcome == small.Outcome {
		small.Headline = fmt.Sprintf("It also fails for n = %d.", small.N)
	}
	r.Outcome, r.N, r.Headline = small.Outcome, small.N, r.Headline+" "+small.Headline
}

func (s *session) reportFailure(failure *size) {
	r, end := &s.report, failure.End
	r.Outcome, r.N = failure.outcome, failure.N
	if conflict := failure.checked.Conflict; conflict != nil && conflict.Report != nil {
		r.N = conflict.Report.N // It may be about another size that the same run printed.
	}
	when := fmt.Sprintf("for n = %d", r.N)
	switch {
	case failure.Earlier != nil:
		when += fmt.Sprintf(", when it is called after a call for n = %d", failure.Earlier[0])
	case failure.Drew:
		when += ", with some random numbers"
	}
	switch {
	case end.Kind.IsDeep():
		r.Outcome, r.Cause, r.Headline = judge.Crashed, words.Capital(limitWords(end.Kind)), fmt.Sprintf("It crashes %s: %s.", when, limitWords(end.Kind))
	case end.Kind.IsLimit():
		r.Outcome, r.Cause, r.Headline = judge.Stopped, words.Capital(limitWords(end.Kind)), fmt.Sprintf("Stopped %s: %s.", when, limitWords(end.Kind))
	case end.Kind == runlog.Undefined:
		r.Cause = "It has undefined behaviour"
		r.Headline = fmt.Sprintf("Undefined behaviour %s: %s.", when, words.Shorten(backticks.ReplaceAllString(end.Message, "“$1”"), 160))
	case r.Outcome == judge.Crashed:
		r.Cause = "It crashes with " + short(cmp.Or(end.Name, "an error"))
		r.Headline = fmt.Sprintf("It crashes %s, with %s.", when, strings.TrimSuffix(short(end.Name+": "+end.Message), ":"))
	default:
		r.Cause = "A wrong answer, of no known kind"
		r.Headline = fmt.Sprintf("Wrong %s: %s.", when, fault(failure))
	}
	if s.isOtherProblem { // The size means nothing to it.
		r.Headline = strings.Replace(r.Headline, " "+when, "", 1)
	}
}

func (s *session) reportNoVerdict(t *trial, failure *size) {
	r, end := &s.report, failure.End
	r.Outcome, r.N = judge.Unclear, t.sizes[len(t.sizes)-1].N
	for i := range r.Sizes {
		r.Sizes[i].Outcome = judge.Unclear
	}
	reason, advice := "No answer could be read from what it returns or prints", "Return or print "+s.wanted()+", or choose another way to start it."
	switch {
	case end.Kind == runlog.NoInput || t.obstacle == moreInput:
		reason, advice = moreInput, "Only n is given to it here. Write the other values into the program instead."
	case t.obstacle != "":
		reason, advice = t.obstacle, "Make it run for one size, or choose another way to start it."
	case end.Kind == runlog.Missing:
		s.reportMissing(end)
		return
	case end.Kind.IsLimit():
		reason = fmt.Sprintf("For n = %d %s", failure.N, limitWords(end.Kind))
		advice = "That limit is ours. The program may be right and need more than that, or it may never end."
	case t.hasAnswer:
		reason, advice = "Its answer does not look right, but may have been misread", "Make it return "+s.wanted()+", or print that and nothing else."
	}
	r.Headline, r.Explanation = reason+", so there is no verdict.", words.Say("%s", advice)
}

func (s *session) reportMissing(end runlog.End) {
	if end.IsOurs {
		s.report.Headline = fmt.Sprintf("Our %s crashed on this program, so there is no verdict.", short(end.Name))
		s.report.Explanation = words.Say("The fault is ours, and does not mean that your program is wrong. You can run it on your own computer with {code:nqueens test}.")
		return
	}
	s.report.Headline = fmt.Sprintf("It needs %s, which is not available here, so there is no verdict.", short(end.Name))
	s.report.Explanation = words.Say("Remove the code that needs it, or run the program on your own computer with {code:nqueens test}.")
	if end.Line > 0 {
		s.report.Explanation = append(words.Say("Line %d asks for it. ", end.Line), s.report.Explanation...)
	}
}

// noteLiberties says what runs here, and may not compile for whoever marks the program.
func (s *session) noteLiberties() {
	var taken []string
	for _, liberty := range s.outline.Liberties {
		taken = append(taken, fmt.Sprintf(s.in.Liberties[liberty.Kind], words.Code(liberty.Name)))
	}
	if taken != nil {
		s.note("It runs here, but {strong:a judge may refuse it}: %s.", strings.Join(taken, "; "))
	}
}

// noteUndefined says what undefined behaviour means for the answer. The learner may well have seen this program work.
func (s *session) noteUndefined(t *trial, failure *size) {
	request := failure.Request
	request.Heedless = true
	if run := s.run(request); finished(run) && run.N >= firstUsual && answer.AreRight([]answer.Run{run}, s.choices.Task, t.LeetCode) {
		s.note("When we let it carry on, its answer for n = %d came out {strong:right all the same}. That is luck: with another compiler or on another machine, it may not.", run.N)
	} else {
		s.note("%s does not check for this. On your own machine the program may crash, give a wrong answer, or seem to work.", s.report.Language.Title())
	}
}

func short(text string) string { return words.Shorten(strings.Join(strings.Fields(text), " "), 100) }

func fault(failure *size) string {
	v := failure.checked
	r, expected := v.Report, v.Expected()
	there := "there are " + words.Plural(expected, "solution")
	if expected == 1 {
		there = "there is 1 solution"
	}
	const longest = 40
	row := failure.Values.Text(failure.OddRow(), longest)
	isMalformed := func(board notation.Board) bool { return board.Flaw.Kind == notation.WrongWidth }
	switch wide := slices.IndexFunc(v.Boards, isMalformed); {
	case v.HasOtherMarks:
		return "it returns the row " + row + ", which LeetCode would reject"
	case v.Conflict != nil && v.Conflict.Claim != "":
		return "it finds a solution, and also prints “" + short(v.Conflict.Claim) + "”"
	case v.Conflict != nil && (v.Conflict.Boards != nil || !v.Conflict.HasCount):
		return "its answer is right, but not all that it prints is"
	case v.Conflict != nil:
		return fmt.Sprintf("it prints a total of %s, and that should be %s", words.Number(v.Conflict.Count), words.Number(v.Conflict.Expected()))
	case failure.IsSilent() && failure.Entry == nil:
		return "it prints no answer, though " + there
	case failure.IsSilent():
		return "it neither returns nor prints an answer, though " + there
	case v.Task == judge.Count && v.Found:
		v.Count = cmp.Or(v.Count, len(v.Boards))
	case !v.Found:
		return "it gives no answer, though " + there
	case wide >= 0 && failure.OddRow() > 0 && !failure.Prints():
		return "it returns " + row + " as a row of a board"
	case wide >= 0:
		return "a row of its board has " + words.Plural(v.Boards[wide].Flaw.Got, "square")
	case v.Boards != nil && v.IsEmpty() && !failure.Prints():
		return "it returns " + failure.Values.Text(failure.Returned, longest) + ", with no queen in it"
	case r.Invalid == r.Boards && slices.Contains(r.Patterns, check.TooFewQueens):
		return "it gives a board with " + words.Plural(len(v.Boards[0].Queens), "queen")
	case r.Invalid > 0 && r.Boards == 1:
		return "its board is not a solution"
	case r.Invalid > 0 && r.Invalid == r.Boards:
		return fmt.Sprintf("none of its %s is a solution", words.Plural(r.Boards, "board"))
	case r.Invalid == 1:
		return fmt.Sprintf("1 of its %s is not a solution", words.Plural(r.Boards, "board"))
	case r.Invalid > 0:
		return fmt.Sprintf("%s of its %s are not solutions", words.Number(r.Invalid), words.Plural(r.Boards, "board"))
	case r.Boards == 0 && expected > 0 && (v.Task == judge.One || expected == 1):
		return "it finds no solution, though " + there
	case r.Missing > 0 && v.Task != judge.One:
		return fmt.Sprintf("it finds %s of the %s", words.Number(v.Valid()), words.Plural(expected, "solution"))
	case r.Duplicate > 0:
		return "it gives the same solution more than once"
	}
	return fmt.Sprintf("it counts %s, but %s", words.Signed(v.Count), there)
}
