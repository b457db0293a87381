package program_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/starter"
)

// An exercise is a skeleton, and a copy with its three blank lines filled in.
type exercise struct{ skeleton, source string }

func filledIn(t *testing.T, in language.Language, indent int, lines ...string) exercise {
	t.Helper()
	skeleton := starter.Skeleton(in)
	source := skeleton
	for _, line := range lines {
		source = replaced(t, source, "\n"+strings.Repeat(" ", 12)+"\n", "\n"+strings.Repeat(" ", indent)+line+"\n")
	}
	return exercise{skeleton, source}
}

func TestABeginnersSlipsAreNamedFirst(t *testing.T) {
	run := subtests(t, "pop with no brackets", "++r")
	const add, push, search, pop = "queens.append(c)", "queens.push(c)", "search(r + 1)", "queens.pop()"
	python := func(lines ...string) exercise { return filledIn(t, language.Python, 12, lines...) }
	script := func(lines ...string) exercise { return filledIn(t, language.JavaScript, 12, lines...) }
	for name, c := range map[string]struct {
		exercise
		lines   []int    // the first that are reported
		opening string   // of the explanation
		phrases []string // anywhere
	}{
		"a pair for a column":  {python("queens.append((r,c))", search, pop), []int{19}, "On line 7", []string{"n = 4, with TypeError: unsupported operand", "q = (0, 0)"}},
		"++r":                  {script(push, "search(++r)", pop), []int{19}, "", []string{"as search(r + 1)"}},
		"r++":                  {script(push, "search(r++)", pop), []int{19}, "", []string{"as search(r + 1)"}},
		"no indent":            {filledIn(t, language.Python, 0, add, search, pop), []int{23}, "Python cannot", []string{"the indentation is wrong", "how far line 23"}},
		"under continue":       {filledIn(t, language.Python, 16, add, search, pop), []int{21}, "The recursive call", []string{"never made"}},
		"after continue":       {script(push, "continue; "+search, pop), []int{19}, "The recursive call", []string{"never made"}},
		"pop with no brackets": {python(add, search, "queens.pop"), []int{23}, "A choice is not undone", []string{"as queens.pop()"}},
		"square brackets":      {script("queens.push[c]", search, pop), []int{17}, "", []string{"as queens.push(c)"}},
		"shift for pop":        {script(push, search, "queens.shift()"), []int{21}, "", []string{"as queens.pop()"}},
		"no un-choose":         {python(add, search, ""), []int{23}, "Write there", []string{"Line 23 is still empty", "Un-choose: lift"}},
		"no choose":            {script("// nothing", search, pop), []int{17}, "Write there", []string{"Line 17 is still empty", "Choose: put"}},
		"only the first":       {python(add, "", ""), []int{21}, "Write there", []string{"Explore: search"}},
		"none at all":          {script("", "", ""), []int{17}, "Write there", nil},
	} {
		run(name, func(t *testing.T) {
			report := diagnose(t, c.source, recording.Choices{}).Report
			expect(t, report, report.Outcome, c.phrases...)
			if !strings.HasPrefix(strings.TrimPrefix(report.Explanation.String(), "Take n = 4. "), c.opening) {
				t.Errorf("it does not open with %q:\n%s", c.opening, said(report))
			}
			if slices.ContainsFunc(report.Lines, func(line int) bool {
				return strings.Contains(c.skeleton, strings.Split(c.source, "\n")[line-1]+"\n") && !strings.Contains(report.Headline, "empty")
			}) {
				t.Errorf("a supplied line is among %v", report.Lines)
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
	if expect(t, report, judge.Wrong, "not undone"); strings.Contains(said(report), "never tried") {
		t.Error(said(report))
	}
}
