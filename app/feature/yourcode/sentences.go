package yourcode

import (
	"cmp"
	"errors"

	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

// This file has what the view says by itself. The verdicts are worded in app/judge/program.

const (
	keptUnderStartFrom = "Your last program is kept under “Start from…”."
	stillHere          = "Your program for this task is still here. To begin again, use “Start from…”."
	linkDamaged        = "The program in this link is incomplete or damaged, so it was not opened."
	stoppedByUser      = "The run was stopped before it had a verdict."
	downloadCancelled  = "The download was cancelled, so the program was not run."
	searchStopped      = "The search for the line to change was stopped. Press Run to try again."
	searchFailed       = "The search for the line to change could not be finished here."
)

// LookingForTheLine is said under a verdict whose run goes on.
const LookingForTheLine = "Looking for the line to change…"

var (
	OverTheLength = "That is too long: a program may have at most " + words.Number(language.MaxCharacters) + " characters."
	linkTooLong   = "The program in this link has over " + words.Number(language.MaxCharacters) + " characters, so it was not opened."
)

// EditorDownload is the size of the files that every language needs.
const EditorDownload = "about 3 MB"

// NotKeptInAFigure is said to whoever types in a widget, which stores nothing.
const NotKeptInAFigure = "A reload will not keep this program. “Open in N-Queens” copies it to the app."

// EditorProblem says why there is no editor, and whether trying again may help.
func (d *Downloads) EditorProblem() (problem string, mayPass bool) {
	if errors.Is(d.EditorFailure, runner.NotBuilt) {
		return runner.NotBuiltWords, false
	}
	return "The editor could not be loaded. It needs a connection the first time.", true
}

// CannotRun reports whether the program's language does not run here, so that only its output can be checked.
func (s *State) CannotRun() bool {
	in := s.Draft.Language()
	return !s.Draft.Empty() && (!s.Downloads.Runs(in) || s.Downloads.tooNew == in)
}

// Doing describes the stage that the run under way has reached.
func (s *State) Doing() string {
	running := "Running your program…"
	if s.choices.Language.Facts().IsCompiled {
		running = "Compiling and running your program…"
	}
	return cmp.Or(s.Progress.Preparing(s.choices.Language), running)
}

// Advice says what to do with a program that has not been run.
func (s *State) Advice() words.Text {
	switch in := s.Draft.Language(); {
	case s.Draft.Empty():
		return words.Say("Paste your program, open its file, or pick one under {strong:Start from…}")
	case !in.Runs():
		return append(words.Say("%s ", runner.DoesNotRun(in)), runner.HowToCheck(in)...)
	case !s.Downloads.Runs(in):
		return append(words.Say("%s ", runner.LeftOut(in)), runner.HowToCheck(in)...)
	case s.wasInterrupted:
		return words.Say("The page closed in the middle of a run. If you did not reload it, the browser probably had too little memory. " +
			"Your program is still here. Close other tabs and apps, and press {strong:Run} again.")
	case s.Draft.blanks() != nil:
		return words.Say("Write the three marked lines, each as its comment says. Then press {strong:Run}.")
	}
	return words.Say("Press {strong:Run} to judge this program, and to watch its search.")
}

// Assignment says what the task that a link has set asks for, and whether the verdict is the one that marking will give.
func (s *State) Assignment() words.Text {
	if whose := s.Draft.Whose; whose != "" {
		return words.Text{{Text: whose, Tone: "strong"}, {Text: " had to give " + s.Draft.Task.Title() + "."}}
	}
	marking := "Run judges it as it will be marked."
	if s.choices.Start != "" {
		marking = "Marking will not use your choice of how it starts."
	}
	return words.Say("{strong:Your task:} for any n, give %s. %s", s.Draft.Task.Title(), marking)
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
	words.Say("Paste it as it is: LeetCode’s {code:solveNQueens} or {code:totalNQueens}, a function of n, or a whole program."),
	words.Say("It runs for n = 1 to 8 or more, and you see its search on the board. If the search goes wrong, you see the moment and the line."),
	words.Say("It runs in this browser, with no network, and with only its language’s standard library."),
}
