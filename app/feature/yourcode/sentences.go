package yourcode

import (
	"errors"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

// This file has what the view says by itself. The verdicts are worded in app/judge/program.

const (
	keptUnderStartFrom = "Your last program is kept under “Start from…”."
	linkDamaged        = "The program in this link is incomplete or damaged, so it was not opened."
	nothingToRun       = "There is no program to run yet."
	stoppedByUser      = "The run was stopped before it had a verdict."
	downloadCancelled  = "The download was cancelled, so the program was not run."
	searchStopped      = "The search for the line to change was stopped. Press Run to try again."
	searchFailed       = "The search for the line to change could not be finished here."
)

// LookingForTheLine is said under a verdict whose run goes on.
const LookingForTheLine = "Looking for the line to change…"

var (
	OverTheLength = "That is too long: a program may have at most " + words.Number(MaxCharacters) + " characters."
	linkTooLong   = "The program in this link has over " + words.Number(MaxCharacters) + " characters, so it was not opened."
)

// EditorDownload is the size of the files that every language needs.
const EditorDownload = "about 2 MB"

// NotKeptInAFigure is said to whoever types in a widget, which stores nothing.
const NotKeptInAFigure = "A reload will not keep this program. “Open in N-Queens” copies it to the app."

// A Failure is why a run gave no report, or the editor did not load.
type Failure struct {
	// Kind is [NotBuilt], or one of those in static/code/runner.js.
	Kind string
	// Detail is the limit that was passed, or the sandbox's own account, which a program can forge.
	Detail string
}

// NotBuilt is the kind of failure in a site that was built without the npm packages.
const NotBuilt = "not built"

const tooOld = "too old"

func (f Failure) Error() string { return f.Kind + ": " + f.Detail }

// EditorProblem says why there is no editor, and whether trying again may help.
func (d *Downloads) EditorProblem() (problem string, mayPass bool) {
	if errors.Is(d.EditorFailure, Failure{Kind: NotBuilt}) {
		return notBuilt, false
	}
	return "The editor could not be loaded. It needs a connection the first time.", true
}

const notBuilt = "This copy of N-Queens cannot run programs: it was built without npm, or published without that part. " +
	"The manual’s page “Hosting” says how to add it."

func reportOf(outcome judge.Outcome, headline string, explanation ...words.Span) recording.Report {
	summary := recording.Summary{Outcome: outcome, Task: judge.All, Lines: []int{}, Headline: headline}
	return recording.Report{Summary: summary, Explanation: explanation}
}

func failureReport(err error, in language.Language) recording.Report {
	failure := Failure{Detail: err.Error()}
	errors.As(err, &failure)
	say := func(outcome judge.Outcome, headline, explanation string) recording.Report {
		return reportOf(outcome, headline, words.Span{Text: explanation})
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
	case tooOld:
		return reportOf(judge.Unclear, "This browser is too old to run "+in.Title()+".",
			append(words.Say("It needs %s, or newer. ", in.Facts().Browsers), howToCheck(in)...)...)
	case "left out":
		return reportOf(judge.Unclear, leftOut(in), howToCheck(in)...)
	case NotBuilt:
		return reportOf(judge.Unclear, notBuilt)
	}
	return failure.quotedIn(say(judge.Unclear, "The run stopped unexpectedly, so there is no verdict.", "You can run it yourself, and check its output. "))
}

func (f Failure) quotedIn(report recording.Report) recording.Report {
	if f.Detail != "" {
		report.Explanation = append(report.Explanation, words.Span{Text: "The error was: "}, words.Span{Text: f.Detail, Tone: "code"})
	}
	return report
}

// howToCheck says what to do with a program that cannot run here.
func howToCheck(in language.Language) words.Text {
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

// CannotRun reports whether the program's language does not run here, so that only its output can be checked.
func (s *State) CannotRun() bool {
	in := s.Draft.Language()
	return !s.Draft.Empty() && (!s.Downloads.Runs(in) || s.Downloads.tooNew == in)
}

func leftOut(in language.Language) string {
	return "This copy of N-Queens was published without " + in.Title() + "."
}

func doesNotRun(in language.Language) string {
	return "This looks like " + in.Title() + ", which does not run in the browser."
}

func otherLanguage(in language.Language) recording.Report {
	return reportOf(judge.Unclear, doesNotRun(in), howToCheck(in)...)
}

// Doing describes the stage that the run under way has reached.
func (s *State) Doing() string {
	name := s.choices.Language.Title()
	switch {
	case s.Progress.Stage == Downloading && s.choices.Language.Facts().Download != "":
		return "Downloading " + name + ", " + s.choices.Language.Facts().Download + "…"
	case s.Progress.Stage == Downloading:
		return "Downloading the files that run " + name + "…"
	case s.Progress.Stage == "start":
		return "Starting " + name + "…"
	case s.choices.Language.Facts().IsCompiled:
		return "Compiling and running your program…"
	}
	return "Running your program…"
}

// Advice says what to do with a program that has not been run.
func (s *State) Advice() words.Text {
	switch in := s.Draft.Language(); {
	case s.Draft.Empty():
		return words.Say("Paste your program, open its file, or pick one under {strong:Start from…}")
	case !in.Runs():
		return append(words.Say("%s ", doesNotRun(in)), howToCheck(in)...)
	case !s.Downloads.Runs(in):
		return append(words.Say("%s ", leftOut(in)), howToCheck(in)...)
	case s.wasInterrupted:
		return words.Say("The page closed in the middle of a run. If you did not reload it, the browser probably had too little memory. " +
			"Your program is still here. Close other tabs and apps, and press {strong:Run} again.")
	case s.Draft.blanks() != nil:
		return words.Say("Write the three marked lines, each as its comment says. Then press {strong:Run}.")
	}
	return words.Say("Press {strong:Run} to judge this program, and to watch its search.")
}

// Placeholder is what the empty editor says.
func (d *Downloads) Placeholder() string {
	return "Paste your N-Queens program here, unchanged. It can be in " + language.Titles(d.languages(), "or") + "."
}

// DownloadWarning gives the size of a large download that Run would start, if there is one.
func (s *State) DownloadWarning() string {
	in := s.Draft.Language()
	isAtHand, runs := s.Downloads.atHand[in]
	if !runs || isAtHand || s.Running() || s.Draft.Empty() || s.CannotRun() || in.Facts().Download == "" {
		return ""
	}
	return "Run first downloads " + in.Title() + ", " + in.Facts().Download + "."
}

// Introduction is a paragraph for each thing that a newcomer should know.
var Introduction = []words.Text{
	words.Say("The app finds how your program starts: LeetCode’s {code:solveNQueens} or {code:totalNQueens}, a function of n, or a script. " +
		"Where it can choose n, it tries 1 to 8, and more if they are quick."),
	words.Say("It judges what your program returns or prints, and draws the search. If the search goes wrong, it shows you the moment and the line."),
	words.Say("The program runs in this browser, with no network and no storage. Only the standard library is there, so no numpy. " +
		"Time, output and memory are limited."),
}
