package program_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
)

// filledIn returns a starter with its three blank lines filled in.
func filledIn(t *testing.T, extension string, indent int, lines ...string) string {
	t.Helper()
	skeleton, err := os.ReadFile("../../feature/yourcode/starters/skeleton." + extension)
	if err != nil {
		t.Fatal(err)
	}
	source := string(skeleton)
	for _, line := range lines {
		source = replaced(t, source, "\n"+strings.Repeat(" ", 12)+"\n", "\n"+strings.Repeat(" ", indent)+line+"\n")
	}
	return source
}

func TestABeginnersSlipsAreNamedFirst(t *testing.T) {
	run := subtests(t, "pop with no brackets", "++r")
	const add, push, search, pop = "queens.append(c)", "queens.push(c)", "search(r + 1)", "queens.pop()"
	python := func(lines ...string) string { return filledIn(t, "py", 12, lines...) }
	script := func(lines ...string) string { return filledIn(t, "js", 12, lines...) }
	for name, c := range map[string]struct {
		source  string
		lines   []int    // the first that are reported
		opening string   // of the explanation
		phrases []string // anywhere
	}{
		"a pair for a column":  {python("queens.append((r,c))", search, pop), []int{7, 19}, "On line 7", []string{"n = 4, with TypeError: unsupported operand", "q = (0, 0)", "line 19 put (0, 0) there"}},
		"++r":                  {script(push, "search(++r)", pop), []int{19}, "search(++r) on line 19 changes", []string{"as search(r + 1)"}},
		"r++":                  {script(push, "search(r++)", pop), []int{19}, "search(r++) on line 19 changes", []string{"gets the old value"}},
		"no indent":            {filledIn(t, "py", 0, add, search, pop), []int{24, 23}, "Python cannot", []string{"the indentation is wrong", "how far line 23"}},
		"under continue":       {filledIn(t, "py", 16, add, search, pop), []int{19}, "The recursive call", []string{"can never be reached: it comes after continue on line 17"}},
		"after continue":       {script(push, "continue; "+search, pop), []int{19}, "The recursive call", []string{"can never be reached"}},
		"pop with no brackets": {python(add, search, "queens.pop"), []int{23}, "queens.pop on line 23 does nothing", []string{"as queens.pop()"}},
		"square brackets":      {script("queens.push[c]", search, pop), []int{17}, "queens.push[c] on line 17 does nothing", []string{"as queens.push(c)"}},
		"shift for pop":        {script(push, search, "queens.shift()"), []int{21}, "A choice is not undone", []string{"row 1, column 2", "queens.shift(), does not restore it"}},
		"no un-choose":         {python(add, search, ""), []int{19}, "A choice is not undone: line 19", []string{"Later, line 7 refuses"}},
		"no choose":            {script("// nothing", search, pop), []int{19}, "queens never changes", nil},
	} {
		run(name, func(t *testing.T) {
			report := diagnose(t, c.source, recording.Choices{}).Report
			expect(t, report, report.Outcome, c.phrases...)
			if !strings.HasPrefix(strings.TrimPrefix(report.Explanation.String(), "Look at n = 4. "), c.opening) {
				t.Errorf("it does not open with %q:\n%s", c.opening, said(report))
			}
			if !slices.Equal(report.Lines[:min(len(report.Lines), len(c.lines))], c.lines) {
				t.Errorf("the lines are %v, want %v first", report.Lines, c.lines)
			}
		})
	}
}

func TestASquareThatIsTriedIsNotCalledUntried(t *testing.T) {
	slow(t)
	// With no pop, the only queen that is ever accepted has the same row and column.
	const source = `def fits(qs):
    for i in range(len(qs) - 1):
        gap = abs(qs[i] - qs[-1])
        if gap == 0 or gap == len(qs) - 1 - i:
            return False
    return True
def place(row, qs):
    if row == N:
        print(qs)
        return
    for col in range(N):
        qs.append(col)
        if fits(qs):
            place(row + 1, qs)
N = int(input())
place(0, [])
`
	report := diagnose(t, source, recording.Choices{}).Report
	expect(t, report, judge.Wrong, "refuses row 0, column 1", "gap == 0 is true")
}
