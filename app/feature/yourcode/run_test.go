package yourcode_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runner"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/solver"
)

// coder opens "Run my code" with real recorders behind it.
func coder(t *testing.T) *learner.Learner {
	l := learner.Open("view=code")
	l.Browser.Diagnose = nodetest.Diagnoser(t)
	return l.Settle()
}

// languages leaves Python out of a short run, since it takes seconds to load.
func languages() []language.Language {
	if testing.Short() {
		return []language.Language{language.JavaScript}
	}
	return language.Running
}

func runProgram(l *learner.Learner, source string) *learner.Learner {
	return l.Do(yourcode.Edit(source), yourcode.RunProgram{}).Settle()
}

func learnersProgram(t *testing.T, name string) string {
	source, err := os.ReadFile("../../judge/program/testdata/programs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func TestAWrongProgramOpensAtItsMoment(t *testing.T) {
	if testing.Short() {
		t.Skip("Python takes seconds to load")
	}
	source := learnersProgram(t, "one-set-not-undone.py")
	l := runProgram(coder(t), source)
	code := &l.YourCode
	pointer := code.Report.Pointers[0]
	expect.Same(t, l.Caption(), strings.ReplaceAll(pointer.Caption.String(), "\u00a0", " "))
	expect.Same(t, l.Scene().MarkAt, *pointer.Square)
	expect.Same(t, solver.Attackers(l.Scene().Queens, *pointer.Square), nil)
	kinds := map[string][]int{}
	for _, mark := range code.Marks() {
		kinds[mark.Kind] = append(kinds[mark.Kind], mark.Line)
	}
	// The line to change is the only red one, and is first, so that the editor keeps it in sight.
	expect.Same(t, []any{kinds["lit"], kinds["blamed"], code.Marks()[0].Line}, []any{[]int{12}, []int{18}, 18})
	expect.Same(t, l.Do(yourcode.ShowLine(14)).YourCode.Marks()[0].Line, 14)

	expect.Same(t, code.Playhead.Stack().Frames[0].Name, "solveNQueens")

	// Once the replay moves, the editor follows it.
	l.Do(timeline.SetByLine(false), timeline.Back)
	expect.Same(t, code.Playhead.LitLine(), 12)
	expect.Same(t, code.Marks()[0].Kind, "lit")

	l.Do(yourcode.ShowPointer(1))
	expect.Same(t, code.Playhead.LitLine(), 14)
	l.Do(timeline.Forward)
	expect.Same(t, code.Playhead.Pointer(), nil)

	l.Do(yourcode.Edit("\n" + source))
	expect.Same(t, code.Stale(), true)
	expect.Same(t, code.Marks(), nil)
}

func TestAFixIsAppliedOnRequestAndRunAgain(t *testing.T) {
	l := runProgram(coder(t), learnersProgram(t, "aliased-rows.js"))
	code := &l.YourCode
	expect.Same(t, code.ShowsFix, false)
	revision := code.Draft.Revision
	l.Do(yourcode.ShowFix{}, yourcode.ApplyFix{}).Settle()
	expect.Says(t, code.Draft.Source, "Array.from({ length: n }")
	expect.Same(t, []any{code.Report.Outcome, code.ShowsFix, code.Draft.Revision}, []any{judge.Right, false, revision + 1})
}

func TestAChosenTaskStaysWithItsProgram(t *testing.T) {
	right := learnersProgram(t, "right.js")
	const other = "function totalNQueens(n) {\n  return [1, 0, 0, 2, 10, 4, 40, 92, 352][n - 1];\n}"
	for _, c := range []struct {
		change task.Action
		isKept bool
	}{{yourcode.Edit(right + "// a comment"), true}, {yourcode.Edit(other), false}, {yourcode.Overwrite(right + " "), false}, {yourcode.Load{Source: other}, false}} {
		l := runProgram(coder(t), right).Do(yourcode.Choose(func(c *recording.Choices) { c.Task = judge.One })).Settle()
		expect.Same(t, l.Do(c.change, yourcode.RunProgram{}).Settle().YourCode.Report.Task == judge.One, c.isKept)
	}
}

func TestAProgramWithNoBoardHasATreeOfItsCalls(t *testing.T) {
	l := runProgram(coder(t), "function fib(k) {\n  return k < 2 ? same(k) : fib(k - 1) + fib(k - 2);\n}\nconst same = (k) => k;\nconsole.log(fib(3));")
	playhead := &l.YourCode.Playhead
	expect.Same(t, []any{playhead.HasBoard(), len(playhead.Tree().Nodes)}, []any{false, 5})
	l.Do(timeline.ToPlacement{1, 1, 2})
	frames := playhead.Stack().Frames
	expect.Same(t, frames[len(frames)-1].Values, "k\u00a0=\u00a00")
	expect.Same(t, len(slices.DeleteFunc(playhead.Tree().Nodes, func(n timeline.Node) bool { return n.Progress != timeline.OnPath })), 3)
}

func TestTheWalkthroughsListingMakesTheWalkthroughsSearch(t *testing.T) {
	const listing = 2
	l, walk := coder(t).Do(yourcode.SetLanguage(languages()[0]), yourcode.StartFrom(listing), yourcode.WatchSize(5)).Settle(), learner.Open("n=5")
	for walk.Can(timeline.Forward) {
		walk.Do(timeline.Forward)
		l.Do(timeline.Forward)
		expect.Same(t, l.Sketch(), walk.Sketch())
		expect.Same(t, l.ElementState(), walk.ElementState())
		mine, theirs := l.YourCode.Playhead.Tree(), walk.Walkthrough.Tree()
		if expect.Same(t, mine.Nodes, theirs.Nodes); t.Failed() {
			t.Fatalf("at step %d", l.Step())
		}
	}
	l.Do(timeline.ToPlacement{1, 3})
	expect.Same(t, l.ElementState().Queens, []int{1, 3})
	l.Do(timeline.ToSolution(10))
	expect.Same(t, l.ElementState().Queens, []int{4, 2, 0, 3, 1})
}

func TestEveryLineIsReachedBothWays(t *testing.T) {
	for _, source := range []string{learnersProgram(t, "shared-loop-variable.js"), "function f(n) {\n  let s = n;\n  s++;\n  return s;\n}"} {
		l := runProgram(coder(t), source).Do(timeline.SetByLine(true), timeline.ToStep(0), timeline.SetByLine(true))
		moment := 0
		for ; l.Can(timeline.Forward); moment++ {
			expect.Same(t, l.YourCode.Playhead.Moment().Number, moment)
			l.Do(timeline.Forward)
		}
		expect.Says(t, l.Caption(), "The run ends here.")
		for ; l.Can(timeline.Back); moment-- {
			expect.Same(t, l.YourCode.Playhead.Moment().Number, moment)
			l.Do(timeline.Back)
		}
		expect.Same(t, moment, 0)
	}
}

func TestSteppingOutEndsACall(t *testing.T) {
	l := runProgram(coder(t), learnersProgram(t, "right.js")).Do(yourcode.WatchSize(4)).Settle().Do(timeline.ToPlacement{1, 3})
	depth := l.YourCode.Playhead.Depth()
	l.Do(timeline.StepOut)
	expect.Same(t, l.YourCode.Playhead.Depth(), depth-1)
	expect.Same(t, l.ElementState().Found, 1)
}

func TestThePointerReachesEverySquareOfTheProgramsBoard(t *testing.T) {
	l := runProgram(coder(t), learnersProgram(t, "right.js")).Do(yourcode.WatchSize(6)).Settle().Do(board.PointAt{Row: 5, Col: 5})
	expect.Same(t, l.Scene().Pointer, learner.Squares(5, 5))

	// On a smaller board, that square takes no queen.
	l.Follow("view=practice&n=4").Do(board.TapPointed{}, board.MoveQueenByKey{Rows: -2, Cols: -2})
	expect.Same(t, l.Scene().Queens, nil)
}

func TestAProgramThatIsTooLongDoesNotRunTheLastOne(t *testing.T) {
	l := learner.Open("view=code").Do(yourcode.Edit("mine()"), yourcode.LoadAndRun{Source: strings.Repeat("x", 50_001)})
	expect.Says(t, l.Effects.Toast, "too long")
	expect.Same(t, l.YourCode.Running(), false)
}

func TestWhatIsNoProgramIsRefusedAndLosesNothing(t *testing.T) {
	for file, toast := range map[yourcode.OpenFile]string{
		{Content: "PK\x00\x03", Name: "a.zip", Bytes: 4}:      "a.zip is not plain text",
		{Content: "never read", Bytes: 1 << 30}:               "too long",
		{Content: strings.Repeat("x", 50_001), Bytes: 50_001}: "too long",
	} {
		l := learner.Open("view=code").Settle().Do(yourcode.Edit("mine()")).Settle().Do(file)
		for _, work := range l.YourCode.Tasks() {
			if work.Run != 0 {
				l.Advance(work)
			}
		}
		expect.Says(t, l.Effects.Toast, toast)
		expect.Same(t, l.YourCode.Draft.Source, "mine()")
	}
}

func TestEveryRunEndsInAResult(t *testing.T) {
	for failure, want := range map[string]judge.Outcome{
		"time": judge.Stopped, "died": judge.Stopped, "download": judge.Unclear, "start": judge.Unclear, "failed": judge.Unclear,
		"memory": judge.Unclear, "slow": judge.Unclear, "left out": judge.Unclear,
	} {
		l := learner.Open("view=code").Settle()
		l.Browser.Fault = runner.Failure{Kind: failure}
		expect.Same(t, runProgram(l, "def f(n): pass").YourCode.Report.Outcome, want)
	}
	expect.Says(t, runProgram(learner.Open("view=code"), "package main\nfunc main() {}").YourCode.Report.Explanation, "nqueens test")

	l, source := learner.Open("view=code"), "def f(n): pass"
	l.Do(yourcode.RunForHost{Source: &source, Call: 1})
	late := task.Answer{Run: l.YourCode.RunTask().Run, Action: yourcode.Stop{}}
	l.Do(yourcode.RunForHost{Call: 2})
	expect.Same(t, len(l.Effects.Events), 1)
	expect.Same(t, l.Effects.Events[0].Call, 1)
	expect.Same(t, l.Effects.Events[0].Detail.(recording.Summary).Outcome, judge.Stopped)
	expect.Same(t, l.Do(late).YourCode.Running(), true)
}
