package runlog_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/expect"
)

// A subject is one language's recorder, with the programs of testdata/<language>.txt.
type subject struct {
	*testing.T
	send     func(string) ([]byte, error)
	programs string
	requests []string
}

func (s *subject) program(name string) string {
	_, rest, found := strings.Cut(s.programs, "-- "+name+" --\n")
	if !found {
		s.Fatalf("this language has no program %q", name)
	}
	source, _, _ := strings.Cut(rest, "\n-- ")
	return source
}

func (s *subject) load(name string) *runlog.Recorder {
	recorder := runlog.NewRecorder(s.program(name), func(request string) ([]byte, error) {
		s.requests = append(s.requests, request)
		return s.send(request)
	})
	s.Cleanup(func() { expect.Same(s.T, recorder.Err, nil) })
	return recorder
}

var limits = runlog.Limits{Ticks: 50_000, Millis: 60_000, Output: 100_000}

func (s *subject) run(name string) *runlog.Response {
	return s.load(name).Run(runlog.Request{Limits: limits})
}

func call(name string, n int) runlog.Request {
	return runlog.Request{Entry: &runlog.Entry{Name: name}, N: n, Limits: limits}
}

func returned(r *runlog.Response) string { return r.Values.Text(r.Returned, 100) }

// printed returns the standard output, without prompts.
func printed(r *runlog.Response) (text string) {
	for _, chunk := range r.Output {
		if chunk.Line > 0 {
			text += chunk.Text
		}
	}
	return text
}

// contract is what every recorder must do.
var contract = map[string]func(s *subject){
	"it outlines a program without running it": func(s *subject) {
		outline := s.load("entry").Outline().Outline
		expect.Same(s.T, []any{outline.Functions[0].Name, outline.Functions[0].Parameters}, []any{"twice", []string{"n"}})
		expect.Same(s.T, slices.ContainsFunc(outline.Numbers, func(n runlog.Number) bool { return n.Value == 8 && n.Variable == "size" }), true)
		expect.Same(s.T, s.load("endless loop").Outline().End, runlog.End{})
	},
	"a syntax error has its line": func(s *subject) {
		end := s.load("syntax error").Outline().End
		expect.Same(s.T, []any{end.Kind, end.Line}, []any{runlog.Syntax, 2})
	},
	"it prepares once, and then runs any variant any number of times": func(s *subject) {
		recorder := s.load("entry")
		variants := []runlog.Variant{nil, {{Line: 5, Text: s.program("other line 5")}}, {{Line: 5, Text: ")("}}}
		recorder.Prepare(variants...)
		var got []string
		for _, i := range []int{1, 0, 2, 1, 0} {
			request := call("twice", 4)
			request.Variant = variants[i]
			response := recorder.Run(request)
			got = append(got, returned(response)+string(response.End.Kind))
		}
		expect.Same(s.T, got, []string{"12", "8", "syntax", "12", "8"})
		expect.Same(s.T, len(slices.DeleteFunc(s.requests, func(request string) bool { return !strings.Contains(request, "total") })), 1)
	},
	"state lasts from call to call, and not from run to run": func(s *subject) {
		recorder, again := s.load("state"), call("count", 4)
		again.Earlier = []int{5, 6}
		third, first := recorder.Run(again), recorder.Run(call("count", 4))
		expect.Same(s.T, []string{returned(third), printed(third), returned(first)}, []string{"3", "4\n", "1"})
	},
	"one program never affects the next": func(s *subject) {
		s.run("vandal")
		witness := s.load("witness")
		for range 2 {
			expect.Same(s.T, printed(witness.Run(runlog.Request{Limits: limits})), "2\n")
		}
	},
	"output has the lines that printed it, and input ends": func(s *subject) {
		r := s.load("input").Run(runlog.Request{Arguments: []string{"7"}, Stdin: "9\n", Limits: limits})
		expect.Same(s.T, []any{printed(r), r.Output[0], r.ReadInput, r.End.Kind}, []any{"7 9\n", runlog.Printed{Line: 2, Text: "7 "}, true, runlog.NoInput})
	},
	"an error has its message and the line that threw it": func(s *subject) {
		end := s.run("error").End
		expect.Same(s.T, []any{end.Kind, end.Message, end.Line}, []any{runlog.Error, "bad", 2})
	},
	"limits count work, and cannot be caught": func(s *subject) {
		loop := s.run("endless loop")
		expect.Same(s.T, []any{loop.End.Kind, loop.Ticks / 10}, []any{runlog.OutOfTicks, limits.Ticks / 10})
		deep := s.run("endless recursion").End
		expect.Same(s.T, []any{deep.Kind.IsDeep(), deep.Depth >= 1000}, []any{true, true})
		expect.Same(s.T, s.run("flood").End.Kind, runlog.Flood)
		expect.Same(s.T, s.run("hoard").End.Kind, runlog.OutOfMemory)
		expect.Same(s.T, s.load("endless loop").Run(runlog.Request{Limits: runlog.Limits{Ticks: 1 << 30}}).End.Kind, runlog.OutOfTime)
	},
	"the seed decides the random numbers, and a draw is reported": func(s *subject) {
		first, again, other := s.run("chance"), s.run("chance"), s.load("chance").Run(runlog.Request{Seed: 1, Limits: limits})
		expect.Same(s.T, []bool{printed(first) == printed(again), printed(first) == printed(other), first.Drew, s.run("unused chance").Drew}, []bool{true, false, true, false})
	},
	"waiting takes no time, and the clock is the same in every run": func(s *subject) {
		first := printed(s.run("clock"))
		expect.Same(s.T, []string{strings.Fields(first)[0], first}, []string{"3600", printed(s.run("clock"))})
	},
	"what the sandbox lacks is no error of the program": func(s *subject) {
		for _, name := range []string{"missing", "missing file"} {
			expect.Same(s.T, s.run(name).End.Kind, runlog.Missing)
		}
	},
	"a recording has the calls, turns, tests and values of the same run": func(s *subject) {
		request := call("twice", 3)
		request.Limits.Events = 1000
		response := s.load("entry").Run(request)
		log, err := response.Log()
		if err != nil {
			s.Fatal(err)
		}
		var totals []string
		for _, change := range log.Own(1, "total").Changes {
			totals = append(totals, log.Values[change.Value].Text)
		}
		tests := slices.DeleteFunc(slices.Clone(log.Events), func(e runlog.Event) bool { return e.Kind != runlog.Test || log.Sites[e.Site].Text != "i >= 0" })
		expect.Same(s.T, []any{returned(response), log.Sites[log.Frames[1].Function].Text, len(log.Turns), len(tests), totals},
			[]any{"6", "twice", 3, 3, []string{"0", "2", "4", "6"}})
		request.N = 1000
		expect.Same(s.T, s.load("entry").Run(request).End.Kind, runlog.Full)
	},
}

func TestEveryRecorderKeepsTheContract(t *testing.T) {
	for _, in := range language.Running {
		t.Run(string(in), func(t *testing.T) {
			t.Parallel()
			nodetest.Need(t, in)
			programs, err := os.ReadFile("testdata/" + string(in) + ".txt")
			if err != nil {
				t.Fatal(err)
			}
			sandbox, release := nodetest.Sandbox(t)
			defer release()
			for name, check := range contract {
				t.Run(name, func(t *testing.T) {
					check(&subject{T: t, programs: string(programs), send: func(request string) ([]byte, error) { return sandbox(in, request) }})
				})
			}
		})
	}
}
