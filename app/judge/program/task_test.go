package program_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
)

func TestAProgramIsHeldToTheTaskThatWasSet(t *testing.T) {
	run := subtests(t, "a count for the boards")
	const counter = "def totalNQueens(n):\n    return len(solve(n))\n"
	leetCode := sample(t, "programs/right.py")
	for name, c := range map[string]struct {
		source        string
		task          judge.Task
		outcome       judge.Outcome
		phrase, doubt string
	}{
		"a count for the boards":    {replaced(t, search, "[list(q)]", "1", "found = []", "found = 0"), judge.All, judge.Wrong, "the number of solutions, and no board", ""},
		"a count for one board":     {replaced(t, search, "[list(q)]", "1", "found = []", "found = 0") + "print(solve(int(input())))", judge.One, judge.Wrong, "to give one board", ""},
		"a count beside the boards": {counter + search, judge.All, judge.Right, "finds every solution", ""},
		"the boards for a count":    {leetCode, judge.Count, judge.Right, "as many boards as", "It gives boards, and not their number."},
		"the count for a count":     {counter + search, judge.Count, judge.Right, "counts the solutions", ""},
		"one board for all":         {search + "def first(n):\n    return solve(n)[:1]\nprint(first(int(input())))", judge.All, judge.Wrong, "1 of the 2", ""},
		"a script that prints only the count": {search + "print(len(solve(int(input()))))", judge.All, judge.Right, "It was judged by calling solve(n)",
			"It was judged by calling solve(n), without the code that starts it."},
		"a board that is written in": {"print([0, 4, 7, 5, 2, 6, 1, 3])", judge.One, judge.Right, "its own size only", "No search was seen, so its answers may be written into it."},
		"another problem":            {sample(t, "verdicts/subsets.py"), judge.All, judge.Unclear, "does not look like", ""},
		"its own size":               {search + "print(solve(6))", judge.All, judge.Right, "We wrote the other sizes", "Its own text fixes n = 6."},
		"a table of answers": {"def totalNQueens(n):\n    return [1, 0, 0, 2, 10, 4, 40, 92, 352][n - 1]", judge.Count, judge.Right, "counts",
			"No search was seen, so its answers may be written into it."},
	} {
		run(name, func(t *testing.T) {
			report := diagnose(t, c.source, recording.Choices{Task: c.task, IsAssigned: true}).Report
			if expect(t, report, c.outcome, c.phrase); report.Doubt != c.doubt || report.Task != c.task {
				t.Errorf("it is judged for %q with the doubt %q, want %q", report.Task, report.Doubt, c.doubt)
			}
		})
	}
}

func TestProgramsWithOneKindOfFaultHaveOneCause(t *testing.T) {
	run := subtests(t, "stored-without-copy.py")
	for name, cause := range map[string]string{
		"stored-without-copy.py": "A solution is stored without a copy",
		"aliased-rows.py":        "All the rows of the board are one", "aliased-rows.js": "All the rows of the board are one",
		"board-not-undone.py": "A choice is not undone", "one-set-not-undone.py": "A choice is not undone",
		"no-anti-diagonal.py": "An attacked square is accepted", "scan-stops-short.js": "An attacked square is accepted",
		"last-column-untried.py": "A square is never tried", "return-for-continue.py": "A square is never tried",
		"shared-loop-variable.js": "All calls share one loop variable", "never-ends.py": "A loop does not end",
		"right-one-board.cpp": "It gives only one solution", "right.py": "",
	} {
		run(name, func(t *testing.T) {
			if got := diagnose(t, sample(t, "programs/"+name), recording.Choices{Task: judge.All}).Report.Cause; got != cause {
				t.Errorf("got %q, want %q", got, cause)
			}
		})
	}
}
