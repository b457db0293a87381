//go:build unix

package grade_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/grade"
	"github.com/nqueens/nqueens/internal/oracle"
)

// inClassroom makes the working folder one with the right answers, in files named 1 to 8.
func inClassroom(t testing.TB) {
	t.Chdir(t.TempDir())
	for n := 1; n <= 8; n++ {
		var answer strings.Builder
		for _, solution := range oracle.Solutions(n) {
			fmt.Fprintln(&answer, solution)
		}
		write(t, fmt.Sprint(n), answer.String())
	}
}

func write(t testing.TB, name, text string) {
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o700)); err != nil {
		t.Fatal(err)
	}
}

// patient is a time-out that no program here should reach.
const patient = time.Minute

func shell(script string, timeout time.Duration, sizes ...int) grade.Plan {
	return grade.Plan{Command: []string{"sh", "-c", script}, Sizes: sizes, Timeout: timeout}
}

func outcomes(r *grade.Result) string {
	var all []string
	for _, run := range r.Sizes {
		all = append(all, string(run.Outcome))
	}
	return strings.Join(all, " ")
}

// A scriptCase is a shell's script, the outcome that it should get for each size, and how its headline should start.
type scriptCase struct{ script, outcomes, headline string }

func testScripts(t *testing.T, sizes []int, cases []scriptCase) {
	t.Helper()
	inClassroom(t)
	for _, c := range cases {
		r, err := shell(c.script, patient, sizes...).Test(t.Context())
		if err != nil {
			t.Fatalf("%s: %v", c.script, err)
		}
		if outcomes(r) != c.outcomes || !strings.HasPrefix(r.Headline(), c.headline) {
			t.Errorf("%s: got %s, and %q", c.script, outcomes(r), r.Headline())
		}
	}
}

func TestEachSizeHasItsOwnOutcome(t *testing.T) {
	testScripts(t, []int{1, 3, 4, 5}, []scriptCase{
		{"cat {n}", "right right right right", "Right for n = 1 and 3 to 5."},
		{`printf "Enter n: "; read n; cat $n`, "right right right right", "Right for n = 1 and 3 to 5."},
		{`read n && exit 1; cat {n}`, "right right right right", "Right"},
		{"cat {n}; echo debugging >&2", "right right right right", "Right"},
		{"head -3 {n}", "right right right wrong", "All 3 boards are valid, but n = 5 has more"},
		{"head -1 {n}; [ -s {n} ] && echo ...; true", "wrong right wrong wrong", "Not fully checked for n = 1"},
		{"echo {n} > /dev/null", "wrong wrong wrong wrong", "Wrong for n = 1: it printed nothing."},
		{"echo []", "wrong right wrong wrong", "Wrong for n = 1: 1 missing solution."},
		{`printf "queens.js:3\nTypeError: no\n  at solve\n" >&2; exit 1`, "crashed crashed crashed crashed", "Crashed for n = 1: exit status 1. It said: TypeError: no"},
		{"[ {n} != 4 ] || kill -SEGV $$; cat {n}", "right right crashed right", "Crashed for n = 4: signal: segmentation fault"},
		{"[ {n} != 4 ] || yes; cat {n}", "right right flooded right", "Stopped for n = 4: it printed more than 32 MB."},
		{"[ {n} != 4 ] || yes >&2; cat {n}", "right right flooded right", "Stopped for n = 4: it printed more"},
		{"[ {n} != 4 ] || { echo one; echo two; exit; }; cat {n}", "right right unreadable right", "Not judged for n = 4. No boards"},
	})
}

func TestThreeTimeOutsInARowEndTheTest(t *testing.T) {
	r, err := shell("sleep 60", 20*time.Millisecond, 1, 2, 3, 4).Test(t.Context())
	if err != nil || outcomes(r) != "timed-out timed-out timed-out skipped" {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestTheSmallestFailureIsExplainedWithTheOthersEvidence(t *testing.T) {
	inClassroom(t)
	for script, want := range map[string]string{
		"case {n} in 1|5) head -1 {n}; esac":                               "no-unmark",
		"head -1 {n}":                                                      "first-only",
		"case {n} in 1) cat 1;; 5) head -2 5; esac":                        "",
		"echo 'Index -1 out of bounds for length 8 \033[2J' >&2; exit {n}": "negative-index",
	} {
		r, err := shell(script, patient, 1, 4, 5, 6).Test(t.Context())
		if err != nil || strings.Join(r.Verdict.Suspects, " ") != want || strings.Contains(fmt.Sprint(r.Stderr), "\033") {
			t.Errorf("%s: got %+v, %v", script, r, err)
		}
	}
}

func TestTheTaskIsPassedOn(t *testing.T) {
	inClassroom(t)
	plan := shell("wc -l < {n}", patient, 1, 2, 4, 8)
	plan.Options = judge.Options{Task: "count"}
	if r, err := plan.Test(t.Context()); err != nil || len(r.Passed()) != 4 {
		t.Errorf("got %+v, %v", r, err)
	}
}

// Each child holds a connection to the test for as long as it lives.
func TestChildrenAreEnded(t *testing.T) {
	python := oracle.Tool(t, "the test of a program's children: install Python 3", "python3")
	const program = `
import os, socket, sys, time
link = socket.create_connection(("127.0.0.1", int(sys.argv[1])))
ready, tell = os.pipe()
if os.fork() == 0:
    exec(sys.argv[2])
    link.send(b"!")
    os.write(tell, b"!")
    time.sleep(120)
os.read(ready, 1)
exec(sys.argv[3])
`
	cases := [][2]string{{"pass", "pass"}, {"pass", "while True: print('Q' * 99999)"}, {"pass", "time.sleep(120)"}}
	if _, err := os.Stat("/proc/self/stat"); err == nil {
		cases = append(cases, [2]string{"os.setpgid(0, 0)", "pass"}, [2]string{"os.setsid()", "time.sleep(120)"}, [2]string{"os.setsid()", "pass"})
	}
	if testing.Short() {
		cases = cases[len(cases)-1:]
	}
	for _, c := range cases {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		defer listener.Close()
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		port := fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
		go grade.Plan{Command: []string{python, "-c", program, port, c[0], c[1]}, Sizes: []int{4}, Timeout: patient}.Test(ctx)
		link, err := listener.Accept()
		if err != nil {
			t.Fatal(err)
		}
		defer link.Close()
		_ = link.SetDeadline(time.Now().Add(patient / 2))
		if _, err := link.Read(make([]byte, 1)); err != nil {
			t.Fatalf("%q: the child did not start: %v", c, err)
		}
		if strings.Contains(c[1], "sleep") {
			cancel()
		}
		if _, err := link.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("%q: the child lives on", c)
		}
	}
}

func TestOneSubmissionCannotStopTheRest(t *testing.T) {
	inClassroom(t)
	for name, script := range map[string]string{
		"a right": "cat $1", "b {n}; $(x)": "cat $1", "c kills its group": "kill -9 0", "d floods": "yes", ".hidden": "",
	} {
		write(t, "class/"+name, "#!/bin/sh\n"+script)
	}
	write(t, "class/e no program", "\x00")
	names, err := grade.Submissions("class/*")
	if err != nil {
		t.Fatal(err)
	}
	done := 0
	results, err := grade.Plan{Command: []string{"{}", "{n}"}, Sizes: []int{4}, Timeout: patient}.TestEach(t.Context(), names, 3, func(*grade.Result) { done++ })
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, r := range results {
		got = append(got, outcomes(r))
	}
	if want := []string{"right", "right", "crashed", "flooded", "not-started"}; !slices.Equal(got, want) || done != len(want) {
		t.Errorf("got %v after %d reports, want %v", got, done, want)
	}
}

// Each waits for the other, so both pass only if they run at once.
func TestSubmissionsRunInParallel(t *testing.T) {
	inClassroom(t)
	write(t, "-a", "mkfifo meet; echo > meet; cat 4")
	write(t, "-b", "until [ -p meet ]; do :; done; cat meet 4")
	results, err := grade.Plan{Command: []string{"sh", "{}"}, Sizes: []int{4}, Timeout: patient}.TestEach(t.Context(), []string{"-a", "-b"}, 2, func(*grade.Result) {})
	if err != nil || outcomes(results[0]) != "right" || outcomes(results[1]) != "right" {
		t.Errorf("got %+v, %v", results, err)
	}
}
