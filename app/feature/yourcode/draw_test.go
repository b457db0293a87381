package yourcode_test

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
)

func TestTheEditorAndTheVerdictSayWhatCanBeDoneNext(t *testing.T) {
	l := learner.Open("view=code").Settle()
	for _, turn := range []struct {
		action          task.Action
		editor, verdict string
	}{
		{yourcode.Stop{}, "Run, (Save as a file)", "Complete a program See it find a bug"},
		{yourcode.StartFromSkeleton, "Run, Save as a file", "Write the three marked lines"},
		{yourcode.SetLanguage("javascript"), "Run, Save as a file", "It is set to JavaScript, but looks like Python. Switch to Python"},
		{yourcode.RunProgram{}, "Stop, Save as a file", "Starting JavaScript…"},
		{yourcode.Stop{}, "Run, Save as a file", "The run was stopped before it had a verdict."},
		{yourcode.Edit("f()"), "Run, Save as a file", "You have changed the program after this run."},
	} {
		page := screen.Of(t, l.Do(turn.action))
		expect.Same(t, page.Named("Editor").Buttons(), turn.editor)
		expect.Says(t, page.Named("Verdict"), turn.verdict)
	}
}

func TestALargeDownloadIsAnnouncedAndALanguageLeftOutIsSaidToBe(t *testing.T) {
	size := language.CPP.Facts().Download
	l := learner.Open("view=code&lang=cpp").Settle().Do(yourcode.Edit("f()"))
	verdict := func(actions ...task.Action) screen.Part { return screen.Of(t, l.Do(actions...)).Named("Verdict") }
	expect.Says(t, verdict(yourcode.AtHand{language.Python: true}), "published without C++")
	expect.Says(t, l.YourCode.Downloads.Placeholder(), "It can be in Python.")
	expect.Same(t, verdict(yourcode.AtHand{language.CPP: true}).All(".hint"), nil)
	expect.Says(t, verdict(yourcode.AtHand{language.CPP: false}), "Run first downloads C++, "+size)
	expect.Says(t, verdict(yourcode.RunProgram{}, yourcode.Progressed{Stage: runner.Downloading}), "Downloading C++, "+size+"… Cancel")
	expect.Says(t, verdict(yourcode.Stop{}), "cancelled, so the program was not run. Run first downloads")
}

func TestAVerdictShowsBeforeItsLineAndOutlastsTheSearch(t *testing.T) {
	early := recording.Report{Summary: recording.Summary{Outcome: judge.Wrong, N: 4, Headline: "Wrong for n = 4."}}
	for remark, end := range map[string]func(*learner.Learner){
		"was stopped":           func(l *learner.Learner) { l.Do(yourcode.Stop{}) },
		"could not be finished": func(l *learner.Learner) { l.Advance(l.YourCode.RunTask()) },
	} {
		l := learner.Open("view=code").Settle().Do(yourcode.Edit("f()"), yourcode.RunProgram{}, yourcode.Progressed{Verdict: &early})
		card := screen.Of(t, l).Named("Verdict")
		expect.Says(t, card, "Wrong for n = 4. Looking for the line to change…")
		expect.Same(t, []any{card.Attr("data-outcome"), len(l.Effects.Events)}, []any{"", 0})

		l.Browser.Fault = runner.Failure{Kind: "died"}
		end(l)
		expect.Same(t, l.Effects.Events, []task.Event{{Name: "result", Detail: early.Summary}})
		card = screen.Of(t, l).Named("Verdict")
		expect.Same(t, card.Attr("data-outcome"), "wrong")
		expect.Says(t, card, "Wrong for n = 4. The search for the line to change "+remark)
	}
}

func TestAPageThatEndedInARunIsExplainedOnce(t *testing.T) {
	l := learner.NewProfile().Visit("view=code")
	run := []task.Action{yourcode.Edit("f()"), yourcode.RunProgram{}, yourcode.Progressed{Stage: "start"}}
	l = l.Do(run...).Reload()
	expect.Says(t, l.YourCode.Advice(), "too little memory")
	expect.Same(t, l.YourCode.Draft.Source, "f()")
	expect.Says(t, l.Reload().YourCode.Advice(), "to judge this program")
	expect.Says(t, l.Do(run...).Do(yourcode.Stop{}).Reload().YourCode.Advice(), "to judge this program")
}

func TestAMissingEditorIsTriedAgainOnlyIfThatCanHelp(t *testing.T) {
	for kind, want := range map[string][2]string{"download": {"needs a connection", "Try again"}, runner.NotBuilt.Kind: {"built without npm", ""}} {
		l := learner.Open("view=code")
		l.Browser.Fault = runner.Failure{Kind: kind}
		problem := screen.Of(t, l.Settle()).All(".no-editor")[0]
		expect.Says(t, problem, want[0])
		expect.Same(t, problem.Buttons(), want[1])
	}
}

func TestAWrongRunShowsItsSizesLineCallsAndTheVariableToBlame(t *testing.T) {
	l := coder(t).Do(yourcode.RunExample{}).Settle()
	page := screen.Of(t, l)
	expect.Same(t, page.Named("Verdict").Attr("data-outcome"), "wrong")
	expect.Says(t, page.Named("Sizes").Buttons(), "Watch n = 3: right, *Watch n = 4: wrong, Watch n = 5: wrong")
	line := page.All(".running-line")[0]
	expect.Same(t, append(line.Texts(".hint"), line.Texts("code")...), []string{"11", "if (cols.has(c) || diag.has(r - c) || anti.has(r + c)) continue;"})
	expect.Same(t, page.Named("Call stack").Texts("code")[:2], []string{"solveNQueens", "search"})
	var blamed []string
	for _, variable := range page.All(".variable") {
		if slices.ContainsFunc(variable.All(".value"), func(value screen.Part) bool { return value.Attr("data-status") == "blamed" }) {
			blamed = append(blamed, variable.Texts("code")...)
		}
	}
	expect.Same(t, blamed, []string{"anti"})

	expect.Same(t, page.Named("Show").Buttons(), "*Its search, Its output")
	expect.Says(t, screen.Of(t, l.Do(yourcode.ShowOutput(true))), "It has printed nothing so far.")
}

func TestAProgramPastedAsOutputIsOfferedARunIfItsLanguageRuns(t *testing.T) {
	for source, want := range map[string][2]string{
		"def f(n):\n    return []":     {"a program in Python", "Run it"},
		"package main\nfunc main() {}": {"nqueens test -- go", ""},
	} {
		l := learner.Open("view=check")
		l.Checking.Typed.Content = source
		offer := screen.Of(t, l).All(".run-offer")[0]
		expect.Says(t, offer, want[0])
		expect.Same(t, offer.Buttons(), want[1])
	}
}

func TestARightProgramEndsOnASolutionAndIsOfferedANextStep(t *testing.T) {
	const listing = 2
	l := coder(t).Do(yourcode.SetLanguage("javascript"), yourcode.StartFrom(listing), yourcode.RunProgram{}).Settle()
	verdict := screen.Of(t, l).Named("Verdict")
	expect.Same(t, l.Scene().Solved, true)
	expect.Says(t, verdict, "Well done. What next? Find a bug in our program See smarter searches")
	expect.Says(t, verdict.Buttons(), "Watch it from the start")
	expect.Same(t, []any{l.Do(yourcode.WatchSearch{}).Step(), l.Timeline().Playback().Playing()}, []any{int64(0), true})

	expect.Same(t, l.YourCode.Draft.Starters()[firstBug].Title, "Bug 1")
	expect.Same(t, screen.Of(t, l.Do(yourcode.Edit("f()"))).All(".what-next"), nil)
}
