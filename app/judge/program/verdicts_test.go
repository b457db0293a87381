package program_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
)

func TestHardCasesGetTheirOutcomeWithTheLineToChangeFirst(t *testing.T) {
	run := subtests(t, "kept-between-calls.js", "unhandled-rejection.js", "subsets.py")
	for _, row := range rows(t, "verdicts/expected.tsv") {
		run(row[0], func(t *testing.T) {
			report := diagnose(t, sample(t, "verdicts/"+row[0]), recording.Choices{}).Report
			if !slices.Contains(strings.Fields(row[1]), string(report.Outcome)) {
				t.Errorf("want %s, got %s:\n%s", row[1], report.Outcome, said(report))
			}
			first := "-"
			if len(report.Lines) > 0 {
				first = strconv.Itoa(report.Lines[0])
			}
			if !slices.Contains(strings.Fields(row[2]), first) {
				t.Errorf("the lines are %v, want one of %s first:\n%s", report.Lines, row[2], said(report))
			}
		})
	}
}

// search is a right function of n that returns every list of columns, for the tests of what stands around it.
const search = `def solve(n, q=()):
    if len(q) == n:
        return [list(q)]
    found = []
    for c in range(n):
        if all(c != d and abs(c - d) != len(q) - i for i, d in enumerate(q)):
            found += solve(n, q + (c,))
    return found
`

func TestNoFaultIsCalledRight(t *testing.T) {
	run := subtests(t, "a wrong total")
	const wrong, crashed, unclear = judge.Wrong, judge.Crashed, judge.Unclear
	const lucky = "import random\n" + search + "def pick(n):\n    board = solve(n)[:1]\n    return sorted(board[0]) if random.random() < 0.1 else board[0]\n"
	for name, c := range map[string]struct {
		source  string
		outcome judge.Outcome
		phrases []string
	}{
		"a wrong total":           {search + "all_ = solve(int(input()))\nprint(all_)\nprint('Total solutions:', len(all_) + 1)", wrong, []string{"prints a total of", "calling solve(n) is right"}},
		"a crash for no board":    {search + "print(solve(int(input()))[0])", crashed, []string{"n = 2"}},
		"a crash after a class":   {sample(t, "programs/right.py") + "print(solveNQueens(4))", crashed, []string{"NameError", "calling solveNQueens(n) is right"}},
		"none for one square":     {edited(t, "programs/right.py", "        res = []", "        if n < 4: return []\n        res = []"), wrong, []string{"n = 1"}},
		"a default list":          {replaced(t, search, "n, q=())", "n, q=(), found=[])", "return [list(q)]", "found.append(list(q))", "    found = []\n", "", "found += ", ""), wrong, []string{"found keeps its value"}},
		"a memo without n":        {"memo = {}\n" + replaced(t, search, "    found = []\n", "    if q in memo: return memo[q]\n    found = memo[q] = []\n"), wrong, []string{"n = 5, when it is called after a call for n = 4"}},
		"bad luck":                {lucky + "N = 8\nprint(pick(N))", wrong, []string{"with some random numbers"}},
		"a mask of eight bits":    {replaced(t, sample(t, "forms/bits.js"), "(1 << n) - 1", "((1 << n) - 1) & 0xff"), wrong, []string{"n = 9"}},
		"a running total":         {"found = []\n" + search + "for n in range(4, 8):\n    found += solve(n)\n    print(f'n = {n}: {len(found)} solutions')", wrong, []string{"n = 5: it prints a total of 12"}},
		"an empty board for 2":    {replaced(t, gridScript, "if place(grid, 0):", "if place(grid, 0) or True:"), wrong, []string{"n = 2"}},
		"a row too many":          {search + "n = int(input())\nfor q in solve(n)[:1]:\n    for c in q + [n]: print(*('Q' if c == i else '-' for i in range(n)))", unclear, []string{"no verdict"}},
		"an empty board, unasked": {replaced(t, gridScript, "int(input())", "8", "if place(grid, 0):", "if place(grid, 0) or True:"), judge.Right, []string{"For n = 2 and 3 it fails"}},
		"a flood of short texts":  {"n = int(input())  # queens\nwhile True:\n    print(end='.')\n    print(end=' ')", judge.Stopped, []string{"n = 1"}},
		"a total below zero":      {search + "all_ = solve(int(input()))\nprint(all_)\nprint('Total:', -len(all_))", unclear, []string{"no verdict"}},
		"none beside one square":  {search + "n = int(input())\nfor q in solve(n): print(q)\nif n < 4: print('No solution')", wrong, []string{"n = 1", "also prints"}},
		"a blank picture":         {search + "n = int(input())\nfor q in solve(n):\n    print(q)\n    for c in q: print('. ' * n)", unclear, []string{"no verdict"}},
		"one board in a list":     {replaced(t, search, "    return found", "    return found[:1]"), unclear, []string{"only one solution in it"}},
	} {
		run(name, func(t *testing.T) {
			expect(t, diagnose(t, c.source, recording.Choices{}).Report, c.outcome, c.phrases...)
		})
	}
}

func TestWhatOnlyTheSandboxLacksIsNeverBlamed(t *testing.T) {
	run := subtests(t, "is TypeScript")
	const show = "print(solve(int(input())))"
	script, _, _ := strings.Cut(edited(t, "programs/right.js", "solveNQueens", "queens"), "console.log")
	stepper := "import sys\nsys.setrecursionlimit(10**6)\n" + edited(t, "verdicts/cached-helper.py", "step(5,", "step(int(input()),")
	expectNoBlame(run, map[string]blameless{
		"writes a log file":      {search + "with open('log.txt', 'w') as log: log.write('0 0 0 0')\n" + show, judge.Right, "every solution"},
		"reads a file":           {"N = int(open('input.txt').read())\nprint(N, 'queens')", judge.Unclear, "the file input.txt"},
		"reads and writes bytes": {search + "import os, sys\nos.write(1, str(solve(int(sys.stdin.buffer.read()))).encode())", judge.Right, "every solution"},
		"prints as it exits":     {search + "import atexit\natexit.register(print, solve(int(input())))", judge.Right, "every solution"},
		"uses asyncio":           {"import asyncio\n" + search + show, judge.Unclear, "the module asyncio"},
		"uses processes":         {"from multiprocessing import Pool\n" + search + show, judge.Unclear, "the module multiprocessing"},
		"sets an alarm":          {"import signal\nsignal.alarm(5)\n" + search + show, judge.Unclear, "signal.alarm"},
		"asks for a deep stack":  {stepper, judge.Right, "For n = 6 it was stopped: the recursion goes too deep"},
		"works out a table":      {search + "table = [solve(k) for k in range(11)]\nprint(table[int(input())])", judge.Right, "calling solve(n)"},
		"takes two arguments":    {"import sys\n" + search + "print(solve(int(sys.argv[1]), tuple(range(int(sys.argv[2])))))", judge.Right, "calling solve(n)"},
		"pins its first queen":   {replaced(t, listScript, "place([])", "place([1])"), judge.Unclear, "no verdict"},
		"has a table up to nine": {"def count_queens(n):\n    return [1, 0, 0, 2, 10, 4, 40, 92, 352][n - 1]", judge.Right, "meant for smaller boards"},
		"repeats a timer":        {script + "let k = 0; const t = setInterval(() => ++k == 3 && (clearInterval(t), console.log(queens(6))), 1000);", judge.Right, "every solution"},
		"needs a terminal":       {replaced(t, script, "return res", "process.stdout.cursorTo(0); return res"), judge.Unclear, "process.stdout.cursorTo"},
		"warns of 2 and 3":       {"print('2 and 3 have no solution')\n" + search + show, judge.Right, "every solution"},
		"prints subtotals":       {search + "n = int(input())\nfor c in range(n): print(f'Column {c}: {len(solve(n, (c,)))} solutions')\nprint('Total:', len(solve(n)), 'solutions')", judge.Unclear, "no verdict"},
		"is TypeScript":          {"function totalNQueens(n: number): number {\n  return 0;\n}", judge.Unclear, "TypeScript"},
	})
}

func TestAnInputThatIsNotTheSizeIsNotTakenForIt(t *testing.T) {
	slow(t)
	const source = search + "row = int(input())\nfor q in solve(8)[row]:\n    print('.' * q + 'Q' + '.' * (8 - q))\n"
	expect(t, diagnose(t, source, recording.Choices{}).Report, judge.Unclear, "may not be the board’s size")
}

func TestAProgramForAnotherProblemIsShownWithNoBoard(t *testing.T) {
	run := subtests(t)
	for name, source := range map[string]string{
		"subsets":      sample(t, "verdicts/subsets.py"),
		"permutations": "function go(n, p) {\n  if (p.length == n) console.log(p);\n  for (let i = 0; i < n; i++) if (!p.includes(i)) go(n, [...p, i]);\n}\ngo(+prompt(), []);",
	} {
		run(name, func(t *testing.T) {
			result := diagnose(t, source, recording.Choices{})
			expect(t, result.Report, judge.Unclear, "does not look like an N-Queens program")
			if result.Report.Board || result.Recording.LastStep() > 0 || len(result.Recording.Frames) < 9 {
				t.Errorf("it has %d steps on a board, and %d calls", result.Recording.LastStep(), len(result.Recording.Frames))
			}
		})
	}
}

func TestAFixIsNotGivenAwayAndMakesTheProgramRight(t *testing.T) {
	run := subtests(t, "scan-stops-short.js")
	for _, name := range []string{"scan-stops-short.js", "one-set-not-undone.py", "aliased-rows.py", "stored-without-copy.py", "no-anti-diagonal.py"} {
		run(name, func(t *testing.T) {
			source := "Mine:\n```\n" + sample(t, "programs/"+name) + "```\n"
			report := diagnose(t, source, recording.Choices{}).Report
			if report.Fix == nil {
				t.Fatalf("there is no fix:\n%s", said(report))
			}
			for _, span := range report.Fix.Text {
				if span.Tone == "code" && strings.Contains(said(report), span.Text) {
					t.Errorf("the verdict gives away %q", span.Text)
				}
			}
			if !strings.HasPrefix(report.Fix.Source, "Mine:\n```\n") {
				t.Errorf("the text around the program is lost:\n%s", report.Fix.Source)
			}
			expect(t, diagnose(t, report.Fix.Source, recording.Choices{}).Report, judge.Right)
		})
	}
}

func TestAProgramGetsTheSameReportWhateverRanBefore(t *testing.T) {
	slow(t)
	for _, name := range []string{"verdicts/logs-its-boards.py", "verdicts/unused-random.py", "verdicts/kept-between-calls.js"} {
		first := diagnose(t, sample(t, name), recording.Choices{}).Report
		diagnose(t, sample(t, "verdicts/changes-a-module.py"), recording.Choices{})
		if diff := cmp.Diff(first, diagnose(t, sample(t, name), recording.Choices{}).Report); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestWhatAProgramPrintsBesideItsAnswerIsNeverBlamed(t *testing.T) {
	run := subtests(t, "shows every order")
	const orders = `import itertools
def draw(q):
    for c in q: print(*('Q' if c == i else '.' for i in range(n)))
    print()
n = int(input())
for q in itertools.permutations(range(n)):
    draw(q)
    if all(abs(q[i] - q[j]) != j - i for j in range(n) for i in range(j)):
        print('Solution:')
        draw(q)
`
	tries := replaced(t, search, "        if all(", "        print(len(q), c)\n        if all(") +
		"n = int(input())\nfor q in solve(n):\n    for c in q: print('.' * c + 'Q' + '.' * (n - c - 1))\n    print()\n"
	expectNoBlame(run, map[string]blameless{
		"shows every order":         {orders, judge.Unclear, "no verdict"},
		"lists every order":         {replaced(t, orders, "    draw(q)\n    if", "    print(q)\n    if"), judge.Right, "every solution"},
		"echoes the size":           {search + "n = int(input())\nprint(n)\nfor q in solve(n): print(q)", judge.Right, "every solution"},
		"prints its prompt":         {search + "print('Size? ', end='')\nfor q in solve(int(input())): print(*q, '', sep='\\n')", judge.Unclear, "no verdict"},
		"prints each square, plain": {tries, judge.Right, "every solution"},
	})
}
