package checking_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/checking"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

func typed(text string) checking.Edit {
	return checking.Edit{Output: checking.Output{Content: text, Bytes: len(text)}}
}

func TestTheWrongExampleLeadsToItsMistake(t *testing.T) {
	l := learner.Open("view=check").Do(checking.FillExample(trace.AdjacentRowOnly)).Settle()
	invalid := l.Checking.Faults()[0]
	expect.Same(t, []int{l.Checking.Verdict.Boards, len(invalid.Boards)}, []int{14, 4})
	ends := learner.Squares(0, 1, 3, 4, 2, 0, 4, 2)
	expect.Same(t, invalid.Boards[0].Scene.Attacks, []solver.Attack{
		{From: ends[0], To: ends[1], Along: solver.Diagonal}, {From: ends[2], To: ends[3], Along: solver.Diagonal},
	})
	l.Follow(l.Checking.Verdict.Diagnoses[0].Link)
	expect.Same(t, l.Step(), l.Walkthrough.FirstWrong)
	expect.Same(t, l.Follow("view=check").Do(checking.FillExample("")).Settle().Checking.Verdict.Outcome, judge.Right)
}

func TestMissingSolutionsArePaged(t *testing.T) {
	l := learner.Open("view=check").Do(typed("0 4 7 5 2 6 1 3")).Settle().Do(checking.TurnFaults{Kind: 2, Page: 99})
	missing := l.Checking.Faults()[2]
	expect.Same(t, []any{missing.Page.First(), len(missing.Boards), missing.Boards[6].Note}, []any{int64(85), 7, "[7, 3, 0, 2, 5, 1, 6, 4]"})
	expect.Same(t, l.Do(typed("0 4 7 5 2 6 1 3\n")).Settle().Checking.Faults()[2].Page.Number, 1)
}

func TestAReplyHoldsForOneTextAndAnOptionForAll(t *testing.T) {
	l := learner.Open("view=check").Do(typed("[]")).Settle()
	c := &l.Checking
	l.Do(checking.Reply(c.Verdict.Question.Choices[1].Options)).Settle()
	expect.Same(t, []any{c.Verdict.Outcome, c.Verdict.N}, []any{judge.Right, 3})
	expect.Same(t, l.Do(typed("[1,3,0,2]")).Settle().Checking.Verdict.N, 4)

	l.Do(checking.SetOption(func(o *judge.Options) { o.N = 2 }), typed("[]")).Settle()
	expect.Same(t, []any{c.Verdict.Outcome, c.Verdict.N}, []any{judge.Right, 2})
}

func TestTooLongAFileIsRefusedUnreadAndLosesNothing(t *testing.T) {
	l := learner.Open("view=check").Do(typed("[1,3,0,2] [2,0,3,1]"), checking.Attach{Name: "huge.txt", Content: "unread", Bytes: judge.MaxBytes + 1})
	expect.Same(t, len(l.Tasks()), 0)
	expect.Says(t, l.Checking.Verdict.Headline, "32 MB")
	expect.Same(t, l.Do(checking.Attach{}).Checking.Verdict == nil, true)
	expect.Same(t, l.Settle().Checking.Verdict.Outcome, judge.Right)
}

func TestAVerdictOnAnEarlierTextIsDropped(t *testing.T) {
	l := learner.Open("view=check").Do(typed("[1,3,0,2]"))
	late := l.FirstAnswer(l.Checking.Task())
	expect.Same(t, l.Do(typed(""), late).Checking.Verdict == nil, true)
	expect.Same(t, len(l.Tasks()), 0)
}

func TestACheckThatFailsSaysSo(t *testing.T) {
	l := learner.Open("view=check").Do(typed("[1,3,0,2]"))
	l.Browser.Fault = errors.New("no network")
	expect.Says(t, l.Settle().Checking.Failure, "no network")
	l.Browser.Fault = nil
	expect.Same(t, l.Do(checking.Judge{}).Settle().Checking.Verdict.Missing, 1)
}

func attached(name, text string) checking.Attach {
	return checking.Attach{Name: name, Content: text, Bytes: len(text)}
}

func TestAReloadKeepsTheAttachmentAndTheReply(t *testing.T) {
	l := learner.NewProfile().Visit("view=check").Do(typed("[1,3,0,2]"), attached("out.txt", "[]")).Settle()
	l.Do(checking.Reply(l.Checking.Verdict.Question.Choices[1].Options)).Settle()
	l = l.Reload().Settle()
	c := &l.Checking
	expect.Same(t, []any{c.Attached.Name, c.Verdict.Outcome, c.Verdict.N, c.Unkept(&l.Effects)}, []any{"out.txt", judge.Right, 3, ""})
	expect.Same(t, l.Do(checking.Attach{}).Reload().Settle().Checking.Verdict.Missing, 1)
}

func TestAnOlderTextNeverStandsForOneThatWasNotKept(t *testing.T) {
	for why, padding := range map[string]int{"over 1 MB": 1 << 20, "blocked or full": 1000} {
		browser := learner.NewProfile()
		browser.Longest = 500
		l := browser.Visit("view=check").Do(typed("[1,3,0,2]"), attached("first.txt", "[0]")).Settle()
		l.Do(attached("out.txt", "[1,3,0,2] [2,0,3,1]"+strings.Repeat(" ", padding))).Settle()
		expect.Says(t, l.Checking.Unkept(&l.Effects), why)
		c := &l.Reload().Do(checking.Judge{}).Settle().Checking
		expect.Same(t, []any{c.Lost(), c.Attached.Name, c.BoxText(), c.Verdict == nil}, []any{true, "out.txt", "", true})

		l.Do(typed(strings.Repeat("[0] ", 200)))
		expect.Says(t, l.Checking.Unkept(&l.Effects), "blocked or full")
		expect.Same(t, l.Reload().Checking.BoxText(), "")
		expect.Same(t, l.Do(typed("[0]"), checking.Attach{}).Checking.Unkept(&l.Effects), "")
	}
}

func TestTypingSetsAnAttachmentAside(t *testing.T) {
	l := learner.NewProfile().Visit("view=check").Do(attached("the pasted text", "[1,3,0,2] [2,0,3,1]"), typed("[1,3,0,2]")).Settle()
	for _, l := range []*learner.Learner{l, l.Reload()} {
		expect.Same(t, l.Settle().Checking.Verdict.Missing, 1)
		expect.Same(t, l.Do(typed("")).Settle().Checking.Verdict == nil, true)
		expect.Same(t, l.Do(checking.UseAttached{}).Settle().Checking.Verdict.Outcome, judge.Right)
	}
}

func TestWhateverReplacesAnOutputCanBeUndone(t *testing.T) {
	const text, file = "[1,3,0,2]", "[1,3,0,2] [2,0,3,1]"
	for name, replace := range map[string]task.Action{
		"Clear": checking.Replace{}, "Remove": checking.Attach{}, "an example": checking.FillExample(""), "another file": attached("next.txt", "[0]"),
		"a long paste": checking.Replace{Attached: checking.Output(attached("the pasted text", "[0]"))},
	} {
		t.Run(name, func(t *testing.T) {
			l := learner.NewProfile().Visit("view=check").Do(typed(text), attached("out.txt", file)).Settle()
			expect.Same(t, l.Checking.CanUndo(), false)
			l.Do(replace, typed("[2,0,3,1]"), checking.Undo{}).Settle()
			c := l.Reload().Settle().Checking
			expect.Same(t, []any{c.BoxText(), c.Attached.Name, c.Verdict.Outcome}, []any{text, "out.txt", judge.Right})
			expect.Same(t, l.Do(checking.Undo{}).Checking.BoxText(), "[2,0,3,1]")
		})
	}
}

func TestDamagedOptionsDoNotStopACheck(t *testing.T) {
	for _, options := range []string{`{"task":"cobol"}`, `{"n":-4}`, `{"n":99}`, `{"shape":"round"}`, `{"from":"7"}`, `{"strict":true,"finished":true}`} {
		tab := learner.Tab{Profile: learner.NewProfile(), Own: map[string]string{"check:1": `{"options":` + options + `}`, "draft:1": "[1,3,0,2] [2,0,3,1]"}}
		c := tab.Visit("view=check").Settle().Checking
		expect.Same(t, []any{options, c.Failure, c.Verdict != nil && c.Verdict.Outcome == judge.Right}, []any{options, "", true})
	}
}

func TestAnOfferedTaskHoldsForLaterTexts(t *testing.T) {
	l := learner.Open("view=check").Do(typed("[0, 2, 4, 1, 3]")).Settle()
	c := &l.Checking
	l.Do(checking.TakeOffer(c.Verdict.Offers[0].Options)).Settle()
	expect.Same(t, []any{c.Options.Task, c.Verdict.Outcome}, []any{judge.Task("one"), judge.Right})

	l.Do(typed("[]")).Settle()
	l.Do(checking.Reply(c.Verdict.Question.Choices[1].Options), typed("[1, 3, 0, 2]")).Settle()
	expect.Same(t, []any{c.Options, c.Verdict.Outcome}, []any{judge.Options{Task: "one"}, judge.Right})
}
