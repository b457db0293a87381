package score

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/mutant"
	"github.com/nqueens/nqueens/internal/oracle"
)

var public = flag.String("public", "", "a folder with the chosen programs of testdata/public.tsv, each as repository/path")

// A publicProgram is a row of testdata/public.tsv, with its source. The rows are model-labelled.
// Undefined behaviour and a compile error are labelled as crashes.
//
// The held-out programs are those whose repositories' names have the highest SHA-256: 20 in C, 20 in C++ and 32 in Java.
type publicProgram struct {
	repository, path, note, source string
	label                          judge.Outcome
}

func (p publicProgram) mutable() mutant.Program {
	return mutant.Program{Name: p.repository + filepath.Ext(p.path), Source: strings.ReplaceAll(p.source, "\r", "")}
}

// publicPrograms returns those that are in the chosen set and languages.
func publicPrograms(t *testing.T) (programs []publicProgram) {
	if *public == "" {
		t.Skip("the programs are not in the repository: give their folder with -public")
	}
	table, err := os.ReadFile("testdata/public.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range oracle.Rows(string(table)) {
		if row["set"] != *set || !slices.Contains(strings.Split(*languages, ","), mutant.Program{Name: row["path"]}.Language()) {
			continue
		}
		source, err := os.ReadFile(filepath.Join(*public, row["repository"], row["path"]))
		if err != nil {
			t.Fatal(err)
		}
		programs = append(programs, publicProgram{row["repository"], row["path"], row["note"], string(source), judge.Outcome(row["label"])})
	}
	if programs == nil {
		t.Fatalf("there are no public programs in the set %q and the languages %q", *set, *languages)
	}
	return programs
}

func TestPublicPrograms(t *testing.T) {
	y := newTally(t)
	for _, p := range publicPrograms(t) {
		t.Run(p.repository, func(t *testing.T) {
			t.Parallel()
			result, _ := openCache(t, p.source).diagnose(t, p.source)
			report, label := result.Report, p.label
			if label != judge.Unclear && !y.add("drawn", report.Board) {
				t.Logf("UNDRAWN %s %s (%s)", label, p.repository, p.note)
			}
			switch {
			case label == judge.Unclear && y.add("told that it is another problem", strings.Contains(report.Headline, "N-Queens")):
			case label != judge.Unclear && !y.add("judged", report.Outcome != judge.Unclear):
				t.Logf("UNCLEAR %s %s (%s) %s", label, p.repository, p.note, said(report))
			case y.add("false verdicts", (report.Outcome == judge.Right) != (label == judge.Right) || label == judge.Unclear && report.Outcome != label):
				t.Errorf("FALSE %s %s (%s) %s", label, p.repository, p.note, said(report))
			}
		})
	}
}

// The mutants of public programs have no real run to compare with, so this scores only the lines of those that are blamed.
func TestLinesInMutantsOfPublicPrograms(t *testing.T) {
	var right []mutant.Program
	for _, p := range publicPrograms(t) {
		if p.label == judge.Right {
			right = append(right, p.mutable())
		}
	}
	ofProgram := map[mutant.Program][]mutant.Mutant{}
	for _, m := range mutant.Sample(right, *mutants, 1) {
		ofProgram[m.Program] = append(ofProgram[m.Program], m)
	}
	y := newTally(t)
	for p, sample := range ofProgram {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			original, _ := openCache(t, p.Source).diagnose(t, p.Source)
			if !y.add("originals called right", original.Report.Outcome == judge.Right) {
				return
			}
			for i, m := range sample {
				t.Run(fmt.Sprint(i), func(t *testing.T) {
					result, runs := openCache(t, m.Source).diagnose(t, m.Source)
					r := result.Report
					y.add("mutants judged", r.Outcome != judge.Unclear)
					if y.add("mutants blamed, and not for their syntax", r.Outcome != judge.Right && r.Outcome != judge.Unclear && r.N > 0) {
						y.addLines(t, m, r, runs)
					}
				})
			}
		})
	}
}
