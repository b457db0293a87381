package score

import (
	"fmt"
	"testing"
	"time"

	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/mutant"
	"github.com/nqueens/nqueens/internal/oracle"
)

func TestJavaProgramsAndMutantsRunAsOnTheJDK(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out most of what must be compiled")
	}
	programs := mutant.Programs(t, *set, string(language.Java))
	var sample []mutant.Mutant
	for _, p := range programs {
		sample = append(sample, mutant.Mutant{Program: p, Source: p.Source, Change: "no change"})
	}
	y := newTally(t)
	for i, m := range append(sample, mutant.Sample(programs, *mutants, 1)...) {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			for _, n := range []int{4, 6} {
				run := m.JavaRun(n)
				// With more time the JDK would finish a loop that ends only when an int wraps round, which is far beyond our ticks.
				run.Limit = 400 * time.Millisecond
				like, details := CompareJava(t, run, oracle.RunJava(t, run))
				for _, each := range []Likeness{Same, Unsupported, Limit, Different} {
					y.add(string(each), like == each)
				}
				if like == Different {
					t.Errorf("DIFFERENT %s «%s» for n = %d\n%s", m.Program.Name, m.Change, n, details)
				} else if like == Unsupported {
					t.Logf("UNSUPPORTED %s «%s» for n = %d\n%s", m.Program.Name, m.Change, n, details)
				}
			}
		})
	}
}

func TestTheComparisonWithTheJDKAllowsOnlyWhatItShould(t *testing.T) {
	type jdk = oracle.JavaResult
	output := []runlog.Printed{{Line: 1, Text: "a\n"}, {Text: "warning\nn? 4\nerror\n"}, {Line: 2, Text: "b\n"}}
	const stdout = "a\nn? b\n"
	thrown := runlog.End{Kind: runlog.Error, Name: "E", Line: 2}
	refused := runlog.End{Kind: runlog.Syntax, Line: 2, Message: "java.util.List<java.lang.String> is bad\nmore"}
	for _, c := range []struct {
		ours runlog.End
		jdk  jdk
		want Likeness
	}{
		{runlog.End{}, jdk{Stdout: stdout}, Same},
		{runlog.End{Kind: runlog.Exit}, jdk{Stdout: stdout}, Same},
		{runlog.End{}, jdk{Stdout: "a\nm? b\n"}, Different},
		{runlog.End{}, jdk{Stdout: "a\nn? error\nb\n"}, Different},
		{runlog.End{}, jdk{Stdout: stdout, Exception: "E"}, Different},
		{thrown, jdk{Stdout: stdout}, Different},
		{thrown, jdk{Stdout: stdout, Exception: "E", Line: 2}, Same},
		{thrown, jdk{Stdout: stdout, Exception: "E", Line: 3}, Different},
		{thrown, jdk{Stdout: stdout, Exception: "F", Line: 2}, Different},
		{thrown, jdk{Stdout: stdout, Exception: "E", Line: 2, Message: "m"}, Different},
		{thrown, jdk{Stdout: stdout, Exception: "E", Line: 2, Message: "m", InLibrary: true}, Same},
		{refused, jdk{Refusal: "List<String> is bad", Line: 2}, Same},
		{refused, jdk{Refusal: "Set<String> is bad", Line: 2}, Different},
		{refused, jdk{Stopped: true}, Different},
		{runlog.End{Kind: runlog.Missing}, jdk{Refusal: "bad"}, Different},
		{runlog.End{Kind: runlog.Missing}, jdk{}, Unsupported},
		{runlog.End{Kind: runlog.OutOfDepth}, jdk{Exception: "StackOverflowError"}, Limit},
		{runlog.End{Kind: runlog.OutOfTicks}, jdk{}, Different},
		{runlog.End{}, jdk{Stopped: true}, Different},
	} {
		ours := &runlog.Response{End: c.ours, Output: output, ReadInput: true}
		if got := compare(ours, c.jdk, "4\n"); got != c.want {
			t.Errorf("the runs are %s, want %s\n%s", got, c.want, describe(ours, c.jdk, "4\n"))
		}
	}
}
