package program_test

import (
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
)

func TestJavasOwnSlipsAreExplained(t *testing.T) {
	run := subtests(t, "the wrong remove")
	lists, grid := sample(t, "java/Lists.java"), sample(t, "java/Grid.java")
	for name, c := range map[string]struct {
		source  string
		outcome judge.Outcome
		line    int
		phrases []string
	}{
		"== on strings": {replaced(t, grid, `.equals("Q")`, ` == "Q"`), judge.Wrong, 7,
			[]string{`== "Q" compares two strings with the same text, and finds them different`, `.equals("Q")`}},
		"== on large boxes": {replaced(t, lists, "downs.contains(r - c + 1000)", "has(downs, r - c + 1000)", "each.equals(key)", "each == key"), judge.Wrong, 26,
			[]string{"each == key compares two equal numbers, and finds them different", "each.equals(key)"}},
		"== on small boxes": {replaced(t, lists, "cols.contains(c)", "has(cols, c)", "each.equals(key)", "each == key"), judge.Right, 0,
			[]string{"On line 26, each == key compares two objects", "−128 to 127"}},
		"a list stored without a copy": {replaced(t, lists, "new ArrayList<>(cols)", "cols"), judge.Wrong, 9,
			[]string{"Line 9 stores a correct board in found, but not a copy", "ArrayList<>(cols)"}},
		"the wrong remove": {replaced(t, lists, "Integer.valueOf(c)", "c"), judge.Crashed, 18,
			[]string{"cols.remove(c) removes the item at that index", "IndexOutOfBoundsException"}},
		"the wrong remove in every line": {replaced(t, lists, "Integer.valueOf(c)", "c", "Integer.valueOf(r - c + 1000)", "r - c + 1000", "Integer.valueOf(r + c)", "r + c"), judge.Crashed, 18,
			[]string{"cols.remove(c) removes the item at that index"}},
		"the other wrong remove": {replaced(t, lists, "Integer.valueOf(c)", "Integer.valueOf(r)"), judge.Wrong, 18,
			[]string{"removes the item with that value, and not the item at that index"}},
		"one row for the whole grid": {replaced(t, grid, "Arrays.setAll(board, r -> row.clone());", "Arrays.fill(board, row);"), judge.Wrong, 28,
			[]string{"Every row of board is the same", "line 28", "Arrays.setAll(board, each -> row.clone())"}},
		"a grid filled as if it were a row": {replaced(t, grid, "Arrays.setAll(board, r -> row.clone());", `Arrays.fill(board, ".");`), judge.Crashed, 28,
			[]string{"ArrayStoreException: java.lang.String", "A grid holds rows"}},
		"a static list that is never emptied": {replaced(t, lists, "final List<List<Integer>> found", "static List<List<Integer>> found"), judge.Wrong, 4,
			[]string{"when it is called after a call for n = 4", "found keeps its value"}},
	} {
		run(name, func(t *testing.T) {
			report := diagnose(t, c.source, recording.Choices{}).Report
			expect(t, report, c.outcome, c.phrases...)
			if first := append(report.Lines, 0)[0]; first != c.line {
				t.Errorf("the lines are %v, want %d first:\n%s", report.Lines, c.line, said(report))
			}
		})
	}
}

func TestJavaIsNotBlamedForWhatWeLackOrLetPass(t *testing.T) {
	run := subtests(t, "a method that we lack")
	grid := sample(t, "java/Grid.java")
	inMain := func(statement string) string { return replaced(t, grid, "        place(0);", statement+" place(0);") }
	expectNoBlame(run, map[string]blameless{
		"a method that we lack":       {inMain(`"".lines();`), judge.Unclear, "It needs String.lines(), which is not available here"},
		"a class that we lack":        {inMain(`new StringJoiner(",");`), judge.Unclear, "It needs StringJoiner"},
		"one that is never used":      {inMain(`if (n < 0) "".lines();`), judge.Right, "finds every solution"},
		"another's library":           {"import edu.princeton.cs.algs4.StdOut;\n" + grid, judge.Unclear, "It needs edu.princeton.cs.algs4"},
		"a class with no name":        {"void main() {\n  int queens = 8;\n  System.out.println(92);\n  System.out.println();\n}", judge.Unclear, "a version of Java after 21"},
		"a main that is not static":   {strings.ReplaceAll(grid, "static ", ""), judge.Right, "before Java 25, main must be"},
		"a first queen in the corner": {replaced(t, grid, "Integer.parseInt(args[0])", "8", "        place(0);", `board[0][0] = "Q"; place(1);`, "System.out.println();", "System.exit(0);"), judge.Right, "in place of its 8 it fails"},
	})
}

func TestAMisspeltNameInJavaIsTheLearnersError(t *testing.T) {
	run := subtests(t)
	for written, misspelt := range map[string]string{
		"java.util.*": "java.utils.*", "Arrays.fill": "Array.fill", "System.out.println()": "system.out.println()", ".equals(": ".equal(",
		"static void place": "@Override public boolean equals(Grid other) { return true; } static void place",
	} {
		run(misspelt, func(t *testing.T) {
			expect(t, diagnose(t, edited(t, "java/Grid.java", written, misspelt), recording.Choices{}).Report, judge.Crashed, "It does not compile")
		})
	}
}
