package program_test

import (
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
)

func TestAReportSaysOnlyWhatHappened(t *testing.T) {
	run := subtests(t, "dashes for LeetCode")
	java, python := sample(t, "programs/right-leetcode.java"), sample(t, "programs/right.py")
	dashes := replaced(t, python, `["."]`, `["-"]`, `= "."`, `= "-"`)
	for name, c := range map[string]struct {
		source       string
		outcome      judge.Outcome
		says, unsaid string
	}{
		"rows never filled": {replaced(t, java, "for (char[] row : board) Arrays.fill(row, '.');", ""), judge.Wrong,
			`Line 4 needs a change. Wrong for n = 4: it returns the row ".Q\x00\x00"`, "Right"},
		"dashes for LeetCode":      {dashes, judge.Wrong, `it returns the row "-Q--"`, "res.extend"},
		"dashes in its own class":  {replaced(t, dashes, "class Solution", "class Mine", "print(Solution()", "print(Mine()"), judge.Right, "finds every solution", "Wrong"},
		"an array's name as a row": {replaced(t, java, "new String(r)", "r.toString()"), judge.Wrong, `it returns "[C@`, "squares"},
		"two faults": {replaced(t, java, "new String(r)", "r.toString()", "board[row][col] = '.';", ""), judge.Wrong,
			"Look at line 18. Wrong for n = 4: it finds 0 of the 2 solutions. It also fails for n = 1.", "[C@"},
		"empty boards":    {replaced(t, python, `["".join(x) for x in board]`, "[]"), judge.Wrong, "it returns [[], []], with no queen in it", "no answer"},
		"a silent script": {replaced(t, listScript, "len(qs) == N", "len(qs) > N"), judge.Wrong, "it prints no answer", "returns"},
		"one key for two diagonals": {replaced(t, python, "r - c in", "abs(r - c) in", "add(r - c)", "add(abs(r - c))", "remove(r - c)", "remove(abs(r - c))"), judge.Wrong,
			"two different lines of the board share one key in d1", "left it"},
		"no test of the anti-diagonal": {replaced(t, python, " or r + c in d2", "", "; d2.add(r + c)", "", "; d2.remove(r + c)", ""), judge.Wrong, "The last test that this square passes is on line 12", "ine 11"},
	} {
		run(name, func(t *testing.T) {
			report := diagnose(t, c.source, recording.Choices{}).Report
			expect(t, report, c.outcome, c.says)
			if text := saidWithFix(report); strings.Contains(text, c.unsaid) {
				t.Errorf("it should not say %q:\n%s", c.unsaid, text)
			}
		})
	}
}
