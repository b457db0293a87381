package program_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/solver"
)

// A blameless program gets its verdict with no line marked.
type blameless struct {
	source  string
	outcome judge.Outcome
	phrase  string
}

func expectNoBlame(run func(string, func(*testing.T)), programs map[string]blameless) {
	for name, c := range programs {
		run(name, func(t *testing.T) {
			report := diagnose(t, c.source, recording.Choices{}).Report
			expect(t, report, c.outcome, c.phrase)
			if len(report.Lines) > 0 {
				t.Errorf("it blames lines %v", report.Lines)
			}
		})
	}
}

func TestRightProgramsAreNotCalledWrong(t *testing.T) {
	run := subtests(t, "declines with an error", "needs numpy", "needs a package", "is in Go", "is empty", "is too long")
	const py, js = "programs/right.py", "programs/right.js"
	const counter = `def count(r, qs):
    if r == N:
        return 1
    return sum(count(r + 1, qs + [c]) for c in range(N) if all(c != q and abs(c - q) != r - i for i, q in enumerate(qs)))
`
	plain, _, _ := strings.Cut(edited(t, js, "solveNQueens", "queens"), "console.log")
	expectNoBlame(run, map[string]blameless{
		"declines with an error":      {replaced(t, plain, "const res", "if (n < 4) throw new Error('too small'); const res"), judge.Right, "For n = 1 to 3 it declines"},
		"starts a huge search itself": {sample(t, py) + "Solution().solveNQueens(30)\n", judge.Right, "n = 1 to "},
		"has its size in two forms":   {strings.Replace(edited(t, "forms/grid-by-columns.py", "if col == N:", "if col > 4:"), "8", "5", 1), judge.Right, "Right for n = 5:"},
		"has a list for its own size": {strings.NewReplacer("(size + 1)", "6", "x[1:]", "x[1:size + 1]").Replace(edited(t, "forms/list-from-one.py", `int(input("Size? "))`, "4")), judge.Right, "in place of its 4 it fails"},
		"asks whether to go again":    {sample(t, "forms/list-from-one.py") + "input('Again? ')\n", judge.Right, "n = 1 to "},
		"prints its time":             {sample(t, "forms/bits.js") + "console.log('in', 0.25, 's')\n", judge.Right, "counts the solutions"},
		"prints in words":             {edited(t, "forms/list-from-one.py", "print(x[1:])", "print(*['odd' if c % 2 else 'even' for c in x])"), judge.Unclear, "no verdict"},
		"prints nothing":              {edited(t, "forms/list-from-one.py", "print(x[1:])", "pass"), judge.Unclear, "no verdict"},
		"has a label after its count": {counter + "N = 8\nprint(count(0, []), 'ways for 8 queens')", judge.Right, "it counts"},
		"declines with a number":      {"N = int(input())\nif N < 4:\n    print('N must be 4 or more')\n    exit()\n" + counter + "print(count(0, []))", judge.Right, "For n = 1 to 3 it declines"},
		"runs several sizes":          {plain + "for (let n = 1; n <= 6; n++) console.log(queens(n));", judge.Right, "n = 1 to "},
		"renames console.log":         {"const log = console.log;\n" + strings.Replace(plain, "return res", "log(res)", 1), judge.Right, "n = 1 to "},
		"shows every step":            {strings.Replace(strings.Replace(plain, "return res;", "", 1), "if (r === n)", "console.log(board.map(x => x.join(' ')).join('\\n') + '\\n'); if (r === n)", 1) + "queens(+process.argv[2])", judge.Unclear, "may have been misread"},
		"has two attempts":            {"class Solution:\n    def solveNQueens(self, n): pass\n" + sample(t, "forms/sets-alone.py"), judge.Right, "counts the solutions"},
		"asks for a first queen":      {"N = int(input())\nprint('Row, from 0 to 7?')\nrow = input()\n" + counter, judge.Unclear, "more input than n"},
		"needs a thread":              {"import threading\nN = 8\n" + counter + "threading.Thread(target=lambda: print(count(0, []))).start()", judge.Unclear, "a thread"},
		"needs more of Node":          {"process.memoryUsage();\n" + plain + "console.log(queens(8));", judge.Unclear, "process.memoryUsage"},
		"needs numpy":                 {"import numpy as np\n" + sample(t, py), judge.Unclear, "the module numpy"},
		"needs a package":             {"const _ = require('lodash')\n" + sample(t, js), judge.Unclear, "the module lodash"},
		"needs a page":                {"document.title = 'Queens';\nconsole.log(1)", judge.Unclear, "needs document from a web page"},
		"sets timers for ever":        {"function queens(n) {\n  setTimeout(() => queens(n), 10);\n}", judge.Unclear, "That limit is ours"},
		"is in Go":                    {"package main\n\nfunc main() {\n}", judge.Unclear, "looks like Go"},
		"is empty":                    {" \n", judge.Unclear, "is empty"},
		"is too long":                 {strings.Repeat("x = 1\n", 10_000), judge.Unclear, "too long"},
		"is long only in bytes":       {"# " + strings.Repeat("皇后", 15_000) + "\n" + sample(t, py), judge.Right, "Right"},
	})
}

func TestRunawaysEndWithTheirLine(t *testing.T) {
	run := subtests(t, "python syntax", "javascript syntax", "javascript flood", "python memory")
	for name, c := range map[string]struct {
		source  string
		outcome judge.Outcome
		phrase  string
		line    int
	}{
		"python syntax":        {"def solve(n):\n    return [1, 2\n", judge.Crashed, "line 2 has a syntax error, at character 12", 2},
		"javascript syntax":    {"function solve(n) {\n  let a = ;\n}", judge.Crashed, "line 2 has a syntax error, at character 11", 2},
		"python 2":             {"def solve(n):\n    return [c for c in xrange(n)]", judge.Crashed, "write range", 2},
		"python catches all":   {"def solve(n):\n    while True:\n        try:\n            n += 0\n        except:\n            pass", judge.Stopped, "the same values", 2},
		"javascript catches":   {"function solve(n) {\n  for (;;) try { while (n) {} } catch {}\n}", judge.Stopped, "does not finish", 2},
		"python flood":         {"def solve(n):\n    while n:\n        print('Q' * 999)", judge.Stopped, "prints more than", 2},
		"javascript flood":     {"function solve(n) {\n  while (n) console.log('Q'.repeat(999))\n}", judge.Stopped, "prints more than", 2},
		"python memory":        {"def solve(n):\n    return [0] * 2**30", judge.Stopped, "out of memory", 2},
		"javascript memory":    {"function solve(n) {\n  const all = [];\n  for (;;) all.push(new Uint8Array(1e7));\n}", judge.Stopped, "out of memory", 3},
		"generators recursing": {"import sys\nsys.setrecursionlimit(10**6)\ndef solve(n):\n    return sum(solve(n) for _ in range(n))", judge.Crashed, "too deep", 4},
		"a cache recursing":    {"from functools import cache\n@cache\ndef go(r):\n    return go(r)\ndef solve(n):\n    return go(n)", judge.Crashed, "too deep", 4},
		"a list inside itself": {"def solve(n):\n    a = []\n    a += [a, a]\n    return a[2]", judge.Crashed, "outside the list", 4},
	} {
		run(name, func(t *testing.T) {
			report := diagnose(t, c.source, recording.Choices{}).Report
			expect(t, report, c.outcome, c.phrase)
			if !slices.Contains(report.Lines, c.line) {
				t.Errorf("the lines are %v, without %d", report.Lines, c.line)
			}
		})
	}
}

func TestPastedTextKeepsItsLinesAndColumns(t *testing.T) {
	run := subtests(t, "fenced and indented")
	plain := sample(t, "programs/one-set-not-undone.py")
	for name, c := range map[string]struct {
		typed string
		above int
	}{
		"plain":               {plain, 0},
		"tabs and CRLF":       {strings.NewReplacer("\n", "\r\n", "        ", "\t\t").Replace(plain), 0},
		"non-breaking spaces": {"\ufeff" + strings.ReplaceAll(plain, " ", "\u00a0"), 0},
		"fenced and indented": {"Try this:\n```python\n  " + strings.ReplaceAll(plain, "\n", "\n  ") + "```\nIt should work.", 2},
		"with an emoji":       {strings.Replace(plain, "cols.add(c)", "'👑'; cols.add(c)", 1), 0},
	} {
		run(name, func(t *testing.T) {
			lines := strings.Split(c.typed, "\n")
			var marked []string
			for _, mark := range diagnose(t, c.typed, recording.Choices{}).Report.Marks {
				if mark.Line == 14+c.above {
					text := string(utf16.Decode(utf16.Encode([]rune(lines[mark.Line-1]))[mark.From:mark.To]))
					marked = append(marked, strings.ReplaceAll(text, "\u00a0", " "))
				}
			}
			if want := []string{"d2.add(r + c)"}; !slices.Equal(marked, want) {
				t.Errorf("the marks are on %q, want %q", marked, want)
			}
		})
	}
}

func TestAMomentHasTheStackTheVariablesAndTheBoard(t *testing.T) {
	t.Parallel()
	result := diagnose(t, sample(t, "programs/one-set-not-undone.py"), recording.Choices{})
	describe := func(pointer recording.Pointer) string {
		moment := result.Recording.Moment(pointer.Moment, pointer.Moment-1)
		var parts []string
		for _, frame := range moment.Stack[1:] {
			parts = append(parts, frame.Name)
			for _, variable := range frame.Variables {
				if variable.Kind == recording.Int || variable.Name == pointer.Variable {
					parts = append(parts, variable.Name+"="+variable.Text+map[bool]string{true: "!"}[variable.Changed])
				}
			}
		}
		return strings.Join(parts, " ")
	}
	refusal, addition := result.Report.Pointers[0], result.Report.Pointers[1]
	if got, want := describe(refusal), "solveNQueens n=4 d2={0, 1, 3, 4} bt r=0 c=1 bt r=1 c=3"; got != want {
		t.Errorf("the refusal is at %q, want %q", got, want)
	}
	if got, want := describe(addition), "solveNQueens n=4 d2={0, 3, 4}! bt r=0 c=0 bt r=1 c=3"; got != want {
		t.Errorf("the addition is at %q, want %q", got, want)
	}
	step := result.Recording.Step(result.Recording.StepAt(refusal.Moment))
	if step.Kind != recording.Refuse || step.Square != *refusal.Square || !slices.Equal(step.Queens, []solver.Square{{Row: 0, Col: 1}}) {
		t.Errorf("the refusal's step is %+v", step)
	}
}

func TestTheEntryIsCalledFromNoLine(t *testing.T) {
	slow(t)
	for _, source := range []string{"import math\n" + sample(t, "programs/right.py"), sample(t, "programs/right.js")} {
		run := diagnose(t, source, recording.Choices{}).Recording
		for _, moment := range []int{run.LastMoment() / 2, run.LastMoment()} {
			if top := run.Moment(moment, moment).Stack[0]; top.Line != 0 {
				t.Errorf("at moment %d the top level is on line %d", moment, top.Line)
			}
		}
	}
}

func TestOutputGrowsWithTheRun(t *testing.T) {
	t.Parallel()
	run := diagnose(t, sample(t, "forms/list-from-one.py"), recording.Choices{}).Recording
	var outputs []string
	for moment := range run.LastMoment() + 1 {
		outputs = append(outputs, run.Moment(moment, moment).Output)
	}
	want := []string{"", "Size? 4\n", "Size? 4\n[2, 4, 1, 3]\n", "Size? 4\n[2, 4, 1, 3]\n[3, 1, 4, 2]\n"}
	if got := slices.Compact(outputs); !slices.Equal(got, want) {
		t.Errorf("the output is %q in turn, want %q", got, want)
	}
}

func TestTheLearnersChoicesOverrule(t *testing.T) {
	slow(t)
	first := sample(t, "forms/grid-by-columns.py")
	expect(t, diagnose(t, first, recording.Choices{Task: judge.All}).Report, judge.Wrong, "finds 1 of the 2", "leaves the loop")
	expect(t, diagnose(t, first, recording.Choices{Start: "as written"}).Report, judge.Right, "Right for n = 8:")
	expect(t, diagnose(t, first, recording.Choices{Language: language.JavaScript}).Report, judge.Crashed, "JavaScript cannot read")
	expect(t, diagnose(t, first, recording.Choices{Start: "gone", Reading: "gone", N: 99}).Report, judge.Right, "n = 1 to ")

	readings := diagnose(t, first, recording.Choices{}).Report.Readings
	swapped := diagnose(t, first, recording.Choices{Reading: readings[len(readings)-1].ID})
	expectUsualSearch(t, swapped, "all")
}

func TestTheVerdictIsOnTheWholeOfARunThatOutlastsItsRecording(t *testing.T) {
	slow(t)
	source := edited(t, "programs/right.js", "  bt(0);", "  for (let i = 0; i < 500000; i++) {}\n  bt(0);")
	result := diagnose(t, source, recording.Choices{})
	expect(t, result.Report, judge.Right, "only the start of this run")
	if !result.Recording.Cut || result.Report.Board {
		t.Errorf("cut is %t, and board %t", result.Recording.Cut, result.Report.Board)
	}
}

func TestTheSandboxsErrorComesBack(t *testing.T) {
	t.Parallel()
	killed := errors.New("killed")
	sandbox := func(language.Language, string) ([]byte, error) { return nil, killed }
	if _, err := program.Diagnose("def solve(n): pass", recording.Choices{}, sandbox, nil); !errors.Is(err, killed) {
		t.Errorf("got %v", err)
	}
}
