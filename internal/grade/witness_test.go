//go:build unix

package grade_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/judge"
)

func TestBoardsThatCannotBeReadAreNotTakenForNone(t *testing.T) {
	const letters = `tr -d '[] ' < {n} | tr 0-7 a-h`
	testScripts(t, []int{1, 2, 4, 5}, []scriptCase{
		{`[ {n} != 2 ] || printf 'ab\nba\n'; ` + letters, "unreadable unreadable unreadable unreadable", "Not judged for n = 1. It may have printed boards"},
		{`[ {n} != 2 ] || echo 'Keine Lösung.'; ` + letters, "unreadable right unreadable unreadable", ""},
		{`printf 'Enter n: '; ` + letters + ` | head -1`, "unreadable right unreadable unreadable", ""},
		{`[ {n} != 2 ] || printf '10\n01\n\n01\n10\n'; cat {n}`, "right unreadable right right", ""},
		{`[ {n} != 2 ] || printf 'Sorry!\nThere is none.\nBye.\n'; cat {n}; echo 0.0{n}{n}7`, allRight, ""},
		{`echo 'Keine Lösung.'`, "wrong wrong wrong wrong", ""},
	})
	testScripts(t, []int{2}, []scriptCase{{`[ {n} != 2 ] || printf 'ab\nba\n'; ` + letters, "unreadable", ""}})
}

func TestASmallSizeIsNotBlamedForWhatALargerShowsToBeOtherOutput(t *testing.T) {
	testScripts(t, []int{1, 2, 4, 5}, []scriptCase{
		{`[ {n} != 2 ] || printf '[0 1]\n[1 0]\n'; cat {n}`, "right wrong right right", ""},
		{`case {n} in 2) printf '[0 1]\n[1 0]\n';; 4) printf '[0 1 2 3]\n[0 1 3 2]\n[0 2 1 3]\n'; cat 4;; esac; cat {n}`, "right unreadable unreadable right", ""},
		{`cat {n}; tr -d '[]' < {n} | tr 0-7 1-8`, "unreadable right unreadable unreadable", ""},
	})
}

func TestALabelOfManyLinesIsNoPrompt(t *testing.T) {
	testScripts(t, []int{4, 5}, []scriptCase{{`read n; for i in 1 2 3; do echo trying $(seq $n); done; cat $n`, "right right", ""}})
}

func TestAPromptThatEndsWithANumberOrIsNotUTF8FailsNoProgram(t *testing.T) {
	testScripts(t, []int{1, 2, 4, 5}, []scriptCase{
		{`read n; printf '\302\342\345\344\350\362\345 n\n'; cat $n`, allRight, ""},
		{`read n; printf '\302\342\345\344\350\362\345: '; cat $n`, allRight, ""},
	})
	plan := shell(`read n; printf 'Enter n up to 8'; echo $(wc -l < $n)`, patient, 2, 4, 5)
	plan.Options.Task = judge.Count
	if r, err := plan.Test(t.Context()); err != nil || outcomes(r) != "unreadable unreadable unreadable" {
		t.Errorf("got %+v, %v", r.Sizes, err)
	}
}
