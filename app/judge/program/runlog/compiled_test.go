package runlog_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/expect"
)

var casePattern = regexp.MustCompile(`(?s)^(\w+): ([^\n]+)\n(.*?)\n=> (.*?)\s*$`)

// eachCase reads a file of cases, each with its language and name, its program, and after "=>" what must come of it.
func eachCase(t *testing.T, file string, outcome func(*testing.T, *runlog.Recorder) string) {
	if testing.Short() {
		t.Skip("-short leaves out most of what must be compiled")
	}
	t.Parallel()
	text, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	sandbox, release := nodetest.Sandbox(t)
	defer release()
	for _, text := range strings.Split("\n"+string(text), "\n-- ")[1:] {
		c := casePattern.FindStringSubmatch(text)
		t.Run(c[1]+" "+c[2], func(t *testing.T) {
			recorder := runlog.NewRecorder(c[3], func(request string) ([]byte, error) { return sandbox(language.Language(c[1]), request) })
			expect.Same(t, []any{outcome(t, recorder), recorder.Err}, []any{c[4], nil})
		})
	}
}

// ending runs a program's LeetCode function or else its main, and gives what it printed and how it ended.
func ending(_ *testing.T, recorder *runlog.Recorder) string {
	response := recorder.Outline()
	liberties := response.Outline.Liberties
	if response.End.Kind == "" {
		request := runlog.Request{N: 4, Stdin: "4\n", Limits: limits}
		for _, function := range response.Outline.Functions {
			if function.Name == "solveNQueens" {
				request.Entry = &runlog.Entry{Name: function.Name, Class: function.Class}
			}
		}
		response = recorder.Run(request)
	}
	parts := []string{printed(response), returned(response)}
	if end := response.End; end.Kind != "" {
		parts = append(parts, strings.TrimRight(fmt.Sprintf("%s on line %d: %s: %s", end.Kind, end.Line, end.Name, end.Message), ": "))
	}
	for _, liberty := range liberties {
		parts = append(parts, "with "+liberty.Name)
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func TestUndefinedBehaviourIsFoundAndDefinedBehaviourIsNot(t *testing.T) {
	eachCase(t, "undefined.txt", ending)
}

// Each case prints what it does under GCC on 64 bits, or else gets no verdict.
func TestASizeHas64BitsOrThereIsNoVerdict(t *testing.T) {
	eachCase(t, "widths.txt", ending)
}

func TestProgramsCompileAsLearnersWriteThem(t *testing.T) {
	eachCase(t, "dialects.txt", ending)
}

func TestVariablesShowAsTheLearnerThinksOfThem(t *testing.T) {
	eachCase(t, "variables.txt", func(t *testing.T, recorder *runlog.Recorder) string {
		request := runlog.Request{N: 4, Limits: limits}
		request.Limits.Events = 100_000
		response := recorder.Run(request)
		log, err := response.Log()
		if err != nil || response.End.Kind != "" {
			t.Fatal(err, response.End)
		}
		// These are the variables that the last call of show can see.
		var lines []string
		last := len(log.Frames) - 1
		for _, variable := range log.Variables {
			call := log.Frames[variable.Frame]
			number := variable.At(log.Frames[last].Start + len(log.Frames[last].Variables))
			if call.End >= log.Frames[last].End && number != 0 && !strings.ContainsAny(variable.Name, ".[") {
				shared := map[bool]string{true: "shared"}[log.Values[number].Shared]
				lines = append(lines, strings.Join(strings.Fields(fmt.Sprint(variable.Name, " ", log.Sites[call.Function].Indirect[variable.Name], " ", shared, " ", log.Values.Text(number, 200))), " "))
			}
		}
		return strings.Join(lines, "\n")
	})
}

func TestAChangeBehindTheSwitchRunsAsItDoesAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out most of what must be compiled")
	}
	t.Parallel()
	const source = `#define START 1
int total(int n) {
  int sum = START;
  for (int i = 0; i < n; i++)
    if (i % 2 == 0 && i > 0) sum += i;
    else sum *= 2;
  int seen[5] = {0};
  while (n > 0) { seen[n] = sum; n--; }
  switch (sum % 3) { case 0: sum++; break; default: sum += 2; }
  return sum + seen[1];
}`
	lines := strings.Split(source, "\n")
	var variants []runlog.Variant
	for i, line := range lines {
		for _, pair := range [][2]string{{"1", "2"}, {" < ", " <= "}, {"i++", "i += 2"}, {"sum", "n"}, {"n--", "n++"}, {"0", "3"}, {"break", ""}, {"(", "(("}, {line, ""}} {
			if strings.Contains(line, pair[0]) {
				variants = append(variants, runlog.Variant{{Line: i + 1, Text: strings.Replace(line, pair[0], pair[1], 1)}})
			}
		}
	}
	variants = append(variants, runlog.Variant{{Line: 3, Text: lines[2] + "\n  sum++;"}}, runlog.Variant{{Line: 8}, {Line: 9, Text: lines[8] + "\n" + lines[7]}})
	sandbox, release := nodetest.Sandbox(t)
	defer release()
	results := func(together bool) (all []string) {
		recorder := runlog.NewRecorder(source, func(request string) ([]byte, error) { return sandbox(language.C, request) })
		if recorder.Outline(); together {
			recorder.Prepare(variants...)
		}
		for _, variant := range variants {
			request := call("total", 4)
			request.Variant = variant
			r := recorder.Run(request)
			all = append(all, fmt.Sprint(variant, returned(r), r.Ticks, r.End.Kind))
		}
		return all
	}
	expect.Same(t, results(true), results(false))
}
