package score

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/internal/mutant"
)

var (
	set       = flag.String("set", "tuning", "the programs to use, ours or the public ones: tuning or held-out")
	languages = flag.String("languages", "python,javascript", "the languages to use, with commas between them: python, javascript, c, cpp, java")
	mutants   = flag.Int("mutants", 40, "how many mutants to judge")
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

// callsBehind returns the real runs that must bear out a verdict. "Right" must hold for every size that it
// names, as far as the oracle is quick, and for a second call. Any other verdict must be what happens for the size that it names.
func callsBehind(m mutant.Mutant, report recording.Report) [][]int {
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
	return calls
}

func agrees(t *testing.T, c cache, m mutant.Mutant, report recording.Report) bool {
	calls := callsBehind(m, report)
	return slices.Max(calls[0]) <= 11 && nativeLabel(t, c, m, calls...).Outcome == report.Outcome
}

// isUnsetValue reports whether a crash that the sanitizers do not see is the use of a value that was never set.
func isUnsetValue(t *testing.T, m mutant.Mutant, report recording.Report) bool {
	return report.Outcome == judge.Crashed && slices.ContainsFunc(callsBehind(m, report), func(sizes []int) bool { return m.UsesUnsetValue(t, sizes...) })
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
	count := *mutants
	if testing.Short() {
		count = 4
	}
	scoreMutants(t, count, strings.Split(*languages, ",")...)
}

// A mutant in a compiled language takes seconds to judge, so the ordinary tests try only a few.
func TestAFewCompiledMutantsAgreeWithRealRuns(t *testing.T) {
	count := 6
	if testing.Short() {
		count = 1
	}
	for _, language := range []string{"c", "cpp", "java"} {
		t.Run(language, func(t *testing.T) { scoreMutants(t, count, language) })
	}
}

func scoreMutants(t *testing.T, count int, languages ...string) {
	y := newTally(t)
	for i, m := range mutant.Sample(mutant.Programs(t, *set, languages...), count, 1) {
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
			case agrees(t, c, m, report):
				y.add("false verdicts", false)
			case !y.add("false verdicts", !isUnsetValue(t, m, report)):
				t.Logf("UNSET %s %s %s «%s» %s", usual.Outcome, m.Program.Name, m.Kind, m.Change, said(report))
			default:
				t.Errorf("FALSE %s %s %s «%s» %s", usual.Outcome, m.Program.Name, m.Kind, m.Change, said(report))
			}
			// A fault that gets no verdict counts as a line that was not found.
			if report.Outcome != judge.Right && (report.Outcome != judge.Unclear || usual.Outcome != judge.Right) && !usual.IsSyntaxError {
				y.addLines(t, m, report, runs)
			}
		})
	}
}
