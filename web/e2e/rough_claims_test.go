package e2e

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
)

// claims are what a page shows. A number is -1 if the page does not show it.
type claims struct {
	State, Queens, Output, Count string
	N, Step, Solution, Ways      int
	// Calls is how many frames the stack has.
	Calls int
	// Solved gives the placements of each strategy that has reached a solution.
	Solved map[string]string
	// Program is the first line in the editor, and Outcome the verdict on all of it.
	Program, Outcome string
	// Marks gives the outcome of each file in a class that is graded for its count.
	Marks map[string]string
}

// The naive search is kept as far as it is quick: every step up to n = 10, and as many of a larger board.
const (
	naiveN     = 10
	naiveSteps = 400_000
)

var verdicts = map[string]string{"[1,3,0,2]": "1 missing", "2413\n3142": "Right", "0 1 2 3": "1 invalid", "<i>": "No boards"}

var kindsOfClaim = strings.Fields("steps stacks counts solutions completions races programs outputs kept-programs returns-to-work marks own-boards exports compiled-programs")

// expectChecked fails if a claim was never met, as when the page has changed under its selector.
func (m *monkey) expectChecked(kinds ...string) {
	for _, kind := range kinds {
		if m.checked[kind] == 0 {
			m.Errorf("no claim about %s was checked", kind)
		}
	}
}

// check holds what a tab shows to the naive search and the tables of known results.
func (m *monkey) check(t *tab) {
	c := eval[claims](t, `await new Promise(requestAnimationFrame), claims()`)
	hold := func(claim string, got, want any) {
		if m.checked[claim]++; got != want {
			m.Fatalf("%s shows %v, want %v: %+v", eval[string](t, "location.hash"), got, want, c)
		}
	}
	if c.State != "ready" {
		m.Fatalf("the page is %s", c.State)
	}
	if c.Step >= 0 && c.Step <= naiveSteps {
		queens := m.truth.step(c.N, c.Step).Queens
		hold("steps", c.Queens, squares(queens))
		if c.Calls > 0 && len(queens) > 0 {
			hold("stacks", c.Calls, len(queens)+1)
		}
	}
	if c.Count != "" {
		hold("counts", c.Count, m.truth.counts[c.N-1]["solutions"])
	}
	if c.Solution > 0 && c.N <= naiveN {
		hold("solutions", c.Queens, squares(m.truth.solutions(c.N)[c.Solution-1]))
	}
	if c.Ways >= 0 && c.N <= naiveN {
		hold("completions", c.Ways, m.truth.completions(c.N, c.Queens))
	}
	for _, row := range m.truth.strategies {
		if placements, solved := c.Solved[row["strategy"]]; solved && row["n"] == strconv.Itoa(c.N) {
			hold("races", placements, row["placements_to_first"])
		}
	}
	if want, known := roughPrograms[c.Program]; known && (c.Outcome == "right" || c.Outcome == "wrong") {
		hold("programs", c.Outcome, want.outcome)
	}
	for name, got := range c.Marks {
		hold("marks", got, roughPrograms["// "+strings.TrimSuffix(name, ".js")].outcome)
	}
	// The box is the browser's, so it may be a frame ahead of the verdict.
	if want, known := verdicts[c.Output]; known {
		m.checked["outputs"]++
		t.expect(fmt.Sprintf(`((now) => now.Output !== %q || now.Headline.includes(%q) ? "" : now.Headline)(claims())`, c.Output, want), "")
	}
}

// truth keeps the naive search's answers.
type truth struct {
	steps              map[int][]oracle.Step
	solved             map[int][][]int
	counts, strategies []oracle.Row
}

func newTruth(tb testing.TB) truth {
	return truth{map[int][]oracle.Step{}, map[int][][]int{}, oracle.Table(tb, "counts"), oracle.Table(tb, "strategies")}
}

func (t truth) step(n, number int) oracle.Step {
	if number >= len(t.steps[n]) {
		t.steps[n] = []oracle.Step{{}}
		for step := range oracle.Steps(n) {
			if t.steps[n] = append(t.steps[n], step); len(t.steps[n]) > 2*number {
				break
			}
		}
	}
	return t.steps[n][number]
}

func (t truth) solutions(n int) [][]int {
	if t.solved[n] == nil {
		t.solved[n] = oracle.Solutions(n)
	}
	return t.solved[n]
}

func (t truth) completions(n int, queens string) (ways int) {
	for _, solution := range t.solutions(n) {
		held := strings.Split(squares(solution), ",")
		if !slices.ContainsFunc(strings.Split(queens, ","), func(queen string) bool { return !slices.Contains(held, queen) }) {
			ways++
		}
	}
	return ways
}

func squares(columns []int) string {
	var names []string
	for row, col := range columns {
		names = append(names, fmt.Sprintf("r%dc%d", row, col))
	}
	return strings.Join(names, ",")
}
