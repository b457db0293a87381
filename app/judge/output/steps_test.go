package output_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/oracle"
)

// A shower has what a search prints at each kind of step, with BOARD for the board at that moment.
type shower struct {
	try, place, lift, found string
	// full is for each order of the columns, as a search that tests only full boards has them.
	full string
}

func isSolution(queens []int) bool {
	for row, col := range queens {
		for above, taken := range queens[:row] {
			if taken == col || max(taken-col, col-taken) == row-above {
				return false
			}
		}
	}
	return true
}

func (s shower) search(n int, draw func(n int, queens []int) string, queens []int) (text string) {
	show := func(form string, queens []int) string { return strings.ReplaceAll(form, "BOARD", draw(n, queens)) }
	if len(queens) == n {
		if text = show(s.full, queens); isSolution(queens) {
			text += show(s.found, queens)
		}
		return text
	}
	for col := range n {
		next := append(slices.Clone(queens), col)
		if text += show(s.try, next); isSolution(next) || s.full != "" && !slices.Contains(queens, col) {
			text += show(s.place, next) + s.search(n, draw, next) + show(s.lift, queens)
		}
	}
	return text
}

func drawGrid(n int, queens []int) (text string) {
	for row := range n {
		marks := slices.Repeat([]string{"."}, n)
		if row < len(queens) {
			marks[queens[row]] = "Q"
		}
		text += strings.Join(marks, " ") + "\n"
	}
	return text + "\n"
}

func drawList(_ int, queens []int) string { return fmt.Sprintln(queens) }

func TestBoardsThatShowTheSearchAreNeverCalledWrong(t *testing.T) {
	t.Parallel()
	const solution = "Solution:\nBOARD"
	for s, want := range map[shower]judge.Outcome{
		{place: "BOARD", found: solution}:                judge.Right,
		{place: "BOARD", lift: "BOARD", found: solution}: judge.Right,
		{lift: "BOARD", found: solution}:                 judge.Refused,
		{try: "trying\nBOARD", found: solution}:          judge.Refused,
		{full: "BOARD", found: "BOARD"}:                  judge.Refused,
		{full: "BOARD", found: "valid\n"}:                judge.Refused,
		{full: "BOARD"}:                                  judge.Wrong,
		{full: "Solution:\nBOARD"}:                       judge.Wrong,
		{found: "BOARDBOARD"}:                            judge.Wrong,
	} {
		for n := 4; n <= 5; n++ {
			for _, text := range []string{s.search(n, drawGrid, nil), s.search(n, drawList, nil)} {
				if v := judged(t, text, judge.Options{N: n}); v.Outcome != want {
					t.Errorf("%q for n = %d: %s %s", s, n, v.Headline, v.Reading)
				}
			}
		}
	}
}

func TestOtherOutputIsNotTheAnswer(t *testing.T) {
	t.Parallel()
	steps, orders := shower{place: "BOARD"}.search(4, drawGrid, nil), shower{full: "BOARD"}.search(4, drawList, nil)
	withZeros := func(n int, queens []int) string {
		return fmt.Sprintln(slices.Concat(queens, make([]int, n-len(queens))))
	}
	for _, c := range []outputCase{
		{"", orders + "2 solutions", unsure},
		{"", orders + "24 solutions", "Wrong"},
		{"", fourLists + "[2, 1, 3, 0]\n[3, 0, 2, 1]\n[3, 1, 0, 2]\n5 solutions", "Wrong"},
		{"", "Size: Solution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, 3, 1]\nSolution 3: [2, 1, 3, 0]\nSolution 4: [3, 0, 2, 1]\nSolution 5: [3, 1, 0, 2]\n5 solutions", "Wrong"},
		{"", "[0, 2, 1]\n[1, 0, 2]\n2 solutions", "Wrong for n = 3"},
		{"", steps + "Solutions:\n" + fourFirst + "\n" + fourSecond, bothRight},
		{"", steps + "Solutions:\n" + fourFirst, oneOfFour},
		{"", shower{place: "BOARD", lift: "BOARD"}.search(4, withZeros, nil) + fourLists, unsure},
		{"", shower{place: "BOARD"}.search(2, drawGrid, nil), unsure},
		{"", shower{place: "BOARD"}.search(3, drawGrid, nil), unsure},
		{"", shower{place: "BOARD"}.search(3, drawList, nil) + "No solution exists", unsure},
		{"", shower{place: "BOARD"}.search(3, withZeros, nil) + "Total: 0", unsure},
		{"", tracer{place: "Placed queen at ({R}, {C})\n", lift: "Backtracking from ({R}, {C})\n"}.search(2, nil), unsure},
		{"n=1", "Q\n\nQ\n", unsure},
		{"", shower{full: "trying\nBOARD"}.search(3, drawGrid, nil), unsure},
		{"", shower{full: "trying BOARD"}.search(3, drawList, nil), "No boards were found"},
		{"", "[(0, 0)]\n[(0, 0), (1, 2)]\n[(0, 0)]\n[]\n[(0, 1)]\n[]\n[(0, 2)]\n[(0, 2), (1, 0)]\n[(0, 2)]\n[]\n", "This output says that there are no solutions"},
		{"", "[1, 3, 0, 2]\n2 4 1 3\n[2, 0, 3, 1]\n3 1 4 2\n", unsure},
		{"", fourFirst + "\n" + printers["spaced bits"]([]int{1, 3, 0, 2}) + fourSecond + "\n" + printers["spaced bits"]([]int{2, 0, 3, 1}), unsure},
		{"", fourFirst + "\n" + fourSecond + "\nDone in 0.01 s\n", bothRight},
		{"", "\xc2\xe2\xe5\xe4\xe8\xf2\xe5 n\n" + fourLists, bothRight},
		{"", "\xc7\xeb\xca\xe4\xc8\xeb\xbb\xca\xba\xf3\xb8\xf6\xca\xfd\xa3\xba" + fourFirst + "\n" + fourSecond, bothRight},
	} {
		if v := judged(t, c.text, optionsOf(c.flags)); !strings.HasPrefix(v.Headline, c.want) {
			t.Errorf("%.200q\n got %s %s\nwant %s", c.text, v.Headline, v.Reading, c.want)
		}
	}
}

func TestStepsWithNoWordsAreNoBoards(t *testing.T) {
	t.Parallel()
	for _, lines := range []tracer{{try: "{R} {C}\n"}, {place: "({C}, {R})\n"}, {try: "{R} {C} 1\n"}, {try: "{R} {C} False\n"}} {
		mustSeeThrough(t, func(n int, boards string) string { return lines.search(n, nil) + boards })
		if v := judged(t, lines.search(3, nil), judge.Options{N: 3, Finished: true}); v.Outcome != judge.Right {
			t.Errorf("%q: %s %s", lines, v.Headline, v.Reading)
		}
	}
}

func TestALongTextGetsItsSecondReading(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads 1 MB several times")
	}
	t.Parallel()
	text := "Size? "
	for _, solution := range oracle.Solutions(4) {
		text += strings.NewReplacer("[", "", " ", "\n", "]", "\n\n").Replace(fmt.Sprint(solution))
	}
	if v := judged(t, text+strings.Repeat("Thank you for waiting.\n", 50_000), judge.Options{}); !strings.HasPrefix(v.Headline, unsure) {
		t.Errorf("got %s %s", v.Headline, v.Reading)
	}
}
