package grading_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/grading"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
)

// In these tests a program's text is the outcome and the cause that it is to get.

func asItSays(order recording.Order) recording.Result {
	outcome, cause, _ := strings.Cut(order.Source, " ")
	return recording.Result{Report: recording.Report{Summary: recording.Summary{Outcome: judge.Outcome(outcome), Headline: "For " + string(order.Choices.Task) + "."}, Cause: cause}}
}

var smallClass = learner.Files{"ada.py", "right", "Bob.c", "wrong No undo", "cy.java", "wrong No undo", "di.py", "crashed A crash", "ed.py", "unclear", "flo.pdf", "%PDF"}

func withClass(l *learner.Learner, files learner.Files) *learner.Learner {
	l.Browser.Diagnose = asItSays
	return l.Do(grading.Add{Items: files}).Settle()
}

func graded(files learner.Files) *learner.Learner {
	return withClass(learner.NewProfile().Visit("view=grade"), files).Do(grading.Grade{}).Settle()
}

func names(l *learner.Learner) string {
	var shown []string
	rows, _ := l.Grading.Rows()
	for _, one := range rows {
		shown = append(shown, one.Name)
	}
	return strings.Join(shown, " ")
}

func TestTheTableIsGroupedSortedAndFiltered(t *testing.T) {
	l := graded(smallClass)
	page := screen.Of(t, l)
	expect.Says(t, page, "5 of 5 graded")
	expect.Same(t, page.Named("What to teach again").Buttons(), "2 Needs a look, 1 Right, 2 No undo, 1 A crash")
	expect.Same(t, page.Rows()[2], "Bob.c | C | ✗ Wrong | No undo For all.")
	for _, c := range []struct {
		action task.Action
		want   string
	}{
		{grading.ByOutcome, "di.py Bob.c cy.java ed.py flo.pdf ada.py"},
		{grading.ByOutcome, "ada.py flo.pdf ed.py cy.java Bob.c di.py"},
		{grading.ByName, "ada.py Bob.c cy.java di.py ed.py flo.pdf"},
		{grading.ShowGroup("No undo"), "Bob.c cy.java"},
		{grading.Search(" BO"), "Bob.c"},
		{grading.ShowGroup(grading.Flagged), ""},
		{grading.Search(""), "ed.py flo.pdf"},
		{grading.ShowGroup(grading.Flagged), "ada.py Bob.c cy.java di.py ed.py flo.pdf"},
	} {
		expect.Same(t, names(l.Do(c.action)), c.want)
	}
}

func TestALargeClassIsShownAPageAtATimeAndDownloadedWhole(t *testing.T) {
	var files learner.Files
	for i := range 60 {
		files = append(files, fmt.Sprintf("%02d.py", i), "right")
	}
	l := graded(files).Do(grading.TurnTo(2))
	expect.Same(t, names(l), "50.py 51.py 52.py 53.py 54.py 55.py 56.py 57.py 58.py 59.py")
	expect.Same(t, strings.Count(l.Do(grading.Search("7"), grading.DownloadMarks{}).Settle().Browser.Copied, ",right,"), 60)
}

func TestAMarkCountsOnlyForItsTask(t *testing.T) {
	l := graded(smallClass).Do(grading.SetTask(judge.Count))
	expect.Says(t, screen.Of(t, l.Reload()), "0 of 5 graded")
	expect.Says(t, screen.Of(t, l.Do(grading.SetTask(judge.All))), "5 of 5 graded")
	expect.Says(t, screen.Of(t, l.Do(grading.SetTask(judge.One), grading.Grade{}).Settle()).Rows()[1], "For one.")
	expect.Says(t, screen.Of(t, l.Do(grading.SetTask(judge.All))).Rows()[1], "For all.")
}

func TestTheLecturerChoosesAmongSeveralFiles(t *testing.T) {
	files := learner.Files{"ada/new.py", "right", "ada/old.py", "wrong x", "bob/q.py", "crashed y"}
	l := graded(files)
	expect.Says(t, screen.Of(t, l), "1 of 1 graded 1 more could not be run.")
	for file, want := range map[string]string{"new.py": "✓ Right", "old.py": "✗ Wrong", "": "? Not run"} {
		l.Do(grading.ChooseFile{Name: "ada", File: file}, grading.Grade{}).Settle()
		expect.Says(t, screen.Of(t, l.Reload()).Rows()[1], want)
		expect.Same(t, names(withClass(l, files)), "ada bob")
	}
}

func TestAFileThatWouldBePastedAsAnotherLanguageIsFlagged(t *testing.T) {
	l := graded(learner.Files{"ada.cpp", "crashed x\n#include <stdio.h>\nint main(void) {"})
	expect.Says(t, screen.Of(t, l), "Its name makes it C++, but pasted into Run my code it is C.")
}

func TestLateWorkIsAddedAndReplacesNothing(t *testing.T) {
	l := withClass(graded(smallClass), learner.Files{"ada.py", "right", "Bob.c", "right", "gus.py", "right"})
	expect.Same(t, names(l), "ada.py Bob.c Bob.c (2) cy.java di.py ed.py flo.pdf gus.py")
	expect.Says(t, screen.Of(t, l), "5 of 7 graded")
	expect.Same(t, len(withClass(l, learner.Files{"Bob.c", "right"}).Grading.Submissions), 8)
	expect.Says(t, screen.Of(t, withClass(l, learner.Files{"hw/", ""})), "Nothing was added. There are no files in that.")
}

func TestALateProgramTakesThePlaceOfAReportAlone(t *testing.T) {
	l := withClass(graded(learner.Files{"ada/q.py", "right", "bob/report.pdf", "%PDF"}), learner.Files{"ada/q.py", "right", "bob/q.py", "wrong x"})
	expect.Same(t, names(l.Reload()), "ada bob")
	expect.Says(t, screen.Of(t, l), "1 of 2 graded")
}

func TestAReloadKeepsTheAssignment(t *testing.T) {
	l := graded(smallClass).Do(grading.Skeleton, grading.SetLanguage("java"))
	expect.Same(t, l.Reload().Grading.Assignment, grading.Assignment{Language: "java", Starter: grading.Skeleton})
}

func TestEachTabKeepsItsOwnClassUntilItIsCleared(t *testing.T) {
	l := graded(smallClass)
	other := withClass(l.Tab.Profile.Visit("view=grade"), learner.Files{"zed.py", "right"})
	expect.Same(t, l.Reload().Grading.Submissions, l.Grading.Submissions)
	expect.Same(t, []any{names(other.Reload()), len(l.Tab.Device)}, []any{"zed.py", 0})
	expect.Same(t, len(l.Do(grading.Clear{}).Tab.Own), 0)
	expect.Says(t, screen.Of(t, l.Do(grading.UndoClear{}).Reload()), "5 of 5 graded")
}

func TestAClassThatCannotBeStoredIsSaidToBeUnkept(t *testing.T) {
	profile := learner.NewProfile()
	profile.Longest = 250
	l := withClass(profile.Visit("view=grade"), learner.Files{"ada.py", "wrong " + strings.Repeat("long ", 60), "bob.py", "right"}).Do(grading.Grade{}).Settle()
	expect.Says(t, screen.Of(t, l), "a reload will not keep all of this class")
	expect.Says(t, screen.Of(t, l.Reload()), "The browser did not keep this submission")
}

// This is version 1 of the stored format, which every later release must open.
const storedSubmission = `{"name":"Ada","file":"q.py","lang":"python","source":"S9PQBAQAAP__","attempts":1,"problem":"Several.","choices":[{"file":"q.py","lang":"python","source":"S9PQBAQAAP__"}],` +
	`"marks":{"count":{"outcome":"wrong","n":4,` +
	`"headline":"Wrong.","cause":"No undo","flag":"Odd.","lines":[{"number":1,"note":"here"}],"paragraphs":[[{"Text":"Why","Tone":"strong"}]],` +
	`"moment":{"n":4,"queens":[{"Row":0,"Col":1}],"caption":[{"Text":"Now","Tone":""}],"square":{"Row":1,"Col":1},` +
	`"attacks":[{"From":{"Row":0,"Col":1},"To":{"Row":1,"Col":1},"Along":0}]},"shouldRetry":true}}}`

func TestAStoredClassOpensWhole(t *testing.T) {
	l := learner.Tab{Profile: learner.NewProfile(), Own: map[string]string{"submission:0:1": storedSubmission, "grading-task:1": "count"}}.Visit("view=grade")
	want, _ := store.Decode[any](storedSubmission)
	got, _ := store.Decode[any](store.Encode(l.Grading.Submissions[0]))
	expect.Same(t, []any{got, l.Grading.Task, l.Grading.Submissions[0].Source()}, []any{want, judge.Count, "f()"})
}
