//go:build unix

package grade_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/oracle"
)

const allRight = "right right right right"

// printed writes the solutions for a size, with a mark for a queen and one for an empty square.
func printed(n int, queen, empty string) string {
	var text strings.Builder
	for _, solution := range oracle.Solutions(n) {
		for _, col := range solution {
			fmt.Fprintln(&text, strings.Repeat(empty, col)+queen+strings.Repeat(empty, n-col-1))
		}
		text.WriteString("\n")
	}
	return text.String()
}

func TestAPromptIsNotOutput(t *testing.T) {
	t.Chdir(t.TempDir())
	answers := map[string]func(n int) string{
		"ones and zeros": func(n int) string { return printed(n, "1 ", "0 ") },
		"dashes":         func(n int) string { return printed(n, "Q", "-") },
		"crowns":         func(n int) string { return printed(n, "♛ ", "· ") },
		"one list":       func(n int) string { return fmt.Sprintln(oracle.Solutions(n)) },
		"a total":        func(n int) string { return fmt.Sprintln(len(oracle.Solutions(n)), "solutions") },
	}
	for _, prompt := range []string{"", "n = ", "Enter the value of n ", "size please", "Queens :- ", "n (1-10): ", "Hello!\n\nBoard size: ", "请输入："} {
		for form, answer := range answers {
			for n := 1; n <= 6; n++ {
				write(t, fmt.Sprint(n), prompt+answer(n))
			}
			for _, sizes := range [][]int{{1, 2, 4, 5}, {4, 6}, {5}} {
				plan := shell("read n; exec cat $n", patient, sizes...)
				if form == "a total" {
					plan.Options.Task = judge.Count
				}
				if r, err := plan.Test(t.Context()); err != nil || len(r.Passed()) != len(sizes) {
					t.Errorf("%q before %s: got %+v, %v", prompt, form, r.Sizes, err)
				}
			}
		}
	}
}

func TestThePromptIsKnownForEverySizeOfMany(t *testing.T) {
	t.Chdir(t.TempDir())
	for n := 1; n <= 9; n++ {
		write(t, fmt.Sprint(n), "size please"+printed(n, "1", "0"))
	}
	if r, err := shell("read n; exec cat $n", patient, 1, 2, 3, 4, 5, 6, 7, 8, 9).Test(t.Context()); err != nil || r.Headline() != "Right for n = 1 to 9." {
		t.Errorf("got %+v, %v", r.Sizes, err)
	}
}

func TestWhatEveryOutputStartsWithMayBeTheAnswer(t *testing.T) {
	const fromOne = `tr -d '[]' < $n | tr 0-7 1-8`
	testScripts(t, []int{1, 2, 4, 5}, []scriptCase{
		{`read n; echo "n = $n"; ` + fromOne, allRight, ""},
		{`read n; printf "Enter n: "; ` + fromOne + ` | awk '{print "Solution " NR ": " $0}'`, allRight, ""},
		{`n={n}; ` + fromOne + ` | awk '{print "Solution " NR ": " $0}'`, allRight, ""},
		{`read n; [ $n = 1 ] && echo "Initial state: none" || echo "Initial state: [0, 2, 1, 2]"; [ $n != 4 ] || cat 4`, "wrong wrong right wrong", ""},

		{`read n; echo "Total: 0"`, "wrong right wrong wrong", ""},
		{`read n; echo "You entered $n"`, "wrong wrong wrong wrong", ""},
		{`read n; echo "Total solutions: 1$n"; cat $n`, "wrong wrong wrong wrong", ""},
		{`read n; cat $n $n | tr -d '[]' | awk '{print "Solution " NR ": " $0}'`, "unreadable right wrong wrong", ""},
	})
	testScripts(t, []int{2, 4, 5}, []scriptCase{
		{`read n; printf "Enter the value of n "; (head -1 $n; cat $n) | tr -d '[]'`, "right wrong wrong", ""},
		{`read n; echo "Solution 1:" $(seq $n); ` + fromOne + ` | awk '{print "Solution " NR+1 ": " $0}'`, "wrong wrong wrong", ""},
	})
}

func TestASizeThatFailsDoesNotHideThePrompt(t *testing.T) {
	const rest = `printf "Enter the value of n "; tr -d '[]' < $n`
	testScripts(t, []int{1, 2, 4, 5}, []scriptCase{
		{`read n; [ $n != 2 ] || kill -SEGV $$; ` + rest, "right crashed right right", ""},
		{`read n; [ $n != 2 ] || yes; ` + rest, "right flooded right right", ""},
	})
}
