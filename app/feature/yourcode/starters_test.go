package yourcode_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

func TestAStarterKeepsTheLanguageAndHidesItsBug(t *testing.T) {
	codeInComment := regexp.MustCompile(`(//|#) (cols|diag|anti)`)
	for _, in := range language.Running {
		l := learner.Open("view=code").Do(yourcode.SetLanguage(in))
		starters := l.YourCode.Draft.Starters()
		expect.Same(t, starters[yourcode.StartFromBug].Group, "Find the bug, in "+in.Title())
		for i, starter := range starters {
			if draft := l.Do(yourcode.StartFrom(i)).YourCode.Draft; draft.Recognised != in || codeInComment.MatchString(draft.Source) {
				t.Fatalf("%s in %s is taken for %q:\n%s", starter.Title, in, draft.Recognised, draft.Source)
			}
		}
	}
}

func TestEveryStarterIsWhatItsTitleSays(t *testing.T) {
	for _, in := range languages() {
		for i, starter := range coder(t).Do(yourcode.SetLanguage(in)).YourCode.Draft.Starters() {
			t.Run(string(in)+"/"+starter.Title, func(t *testing.T) {
				l := coder(t).Do(yourcode.SetLanguage(in), yourcode.StartFrom(i), yourcode.RunProgram{}).Settle()
				report, want := l.YourCode.Report, judge.Wrong
				if strings.Contains(starter.Title, "walkthrough") {
					want = judge.Right
				}
				if report.Outcome != want || report.Language != in || strings.HasPrefix(starter.Title, "Bug") && len(report.Lines) == 0 {
					t.Errorf("in %s: %+v", report.Language, report.Summary)
				}
			})
		}
	}
}

func TestTheSkeletonNamesEachBlankAndIsRightWithItsThreeLines(t *testing.T) {
	answers := map[language.Language][]string{
		language.Python:     {"queens.append(c)", "search(r + 1)", "queens.pop()"},
		language.JavaScript: {"queens.push(c);", "search(r + 1);", "queens.pop();"},
		language.C:          {"board[r][c] = 'Q';", "search(r + 1);", "board[r][c] = '.';"},
		language.CPP:        {"queens.push_back(c);", "search(n, r + 1);", "queens.pop_back();"},
	}
	for _, in := range languages() {
		t.Run(string(in), func(t *testing.T) {
			l := coder(t).Do(yourcode.SetLanguage(in), yourcode.StartFromSkeleton)
			expect.Says(t, l.YourCode.Draft.Advice(), "three marked lines")
			lines, blanks := strings.Split(l.YourCode.Draft.Source, "\n"), l.YourCode.Marks()
			slices.SortFunc(blanks, func(a, b yourcode.Mark) int { return a.Line - b.Line })
			for i, blank := range blanks {
				report := runProgram(l, strings.Join(lines, "\n")).YourCode.Report
				expect.Says(t, report.Headline, fmt.Sprintf("Line %d is still empty", blank.Line))
				lines[blank.Line-1] += answers[in][i]
			}
			expect.Same(t, runProgram(l, strings.Join(lines, "\n")).YourCode.Report.Outcome, judge.Right)
		})
	}
}
