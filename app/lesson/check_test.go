package lesson

import (
	"errors"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/checking"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

func typed(text string) checking.Edit {
	return checking.Edit{Output: checking.Output{Content: text, Bytes: len(text)}}
}

func TestTheWrongExampleLeadsToItsMistake(t *testing.T) {
	l := open("view=check").do(checking.FillExample(trace.AdjacentRowOnly)).settle()
	invalid := l.Checking.Faults()[0]
	same(t, []int{l.Checking.Verdict.Boards, len(invalid.Boards)}, []int{14, 4})
	ends := squares(0, 1, 3, 4, 2, 0, 4, 2)
	same(t, invalid.Boards[0].Scene.Attacks, []solver.Attack{
		{From: ends[0], To: ends[1], Along: solver.Diagonal}, {From: ends[2], To: ends[3], Along: solver.Diagonal},
	})
	l.do(Open(l.Checking.Verdict.Diagnoses[0].Link))
	same(t, l.step(), l.Walkthrough.FirstWrong)
	same(t, l.do(Open("view=check"), checking.FillExample("")).settle().Checking.Verdict.Outcome, judge.Right)
}

func TestMissingSolutionsArePaged(t *testing.T) {
	l := open("view=check").do(typed("0 4 7 5 2 6 1 3")).settle().do(checking.TurnFaults{Kind: 2, Page: 99})
	missing := l.Checking.Faults()[2]
	same(t, []any{missing.Page.First(), len(missing.Boards), missing.Boards[6].Note}, []any{int64(85), 7, "[7, 3, 0, 2, 5, 1, 6, 4]"})
	same(t, l.do(typed("0 4 7 5 2 6 1 3\n")).settle().Checking.Faults()[2].Page.Number, 1)
}

func TestAReplyHoldsForOneTextAndAnOptionForAll(t *testing.T) {
	l := open("view=check").do(typed("[]")).settle()
	c := &l.Checking
	l.do(checking.Reply(c.Verdict.Question.Choices[1].Options)).settle()
	same(t, []any{c.Verdict.Outcome, c.Verdict.N}, []any{judge.Right, 3})
	same(t, l.do(typed("[1,3,0,2]")).settle().Checking.Verdict.N, 4)

	l.do(checking.SetOption(func(o *judge.Options) { o.N = 2 }), typed("[]")).settle()
	same(t, []any{c.Verdict.Outcome, c.Verdict.N}, []any{judge.Right, 2})
}

func TestTooLongAFileIsRefusedUnreadAndLosesNothing(t *testing.T) {
	l := open("view=check").do(typed("[1,3,0,2] [2,0,3,1]"), checking.Attach{Name: "huge.txt", Content: "unread", Bytes: judge.MaxBytes + 1})
	same(t, len(l.Tasks()), 0)
	says(t, l.Checking.Verdict.Headline, "32 MB")
	same(t, l.do(checking.Attach{}).Checking.Verdict == nil, true)
	same(t, l.settle().Checking.Verdict.Outcome, judge.Right)
}

func TestAVerdictOnAnEarlierTextIsDropped(t *testing.T) {
	l := open("view=check").do(typed("[1,3,0,2]"))
	late := l.firstAnswer(l.Checking.Task())
	same(t, l.do(typed(""), late).Checking.Verdict == nil, true)
	same(t, len(l.Tasks()), 0)
}

func TestACheckThatFailsSaysSo(t *testing.T) {
	l := open("view=check").do(typed("[1,3,0,2]"))
	l.fault = errors.New("no network")
	says(t, l.settle().Checking.Failure, "no network")
	l.fault = nil
	same(t, l.do(checking.Judge{}).settle().Checking.Verdict.Missing, 1)
}

func attached(name, text string) checking.Attach {
	return checking.Attach{Name: name, Content: text, Bytes: len(text)}
}

func TestAReloadKeepsTheAttachmentAndTheReply(t *testing.T) {
	l := newProfile().visit("view=check").do(typed("[1,3,0,2]"), attached("out.txt", "[]")).settle()
	l.do(checking.Reply(l.Checking.Verdict.Question.Choices[1].Options)).settle()
	l = l.reload().settle()
	c := &l.Checking
	same(t, []any{c.Attached.Name, c.Verdict.Outcome, c.Verdict.N, c.Unkept(&l.Effects)}, []any{"out.txt", judge.Right, 3, ""})
	same(t, l.do(checking.Attach{}).reload().settle().Checking.Verdict.Missing, 1)
}

func TestAnOlderTextNeverStandsForOneThatWasNotKept(t *testing.T) {
	for why, padding := range map[string]int{"over 1 MB": 1 << 20, "blocked or full": 1000} {
		browser := newProfile()
		browser.longest = 500
		l := browser.visit("view=check").do(typed("[1,3,0,2]"), attached("first.txt", "[0]")).settle()
		l.do(attached("out.txt", "[1,3,0,2] [2,0,3,1]"+strings.Repeat(" ", padding))).settle()
		says(t, l.Checking.Unkept(&l.Effects), why)
		c := &l.reload().do(checking.Judge{}).settle().Checking
		same(t, []any{c.Lost(), c.Attached.Name, c.BoxText(), c.Verdict == nil}, []any{true, "out.txt", "", true})

		l.do(typed(strings.Repeat("[0] ", 200)))
		says(t, l.Checking.Unkept(&l.Effects), "blocked or full")
		same(t, l.reload().Checking.BoxText(), "")
		same(t, l.do(typed("[0]"), checking.Attach{}).Checking.Unkept(&l.Effects), "")
	}
}

func TestTypingSetsAnAttachmentAside(t *testing.T) {
	l := newProfile().visit("view=check").do(attached("the pasted text", "[1,3,0,2] [2,0,3,1]"), typed("[1,3,0,2]")).settle()
	for _, l := range []*learner{l, l.reload()} {
		same(t, l.settle().Checking.Verdict.Missing, 1)
		same(t, l.do(typed("")).settle().Checking.Verdict == nil, true)
		same(t, l.do(checking.UseAttached{}).settle().Checking.Verdict.Outcome, judge.Right)
	}
}

func TestWhateverReplacesAnOutputCanBeUndone(t *testing.T) {
	const text, file = "[1,3,0,2]", "[1,3,0,2] [2,0,3,1]"
	for name, replace := range map[string]task.Action{
		"Clear": checking.Replace{}, "Remove": checking.Attach{}, "an example": checking.FillExample(""), "another file": attached("next.txt", "[0]"),
		"a long paste": checking.Replace{Attached: checking.Output(attached("the pasted text", "[0]"))},
	} {
		t.Run(name, func(t *testing.T) {
			l := newProfile().visit("view=check").do(typed(text), attached("out.txt", file)).settle()
			same(t, l.Checking.CanUndo(), false)
			l.do(replace, typed("[2,0,3,1]"), checking.Undo{}).settle()
			c := l.reload().settle().Checking
			same(t, []any{c.BoxText(), c.Attached.Name, c.Verdict.Outcome}, []any{text, "out.txt", judge.Right})
			same(t, l.do(checking.Undo{}).Checking.BoxText(), "[2,0,3,1]")
		})
	}
}

func TestDamagedOptionsDoNotStopACheck(t *testing.T) {
	for _, options := range []string{`{"task":"cobol"}`, `{"n":-4}`, `{"n":99}`, `{"shape":"round"}`, `{"from":"7"}`, `{"strict":true,"finished":true}`} {
		tab := tabStorage{newProfile(), map[string]string{"check:1": `{"options":` + options + `}`, "draft:1": "[1,3,0,2] [2,0,3,1]"}}
		c := tab.visit("view=check").settle().Checking
		same(t, []any{options, c.Failure, c.Verdict != nil && c.Verdict.Outcome == judge.Right}, []any{options, "", true})
	}
}

func TestAnOfferedTaskHoldsForLaterTexts(t *testing.T) {
	l := open("view=check").do(typed("[0, 2, 4, 1, 3]")).settle()
	c := &l.Checking
	l.do(checking.TakeOffer(c.Verdict.Offers[0].Options)).settle()
	same(t, []any{c.Options.Task, c.Verdict.Outcome}, []any{"one", judge.Right})

	l.do(typed("[]")).settle()
	l.do(checking.Reply(c.Verdict.Question.Choices[1].Options), typed("[1, 3, 0, 2]")).settle()
	same(t, []any{c.Options, c.Verdict.Outcome}, []any{judge.Options{Task: "one"}, judge.Right})
}
