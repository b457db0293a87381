package score

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/oracle"
)

// A Likeness says how a run by our Java recorder compares with one by the real JDK.
type Likeness string

const (
	Same        Likeness = "same"
	Unsupported Likeness = "unsupported" // javac accepts the program, and our sandbox lacks something that it needs
	Limit       Likeness = "limit"       // one side met a limit or overflowed the stack, and neither finished
	Different   Likeness = "different"
)

// RecordJava runs a program with our recorder, and records at most so many events.
func RecordJava(tb testing.TB, run oracle.JavaRun, events int) *runlog.Response {
	tb.Helper()
	sandbox, release := nodetest.Sandbox(tb)
	defer release()
	recorder := runlog.NewRecorder(run.Source, func(request string) ([]byte, error) { return sandbox(language.Java, request) })
	response := recorder.Outline()
	if response.End.Kind == "" {
		limits := runlog.Limits{Ticks: 50_000_000, Millis: 60_000, Output: 1 << 20, Events: events}
		response = recorder.Run(runlog.Request{Arguments: run.Arguments, Stdin: run.Stdin, Limits: limits})
	}
	if recorder.Err != nil {
		tb.Fatal(recorder.Err)
	}
	return response
}

// CompareJava holds our recorder to what the JDK made of a run, first plainly and then with a recording.
// It also describes the two sides, for a test that does not accept the likeness.
func CompareJava(tb testing.TB, run oracle.JavaRun, want oracle.JavaResult) (_ Likeness, details string) {
	tb.Helper()
	plain := RecordJava(tb, run, 0)
	if like := compare(plain, want, run.Stdin); like != Same || want.Refusal != "" {
		return like, describe(plain, want, run.Stdin)
	}
	recorded := RecordJava(tb, run, 100_000)
	if log, err := recorded.Log(); log == nil || err != nil {
		return Different, fmt.Sprintf("the recorded run has no log: its error is %v, and its end %+v", err, recorded.End)
	}
	if recorded.End.Kind != runlog.Full && compare(recorded, want, run.Stdin) != Same {
		return Different, "only when it is recorded\n" + describe(recorded, want, run.Stdin)
	}
	return Same, ""
}

func compare(ours *runlog.Response, want oracle.JavaResult, stdin string) Likeness {
	end := ours.End
	finished := end.Kind == "" || end.Kind == runlog.Exit
	switch {
	case want.Refusal != "" || end.Kind == runlog.Syntax:
		message, _, _ := strings.Cut(end.Message, "\n")
		return differentUnless(end.Kind == runlog.Syntax && end.Line == want.Line && unqualified(message) == unqualified(want.Refusal), Same)
	case end.Kind == runlog.Missing || end.Kind == runlog.NoInput:
		return Unsupported
	case want.MetLimit():
		return differentUnless(!finished, Limit)
	case end.Kind.IsLimit() || end.Kind.IsDeep():
		return differentUnless(want.Exception != "", Limit)
	case !slices.Contains(stdouts(ours, stdin), want.Stdout):
		return Different
	case want.Exception == "":
		return differentUnless(finished, Same)
	}
	// Our library is not the JDK's, so it may leave out the message of an exception that it throws.
	hasMessage := end.Message == want.Message || want.InLibrary && end.Message == ""
	return differentUnless(end.Kind == runlog.Error && end.Name == want.Exception && end.Line == want.Line && hasMessage, Same)
}

func differentUnless(isSo bool, like Likeness) Likeness {
	if isSo {
		return like
	}
	return Different
}

var packagePrefix = regexp.MustCompile(`\b(?:[a-z]\w*\.)+([A-Z])`)

func unqualified(message string) string { return packagePrefix.ReplaceAllString(message, "$1") }

// stdouts returns what a run's standard output may have been. Line 0 holds standard error and the echo of the input,
// which are no part of it, and also the prompt, which is. So a row of line 0 that ends with the echo gives a further reading.
func stdouts(r *runlog.Response, stdin string) []string {
	type prompt struct {
		at   int
		text string
	}
	var lined strings.Builder
	prompts := []prompt{{}}
	for _, chunk := range r.Output {
		if chunk.Line > 0 {
			lined.WriteString(chunk.Text)
			continue
		}
		for row := range strings.Lines(chunk.Text) {
			if text, isEchoed := strings.CutSuffix(row, stdin); isEchoed && r.ReadInput {
				prompts = append(prompts, prompt{lined.Len(), text})
			}
		}
	}
	var readings []string
	for _, p := range prompts {
		readings = append(readings, lined.String()[:p.at]+p.text+lined.String()[p.at:])
	}
	return readings
}

// describe gives both endings, and both outputs from the row in which they part.
func describe(ours *runlog.Response, want oracle.JavaResult, stdin string) string {
	readings := stdouts(ours, stdin)
	got, wanted, row := strings.SplitAfter(readings[len(readings)-1], "\n"), strings.SplitAfter(want.Stdout, "\n"), 0
	for row < min(len(got), len(wanted))-1 && got[row] == wanted[row] {
		row++
	}
	want.Stdout = ""
	return fmt.Sprintf("ours ends as %+v\n JDK ends as %+v\nours prints from row %d: %.300q\n JDK prints from row %d: %.300q",
		ours.End, want, row+1, strings.Join(got[row:], ""), row+1, strings.Join(wanted[row:], ""))
}
