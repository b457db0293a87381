package program

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/app/judge/program/recording"
)

func TestMain(m *testing.M) {
	mostEditingTime = time.Hour
	m.Run()
}

// diagnose returns the result as the page gets it, having checked what must hold of every result.
func diagnose(tb testing.TB, source string, choices recording.Choices) recording.Result {
	tb.Helper()
	result, err := Diagnose(tb.Context(), source, choices, nodetest.Sandbox(tb))
	if err != nil {
		tb.Fatal(err)
	}
	result, err = recording.Decode(result.Encode())
	if err != nil {
		tb.Fatal(err)
	}
	report := result.Report
	if report.Headline == "" || report.Lines == nil || len(report.Lines) > 3 {
		tb.Errorf("the summary is %+v", report.Summary)
	}
	for _, pointer := range report.Pointers {
		if pointer.Moment < 0 || pointer.Moment > result.Recording.LastMoment() {
			tb.Errorf("%q leads to moment %d of %d", pointer.Label, pointer.Moment, result.Recording.LastMoment())
		}
	}
	return result
}

func program(tb testing.TB, name string) string {
	tb.Helper()
	source, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(source)
}

// edited returns a program with one piece of its text replaced.
func edited(tb testing.TB, name, old, replacement string) string {
	tb.Helper()
	source := program(tb, name)
	if !strings.Contains(source, old) {
		tb.Fatalf("%s has no %q", name, old)
	}
	return strings.Replace(source, old, replacement, 1)
}

// rows returns a table's rows, without its heading.
func rows(tb testing.TB, name string) [][]string {
	var table [][]string
	for line := range strings.Lines(program(tb, name)) {
		table = append(table, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return table[1:]
}

// said is all that a report says in words.
func said(report recording.Report) string {
	text := report.Headline + "\n" + report.Explanation.String()
	for _, note := range report.Notes {
		text += "\n" + note.String()
	}
	return text
}

func expect(t *testing.T, report recording.Report, outcome judge.Outcome, phrases ...string) {
	t.Helper()
	isMissing := func(phrase string) bool { return !strings.Contains(said(report), phrase) }
	if report.Outcome != outcome || slices.ContainsFunc(phrases, isMissing) {
		t.Errorf("want %s, saying %q; got %s, lines %v, started by %q:\n%s", outcome, phrases, report.Outcome, report.Lines, report.Start, said(report))
	}
}
