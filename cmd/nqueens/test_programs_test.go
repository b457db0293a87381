//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
)

// The programs and their exit statuses are model-written and model-labelled.
func TestTestOnProgramsThatPrompt(t *testing.T) {
	table, err := os.ReadFile("testdata/prompts/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	root := oracle.DependOn(t, "cmd/nqueens/testdata/prompts")
	for _, row := range oracle.Rows(string(table)) {
		t.Run(row["file"], func(t *testing.T) {
			source := filepath.Join(root, "cmd/nqueens/testdata/prompts", row["file"])
			args := []string{"test"}
			if row["flags"] != "-" {
				args = append(args, strings.Fields(row["flags"])...)
			}
			status, got, complaint := invoke(t, append(append(args, "--"), commandFor(t, source)...)...)
			if strconv.Itoa(status) != row["exit"] {
				t.Errorf("%s: exit %d with\n%s%s", row["note"], status, got, complaint)
			}
		})
	}
}

func commandFor(t *testing.T, source string) []string {
	if filepath.Ext(source) == ".py" {
		return []string{oracle.Tool(t, "the test of programs that prompt: install Python 3", "python3"), source}
	}
	compiler := oracle.Tool(t, "the test of C programs that prompt: install a C compiler", "cc", "gcc", "clang")
	program := filepath.Join(t.TempDir(), "queens")
	if said, err := exec.CommandContext(t.Context(), compiler, "-w", "-o", program, source).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	return []string{program}
}
