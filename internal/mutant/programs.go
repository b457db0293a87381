// Package mutant is a yardstick for the judge of learners' programs. It has right
// programs, a mutator that puts one fault in each, and a labeller that runs them
// under the real Python, Node, gcc, g++ or JDK. It shares no logic with the judge that it measures.
package mutant

import (
	"embed"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/oracle"
)

//go:embed testdata
var testdata embed.FS

// A Program is a right N-Queens program.
type Program struct {
	Name    string // such as "tuning/sets.py"; its ending gives the language
	Source  string
	Task    judge.Task
	OwnSize bool // it has its own N = 8
	IsEntry bool // it is called, not run as a script

	// These are the other columns of programs.tsv, where a dash stands for nothing.
	start  string // leetcode, function, stdin, argv or own
	call   string // the expression that calls an entry with n
	answer string // returned or printed
	board  string // grid, columns or squares
	total  string // the line that gives the total, with # for the number
	prompt string
}

// Programs returns the programs of a set, which is "tuning" or "held-out", that are in any of the languages.
func Programs(tb testing.TB, set string, languages ...string) []Program {
	tb.Helper()
	read := func(name string) string {
		data, err := testdata.ReadFile("testdata/" + name)
		if err != nil {
			tb.Fatal(err)
		}
		return strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	var programs []Program
	for _, row := range oracle.Rows(read("programs.tsv")) {
		if !strings.HasPrefix(row["name"], set+"/") || !slices.Contains(languages, Program{Name: row["name"]}.Language()) {
			continue
		}
		for heading, cell := range row {
			if cell == "-" {
				delete(row, heading)
			}
		}
		programs = append(programs, Program{
			Name: row["name"], Source: read(row["name"]), Task: judge.Task(row["task"]),
			OwnSize: row["start"] == "own", IsEntry: row["call"] != "",
			start: row["start"], call: row["call"], answer: row["answer"],
			board: row["board"], total: row["total"], prompt: row["prompt"],
		})
	}
	if programs == nil {
		tb.Fatalf("there are no programs in the set %q and the languages %q", set, languages)
	}
	return programs
}
