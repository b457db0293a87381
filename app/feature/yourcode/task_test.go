package yourcode_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/starter"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
)

func TestAnAssignedTaskOutlastsTheStarterAndTheTab(t *testing.T) {
	profile := learner.NewProfile()
	l := profile.Visit("view=code&task=count&source=f()")
	expect.Same(t, l.Reload().YourCode.Draft.Task, judge.Count)
	for _, change := range []task.Action{yourcode.Overwrite("g()"), yourcode.Load{Source: "h()"}, yourcode.StartFrom(0), learner.Link("view=code")} {
		expect.Same(t, l.Do(change).YourCode.Draft.Task, judge.Count)
	}
	later := profile.Visit("view=code")
	expect.Says(t, screen.Of(t, later), "Your task: for any n, give the number of solutions. Run judges it as it will be marked.")
	expect.Says(t, later.YourCode.Draft.Source, "totalNQueens")
	expect.Says(t, later.SharedLink(), "view=code&task=count&source=")
	expect.Same(t, later.Follow("view=code&source=other()").YourCode.Draft.Task, "")
	expect.Same(t, l.Do(yourcode.SetTask("")).Reload().YourCode.Draft.Task, "")
}

func TestAStudentWhoFollowsTheLinkAgainFindsTheirWork(t *testing.T) {
	assignment, profile := "view=code&task=all&source="+link.Pack(starter.Skeleton(language.Java)), learner.NewProfile()
	profile.Visit(assignment).Do(yourcode.Edit("mine()"))
	expect.Same(t, profile.Visit(assignment).YourCode.Draft.Source, "mine()")
	expect.Same(t, profile.Visit("view=code&task=all&source=marked()").YourCode.Draft.Source, "marked()")
}

func TestAVerdictForAnotherTaskIsNotShownAsThisOnes(t *testing.T) {
	l := runProgram(coder(t), "function totalNQueens(n) {\n  return [1, 0, 0, 2, 10, 4, 40, 92, 352][n - 1];\n}")
	expect.Same(t, l.YourCode.Report.Outcome, judge.Right)
	expect.Same(t, l.Follow("view=code&task=all").YourCode.Report, nil)
	expect.Same(t, l.Do(yourcode.RunProgram{}).Settle().YourCode.Report.Outcome, judge.Wrong)
}

// search finds the first solution or counts them all, in what C, C++, Java and JavaScript have in common. INT stands for a type, and SOLVED for what is done with a solution.
const search = `INT found = 0, row = 0;
at[0] = -1;
while (row >= 0) {
    at[row]++;
    if (at[row] == n) { row--; continue; }
    INT safe = 1;
    for (INT r = 0; r < row; r++) if (at[r] == at[row] || at[r] - r == at[row] - row || at[r] + r == at[row] + row) safe = 0;
    if (safe == 1 && row == n - 1) { SOLVED } else if (safe == 1) { row++; at[row] = -1; }
}
`

const generator = `def below(q):
    if len(q) == n:
        yield q
    for c in range(n):
        if all(abs(c - d) not in (0, len(q) - i) for i, d in enumerate(q)):
            yield from below(q + [c])
`

func TestTheEmptyFunctionOfEachTaskIsWrongUntilItIsWritten(t *testing.T) {
	const printed = `for (int r = 0; r < n; r++) { for (int c = 0; c < n; c++) putchar(at[r] == c ? 'Q' : '.'); putchar('\n'); } return;`
	arrays := map[language.Language]string{
		language.JavaScript: "const at = Array(n).fill(0);", language.Java: "int[] at = new int[n];", language.CPP: "vector<int> at(n);", language.C: "int at[n];",
	}
	for _, in := range languages() {
		for _, assigned := range []judge.Task{judge.One, judge.Count} {
			t.Run(fmt.Sprint(in, "/", assigned), func(t *testing.T) {
				l := coder(t).Do(yourcode.SetTask(assigned), yourcode.SetLanguage(in), yourcode.StartFrom(0), yourcode.RunProgram{}).Settle()
				expect.Same(t, []any{l.YourCode.Report.Language, l.YourCode.Report.Outcome}, []any{in, judge.Wrong})

				solved, end := "return at;", ""
				if assigned == judge.Count {
					solved, end = "found++;", "if (n > 0) return found;\n"
				} else if in == language.C {
					solved = printed
				}
				body := strings.NewReplacer("INT", map[bool]string{true: "let", false: "int"}[in == language.JavaScript], "SOLVED", solved).Replace(arrays[in] + "\n" + search + end)
				if in == language.Python {
					indent := map[judge.Task]string{judge.One: "\n    ", judge.Count: "\n        "}[assigned]
					answer := map[judge.Task]string{judge.One: "next(below([]), [])", judge.Count: "len(list(below([])))"}[assigned]
					body = strings.ReplaceAll(generator+"return "+answer+"\n", "\n", indent)
				}
				source := l.YourCode.Draft.Source
				at := strings.Index(source, in.Facts().Comment+" ")
				report := runProgram(l, source[:at]+body+source[at:]).YourCode.Report
				if report.Outcome != judge.Right || report.Task != assigned {
					t.Errorf("%+v", report.Summary)
				}
			})
		}
	}
}
