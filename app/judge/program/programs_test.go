package program_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

func TestTypicalProgramsGetTheirOutcomeLineAndReason(t *testing.T) {
	run := subtests(t, "right.py", "aliased-rows.js", "stored-without-copy.py", "scan-stops-short.js", "never-ends.py", "right-turbo.c", "right-leetcode.java", "does-not-compile.java")
	reasons := map[string][]string{
		"right.py":                {"Right for n = 1 to ", "16 queens, just as the walkthrough"},
		"right.js":                {"Right for n = 1 to "},
		"rows-not-joined.py":      {"LeetCode would reject", "each row as one string of n characters"},
		"aliased-rows.py":         {"Every row of board is the same list"},
		"aliased-rows.js":         {"Every row of board is the same list"},
		"stops-a-row-early.py":    {"a board with 3 queens. It also fails for n = 1", "r == n - 1 is true"},
		"one-set-not-undone.py":   {"finds 0 of the 2", "refuses row 1, column 3, which is safe", "d2 still holds 4", "Line 14 put"},
		"last-column-untried.py":  {"never tried", "c has only these values: 0, 1 and 2"},
		"no-anti-diagonal.py":     {"accepts row 2, column 2", "queen on row 1, column 3", "No test refuses a square for its anti-diagonal"},
		"board-not-undone.py":     {"not undone: line 15 puts a queen"},
		"stored-without-copy.py":  {"Line 9 stores a correct board in res, but not a copy"},
		"return-for-continue.py":  {"return on line 13 leaves the loop", "line 13 as continue"},
		"swapped-keys.py":         {"r + c in d1 is false, with r + c = 5"},
		"scan-stops-short.js":     {"queen on row 0, column 1", "The loop on line 6", "never looks at that queen"},
		"shared-loop-variable.js": {"All calls share one c", "0 before the call on line 15, and 5 after"},
		"never-ends.py":           {"Stopped for n = 2", "the same values"},
		"right-turbo.c":           {"conio.h is no standard header", "void main should be int main", "abs is used without its header"},
		"heap-overrun.c":          {"Undefined behaviour for n = 4", "index 1 is outside at", "right all the same", "malloc(n * sizeof(int))"},
		"negative-index.cpp":      {"index -1 is outside d1", "c = 3 and r = 2", "C++ does not check for this"},
		"no-return.cpp":           {"solve ends without returning a value", "Add return false; after line 23"},
		"one-flag-not-undone.cpp": {"d2[4] is still true", "Add d2[r+c] = false; after line 16"},
		"does-not-compile.java":   {"The compiler says: ';' expected"},
		"negative-index.java":     {"ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 8", "int d = row - c + n;"},
		"never-goes-deeper.js":    {"the recursion goes too deep", "r stays 0"},
	}
	for _, row := range rows(t, "programs/expected.tsv") {
		run(row[0], func(t *testing.T) {
			report := diagnose(t, sample(t, "programs/"+row[0]), recording.Choices{}).Report
			expect(t, report, judge.Outcome(row[1]), reasons[row[0]]...)
			isExpected := func(line int) bool { return slices.Contains(strings.Fields(row[2]), strconv.Itoa(line)) }
			if row[2] != "-" && (len(report.Lines) == 0 || !isExpected(report.Lines[0]) || len(report.Pointers) == 0 && report.N > 0) {
				t.Errorf("the lines are %v, with %d moments; want one of %s", report.Lines, len(report.Pointers), row[2])
			}
			if row[2] == "-" && (len(report.Lines) > 0 || !report.Board) {
				t.Errorf("a right program has lines %v, and board %t", report.Lines, report.Board)
			}
		})
	}
}

// usualSteps returns the walkthrough's steps of some kinds, with the queens after each.
func usualSteps(n int, task judge.Task, byColumns bool, kinds ...recording.StepKind) []string {
	asRecorded := map[trace.Kind]recording.StepKind{trace.Place: recording.Place, trace.Blocked: recording.Refuse, trace.Solution: recording.Solution}
	cursor, _ := trace.New(n)
	var steps []string
	for (task != judge.One || cursor.Step().Found == 0) && cursor.Forward() {
		step := cursor.Step()
		squares := append(step.Queens(), step.Square)
		for i, square := range squares {
			if byColumns {
				squares[i] = solver.Square{Row: square.Col, Col: square.Row}
			}
		}
		if kind := asRecorded[step.Kind]; slices.Contains(kinds, kind) {
			steps = append(steps, describeStep(kind, squares[:len(squares)-1], squares[len(squares)-1]))
		}
	}
	return steps
}

func recordedSteps(run *recording.Recording, kinds ...recording.StepKind) []string {
	var steps []string
	for number := range run.LastStep() + 1 {
		if step := run.Step(number); slices.Contains(kinds, step.Kind) {
			steps = append(steps, describeStep(step.Kind, step.Queens, step.Square))
		}
	}
	return steps
}

func describeStep(kind recording.StepKind, queens []solver.Square, square solver.Square) string {
	if kind == recording.Solution {
		return fmt.Sprint("solution ", slices.SortedFunc(slices.Values(queens), func(a, b solver.Square) int { return a.Row - b.Row }))
	}
	return fmt.Sprint(kind, queens, square)
}

var kindsByName = map[string][]recording.StepKind{
	"all":        {recording.Place, recording.Refuse, recording.Solution},
	"by columns": {recording.Place, recording.Refuse, recording.Solution},
	"placements": {recording.Place, recording.Solution},
	"solutions":  {recording.Solution},
}

func expectUsualSearch(t *testing.T, result recording.Result, steps string) {
	t.Helper()
	kinds := kindsByName[steps]
	want := usualSteps(result.Recording.N, result.Report.Task, steps == "by columns", kinds...)
	if diff := cmp.Diff(want, recordedSteps(result.Recording, kinds...)); diff != "" {
		t.Errorf("n = %d, read from %s: the steps differ from the walkthrough's:\n%s", result.Recording.N, result.Report.Reading, diff)
	}
}

func TestEveryFormIsDrawnAsTheWalkthroughsSearch(t *testing.T) {
	run := subtests(t, "bits.js")
	for _, row := range rows(t, "forms/expected.tsv") {
		run(row[0], func(t *testing.T) {
			for _, n := range []int{4, 6} {
				result := diagnose(t, sample(t, "forms/"+row[0]), recording.Choices{N: n})
				report := result.Report
				expect(t, report, judge.Right, "n = 1 to ")
				if got := []string{string(report.Task), report.Start, report.Reading}; !slices.Equal(got, row[1:4]) {
					t.Errorf("n = %d: got %q, want %q", n, got, row[1:4])
				}
				expectUsualSearch(t, result, row[4])
			}
		})
	}
}

func TestTheListingsAreRightAndTakeTheWalkthroughsSteps(t *testing.T) {
	run := subtests(t, listing.ID{Method: listing.Sets, Language: language.JavaScript}.String())
	for _, method := range []listing.Method{listing.Sets, listing.Scan, listing.Bits} {
		for _, in := range []language.Language{language.Python, language.JavaScript} {
			id := listing.ID{Method: method, Language: in}
			run(id.String(), func(t *testing.T) {
				result := diagnose(t, id.Source(), recording.Choices{N: 5})
				expect(t, result.Report, judge.Right, "n = 1 to ", "just as the walkthrough")
				expectUsualSearch(t, result, map[bool]string{false: "all", true: "placements"}[method == listing.Bits])
			})
		}
	}
}

func TestTheMistakesAreFoundOnOrBesideTheirLines(t *testing.T) {
	run := subtests(t, "no-copy")
	for _, mistake := range trace.Mistakes() {
		id := listing.Faulty(mistake, language.Python)
		if id.Language != language.Python {
			continue
		}
		run(string(mistake), func(t *testing.T) {
			report := diagnose(t, id.Source(), recording.Choices{}).Report
			expect(t, report, judge.Wrong)
			lines := id.Lines()
			// A line that is commented out is never run, so the one before it stands for it.
			isChanged := func(line int) bool { return lines[line-1].Changed || mistake == trace.NoUnmark && lines[line].Changed }
			if !slices.ContainsFunc(report.Lines, isChanged) {
				t.Errorf("the lines are %v:\n%s", report.Lines, said(report))
			}
		})
	}
}

func TestASearchThatIsNotStartedOrNotReturnedIsNamed(t *testing.T) {
	slow(t)
	unstarted := edited(t, "programs/right.py", "        bt(0)\n", "")
	expect(t, diagnose(t, unstarted, recording.Choices{}).Report, judge.Wrong, "bt, on line 7, is never called")
	unreturned := edited(t, "programs/right.js", "return res;", "")
	expect(t, diagnose(t, unreturned, recording.Choices{}).Report, judge.Wrong, "neither returns nor prints", "Add return res; after line 19")
}

func TestAReturnInsideTheLoopIsFoundWithAnyIndent(t *testing.T) {
	slow(t)
	const source = `def safe(qs, c):
	for r, q in enumerate(qs):
		if q == c or abs(q - c) == len(qs) - r:
			return False
		return True
def solve(n, qs=[]):
	if len(qs) == n:
		print(qs)
	for c in range(n):
		if safe(qs, c):
			solve(n, qs + [c])
`
	for _, indent := range []string{"\t", "  "} {
		report := diagnose(t, strings.ReplaceAll(source, "\t", indent), recording.Choices{}).Report
		expect(t, report, judge.Wrong, "safe, on line 1, returns nothing", "Line up line 5 with line 2")
	}
}

func TestNegativeIndexesMeanWhatTheyDoInEachLanguage(t *testing.T) {
	slow(t)
	short := strings.NewReplacer("set(), set(), set()", "set(), [False] * n, set()", "r - c in d1", "d1[r - c]",
		"d1.add(r - c)", "d1[r - c] = True", "d1.remove(r - c)", "d1[r - c] = False").Replace(sample(t, "programs/right.py"))
	expect(t, diagnose(t, short, recording.Choices{}).Report, judge.Wrong, "which counts from the end of the list")
	const flags = `function totalNQueens(n, r = 0, cols = [], down = [], up = []) {
  let total = r === n ? 1 : 0;
  for (let c = 0; c < n && r < n; c++) {
    if (cols[c] || down[r - c] || up[r + c]) continue;
    cols[c] = down[r - c] = up[r + c] = true;
    total += totalNQueens(n, r + 1, cols, down, up);
    cols[c] = up[r + c] = false;
  }
  return total;
}`
	expect(t, diagnose(t, flags, recording.Choices{}).Report, judge.Wrong, "down[-1] is still true", "Line 5 put that there")
}

func TestSingleBugsAreTracedToTheirLine(t *testing.T) {
	run := subtests(t, "bt(r + 2)")
	for _, c := range []struct {
		file, old, replacement string
		outcome                judge.Outcome
		phrase                 string
	}{
		{"programs/right.py", "bt(r + 1)", "bt(r + 2)", judge.Wrong, "as bt(r + 1)"},
		{"programs/right.py", "if r == n:", "if r > n:", judge.Wrong, "r > n is false"},
		{"programs/right.py", "d2.remove(r + c)", "d2.remove(r - c)", judge.Crashed, "has no such key"},
		{"programs/right.py", "d2.remove(r + c)", "d2.discard(r - c)", judge.Wrong, "does not restore it"},
		{"programs/right.py", "d2.remove(r + c)", "pass", judge.Wrong, "nothing took it out"},
		{"programs/right.py", "d2.add(r + c)", "pass", judge.Crashed, "has no such key"},
		{"programs/right.py", "for x in board", "for y in board", judge.Crashed, "no variable or function has that name"},
		{"programs/right.js", "c < n; c++", "c <= n; c++", judge.Wrong, "c < n; c++"},
		{"programs/right.js", "if (!safe(r, c))", "if (safe(r, c))", judge.Wrong, "is never made"},
		{"programs/right.js", "i >= 0 && j < n; i--, j++", "j < n; i--, j++", judge.Crashed, "with i = -1"},
		{"forms/bits.js", "(right | bit) >> 1", "(right | bit) << 1", judge.Wrong, "same anti-diagonal"},
		{"forms/bits.js", "let total = 0", "let total = 1", judge.Wrong, "it counts 3, but there are 2"},
		{"forms/grid-by-columns.py", "for row in range(N):", "for row in range(1, N):", judge.Wrong, "row has only these values: 1, 2 and 3"},
		{"forms/list-from-one.py", "abs(x[j] - x[k])", "(x[j] - x[k])", judge.Wrong, "which is attacked"},
		{"forms/sets-alone.py", "ups | {r + c}", "ups | {r - c}", judge.Wrong, "needs a change"},
		{"forms/strings-async.js", "safe = false", "safe = true", judge.Wrong, "which is attacked"},
	} {
		run(c.replacement, func(t *testing.T) {
			source := edited(t, c.file, c.old, c.replacement)
			line := 1 + strings.Count(strings.Split(sample(t, c.file), c.old)[0], "\n")
			report := diagnose(t, source, recording.Choices{}).Report
			expect(t, report, c.outcome, c.phrase)
			if !slices.Contains(report.Lines, line) {
				t.Errorf("the lines are %v, without %d", report.Lines, line)
			}
		})
	}
}
