package lesson

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
)

func (l *learner) stack() string {
	stack := l.Walkthrough.Stack()
	var frames []string
	for _, frame := range stack.Frames {
		frames = append(frames, frame.Name+" "+frame.Values+" "+frame.Status)
	}
	return strings.Join(append(frames, stack.Returned), " | ")
}

func (l *learner) litLines() string {
	code := l.Walkthrough.Code()
	var lit []string
	for i, line := range code.Listing.Lines() {
		if mark := code.Marks[i]; mark.Lit || mark.Pointed {
			lit = append(lit, strings.TrimSpace(line.Text+" "+mark.Note))
		}
	}
	return strings.Join(lit, " | ")
}

func TestAReturnLineByLine(t *testing.T) {
	l := open("n=4&step=8").do(timeline.Forward, timeline.SetByLine(true))
	for line, want := range []struct{ board, lit, caption string }{
		{"Q### ##Q# #### #.##", "for c in range(n): no column left", "The loop of search(2) has tried every column, so it ends."},
		{"Q### ##Q# #### #.##", "search(r + 1)  # explore ← back here, r = 1, c = 2", "search(2) returns into search(1), where c is still 2."},
		{"Q### ##o. #.#. #..#", "queens.pop()  # un-choose", "Un-choose: the queen is lifted from row 1, column 2."},
		{"Q### ##o. #.#. #..#", "cols.discard(c)", "Un-choose: 2, the key of the queen's column, is taken out of cols."},
	} {
		same(t, []string{sketch(l.scene()), l.litLines(), l.caption()}, []string{want.board, want.lit, want.caption})
		same(t, l.Link(), fmt.Sprint("n=4&step=9&line=", line+1))
		same(t, open(l.Link()).caption(), want.caption)
		l.do(timeline.Forward)
	}
	same(t, l.do(timeline.SetByLine(false)).Link(), "n=4&step=9")
	says(t, open("step=9&line=99").Effects.Notices, "“line” accepts a whole number from 1 to 6")
}

func TestAWholeStepShowsItsCallOrItsReturn(t *testing.T) {
	l := open("n=4&step=4")
	says(t, l.litLines(), "anti.add(r + c) | search(r + 1)  # explore → calls search(2)")
	same(t, l.stack(), "search(0) r = 0, c = 0 waits; 1, 2, 3 to try | search(1) r = 1, c = 2 waits; 3 to try | search(2) r = 2 starts; 0–3 to try | ")
	same(t, l.do(timeline.StepOver).step(), 9)
	says(t, l.litLines(), "search(r + 1)  # explore ← back here, r = 1, c = 2 | queens.pop()")
	same(t, l.stack(), "search(0) r = 0, c = 0 waits; 1, 2, 3 to try | search(1) r = 1, c = 2 goes on; 3 to try | search(2)")
	same(t, l.do(timeline.StepOut).step(), 21)
	says(t, open("n=8&step=4&method=bits&lang=c").stack(), "search(n, 1, …) r = 1, col 2 waits; 3–7 to try | search(n, 2, …) r = 2 starts; 4–7 to try")
}

func TestACallThatGivesUpHasNothingToTry(t *testing.T) {
	same(t, open("n=4&step=4&mistake=negative-index").stack(), "search(n, 0) r = 0, c = 0 waits | search(n, 1) r = 1, c = 2 throws | ")
	says(t, open("n=4&step=31&line=5&mistake=first-only").stack(), "search(2) r = 2, c = 0 waits | search(3) r = 3, c = 2 returns | ")
}

func TestACaptionBlamesOnlyTheTestThatMatched(t *testing.T) {
	for link, want := range map[string]string{
		"n=5&step=18&line=5&mistake=integer-slope": "Row 3, column 2 is blocked, but for the wrong reason: the slope 3 / 2 from the queen in row 0 is cut to 1.",
		"n=4&step=13&mistake=no-unmark":            "Row 2, column 2 is blocked, but for the wrong reason: the phantom at row 1, column 2 still holds its column.",
	} {
		same(t, open(link).caption(), want)
	}
}

func TestAnotherMethodKeepsWhatTheLineDoes(t *testing.T) {
	same(t, open("n=4&step=4&line=7").do(walkthrough.SetMethod("scan")).litLines(), "search(r + 1)  # explore → calls search(2)")
	same(t, open("n=4&step=4&line=2").do(walkthrough.SetMethod("bits")).caption(), "The lowest bit of safe stands for column 2.")
	same(t, embed("n=4&step=4&line=7").do(Restyle("n=4&step=4&line=7&method=scan")).litLines(), "search(r + 1)  # explore → calls search(2)")
}

func TestStepOutLeavesTheCallOnTopOfTheStack(t *testing.T) {
	for from, want := range map[string]string{
		"n=4&step=1":                    "n=4&step=21",
		"n=4&step=2":                    "n=4&step=21",
		"n=4&step=1&line=8":             "n=4&step=21&line=2",
		"n=4&step=2&line=3&method=scan": "n=4&step=2&line=7&method=scan",
	} {
		same(t, open(from).do(timeline.StepOut).Link(), want)
	}
}

func TestSteppingOverALargeSubtreeIsAJump(t *testing.T) {
	l := open("n=17&step=10&line=8").do(timeline.ToPlacement{0, 2, 4, 1}, timeline.StepOver)
	same(t, l.Timeline().Position().Jump.UnderWay, true)
	same(t, l.settle().caption(), "search(4) returns into search(3), where c is still 1.")
	same(t, open("n=32&step=1").do(timeline.StepOver).Timeline().Position().Jump.MayNotEnd, true)
}

func TestAnEndOutOfReachIsNotSetOutFor(t *testing.T) {
	l := open("n=32&step=5").do(timeline.End)
	says(t, l.toast(), "too far")
	same(t, l.AwaitsJump(), false)
	same(t, open("n=32&step=9000000000000").Timeline().Position().Jump.MayNotEnd, true)
	same(t, embed("n=32&to=99").do(timeline.End).step(), 99)
}

func TestPointingAtAFrameLightsItsRowAndItsLine(t *testing.T) {
	l := open("n=4&step=7").do(timeline.PointAtFrame(2))
	same(t, l.scene().PointedRow, []int{1})
	says(t, l.litLines(), "search(r + 1)")
	same(t, l.do(timeline.Restart, timeline.ToStep(7)).scene().PointedRow, nil)
}

func TestALitLineGoesWithItsEntry(t *testing.T) {
	line := walkthrough.LightLine{Through: solver.Square{Row: 1, Col: 2}, Along: solver.Column}
	same(t, len(open("step=7").do(line, timeline.Forward).scene().Lit), 4)
	same(t, open("step=8").do(line, timeline.Forward, timeline.Back).scene().Lit, nil)
	same(t, open("step=8").do(line, layout.Fold(layout.Sets)).scene().Lit, nil)
}

func TestTheIntroductionGivesWayAndComesBack(t *testing.T) {
	l := open("")
	shown := func() bool { return l.Layout().Shows(layout.Intro) }
	same(t, shown(), true)
	l.do(timeline.Forward)
	same(t, shown(), false)
	l.do(layout.Fold(layout.Intro), timeline.Forward, board.Grow(1), timeline.Forward)
	same(t, shown(), true)
	l.do(layout.Fold(layout.Intro))
	same(t, shown(), false)
}

func TestPresent(t *testing.T) {
	same(t, open("").Shortcut("PageDown"), nil)
	for _, link := range []string{"n=5&present=true", "view=strategies&n=6&present=true"} {
		l := open(link)
		same(t, l.Link(), link)
		same(t, l.do(l.Shortcut("PageDown"), l.Shortcut("PageDown")).settle().do(l.Shortcut("PageUp")).settle().step(), 1)
		same(t, l.do(l.Shortcut("Escape")).Present, false)
	}
	l := open("present").do(layout.Fold(layout.Tree))
	same(t, []bool{l.Layout().Shows(layout.Code), l.Layout().Shows(layout.Tree), l.Layout().Shows(layout.Intro)}, []bool{true, false, false})
}

func TestFixingAMistakeKeepsTheMoment(t *testing.T) {
	for link, want := range map[string]string{
		"n=4&step=12&mistake=no-unmark":     "Row 2, column 1 is safe, so place",
		"n=4&step=9&mistake=no-unmark":      "lift the queen from row 1, column 2",
		"n=4&step=31&mistake=no-copy":       "Solution 1",
		"n=4&step=5&mistake=no-diagonal":    "Row 1, column 1 is blocked",
		"n=4&step=4&mistake=negative-index": "Row 1, column 2 is safe",
		"n=4&mistake=first-only":            "The goal is 4 queens",
	} {
		says(t, open(link).do(walkthrough.SetMistake("")).caption(), want)
	}
}

func TestNoPaneCallsAFalseBoardASolution(t *testing.T) {
	l := open("n=4&mistake=no-diagonal").do(timeline.End, walkthrough.CopyDryRun{}).settle()
	at := l.Timeline().Position()
	same(t, []int{len(at.Marks), len(at.FalseMarks)}, []int{2, 5})
	ends := map[timeline.Ending]int{}
	for _, node := range l.Walkthrough.Tree().Nodes {
		ends[node.End]++
	}
	same(t, []int{ends[timeline.Solution], ends[timeline.FalseSolution]}, []int{2, 5})
	same(t, []int{strings.Count(l.copied, "solution"), strings.Count(l.copied, "false board")}, []int{0, 5})
	says(t, l.copied, "finished: 7 boards, 5 false")
	says(t, l.caption(), "7 boards, 5 of them false")
}

func TestAnEndWithNoBoardsSaysSo(t *testing.T) {
	same(t, open("n=3&step=22").Walkthrough.Output().Note, "None so far.")
	says(t, open("n=3&step=23").Walkthrough.Output().Note, "has ended")
	says(t, open("step=4&mistake=negative-index").Walkthrough.Output().Note, "exception")
}

func TestPlayLeavesAViewWithoutControlsAlone(t *testing.T) {
	l := embed("view=solutions&step=78").do(Call{1, timeline.Play(true)})
	same(t, []any{l.step(), l.Timeline().Playback().Playing()}, []any{int64(78), false})
}
