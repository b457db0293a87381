package mutant

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/oracle"
)

var everyLanguage = []string{"python", "javascript", "c", "cpp", "java"}

func TestOriginalsAreRight(t *testing.T) {
	sizes := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	if testing.Short() {
		sizes = []int{6}
	}
	for _, p := range slices.Concat(Programs(t, "tuning", everyLanguage...), Programs(t, "held-out", everyLanguage...)) {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			for _, n := range sizes {
				calls := []int{n}
				if p.IsEntry {
					calls = []int{4, 5, n}
				}
				if got := (Mutant{Program: p, Source: p.Source}).Run(t, calls...); got.Outcome != judge.Right {
					t.Errorf("%s is %s for %v", p.Name, got.Outcome, calls)
				}
			}
		})
	}
}

func tuning(t *testing.T, name string) Program {
	programs := Programs(t, "tuning", everyLanguage...)
	return programs[slices.IndexFunc(programs, func(p Program) bool { return p.Name == "tuning/"+name })]
}

func TestKnownFaultsGetTheirLabels(t *testing.T) {
	right, wrong, crashed := Label{Outcome: judge.Right}, Label{Outcome: judge.Wrong}, Label{Outcome: judge.Crashed}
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
		{"rows.c", "strdup(board[i])", "board[i]", 5, wrong},
		{"rows.c", "malloc(n + 1)", "malloc(n)", 5, crashed},
		{"rows.c", "*returnSize = 0;", "", 5, crashed},
		{"rows.c", "    return true;\n", "", 5, crashed},
		{"first.c", "row - d >= 0 && ", "", 5, crashed},
		{"first.c", "grid[row][col] = 0;", "", 5, right},
		{"first.c", "grid[row][col] = 0;", "", 6, wrong},
		{"loop.c", "k--;", "col[k] = 0;", 5, Label{Outcome: judge.Stopped}},
		{"loop.c", "k--;", "k--", 5, Label{Outcome: judge.Crashed, IsSyntaxError: true}},
		{"struct.c", "extend(p, row + 1)", "extend(p, row)", 5, crashed},
		{"struct.c", "queens);\n    return 0;", "queens);\n    return 1;", 5, right},
		{"lambda.cpp", "d1(2 * n - 1)", "d1(n)", 5, crashed},
		{"scans.cpp", "        return true;\n", "", 5, crashed},
		{"contest.cpp", "int &ans", "int ans", 5, wrong},
		{"nested.java", ".clone()", "", 5, wrong},
		{"scans.java", "j >= 0", "j >= -1", 5, crashed},
		{"scans.java", "        return true;\n", "", 5, Label{Outcome: judge.Crashed, IsSyntaxError: true}},
		{"first.java", "System.exit(0);", "System.exit(1);", 3, right},
		{"prompt.java", "queens(board, row + 1, n)", "queens(board, row, n)", 5, crashed},
		{"prompt.java", "if (row == n) {", "while (row == n) display(board);\nif (row == n) {", 5, Label{Outcome: judge.Stopped}},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := tuning(t, c.name)
			m := Mutant{Program: p, Source: strings.Replace(p.Source, c.old, c.new, 1)}
			if got := m.Run(t, c.n); got != c.want || m.Source == p.Source {
				t.Errorf("with %q for n = %d it is %+v, want %+v", c.new, c.n, got, c.want)
			}
		})
	}
}

func TestHoistedStateShowsOnTheSecondCall(t *testing.T) {
	for _, name := range []string{"columns.py", "lambda.cpp", "sets.java"} {
		mutants := Of(tuning(t, name))
		m := mutants[slices.IndexFunc(mutants, func(m Mutant) bool { return m.Kind == "hoisted" })]
		if once, twice := m.Run(t, 5), m.Run(t, 4, 5); once.Outcome != judge.Right || twice.Outcome != judge.Wrong {
			t.Errorf("%s is %s and then %s", m.Change, once.Outcome, twice.Outcome)
		}
	}
}

func TestValgrindSeesWhatTheSanitizersMiss(t *testing.T) {
	p := tuning(t, "variable_length.c")
	original, m := Mutant{Program: p, Source: p.Source}, Mutant{Program: p, Source: strings.Replace(p.Source, "board[i][j] = '.';", "", 1)}
	if got := m.Run(t, 4); got.Outcome == judge.Crashed || !m.UsesUnsetValue(t, 4) || original.UsesUnsetValue(t, 4) {
		t.Errorf("a board that is never cleared is %s, and Valgrind must object to it but not to the original", got.Outcome)
	}
}

func TestMostMutantsCompile(t *testing.T) {
	refused := 0
	for _, m := range Sample(Programs(t, "tuning", "c"), 20, 1) {
		if m.Program.language().runner.(compiler).commandFor(t, m, []int{4}) == nil {
			t.Logf("gcc refuses %s in %s", m.Change, m.Program.Name)
			refused++
		}
	}
	if refused > 1 {
		t.Errorf("gcc refuses %d of 20 mutants", refused)
	}
}

// Javac also refuses a missing return and a statement that cannot be reached, which are faults that learners make.
func TestMostMutantsOfJavaCompile(t *testing.T) {
	refused := 0
	for _, m := range Sample(Programs(t, "tuning", "java"), 30, 1) {
		if refusal := oracle.CompileJava(t, m.JavaRun(4).Source).Refusal; refusal != "" {
			t.Logf("javac refuses %s in %s: %s", m.Change, m.Program.Name, refusal)
			refused++
		}
	}
	if refused > 4 {
		t.Errorf("javac refuses %d of 30 mutants", refused)
	}
}

func TestMutantsOfCKeepToBracesAndScopes(t *testing.T) {
	const head, tail = "void f(int *a, int n)\n{\n", "}\n"
	const before, loop, inside, closer = "  n++;\n", "  for (int i = 0; i < n; i++)\n  {\n", "    a[i] = n;\n", "  }\n"
	isMovedIn := false
	for _, m := range Of(Program{Name: "a.c", Source: head + before + loop + inside + closer + tail}) {
		isMovedIn = isMovedIn || m.Source == head+loop+"  "+before+inside+closer+tail
		if m.Kind == "moved" && !strings.Contains(m.Source, inside) || strings.Contains(m.Source, "  i++;") || strings.Contains(m.Source, "= a;") || !strings.HasPrefix(m.Source, head) {
			t.Errorf("%s would not compile", m.Change)
		}
	}
	if !isMovedIn {
		t.Error("no mutant moves a statement into the loop, below its brace")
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
	programs := Programs(t, "tuning", everyLanguage...)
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
