package strategies

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/strategy"
)

type listingRun struct {
	N       int   `json:"n"`
	Choices []int `json:"choices"`
}

// narrate runs a strategy's listing in Python, and returns a line for each run.
func narrate(t *testing.T, name Strategy, runs []listingRun) []string {
	t.Helper()
	python := oracle.Tool(t, "the strategies' listings: install python3", "python3")
	id := listing.Strategy(string(name))
	var roles []string
	for _, line := range id.Lines() {
		roles = append(roles, line.Role)
	}
	input, _ := json.Marshal(map[string]any{"source": id.Source(), "roles": roles, "runs": runs})
	command := exec.CommandContext(t.Context(), python, "testdata/narrate.py")
	command.Stdin = bytes.NewReader(input)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output[max(len(output)-2000, 0):])
	}
	return strings.Split(strings.TrimSpace(string(output)), "\n")
}

// play steps through a race of one. It returns the roles that the page lights, the
// choices that a repair makes, and the last lane.
func play(name Strategy, n int) (lit []string, choices []int, last Lane) {
	race := Race{Player: timeline.NewPlayer(), N: n}
	for race.enter([]Strategy{name}, defaultSeed); ; race.Forward(1) {
		last = race.Lanes[0]
		lit = append(lit, last.roles()...)
		if last.moves > 0 {
			choices = append(choices, last.Latest.Row)
		}
		if last.Placed > 0 {
			choices = append(choices, last.Latest.Col)
		}
		if last.Over {
			return lit, choices, last
		}
	}
}

func squaresTested(t *testing.T, name Strategy, n int, placed int64) int64 {
	if name == Repair {
		repair, _ := strategy.NewRepair(n, defaultSeed)
		_ = repair.Seek(t.Context(), placed)
		return repair.Tested()
	}
	c, _ := strategy.New(n, strategy.Rule(name))
	_ = c.Seek(t.Context(), placed)
	return c.Tested()
}

// withoutRepeats leaves what a reader can tell from lit lines: a run of lifts is one,
// and a search that ends with no solution lifts its last queens after its last step.
func withoutRepeats(roles []string) string {
	return strings.Replace(strings.Join(slices.Compact(roles), " "), "remove end", "end", 1)
}

func TestEachListingRunsTheLinesThatAreLitAndDoesTheWorkThatIsCharted(t *testing.T) {
	for _, name := range All {
		var runs []listingRun
		var want []string
		for n := 1; n <= 8; n++ {
			lit, choices, last := play(name, n)
			result := "None"
			if last.Solved {
				result = solver.Solution(board.Columns(last.queens)).String()
			}
			runs = append(runs, listingRun{n, choices})
			want = append(want, fmt.Sprintf("%s | %s %d", withoutRepeats(lit), result, squaresTested(t, name, n, last.Placed)))
		}
		lines := narrate(t, name, runs)
		for i := range runs {
			ran, outcome, _ := strings.Cut(lines[i], "|")
			if got := withoutRepeats(strings.Fields(ran)) + " |" + outcome; got != want[i] {
				t.Errorf("%s, n = %d:\n got %.300s\nwant %.300s", name, runs[i].N, got, want[i])
			}
		}
	}
}

func TestTheRepairListingSolvesByItsOwnChances(t *testing.T) {
	_, outcome, _ := strings.Cut(narrate(t, Repair, []listingRun{{N: 16}})[0], "| ")
	var columns []int
	if err := json.NewDecoder(strings.NewReader(outcome)).Decode(&columns); err != nil || len(columns) != 16 || strategy.Check(t.Context(), columns) != nil {
		t.Errorf("got %s", outcome)
	}
}
