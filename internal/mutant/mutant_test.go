package mutant

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
)

func TestOriginalsAreRight(t *testing.T) {
	sizes := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	if testing.Short() {
		sizes = []int{6}
	}
	for _, p := range slices.Concat(Programs(t, "tuning"), Programs(t, "held-out")) {
		for _, n := range sizes {
			calls := []int{n}
			if p.IsEntry {
				calls = []int{4, 5, n}
			}
			if got := (Mutant{Program: p, Source: p.Source}).Run(t, calls...); got.Outcome != judge.Right {
				t.Errorf("%s is %s for %v", p.Name, got.Outcome, calls)
			}
		}
	}
}

func tuning(t *testing.T, name string) Program {
	programs := Programs(t, "tuning")
	return programs[slices.IndexFunc(programs, func(p Program) bool { return p.Name == "tuning/"+name })]
}

func TestKnownFaultsGetTheirLabels(t *testing.T) {
	right, wrong := Label{Outcome: judge.Right}, Label{Outcome: judge.Wrong}
	for _, c := range []struct {
		name, old, new string
		n              int
		want           Label
	}{
		{"columns.py", "queens[:]", "queens", 5, wrong},
		{"columns.py", "queens[:]", "[c + 1 for c in queens]", 5, right},
		{"columns.py", "    return solutions", "    return solutions[:1]", 5, Label{Outcome: judge.Wrong, GivesOne: true}},
		{"columns.py", "    return solutions", "    return solutions * 2", 5, wrong},
		{"columns.py", "def n_queens(n)", "def n_queens(n: List)", 5, Label{Outcome: judge.Crashed}},
		{"sets.py", "r == n", "r = n", 5, Label{Outcome: judge.Crashed, IsSyntaxError: true}},
		{"sets.js", "row === n", "row + 1 = ", 5, Label{Outcome: judge.Crashed, IsSyntaxError: true}},
		{"prompt.py", "{count}", "{count - 1}", 5, right},
		{"prompt.py", `"Q "`, `"X "`, 5, right},
		{"prompt.py", "count += 1", "count += 2", 5, wrong},
		{"prompt.py", "pos[i] == j", "pos[i] != j", 5, wrong},
		{"prompt.py", "for j in range(n)", "for j in range(n + 1)", 5, wrong},
		{"prompt.py", "if row == n:", "while row == n:\n        show(pos, n)\n    if row == n:", 5, Label{Outcome: judge.Stopped}},
		{"first.js", "if (solve(grid, 0))", "if (!solve(grid, 0))", 3, wrong},
		{"first.js", "if (solve(grid, 0))", "if (!solve(grid, 0))", 4, wrong},
		{"first.js", "!attacked(grid, row, col)", "true", 3, wrong},
	} {
		p := tuning(t, c.name)
		m := Mutant{Program: p, Source: strings.Replace(p.Source, c.old, c.new, 1)}
		if got := m.Run(t, c.n); got != c.want || m.Source == p.Source {
			t.Errorf("%s with %q for n = %d is %+v, want %+v", c.name, c.new, c.n, got, c.want)
		}
	}
}

func TestHoistedStateShowsOnTheSecondCall(t *testing.T) {
	mutants := Of(tuning(t, "columns.py"))
	m := mutants[slices.IndexFunc(mutants, func(m Mutant) bool { return m.Kind == "hoisted" })]
	if once, twice := m.Run(t, 5), m.Run(t, 4, 5); once.Outcome != judge.Right || twice.Outcome != judge.Wrong {
		t.Errorf("%s is %s and then %s", m.Change, once.Outcome, twice.Outcome)
	}
}

func TestLinesAreInTheMutantsNumbering(t *testing.T) {
	const head = "N = 8\nfor i in x:\n    a('1 < 2')  # 1 < 2\n"
	want := map[string][]int{
		head + "\nc()\n":                     {3, 5},
		head + "b()\n\nc()\n":                {4},
		head + "    b()\n\n    c()\n":        {6},
		head + "    b()\n    break\n\nc()\n": {5},
		"N = 8\nc()\nfor i in x:\n    a('1 < 2')  # 1 < 2\n    b()\n\n": {2, 5},
	}
	for _, m := range Of(Program{Name: "a.py", Source: head + "    b()\n\nc()\n"}) {
		if lines, ok := want[m.Source]; ok && slices.Equal(lines, m.Lines) {
			delete(want, m.Source)
		}
		if !strings.HasPrefix(m.Source, "N = 8\n") || m.Kind != "removed" && strings.Count(m.Source, "1 < 2") != 2 {
			t.Errorf("%s touches the size, a message or a comment", m.Change)
		}
	}
	for source, lines := range want {
		t.Errorf("no mutant blames %v in\n%s", lines, source)
	}
}

func TestSampleIsBalancedAndGrowsAtItsEnd(t *testing.T) {
	programs := Programs(t, "tuning")
	sample := Sample(programs, 400, 1)
	if !reflect.DeepEqual(sample[:50], Sample(programs, 50, 1)) {
		t.Error("a longer sample does not start with the shorter one")
	}
	kinds := map[string]int{}
	for _, m := range sample {
		kinds[m.Kind]++
	}
	if len(kinds) != len(shares) || min(kinds["removed"], kinds["moved"]) < 52 || max(kinds["removed"], kinds["moved"]) > 68 {
		t.Errorf("the kinds are %v", kinds)
	}
}
