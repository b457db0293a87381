package score

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/internal/mutant"
	"github.com/nqueens/nqueens/internal/oracle"
)

var (
	set     = flag.String("set", "tuning", "the programs to mutate: tuning or held-out")
	mutants = flag.Int("mutants", 40, "how many mutants to judge")
	public  = flag.String("public", "", "a folder with each program of testdata/public.tsv as repository/path")
)

// A tally counts how often each thing was so, out of the times that it could have been.
type tally struct {
	sync.Mutex
	counts map[string][2]int
}

func newTally(t *testing.T) *tally {
	y := &tally{counts: map[string][2]int{}}
	t.Cleanup(func() {
		for _, name := range slices.Sorted(maps.Keys(y.counts)) {
			c := y.counts[name]
			t.Logf("%-40s %4d of %4d  %5.1f%%", name, c[0], c[1], 100*float64(c[0])/float64(c[1]))
		}
	})
	return y
}

func (y *tally) add(name string, isSo bool) bool {
	y.Lock()
	defer y.Unlock()
	c := y.counts[name]
	if c[1]++; isSo {
		c[0]++
	}
	y.counts[name] = c
	return isSo
}

func said(report recording.Report) string {
	text := fmt.Sprintf("%s %v %s | %s", report.Outcome, report.Lines, report.Headline, report.Explanation)
	if report.Fix != nil {
		text += " | " + report.Fix.Text.String()
	}
	return text
}

// nativeLabel runs a mutant for some sizes, and returns the first label that is not right.
func nativeLabel(t *testing.T, c cache, m mutant.Mutant, calls ...[]int) (label mutant.Label) {
	for _, sizes := range calls {
		encoded, _ := c.get(sizes, func() ([]byte, error) { return json.Marshal(m.Run(t, sizes...)) })
		if err := json.Unmarshal(encoded, &label); err != nil {
			t.Fatal(err)
		}
		if label.Outcome != judge.Right {
			break
		}
	}
	return label
}

// agrees reports whether a real run bears out a verdict. "Right" must hold for every size that it
// names, as far as the oracle is quick, and for a second call. Any other verdict must be what happens for the size that it names.
func agrees(t *testing.T, c cache, m mutant.Mutant, report recording.Report) bool {
	calls := [][]int{{report.N}}
	if report.Outcome == judge.Right {
		calls = nil
		for _, size := range report.Sizes {
			// A script is not blamed for a size below 4 that we wrote into it, so neither is it called right for one.
			if size.Outcome == judge.Right && size.N <= 9 || !m.Program.OwnSize && size.N < 4 && size.N > 1 {
				calls = append(calls, []int{size.N})
			}
		}
	}
	if m.Program.IsEntry && (report.Outcome == judge.Right || strings.Contains(report.Headline, "after a call")) {
		calls = append(calls, []int{4, 4}, []int{4, 5}, []int{5, 4}, []int{6, 4})
	}
	if report.N == 0 { // It has a syntax error.
		calls = [][]int{{4}}
	}
	return slices.Max(calls[0]) <= 11 && nativeLabel(t, c, m, calls...).Outcome == report.Outcome
}

// inventedStep looks for a queen that comes or goes while the variable that it is read from has the same value.
func inventedStep(run *recording.Recording) (int, bool) {
	if run == nil || run.Holder == "" {
		return 0, false
	}
	held := func(moment int) (texts []string) {
		for _, frame := range run.Moment(moment, moment).Stack {
			for _, variable := range frame.Variables {
				if variable.Name == run.Holder {
					texts = append(texts, fmt.Sprint(variable.Items))
				}
			}
		}
		return texts
	}
	lastMove := 0
	for number := range min(run.LastStep(), 300) {
		step := run.Step(number + 1)
		if step.Kind != recording.Place && step.Kind != recording.Lift {
			continue
		}
		// A copy that has left its block is lifted only when its call returns, so the move before counts too.
		if now := held(step.Moment); slices.Equal(now, held(max(step.Moment-1, 0))) && slices.Equal(now, held(lastMove)) {
			return step.Number, true
		}
		lastMove = step.Moment
	}
	return 0, false
}

func (y *tally) addLines(t *testing.T, m mutant.Mutant, report recording.Report, runs int) {
	at := slices.IndexFunc(report.Lines, func(line int) bool { return slices.Contains(m.Lines, line) })
	if m.Kind == "removed" {
		y.add("lines: removed, within three", at >= 0)
	} else {
		y.add("lines: changed or moved, first", at == 0)
		y.add("lines: changed or moved, within three", at >= 0)
	}
	y.add("lines: all, first", at == 0)
	y.add("lines: all, within three", at >= 0)
	y.add("has a fix", report.Fix != nil)
	if report.Fix == nil && len(report.Lines) > 0 {
		y.add("lines: first, where named with no fix", at == 0)
	}
	y.add("needs at most 200 runs", runs <= 200)
	if at != 0 {
		t.Logf("LINE %d %s %s %v «%s» %s", at, m.Program.Name, m.Kind, m.Lines, m.Change, said(report))
	}
}

func TestVerdictsOnMutantsAgreeWithRealRuns(t *testing.T) {
	count, y := *mutants, newTally(t)
	if testing.Short() {
		count = 4
	}
	for i, m := range mutant.Sample(mutant.Programs(t, *set), count, 1) {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			c := openCache(t, m.Source)
			result, runs := c.diagnose(t, m.Source)
			report := result.Report
			if step, isInvented := inventedStep(result.Recording); isInvented {
				t.Errorf("INVENTED %s «%s» step %d changes the board, and %s does not change", m.Program.Name, m.Change, step, result.Recording.Holder)
			}
			usual := nativeLabel(t, c, m, []int{4}, []int{5}, []int{6})
			// No run can show that a program which gives one solution, or only their number, was meant to give them all.
			isForLess := report.Outcome == judge.Right && report.Task != m.Program.Task && m.Program.Task != judge.One && (usual.GivesOne || report.Task == judge.Count)
			switch {
			case !y.add("judged", report.Outcome != judge.Unclear):
				t.Logf("UNCLEAR %s %s %s «%s» %s", usual.Outcome, m.Program.Name, m.Kind, m.Change, said(report))
			case y.add("called right for a smaller task", isForLess):
				t.Logf("LESS %s %s «%s» %s", m.Program.Name, m.Kind, m.Change, said(report))
			case y.add("false verdicts", !agrees(t, c, m, report)):
				t.Errorf("FALSE %s %s %s «%s» %s", usual.Outcome, m.Program.Name, m.Kind, m.Change, said(report))
			}
			// A fault that gets no verdict counts as a line that was not found.
			if report.Outcome != judge.Right && (report.Outcome != judge.Unclear || usual.Outcome != judge.Right) && !usual.IsSyntaxError {
				y.addLines(t, m, report, runs)
			}
		})
	}
}

func publicPrograms(t *testing.T) (rows []oracle.Row, sources []string) {
	if *public == "" {
		return nil, nil
	}
	table, err := os.ReadFile("testdata/public.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows = oracle.Rows(string(table))
	for _, row := range rows {
		source, err := os.ReadFile(filepath.Join(*public, row["repository"], row["path"]))
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, string(source))
	}
	return rows, sources
}

func TestPublicPrograms(t *testing.T) {
	rows, sources := publicPrograms(t)
	if rows == nil {
		t.Skip("the programs are not in the repository: give their folder with -public")
	}
	y := newTally(t)
	for i, row := range rows {
		t.Run(row["repository"], func(t *testing.T) {
			t.Parallel()
			result, _ := openCache(t, sources[i]).diagnose(t, sources[i])
			report, label := result.Report, judge.Outcome(row["label"])
			if label != judge.Unclear {
				y.add("drawn", report.Board)
			}
			switch {
			case label == judge.Unclear && y.add("told that it is another problem", strings.Contains(report.Headline, "N-Queens")):
			case label != judge.Unclear && !y.add("judged", report.Outcome != judge.Unclear):
				t.Logf("UNCLEAR %s %s (%s) %s", label, row["repository"], row["note"], said(report))
			case y.add("false verdicts", (report.Outcome == judge.Right) != (label == judge.Right) || label == judge.Unclear && report.Outcome != label):
				t.Errorf("FALSE %s %s (%s) %s", label, row["repository"], row["note"], said(report))
			}
		})
	}
}

// The mutants of public programs have no real run to compare with, so this scores only the lines of those that are blamed.
func TestLinesInMutantsOfPublicPrograms(t *testing.T) {
	rows, sources := publicPrograms(t)
	if rows == nil {
		t.Skip("the programs are not in the repository: give their folder with -public")
	}
	var right []mutant.Program
	for i, row := range rows {
		if row["label"] == string(judge.Right) {
			right = append(right, mutant.Program{Name: row["repository"] + filepath.Ext(row["path"]), Source: strings.ReplaceAll(sources[i], "\r", "")})
		}
	}
	y := newTally(t)
	for i, m := range mutant.Sample(right, *mutants, 1) {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			original, _ := openCache(t, m.Program.Source).diagnose(t, m.Program.Source)
			result, runs := openCache(t, m.Source).diagnose(t, m.Source)
			if r := result.Report; original.Report.Outcome == judge.Right && r.Outcome != judge.Right && r.Outcome != judge.Unclear && r.N > 0 {
				y.addLines(t, m, r, runs)
			}
		})
	}
}
