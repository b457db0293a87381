//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// inClass makes the working folder one with a right and a wrong program for n = 4.
func inClass(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, script := range map[string]string{"=ada.sh": "echo 2413 3142", "bob.sh": "echo oops >&2; exit 3"} {
		if err := os.WriteFile(name, []byte(script), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTestExplainsTheSmallestFailure(t *testing.T) {
	inClass(t)
	const want = `n = 3  right    0.00 s  Right: n = 3 has no solutions.
n = 4  crashed  0.00 s  Crashed for n = 4: exit status 3.

Passed 1 of 2 sizes. The smallest failure is n = 4.

Crashed for n = 4: exit status 3.

Its last lines on standard error:
  oops
`
	status, got, _ := invoke(t, "test", "--sizes", "3-4", "--", "sh", "-c", "[ {n} = 3 ] || sh bob.sh")
	if diff := cmp.Diff(want, regexp.MustCompile(`\d\.\d\d s`).ReplaceAllString(got, "0.00 s")); status != exitWrongAnswer || diff != "" {
		t.Errorf("exit %d\n%s", status, diff)
	}
	if status, got, _ := invoke(t, "test", "--sizes", "4", "--", "sh", "=ada.sh"); status != exitSuccess || !strings.HasSuffix(got, "\nRight for n = 4.\n") {
		t.Errorf("exit %d with %q", status, got)
	}
}

func TestTestEachInEveryFormat(t *testing.T) {
	inClass(t)
	for format, want := range map[string]string{
		"text":  "=ada.sh     1/1     Right for n = 4.\nbob.sh      0/1     Crashed for n = 4: exit status 3. It said: oops\n\n1 of 2 submissions passed.\n",
		"CSV":   "'=ada.sh,right,1,1,,Right for n = 4.,right\nbob.sh,crashed,0,1,4,",
		"junit": `<testsuites tests="2" failures="1" errors="0" time="`,
		"json":  `"name":"bob.sh","passed":false,"headline":"Crashed for n = 4: exit status 3. It said: oops","failedAt":4,"suspects":[],"stderr":["oops"]`,
	} {
		status, got, progress := invoke(t, "test", "--sizes", "4", "--each", "*.sh", "--format", format, "--", "sh", "{}")
		if status != exitWrongAnswer || !strings.Contains(got, want) || !strings.Contains(progress, "2/2 ") || format == "json" && !json.Valid([]byte(got)) {
			t.Errorf("%s: exit %d with %s and %s", format, status, got, progress)
		}
	}
}

func TestTestExitsWith2WhenItCannotRun(t *testing.T) {
	inClass(t)
	for args, want := range map[string]string{
		"":                                "needs a command after --",
		"sh bob.sh":                       "needs a command after --",
		"-- ./absent":                     "cannot start ./absent: no such file",
		"-- ./bob.sh":                     "cannot start ./bob.sh: permission denied",
		"--each *.sh -- absent {}":        "cannot start absent: executable file not found",
		"--each *.sh -- sh":               "needs {}",
		"--each *.py -- sh {}":            "no file matches",
		"--each a.sh b.sh -- sh {}":       "in quotes",
		"--sizes 8-4 -- sh":               "--sizes must be",
		"--sizes 15 -- sh":                "only up to n = 14",
		"--sizes 28 --task count -- sh":   "only up to n = 27",
		"--sizes 1-8 --given r0c2 -- sh":  "off the board: r0c2, for n = 1",
		"--timeout 0s -- sh":              "--timeout must be",
		"--format xml -- sh":              "--format must be",
		"--sizes 33 --task count -- true": "from 1 to 32",
	} {
		status, printed, got := invoke(t, strings.Fields(fmt.Sprint("test ", args))...)
		if status != exitBadInput || printed != "" || !strings.Contains(got, want) {
			t.Errorf("%s: exit %d with %q and %q", args, status, printed, got)
		}
	}
}

// The last submission sends the signal to its parent, which is this process, once the others have finished.
func TestCtrlCKeepsTheFinishedResults(t *testing.T) {
	inClass(t)
	if err := os.WriteFile("cy.sh", []byte("kill -INT $PPID; sleep 60"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, format := range []string{"text", "json", "csv", "junit"} {
		status, got, complaint := invoke(t, "test", "--sizes", "4", "--each", "*.sh", "--jobs", "1", "--format", format, "--", "sh", "{}")
		if status != exitBadInput || !strings.Contains(got, "=ada.sh") || !strings.Contains(got, "bob.sh") || strings.Contains(got, "cy.sh") || !strings.Contains(complaint, "interrupted") {
			t.Errorf("%s: exit %d with %s and %s", format, status, got, complaint)
		}
	}
	status, got, _ := invoke(t, "test", "--sizes", "4-6", "--", "sh", "-c", "[ {n} = 4 ] && . ./=ada.sh || . ./cy.sh")
	if status != exitBadInput || !strings.HasSuffix(got, "Passed 1 of 3 sizes. The others were not run.\n") {
		t.Errorf("exit %d with %s", status, got)
	}
	if status, got, complaint := invoke(t, "test", "--format", "csv", "--", "sh", "cy.sh"); status != exitBadInput || got != "" || !strings.Contains(complaint, "before anything had finished") {
		t.Errorf("exit %d with %s and %s", status, got, complaint)
	}
}
