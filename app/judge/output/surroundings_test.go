package output_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/oracle"
)

// A printer writes one board, and ends its last line.
type printer func(columns []int) string

func gridOf(queen, vacant, between string) printer {
	return func(columns []int) (text string) {
		for _, col := range columns {
			row := slices.Repeat([]string{vacant}, len(columns))
			row[col] = queen
			text += strings.Join(row, between) + "\n"
		}
		return text + "\n"
	}
}

var printers = map[string]printer{
	"dots": gridOf("Q", ".", ""), "dashes": gridOf("Q", "-", " "), "bits": gridOf("1", "0", ""), "spaced bits": gridOf("1", "0", " "),
	"list": func(columns []int) string { return fmt.Sprintln(columns) },
	"digits": func(columns []int) string {
		return strings.NewReplacer("[", "", " ", "", "]", "").Replace(fmt.Sprintln(columns))
	},
	"numbers": func(columns []int) string { return strings.Trim(fmt.Sprint(columns), "[]") + "\n" },
}

// mustSeeThrough surrounds the solutions for a few sizes with other output, in each form. All of them must be
// right, one must be right for its task, and a spoilt board must be found, whether or not the size is given.
func mustSeeThrough(t *testing.T, surround func(n int, boards string) string) {
	t.Helper()
	for name, print := range printers {
		for _, n := range []int{4, 6} {
			solutions := oracle.Solutions(n)
			spoilt := slices.Clone(solutions[1])
			spoilt[0], spoilt[1] = spoilt[1], spoilt[0]
			for _, c := range []struct {
				boards  [][]int
				task    judge.Task
				invalid int
			}{{solutions, judge.All, 0}, {solutions[:1], judge.One, 0}, {append([][]int{spoilt}, solutions...), judge.All, 1}} {
				boards := ""
				for _, columns := range c.boards {
					boards += print(columns)
				}
				for _, asked := range []int{0, n} {
					text := surround(n, boards)
					v := judged(t, text, judge.Options{N: asked, Task: c.task})
					if v.N != n || v.Boards != len(c.boards) || v.Invalid != c.invalid || (v.Outcome == judge.Right) != (c.invalid == 0) {
						t.Errorf("%s, asked for n = %d: %s %s\n%.200s", name, asked, v.Headline, v.Reading, text)
					}
				}
			}
		}
	}
}

func TestAPromptOrASizeBeforeTheBoardsIsNoPartOfThem(t *testing.T) {
	t.Parallel()
	for _, before := range []string{
		"size please", "Enter n", "How many queens?", "Enter the number of queens.", "Enter n...", "Number of queens :- ", "Enter N (1-10): ",
		"Solutions for {N}queens\n", "N{N}\n", "Queens{N}:\n", "Enter n{N}\n", "{N}\n", "Enter n\n{N}\n",
	} {
		mustSeeThrough(t, func(n int, boards string) string { return strings.ReplaceAll(before, "{N}", fmt.Sprint(n)) + boards })
	}
}

// A tracer has what a search prints as it tries a square, places a queen and lifts it, with {R} and {C} for the square.
type tracer struct{ try, place, lift string }

func (lines tracer) search(n int, queens []int) (text string) {
	for col := 0; col < n && len(queens) < n; col++ {
		say := strings.NewReplacer("{R}", fmt.Sprint(len(queens)), "{C}", fmt.Sprint(col)).Replace
		text += say(lines.try)
		isSafe := true
		for row, taken := range queens {
			isSafe = isSafe && taken != col && max(taken-col, col-taken) != len(queens)-row
		}
		if isSafe {
			text += say(lines.place) + lines.search(n, append(slices.Clone(queens), col)) + say(lines.lift)
		}
	}
	return text
}

func TestTheStepsOfASearchAreNoBoards(t *testing.T) {
	t.Parallel()
	for _, lines := range []tracer{
		{place: "Placing queen at ({R}, {C})\n"},
		{try: "trying row {R} col {C}\n", lift: "backtrack\n"},
		{place: "Queen placed at row {R}, column {C}\n", lift: "Backtracking...\n"},
		{try: "isSafe({R},{C})\n"},
		{place: "put {R} {C}\n", lift: "take {R} {C}\n"},
		{place: "Poniendo reina en ({R}, {C})\n", lift: "Quitando reina de ({R}, {C})\n"},
	} {
		mustSeeThrough(t, func(n int, boards string) string { return lines.search(n, nil) + boards })
		for n := 2; n <= 3; n++ {
			if v := judged(t, lines.search(n, nil), judge.Options{N: n, Finished: true}); v.Outcome != judge.Right {
				t.Errorf("%q: %s %s", lines, v.Headline, v.Reading)
			}
		}
	}
}

func TestAMissingCopyIsBlamedOnlyWhereItFits(t *testing.T) {
	const solution, empty = "[0, 2, 4, 1, 3]\n", ". . .\n. . .\n. . .\n\n"
	for _, c := range []struct {
		text   string
		blamed bool
	}{
		{strings.Repeat(solution, 10), true},
		{strings.Repeat("[4, 4, 4, 4, 4]\n", 14), true},
		{strings.Repeat("....\n....\n....\n....\n\n", 3), true},
		{strings.Repeat(solution, 6), false},
		{strings.Repeat(solution, 120), false},
		{"....\n....\n....\n....\n", false},
		{empty + empty, false},
	} {
		v := judged(t, c.text, judge.Options{})
		if said := strings.Join(v.Shared, " "); v.Outcome != judge.Wrong || said == "" || strings.Contains(said, "without a copy") != c.blamed {
			t.Errorf("%.40q: %s %s", c.text, v.Headline, said)
		}
	}
}

func TestWrongBoardsInSentencesAreNoSteps(t *testing.T) {
	for _, boards := range [][][]int{{{0, 1}, {1, 0}}, {{1, 0}, {0, 1}}, {{0, 2, 1}, {1, 0, 2}, {2, 1, 0}}, {{0, 2, 1}, {1, 2, 0}}} {
		var lines []string
		for _, rows := range boards {
			for col, row := range rows {
				lines = append(lines, fmt.Sprintf("Queen at row %d, column %d", row, col))
			}
			lines = append(lines, "")
		}
		forwards, spaced := strings.Join(lines, "\n"), strings.Join(lines, "\n\n")
		slices.Reverse(lines)
		for _, text := range []string{forwards, "Enter n: " + forwards, spaced, strings.Join(lines, "\n")} {
			if v := judged(t, text, judge.Options{N: len(boards[0]), Finished: true}); v.Outcome != judge.Wrong || v.Invalid != len(boards) {
				t.Errorf("%q: %s", text, v.Headline)
			}
		}
	}
}

func TestAnAnswerThatIsWrongEitherWaySaysThatItsCountsAreUnsure(t *testing.T) {
	const boards = "1\n3\n0\n2\n\n2\n0\n1\n3\n"
	for text, isUnsure := range map[string]bool{boards: false, "Size?\n" + boards: false, "Size? " + boards: true} {
		v := judged(t, text, judge.Options{})
		if said := strings.Join(v.Summary, " "); v.Outcome != judge.Wrong || strings.Contains(said, "On line 1,") != isUnsure {
			t.Errorf("%q: %s %s", text, v.Headline, said)
		}
	}
}
