//go:build unix

package grade_test

import (
	"context"
	"errors"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/nqueens/nqueens/internal/grade"
	"github.com/nqueens/nqueens/internal/oracle"
)

const allCrashed = "crashed crashed crashed crashed"

func TestOnlyAChanceExitStatusIsExcused(t *testing.T) {
	testScripts(t, []int{1, 3, 4, 5}, []scriptCase{
		{"cat {n}; exit {n}", allRight, "Right for n = 1 and 3 to 5. Note: It ended with exit status 1,"},
		{"cat {n}; exit 255", allRight, ""},
		{"head -3 {n}; exit 7", "right right right wrong", "All 3 boards are valid"},
		{"[ {n} = 4 ] || cat {n}; exit 7", "right right crashed right", "Crashed for n = 4: exit status 7."},
		{"cat {n}; kill -SEGV $$", allCrashed, "Crashed for n = 1: signal: segmentation fault"},
		{"cat {n}; sh -c 'kill -ABRT $$' 2>/dev/null; exit $?", allCrashed, "Crashed for n = 1: exit status 134."},
		{"cat {n}; echo it broke >&2; exit 1", allCrashed, ""},
		{"cat {n}; echo ZeroDivisionError: division by zero; exit 1", allCrashed, ""},
	})
}

func TestAProgramThatNeverAnswersPassesNoSize(t *testing.T) {
	const noAnswer = "Wrong for n = 2: it printed no answer for any size."
	testScripts(t, []int{2, 3}, []scriptCase{
		{"true", "wrong wrong", noAnswer},
		{`printf "Enter n: "`, "wrong wrong", noAnswer},
		{"echo Welcome; echo To do", "wrong wrong", noAnswer},
		{"exit 1", "crashed crashed", "Crashed for n = 2: exit status 1."},
		{"cat {n}", "right right", "Right"},
		{"echo No solution exists", "right right", "Right"},
	})
}

func TestSilenceNamesNoMistake(t *testing.T) {
	r, err := shell("true", patient, 4, 5, 6, 7, 8).Test(t.Context())
	if err != nil || len(r.Verdict.Suspects) > 0 || r.Clue != nil || !strings.Contains(strings.Join(r.Verdict.Advice, " "), "a line that calls it") {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestEnterIsGivenOnlyToAProgramThatWaitsForIt(t *testing.T) {
	python := oracle.Tool(t, "the test of a closing prompt: install Python 3", "python3")
	inClassroom(t)
	const answer = "import sys\ndef answer(n): print(open(str(int(n))).read())\n"
	for _, c := range []scriptCase{
		{"answer(input()); input('Press Enter')", "right right", "Right for n = 2 and 4."},
		{"answer({n}); input()", "right right", "Right for n = 2 and 4."},
		{"n = input(); input('Press Enter to start'); answer(n)", "right right", "Right for n = 2 and 4."},
		{"for line in sys.stdin: answer(line)", "right right", "Right for n = 2 and 4."},
		{"answer(input())\nwhile input('Again? ') != 'n': answer(4)", "right right", "Right for n = 2 and 4. Note: After its answer it asked for more input"},
		{"answer(input()); input('Press Enter'); 1 / 0", "crashed crashed", "Crashed for n = 2: exit status 1. It said: ZeroDivisionError: division by zero"},
		{"answer(input()); import pickle; pickle.loads(b'')", "crashed crashed", "Crashed for n = 2: exit status 1. It said: EOFError: Ran out of input"},
		{"while True: input('Number? ')", "crashed crashed", "Crashed for n = 2: exit status 1. It said: EOFError"},
		{"answer(input())\nwhile sys.stdin.read(1) != '\\n': print('Press Enter' * 9999)", "right right", "Right for n = 2 and 4."},
	} {
		r, err := grade.Plan{Command: []string{python, "-c", answer + c.script}, Sizes: []int{2, 4}, Timeout: patient}.Test(t.Context())
		if err != nil || outcomes(r) != c.outcomes || !strings.HasPrefix(r.Headline(), c.headline) {
			t.Errorf("%s: got %s, %q, %v", c.script, outcomes(r), r.Headline(), err)
		}
	}
}

func TestAnEnterThatDoesNotHelpIsForgotten(t *testing.T) {
	testScripts(t, []int{4, 5}, []scriptCase{{"read n; read more && kill -SEGV $$; [ $n = 5 ] || yes; cat $n", "flooded right", ""}})
}

func TestACrashGetsNoSecondChance(t *testing.T) {
	testScripts(t, []int{4}, []scriptCase{{"cat {n}; [ -e ran ] || { touch ran; echo it broke >&2; exit 1; }", "crashed", ""}})
}

// The variable makes Python write as it does to a pipe on Windows.
func TestPythonWritesUTF8(t *testing.T) {
	python := oracle.Tool(t, "the test of Python's encoding: install Python 3", "python3")
	t.Setenv("PYTHONIOENCODING", "cp1252")
	program := `print("·♛··\n···♛\n♛···\n··♛·\n\n··♛·\n♛···\n···♛\n·♛··")`
	if r, err := (grade.Plan{Command: []string{python, "-c", program}, Sizes: []int{4}, Timeout: patient}).Test(t.Context()); err != nil || outcomes(r) != "right" {
		t.Errorf("got %+v, %v", r, err)
	}
}

// interruptedAt returns a context that ends when a program writes to a named pipe in the working folder.
func interruptedAt(t *testing.T, pipe string) context.Context {
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		_, _ = os.ReadFile(pipe)
	}()
	return ctx
}

func TestAnInterruptedTestKeepsItsFinishedSizes(t *testing.T) {
	inClassroom(t)
	const script = `read n; printf "Enter the value of n "; [ $n != 6 ] || { echo > reached; sleep 60; }; tr -d '[]' < $n`
	r, err := shell(script, patient, 5, 6, 7).Test(interruptedAt(t, "reached"))
	if !errors.Is(err, context.Canceled) || outcomes(r) != "right skipped skipped" || r.Headline() != "Not run for n = 6, because the test was interrupted." {
		t.Errorf("got %+v, %v", r, err)
	}
}
