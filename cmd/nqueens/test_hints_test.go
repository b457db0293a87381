//go:build unix

package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
)

// withOutputs makes the working folder one with a folder "ada", which has an output for each size from 1 to 8.
func withOutputs(t *testing.T, line func(n, index int, solution []int) string) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("ada", 0o700); err != nil {
		t.Fatal(err)
	}
	for n := 1; n <= 8; n++ {
		var text strings.Builder
		for i, solution := range oracle.Solutions(n) {
			text.WriteString(line(n, i, solution))
		}
		if err := os.WriteFile(fmt.Sprint("ada/", n), []byte(text.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func onlyIf(isPrinted bool, value any) string {
	if !isPrinted {
		return ""
	}
	return fmt.Sprintln(value)
}

func TestTestGivesTheHintsOfCheckInEveryFormat(t *testing.T) {
	for _, c := range []struct {
		name           string
		line           func(n, index int, solution []int) string
		hint, misleads string
	}{
		{"no copy", func(int, int, []int) string { return "[]\n" }, "Store a copy of the board", "Many different bugs"},
		{"a row short", func(n, _ int, s []int) string { return fmt.Sprintln(s[:n-1]) }, "Every invalid board has too few queens.", "Many different bugs"},
		{"half", func(n, _ int, s []int) string { return onlyIf(2*s[0] < n, s) }, "the mirror images of your boards are missing", "--task one"},
		{"one", func(_, i int, s []int) string { return onlyIf(i == 0, s) }, "--task one", "larger size"},
		{"a total", func(n, i int, _ []int) string { return onlyIf(i == 0, len(oracle.Solutions(n))) }, "--task count", "Now try"},
	} {
		t.Run(c.name, func(t *testing.T) {
			withOutputs(t, c.line)
			if _, got, _ := invoke(t, "check", "--strict", "--n", "8", "ada/8"); !strings.Contains(got, c.hint) {
				t.Fatalf("check does not say %q:\n%s", c.hint, got)
			}
			for _, format := range []string{"text", "json", "csv", "junit"} {
				for _, args := range []string{"-- cat ada/{n}", "--each ada -- cat {}/{n}"} {
					_, got, _ := invoke(t, strings.Fields("test --format "+format+" "+args)...)
					if !strings.Contains(got, c.hint) || strings.Contains(got, c.misleads) {
						t.Errorf("%s %s: want %q and not %q in\n%s", format, args, c.hint, c.misleads, got)
					}
				}
			}
		})
	}
}

func TestTestAsksItsQuestionInItsOwnFlags(t *testing.T) {
	for _, format := range []string{"text", "json", "csv", "junit"} {
		_, got, _ := invoke(t, "test", "--sizes", "4", "--format", format, "--", "printf", `2 4 1 3\n.Q..\nQ...\n...Q\n..Q.\n`)
		if !strings.Contains(got, "Test again with") || !strings.Contains(got, "--shape columns") || strings.Contains(got, "--n") {
			t.Errorf("%s: got %s", format, got)
		}
	}
}
