package yourcode_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/solver/trace"
)

const firstBug yourcode.StartFrom = 3

func TestAnAssignmentDoesNotOfferItsAnswer(t *testing.T) {
	var titles []string
	for _, starter := range learner.Open("view=code&task=all").YourCode.Draft.Starters() {
		titles = append(titles, starter.Title)
	}
	expect.Same(t, titles, []string{"An empty LeetCode signature", "A program with three lines missing"})
}

func TestAStarterKeepsTheLanguageAndHidesItsBug(t *testing.T) {
	codeInComment := regexp.MustCompile(`(//|#) (cols|diag|anti)`)
	for _, in := range language.Running {
		l := learner.Open("view=code").Do(yourcode.SetLanguage(in))
		starters := l.YourCode.Draft.Starters()
		expect.Same(t, starters[firstBug].Group, "Find the bug, in "+in.Title())
		for i, starter := range starters {
			if draft := l.Do(yourcode.StartFrom(i)).YourCode.Draft; draft.Recognised != in || codeInComment.MatchString(draft.Source) {
				t.Fatalf("%s in %s is taken for %q:\n%s", starter.Title, in, draft.Recognised, draft.Source)
			}
		}
	}
}

func runStarter(t *testing.T, in language.Language, starter yourcode.StartFrom) *recording.Report {
	report := coder(t).Do(yourcode.SetLanguage(in), starter, yourcode.RunProgram{}).Settle().YourCode.Report
	expect.Same(t, report.Language, in)
	return report
}

func TestTheSignatureIsWrongAndTheWalkthroughsProgramRight(t *testing.T) {
	const signature, walkthroughs = 0, 2
	for _, in := range languages() {
		t.Run(string(in), func(t *testing.T) {
			expect.Same(t, runStarter(t, in, signature).Outcome, judge.Wrong)
			expect.Same(t, runStarter(t, in, walkthroughs).Outcome, judge.Right)
		})
	}
}

func TestEveryBugIsBlamedOnItsLine(t *testing.T) {
	for _, in := range languages() {
		for i, mistake := range trace.Mistakes() {
			t.Run(string(in)+"/"+string(mistake), func(t *testing.T) {
				report, id, want := runStarter(t, in, firstBug+yourcode.StartFrom(i)), listing.Faulty(mistake, in), judge.Wrong
				if id.Language == in && mistake == trace.NegativeIndex {
					want = judge.Crashed
				}
				if report.Outcome != want || len(report.Lines) == 0 {
					t.Fatalf("%+v", report.Summary)
				}
				if mistake == trace.NoCopy { // In C the line that stores the board is in a function of its own, and is not marked.
					expect.Says(t, report.Explanation, fmt.Sprintf("Line %d stores a correct board", report.Lines[0]))
					return
				}
				// A bug in a file of its own has no marked lines, and the lines of NoUnmark are missing.
				if id.Language == in && mistake != trace.NoUnmark && !id.Lines()[report.Lines[0]-1].Changed {
					t.Errorf("%+v", report.Summary)
				}
			})
		}
	}
}

func TestTheSkeletonNamesEachBlankAndIsRightWithItsThreeLines(t *testing.T) {
	answers := map[language.Language][]string{
		language.Python:     {"queens.append(c)", "search(r + 1)", "queens.pop()"},
		language.JavaScript: {"queens.push(c);", "search(r + 1);", "queens.pop();"},
		language.Java:       {"queens.add(c);", "search(n, r + 1);", "queens.remove(queens.size() - 1);"},
		language.C:          {"board[r][c] = 'Q';", "search(r + 1);", "board[r][c] = '.';"},
		language.CPP:        {"queens.push_back(c);", "search(n, r + 1);", "queens.pop_back();"},
	}
	for _, in := range languages() {
		t.Run(string(in), func(t *testing.T) {
			l := coder(t).Do(yourcode.SetLanguage(in), yourcode.StartFromSkeleton)
			expect.Says(t, l.YourCode.Advice(), "three marked lines")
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
