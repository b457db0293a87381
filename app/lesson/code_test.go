package lesson

import (
	"context"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program"
	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
)

func (l *learner) LoadEditor() error      { return l.fault }
func (*learner) WarmUp(language.Language) {}

func (l *learner) RunProgram(ctx context.Context, order recording.Order, _ func(yourcode.Progress)) ([]byte, error) {
	if l.fault != nil {
		return nil, l.fault
	}
	result, err := program.Diagnose(ctx, order.Source, order.Choices, l.sandbox)
	return result.Encode(), err
}

// coder opens "Run my code" with real recorders behind it.
func coder(t *testing.T) *learner {
	l := open("view=code")
	l.sandbox = nodetest.Sandbox(t)
	return l.settle()
}

func (l *learner) runProgram(source string) *learner {
	return l.do(yourcode.Edit(source), yourcode.RunProgram{}).settle()
}

func learnersProgram(t *testing.T, name string) string {
	source, err := os.ReadFile("../judge/program/testdata/programs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func TestAWrongProgramOpensAtItsMoment(t *testing.T) {
	source := learnersProgram(t, "one-set-not-undone.py")
	l := coder(t).runProgram(source)
	code := &l.YourCode
	pointer := code.Report.Pointers[0]
	same(t, l.caption(), strings.ReplaceAll(pointer.Caption.String(), "\u00a0", " "))
	same(t, l.scene().MarkAt, *pointer.Square)
	same(t, solver.Attackers(l.scene().Queens, *pointer.Square), nil)
	kinds := map[string][]int{}
	for _, mark := range code.Marks() {
		kinds[mark.Kind] = append(kinds[mark.Kind], mark.Line)
	}
	same(t, [3]int{kinds["lit"][0], kinds["blamed"][0], kinds["cause"][0]}, [3]int{12, 12, 14})

	same(t, code.Playhead.Stack().Frames[0].Name, "solveNQueens")

	// The same line refuses the square before for a good reason.
	l.do(timeline.SetByLine(false), timeline.Back)
	same(t, code.Playhead.LitLine(), 12)
	same(t, slices.ContainsFunc(code.Marks(), func(mark yourcode.Mark) bool { return mark.Kind == "blamed" }), false)

	l.do(yourcode.ShowPointer(1))
	same(t, code.Playhead.LitLine(), 14)
	l.do(timeline.Forward)
	same(t, code.Playhead.Pointer(), nil)

	l.do(yourcode.Edit("\n" + source))
	same(t, code.Stale(), true)
	same(t, code.Marks(), nil)
}

func TestTheWalkthroughsListingMakesTheWalkthroughsSearch(t *testing.T) {
	const listing = 2
	l, walk := coder(t).do(yourcode.StartFrom(listing), yourcode.WatchSize(5)).settle(), open("n=5")
	for walk.can(timeline.Forward) {
		walk.do(timeline.Forward)
		l.do(timeline.Forward)
		same(t, sketch(l.scene()), sketch(walk.scene()))
		same(t, l.Report(), walk.Report())
		mine, theirs := l.YourCode.Playhead.Tree(), walk.Walkthrough.Tree()
		if same(t, mine.Nodes, theirs.Nodes); t.Failed() {
			t.Fatalf("at step %d", l.step())
		}
	}
	l.do(timeline.ToPlacement{1, 3})
	same(t, l.Report().Queens, []int{1, 3})
	l.do(timeline.ToSolution(10))
	same(t, l.Report().Queens, []int{4, 2, 0, 3, 1})
}

func TestEveryLineIsReachedBothWays(t *testing.T) {
	for _, source := range []string{learnersProgram(t, "shared-loop-variable.js"), "function f(n) {\n  let s = n;\n  s++;\n  return s;\n}"} {
		l := coder(t).runProgram(source).do(timeline.SetByLine(true), timeline.ToStep(0), timeline.SetByLine(true))
		moment := 0
		for ; l.can(timeline.Forward); moment++ {
			same(t, l.YourCode.Playhead.Moment().Number, moment)
			l.do(timeline.Forward)
		}
		says(t, l.caption(), "The run ends here.")
		for ; l.can(timeline.Back); moment-- {
			same(t, l.YourCode.Playhead.Moment().Number, moment)
			l.do(timeline.Back)
		}
		same(t, moment, 0)
	}
}

func TestSteppingOutEndsACall(t *testing.T) {
	l := coder(t).runProgram(learnersProgram(t, "right.js")).do(yourcode.WatchSize(4)).settle().do(timeline.ToPlacement{1, 3})
	depth := l.YourCode.Playhead.Depth()
	l.do(timeline.StepOut)
	same(t, l.YourCode.Playhead.Depth(), depth-1)
	same(t, l.Report().Found, 1)
}

func TestThePointerReachesEverySquareOfTheProgramsBoard(t *testing.T) {
	l := coder(t).runProgram(learnersProgram(t, "right.js")).do(yourcode.WatchSize(6)).settle().do(board.PointAt{Row: 5, Col: 5})
	same(t, l.scene().Pointer, squares(5, 5))

	// On a smaller board, that square takes no queen.
	l.do(Open("view=practice&n=4"), board.TapPointed{}, board.MoveQueenByKey{Rows: -2, Cols: -2})
	same(t, l.scene().Queens, nil)
}

func TestEveryStarterIsWhatItsTitleSays(t *testing.T) {
	for _, in := range yourcode.Languages {
		starters := coder(t).do(yourcode.SetLanguage(in)).YourCode.Draft.Starters()
		for i, starter := range starters {
			isBug := strings.HasPrefix(starter.Title, "Bug")
			if isBug && in != language.Python {
				continue
			}
			l := coder(t).do(yourcode.SetLanguage(in), yourcode.StartFrom(i), yourcode.RunProgram{}).settle()
			report, want := l.YourCode.Report, judge.Wrong
			if strings.Contains(starter.Title, "listing") {
				want = judge.Right
			}
			if report.Outcome != want || report.Language != in || isBug && len(report.Lines) == 0 {
				t.Errorf("%s in %s: %+v", starter.Title, report.Language, report.Summary)
			}
		}
	}
}

func TestTheSkeletonIsRightWithItsThreeLines(t *testing.T) {
	const skeleton = 1
	for in, typed := range map[language.Language][]string{
		language.Python:     {"search(r + 1)", "queens.pop()", "queens.append(c)"},
		language.JavaScript: {"search(r + 1);", "queens.pop();", "queens.push(c);"},
	} {
		l := coder(t).do(yourcode.SetLanguage(in), yourcode.StartFrom(skeleton))
		says(t, l.YourCode.Draft.Advice(), "three marked lines")
		lines := strings.Split(l.YourCode.Draft.Source, "\n")
		for i, mark := range l.YourCode.Marks() {
			lines[mark.Line-1] += typed[i]
		}
		same(t, l.runProgram(strings.Join(lines, "\n")).YourCode.Report.Outcome, judge.Right)
	}
}

func TestALinkCarriesAProgramAndNeverRunsIt(t *testing.T) {
	const source = "  def f(n):\n\treturn 'é & 100% + #'\n"
	author := open("view=code").do(yourcode.SetLanguage("python"), yourcode.Edit(source))
	same(t, author.Link(), "view=code&n=4")
	for _, link := range []string{author.SharedLink(), author.SharedLink() + ").", "view=code&lang=python&source=" + strings.ReplaceAll(url.QueryEscape(source), "+", "%20")} {
		l := newProfile().visit(link).settle()
		same(t, l.YourCode.Draft.Program, yourcode.Program{Source: source, Chosen: language.Python})
		same(t, l.YourCode.Report, nil)
		same(t, l.storage.device, nil)
		same(t, l.reload().YourCode.Draft.Source, source)
		same(t, l.do(yourcode.Edit("f()")).Link(), "view=code&n=4")
	}
}

func TestABadLinkLeavesTheDraft(t *testing.T) {
	whole := open("view=code").do(yourcode.StartFrom(0)).SharedLink()
	huge := open("view=code").do(yourcode.Edit(strings.Repeat("x", 5_000_000))).SharedLink()
	for link, notice := range map[string]string{whole[:len(whole)-9]: "cut short", "view=code&source=!!": "damaged", huge: "over 50,000 characters"} {
		l := open("view=code").do(yourcode.Edit("mine()"), Open(link))
		says(t, l.Effects.Notices, notice)
		same(t, l.YourCode.Draft.Source, "mine()")
	}
}

func TestTheListingsLanguageIsNotThePrograms(t *testing.T) {
	l := open("n=6&step=9&lang=go")
	l.do(Open(l.LinkTo(Code)))
	same(t, l.Effects.Notices, nil)
	same(t, l.YourCode.Draft.Chosen, "")
	same(t, l.LinkTo(Walkthrough), "n=6&step=9&lang=go")
}

func TestAProgramThatIsTooLongDoesNotRunTheLastOne(t *testing.T) {
	l := open("view=code").do(yourcode.Edit("mine()"), yourcode.LoadAndRun{Source: strings.Repeat("x", 50_001)})
	says(t, l.Effects.Toast, "too long")
	same(t, l.YourCode.Running(), false)
}

func TestKeysDoNotChangeASizeThatIsNotOnShow(t *testing.T) {
	for link, changes := range map[string]bool{"view=strategies": true, "view=strategies&n=4&zoom": false, "view=code": false} {
		same(t, open(link).Shortcut("+") != nil, changes)
	}
}

func TestWhatIsNoProgramIsRefusedAndLosesNothing(t *testing.T) {
	for file, toast := range map[yourcode.OpenFile]string{
		{Content: "PK\x00\x03", Name: "a.zip", Bytes: 4}:      "a.zip is not plain text",
		{Content: "never read", Bytes: 1 << 30}:               "too long",
		{Content: strings.Repeat("x", 50_001), Bytes: 50_001}: "too long",
	} {
		l := open("view=code").settle().do(yourcode.Edit("mine()")).settle().do(file)
		for _, work := range l.YourCode.Tasks() {
			if work.Run != 0 {
				l.do(l.firstAnswer(work))
			}
		}
		says(t, l.Effects.Toast, toast)
		same(t, l.YourCode.Draft.Source, "mine()")
	}
}

func TestEveryRunEndsInAResult(t *testing.T) {
	for failure, want := range map[string]judge.Outcome{
		"time": judge.Stopped, "died": judge.Stopped, "download": judge.Unclear, "start": judge.Unclear, "failed": judge.Unclear,
	} {
		l := open("view=code").settle()
		l.fault = yourcode.Failure{Kind: failure}
		same(t, l.runProgram("def f(n): pass").YourCode.Report.Outcome, want)
	}
	says(t, open("view=code").runProgram("public class Main {\npublic static void main(String[] a) {}}").YourCode.Report.Explanation, "nqueens test")

	l, source := open("view=code"), "def f(n): pass"
	l.do(yourcode.RunForHost{Source: &source, Call: 1})
	late := task.Answer{Run: l.YourCode.RunTask().Run, Action: yourcode.Stop{}}
	l.do(yourcode.RunForHost{Call: 2})
	same(t, len(l.Effects.Events), 1)
	same(t, l.Effects.Events[0].Call, 1)
	same(t, l.Effects.Events[0].Detail.(recording.Summary).Outcome, judge.Stopped)
	same(t, l.do(late).YourCode.Running(), true)
}
