package runner

import (
	"errors"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

// A Failure is why a run gave no report, or the editor did not load.
type Failure struct {
	// Kind is that of [NotBuilt], or one of those in static/code/runner.js.
	Kind string
	// Detail is the limit that was passed, or the sandbox's own account, which a program can forge.
	Detail string
}

var (
	// NotBuilt is the failure in a site that was built without the npm packages.
	NotBuilt = Failure{Kind: "not built"}
	// TooOld is the failure in a browser that lacks what a language needs.
	TooOld = Failure{Kind: "too old"}
)

func (f Failure) Error() string { return f.Kind + ": " + f.Detail }

const NotBuiltWords = "This copy of N-Queens cannot run programs: it was built without npm, or published without that part. " +
	"The manual’s page “Hosting” says how to add it."

func ReportOf(outcome judge.Outcome, headline string, explanation ...words.Span) recording.Report {
	summary := recording.Summary{Outcome: outcome, Task: judge.All, Lines: []int{}, Headline: headline}
	return recording.Report{Summary: summary, Explanation: explanation}
}

// FailureReport says why a run gave no report of its own.
func FailureReport(err error, in language.Language) recording.Report {
	failure := Failure{Detail: err.Error()}
	errors.As(err, &failure)
	say := func(outcome judge.Outcome, headline, explanation string) recording.Report {
		return ReportOf(outcome, headline, words.Span{Text: explanation})
	}
	switch failure.Kind {
	case "time":
		return say(judge.Stopped, "It was stopped after "+failure.Detail+" on one size.",
			"It was inside one long operation, so there is no line to show. Look for a huge number, list or text.")
	case "died":
		return say(judge.Stopped, "The browser stopped the program, probably because it used too much memory.",
			"Look for a list or a text that keeps growing.")
	case "download":
		return say(judge.Unclear, "The files that run "+in.Title()+" could not be downloaded.",
			"It needs a connection the first time. Check your connection, and press Run again.")
	case "start":
		return say(judge.Unclear, in.Title()+" could not start in this browser.",
			"The browser may be too old or have too little memory, or this site’s host may block the sandbox. This does not mean that your program is wrong.")
	case "memory":
		return failure.quotedIn(say(judge.Unclear, "The browser seems to have too little memory to run "+in.Title()+".",
			"Your program is still here, and this does not mean that it is wrong. Close other tabs and apps, and press Run again, or use a device with more memory. "))
	case "slow":
		return say(judge.Unclear, "This device took over "+failure.Detail+" for one step of the run, so there is no verdict.",
			"This does not mean that your program is wrong. Close other tabs and apps, and press Run again.")
	case TooOld.Kind:
		return ReportOf(judge.Unclear, "This browser is too old to run "+in.Title()+".",
			append(words.Say("It needs %s, or newer. ", in.Facts().Browsers), HowToCheck(in)...)...)
	case "left out":
		return ReportOf(judge.Unclear, LeftOut(in), HowToCheck(in)...)
	case NotBuilt.Kind:
		return ReportOf(judge.Unclear, NotBuiltWords)
	}
	return failure.quotedIn(say(judge.Unclear, "The run stopped unexpectedly, so there is no verdict.", "You can run it yourself, and check its output. "))
}

func (f Failure) quotedIn(report recording.Report) recording.Report {
	if f.Detail != "" {
		report.Explanation = append(report.Explanation, words.Span{Text: "The error was: "}, words.Span{Text: f.Detail, Tone: "code"})
	}
	return report
}

// HowToCheck says what to do with a program that cannot run here.
func HowToCheck(in language.Language) words.Text {
	return append(words.Say("Run it yourself, and paste what it prints into {strong:Check my output}. "), HowToTest(in)...)
}

// HowToTest says how to judge such a program for every size at once.
func HowToTest(in language.Language) words.Text {
	return words.Text{
		{Text: "Or, on your own computer, "},
		{Text: "nqueens test -- " + in.Facts().Command + " {n}", Tone: "code"},
		{Text: " runs it for n = 1 to 8, and judges what it prints."},
	}
}

func LeftOut(in language.Language) string {
	return "This copy of N-Queens was published without " + in.Title() + "."
}

func DoesNotRun(in language.Language) string {
	return "This looks like " + in.Title() + ", which does not run in the browser."
}
