package program_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
)

const (
	// listScript prints each solution as a list of columns.
	listScript = `def safe(qs, c):
    for r, q in enumerate(qs):
        if q == c or abs(q - c) == len(qs) - r:
            return False
    return True
def place(qs):
    if len(qs) == N:
        print(qs)
        return
    for c in range(N):
        if safe(qs, c):
            place(qs + [c])
N = int(input())
place([])
`
	// gridScript prints its first solution, and tests a square by way of a flag.
	gridScript = `def make(n):
    return [[0] * n for _ in range(n)]
def safe(grid, r, c):
    ok = True
    for i in range(r):
        for j in range(len(grid)):
            if grid[i][j] and (j == c or abs(j - c) == r - i):
                ok = False
    return ok
def place(grid, r):
    if r == len(grid):
        return True
    for c in range(len(grid)):
        if safe(grid, r, c):
            grid[r][c] = 1
            if place(grid, r + 1):
                return True
            grid[r][c] = 0
    return False
grid = make(int(input()))
if place(grid, 0):
    for row in grid:
        print(*row)
else:
    print("No solution")
`
	// countScript makes a call for every square, and tests the square there.
	countScript = `def visit(r, c):
    global total
    if cols[c] or downs[r - c] or ups[r + c]:
        return
    if r == N - 1:
        total += 1
        return
    cols[c] = downs[r - c] = ups[r + c] = True
    for k in range(N):
        visit(r + 1, k)
    cols[c] = downs[r - c] = ups[r + c] = False
N = int(input())
cols, downs, ups, total = [False] * N, [False] * 2 * N, [False] * 2 * N, 0
for first in range(N):
    visit(0, first)
print(total)
`
	// listsFunction prints all the solutions at once, with columns from 1.
	listsFunction = `function fits(qs, row, col) {
  let fits = true;
  for (let i = 0; i < row; i++) {
    if (qs[i] === col || Math.abs(qs[i] - col) === row - i) fits = false;
  }
  return fits;
}
const N = 6, all = [];
function place(qs) {
  if (qs.length === N) return all.push(qs.map((c) => c + 1));
  for (let c = 0; c < N; c++) {
    if (fits(qs, qs.length, c)) place([...qs, c]);
  }
}
place([]);
console.log(all);
`
)

// replaced returns a source with pairs of old and new texts exchanged.
func replaced(t *testing.T, source string, pairs ...string) string {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(source, pair[0]) {
			t.Fatalf("the source has no %q", pair[0])
		}
		source = strings.Replace(source, pair[0], pair[1], 1)
	}
	return source
}

func TestUnusualProgramsGetAFairVerdict(t *testing.T) {
	run := subtests(t, "prints each solution twice")
	const sampler = `import random
N = 8
order, found = list(range(N)), 0
while found < 3:
    random.shuffle(order)
    if len({r + c for r, c in enumerate(order)}) == len({r - c for r, c in enumerate(order)}) == N:
        print(order)
        found += 1
`
	byQueen := func(text string) string {
		return replaced(t, listScript, "print(qs)", "for r, c in enumerate(qs): print(f'"+text+"')")
	}
	chatty := replaced(t, listScript, "N = int(input())", "N = len('########')", "    for c in", "    print('thinking ' * 99)\n    for c in")
	expectNoBlame(run, map[string]blameless{
		"draws solutions at random":  {sampler, judge.Right, "it finds a solution"},
		"prints a column on a line":  {byQueen("The next queen goes to {c + 1}"), judge.Unclear, "no verdict"},
		"prints a square on a line":  {byQueen("Row {r + 1}: column {c + 1}"), judge.Right, "finds every solution"},
		"has a dash after its label": {replaced(t, countScript, "print(total)", "print(f'Total:-{total}')"), judge.Unclear, "no verdict"},
		"outlasts its only size":     {chatty, judge.Unclear, "That limit is ours"},
		"prints each solution twice": {replaced(t, listScript, "print(qs)", "[print(qs) for _ in 'ab']"), judge.Unclear, "may have been misread"},
	})
}

func TestFaultsAreNamedAtTheirCause(t *testing.T) {
	run := subtests(t, "a return that is inverted", "rows made in a helper", "an empty table", "no global", "print from Python 2")
	const wrong, crashed = judge.Wrong, judge.Crashed
	severalSizes := replaced(t, listScript, "N = int(input())\nplace([])", "def solve(n):\n    global N\n    N = n\n    place([])\nsolve(4)\nsolve(5)")
	for name, c := range map[string]struct {
		source  string
		outcome judge.Outcome
		phrase  string
		line    int // the first that is reported
	}{
		"a queen off the board":      {replaced(t, listsFunction, "c < N", "c <= N"), wrong, "10 of its 12 boards are not solutions", 11},
		"a column n, from 0":         {replaced(t, listScript, "range(N)", "range(N + 1)"), wrong, "not solutions", 10},
		"several sizes, one right":   {replaced(t, severalSizes, "range(N)", "range(N if qs else 1)", "        return\n", "        exit()\n"), wrong, "never tried", 10},
		"a slip beside its own size": {replaced(t, listScript, "range(N)", "range(1, 8)", "== N", "== 8", "N = int(input())", ""), wrong, "as for c in range(0, 8)", 10},
		"no result to print":         {replaced(t, gridScript, "            grid[r][c] = 0\n", "", `print("No solution")`, "print(*None)"), crashed, "a value is None", 24},
		"a count with no label":      {replaced(t, countScript, "total += 1", "total += 2", "print(total)", "print('I get', total)"), wrong, "line 6 runs total += 2", 6},
		"a script that is silent":    {replaced(t, listScript, "len(qs) == N", "len(qs) > N"), wrong, "len(qs) > N is false", 7},
		"an empty table":             {replaced(t, listsFunction, "fits = true", "fits = false", "console.log", "console.table"), wrong, "line 2 as let fits = true", 2},
		"several sizes, all silent":  {replaced(t, severalSizes, "return True", "return False"), wrong, "never made", 5},
		"no last return":             {replaced(t, listScript, "    return True\n", "", "enumerate(qs)", "enumerate(qs or [99])"), wrong, "returns nothing", 4},
		"a return too deep":          {replaced(t, gridScript, "    return ok", "        return ok\n    return ok"), wrong, "line 9 is inside a loop", 9},
		"a return that is inverted":  {replaced(t, listScript, "return False", "return True"), wrong, "So line 4 runs return True", 4},
		"a flag set too often":       {replaced(t, gridScript, " and (j == c or abs(j - c) == r - i)", "") + "# N-Queens", wrong, "Line 14 refuses", 9},
		"rows made in a helper":      {replaced(t, gridScript, "[[0] * n for _ in range(n)]", "[[0] * n] * n"), wrong, "the same list", 2},
		"a solution thrown away":     {replaced(t, gridScript, "if place(grid, 0)", "if not place(grid, 0)"), wrong, "reaches the solution", 21},
		"a test in the call":         {replaced(t, countScript, "ups[r + c]:", "ups[r - c]:"), wrong, "line 3 as", 3},
		"arguments exchanged":        {replaced(t, gridScript, "if safe(grid, r, c)", "if safe(grid, c, r)"), wrong, "as if safe(grid, r, c)", 14},
		"a stray one":                {replaced(t, gridScript, "in range(n)]", "in range(n - 1)]"), wrong, "line 2 as", 2},
		"a loop without let":         {replaced(t, listsFunction, "let c = 0", "c = 0"), wrong, "as for (let c = 0", 11},
		"rows that go backwards":     {replaced(t, gridScript, "r + 1", "r - 1"), crashed, "with r = -5", 16},
		"no global":                  {replaced(t, countScript, "global total", "pass"), crashed, "declare it global", 6},
		"a crash deep down":          {"def solve(n, depth=0):\n    return solve(n, depth + 1) if depth < 150 else [][0]", crashed, "after the end of the recording", 2},
		"another end for n = 4":      {replaced(t, sample(t, "programs/right.js"), "bt(r + 1)", "if (n > 1) bt(0)", "if (!safe(r, c)) continue;", ""), wrong, "It crashes for n = 4: the recursion goes too deep. Wrong for n = 1", 15},
		"print from Python 2":        {"print 92", crashed, "from Python 2", 1},
	} {
		run(name, func(t *testing.T) {
			report := diagnose(t, c.source, recording.Choices{}).Report
			expect(t, report, c.outcome, c.phrase)
			if len(report.Lines) == 0 || report.Lines[0] != c.line {
				t.Errorf("the lines are %v, want %d first", report.Lines, c.line)
			}
		})
	}
}

func TestAFlagWithItsFunctionsNameIsNoRecursiveCall(t *testing.T) {
	slow(t)
	report := diagnose(t, replaced(t, listsFunction, "let i = 0", "let i = N"), recording.Choices{}).Report
	if report.Outcome != judge.Wrong || strings.Contains(said(report), "recursive call") {
		t.Errorf("got %s:\n%s", report.Outcome, said(report))
	}
}

func TestASquareIsNotReadAsABoard(t *testing.T) {
	slow(t)
	source := replaced(t, gridScript, "safe(grid, r, c):\n", "safe(grid, square):\n    r, c = square\n", "safe(grid, r, c)", "safe(grid, (r, c))")
	for _, reading := range diagnose(t, source, recording.Choices{}).Report.Readings {
		if reading.ID == "variable square" {
			t.Error("the pair is offered as a board")
		}
	}
}

func TestAFixNeedNotBeFastOnLargeBoards(t *testing.T) {
	slow(t)
	source := replaced(t, listScript, "len(qs) == N", "len(qs) > N", "place([])", "for _ in range(10**(N - 1)): pass\nplace([])")
	expect(t, diagnose(t, source, recording.Choices{}).Report, judge.Wrong, "line 7 as")
}

func TestAProgramThatSeedsAfreshStillRunsTheSameEachTime(t *testing.T) {
	t.Parallel()
	const source = "import random\ndef solve(n):\n    random.seed()\n    raise ValueError(random.random())\n"
	first, second := diagnose(t, source, recording.Choices{}).Report, diagnose(t, source, recording.Choices{}).Report
	if first.Outcome != judge.Crashed || !strings.Contains(first.Headline, "0.") || first.Headline != second.Headline {
		t.Errorf("it says %q, and then %q", first.Headline, second.Headline)
	}
}
