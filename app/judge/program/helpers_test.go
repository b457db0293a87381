package program_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/app/judge/program/recording"
)

// subtests returns a function that runs a table's cases in parallel. With -short, it runs only those named.
func subtests(t *testing.T, quick ...string) func(name string, test func(*testing.T)) {
	t.Parallel()
	t.Cleanup(func() {
		if len(quick) > 0 {
			t.Errorf("there is no case %q", quick)
		}
	})
	return func(name string, test func(*testing.T)) {
		if at := slices.Index(quick, name); at >= 0 {
			quick = slices.Delete(quick, at, at+1)
		} else if testing.Short() {
			return
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t)
		})
	}
}

// slow runs a test in parallel, and not at all with -short.
func slow(t *testing.T) {
	if testing.Short() {
		t.Skip("-short runs only a sample of the programs")
	}
	t.Parallel()
}

// diagnose returns the result as the page gets it, having checked what must hold of every result.
func diagnose(t *testing.T, source string, choices recording.Choices) recording.Result {
	t.Helper()
	result, err := recording.Decode(nodetest.Diagnoser(t)(recording.Order{Source: source, Choices: choices}).Encode())
	if err != nil {
		t.Fatal(err)
	}
	report := result.Report
	if report.Headline == "" || report.Lines == nil || len(report.Lines) > 3 {
		t.Errorf("the summary is %+v", report.Summary)
	}
	if len(report.Lines) > 0 && !strings.Contains(strings.ToLower(report.Headline), fmt.Sprintf("line %d", report.Lines[0])) {
		t.Errorf("the headline %q lacks the first of the lines %v", report.Headline, report.Lines)
	}
	for _, pointer := range report.Pointers {
		if pointer.Moment < 0 || pointer.Moment > result.Recording.LastMoment() {
			t.Errorf("%q leads to moment %d of %d", pointer.Label, pointer.Moment, result.Recording.LastMoment())
		}
	}
	return result
}

func sample(tb testing.TB, name string) string {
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
	source := sample(tb, name)
	if !strings.Contains(source, old) {
		tb.Fatalf("%s has no %q", name, old)
	}
	return strings.Replace(source, old, replacement, 1)
}

// rows returns a table's rows, without its heading.
func rows(tb testing.TB, name string) [][]string {
	var table [][]string
	for line := range strings.Lines(sample(tb, name)) {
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

// saidWithFix adds what waits behind "Show the fix".
func saidWithFix(report recording.Report) string {
	if report.Fix == nil {
		return said(report)
	}
	return said(report) + "\n" + report.Fix.Text.String()
}

func expect(t *testing.T, report recording.Report, outcome judge.Outcome, phrases ...string) {
	t.Helper()
	isMissing := func(phrase string) bool { return !strings.Contains(saidWithFix(report), phrase) }
	if report.Outcome != outcome || slices.ContainsFunc(phrases, isMissing) {
		t.Errorf("want %s, saying %q; got %s, lines %v, started by %q:\n%s", outcome, phrases, report.Outcome, report.Lines, report.Start, saidWithFix(report))
	}
}
