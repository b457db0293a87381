package lesson_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/feature/grading"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
)

// These tests use the real judge and recorders. The programs in testdata are model-written and model-labelled.

func lecturer(t *testing.T) *learner.Learner {
	l := learner.NewProfile().Visit("view=grade")
	l.Browser.Diagnose = nodetest.Diagnoser(t)
	return l
}

func readFile(t *testing.T, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestEachGetsTheVerdictOfRunMyCode(t *testing.T) {
	l := lecturer(t)
	var files learner.Files
	want := map[string][]string{}
	for _, row := range strings.Split(strings.TrimSpace(readFile(t, "class.tsv")), "\n")[1:] {
		cells := strings.Split(row, "\t")
		if in := language.OfName(cells[0]); in == language.Python || !testing.Short() {
			nodetest.Need(t, in)
			files, want[cells[0]] = append(files, cells[0], readFile(t, "class/"+cells[0])), cells[1:]
		}
	}
	l.Do(grading.Add{Items: files}).Settle().Do(grading.Grade{}).Settle()
	expect.Same(t, len(l.Grading.Submissions), len(want))
	for _, one := range l.Grading.Submissions {
		mark, outcomes, note := one.MarkFor(judge.All), want[one.Name][0], want[one.Name][1]
		if !strings.Contains(outcomes, string(mark.Outcome)) || strings.HasPrefix(note, "line ") && note != fmt.Sprint("line ", mark.Line()) {
			t.Errorf("%s: got %+v, want %s, %s", one.Name, mark, outcomes, note)
		}
		expect.Same(t, mark.Flag, map[string]string{"always-eight.py": "Its own text fixes n = 8.", "empty.py": "No verdict."}[one.Name])

		student := learner.Open("view=code&task=all")
		student.Browser.Diagnose = l.Browser.Diagnose
		student.Do(yourcode.Edit(readFile(t, "class/"+one.Name)), yourcode.RunProgram{}).Settle()
		expect.Same(t, student.YourCode.Report.Headline, mark.Headline)
	}
}

func TestARowOpensAtItsLineAndLeavesNoTraceOfTheProgram(t *testing.T) {
	l := lecturer(t).Do(yourcode.Edit("mine()"), grading.Add{Items: learner.Files{"ada.py", readFile(t, "class/off-by-one.py")}}).Settle()
	mark := l.Do(grading.Grade{}).Settle().Grading.Submissions[0].Marks[judge.All]
	l.Do(lesson.OpenSubmission("ada.py")).Follow(judge.RunMyCode).Settle()
	expect.Same(t, l.YourCode.Marks()[0].Line, 11)
	expect.Same(t, mark.Moment.Scene(), l.Scene())
	expect.Says(t, screen.Of(t, l), "ada.py had to give all the boards.")
	expect.Same(t, l.Link(), "view=code&n=4")
	expect.Same(t, l.Reload().YourCode.Draft.Program, yourcode.Program{Source: "mine()", Own: true})
}
