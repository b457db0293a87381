package walkthrough_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/solver"
)

func stack(l *learner.Learner) string {
	stack := l.Walkthrough.Stack()
	var frames []string
	for _, frame := range stack.Frames {
		frames = append(frames, frame.Name+" "+frame.Values+" "+frame.Status)
	}
	return strings.Join(append(frames, stack.Returned), " | ")
}

func litLines(l *learner.Learner) string {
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
	l := learner.Open("n=4&step=8&panes=code,stack").Do(timeline.Forward, timeline.SetByLine(true))
	for line, want := range []struct{ board, lit, caption string }{
		{"Q### ##Q# #### #.##", "for c in range(n): no column left", "The loop of search(2) has tried every column, so it ends."},
		{"Q### ##Q# #### #.##", "search(r + 1)  # explore ← back here, r = 1, c = 2", "search(2) returns to search(1), where c is still 2."},
		{"Q### ##o. #.#. #..#", "queens.pop()  # un-choose", "Un-choose: the queen is lifted from row 1, column 2."},
		{"Q### ##o. #.#. #..#", "cols.discard(c)", "Un-choose: 2, the key of the queen's column, is taken out of cols."},
	} {
		expect.Same(t, []string{l.Sketch(), litLines(l), l.Caption()}, []string{want.board, want.lit, want.caption})
		expect.Same(t, l.Link(), fmt.Sprint("n=4&step=9&line=", line+1))
		expect.Same(t, learner.Open(l.Link()).Caption(), want.caption)
		l.Do(timeline.Forward)
	}
	expect.Same(t, l.Do(timeline.SetByLine(false)).Link(), "n=4&step=9&panes=code,stack")
	expect.Says(t, learner.Open("step=9&line=99").Effects.Notices, "“line” accepts a whole number from 1 to 6")
}

func TestAWholeStepShowsItsCallOrItsReturn(t *testing.T) {
	l := learner.Open("n=4&step=4")
	expect.Says(t, litLines(l), "anti.add(r + c) | search(r + 1)  # explore → calls search(2)")
	expect.Same(t, stack(l), "search(0) r = 0, c = 0 waits; next: column 1 | search(1) r = 1, c = 2 waits; next: column 3 | search(2) r = 2 starts; next: column 0 | ")
	expect.Same(t, l.Do(timeline.StepOver).Step(), 9)
	expect.Says(t, litLines(l), "search(r + 1)  # explore ← back here, r = 1, c = 2 | queens.pop()")
	expect.Same(t, stack(l), "search(0) r = 0, c = 0 waits; next: column 1 | search(1) r = 1, c = 2 runs again; next: column 3 | search(2)")
	expect.Same(t, l.Do(timeline.StepOut).Step(), 21)
	expect.Says(t, stack(learner.Open("n=8&step=4&method=bits&lang=c")), "search(n, 1, …) r = 1, column 2 waits; next: column 3 | search(n, 2, …) r = 2 starts; next: column 4")
}

func TestACallThatGivesUpHasNothingToTry(t *testing.T) {
	expect.Same(t, stack(learner.Open("n=4&step=4&mistake=negative-index")), "search(n, 0) r = 0, c = 0 waits | search(n, 1) r = 1, c = 2 goes wrong | ")
	expect.Says(t, stack(learner.Open("n=4&step=31&line=5&mistake=first-only")), "search(2) r = 2, c = 0 waits | search(3) r = 3, c = 2 returns | ")
}

func TestACaptionBlamesOnlyTheTestThatMatched(t *testing.T) {
	for link, want := range map[string]string{
		"n=5&step=18&line=5&mistake=integer-slope": "Row 3, column 2 is blocked, but for the wrong reason: the slope 3 / 2 from the queen in row 0 is cut to 1.",
		"n=4&step=13&mistake=no-unmark":            "Row 2, column 2 is blocked, but for the wrong reason: the queen lifted from row 1, column 2 still blocks its column.",
	} {
		expect.Same(t, learner.Open(link).Caption(), want)
	}
}

func TestAnotherMethodKeepsWhatTheLineDoes(t *testing.T) {
	expect.Same(t, litLines(learner.Open("n=4&step=4&line=7").Do(walkthrough.SetMethod("scan"))), "search(r + 1)  # explore → calls search(2)")
	expect.Same(t, learner.Open("n=4&step=4&line=2").Do(walkthrough.SetMethod("bits")).Caption(), "The lowest bit of safe means column 2.")
	expect.Same(t, litLines(learner.Embed("n=4&step=4&line=7").Restyle("n=4&step=4&line=7&method=scan")), "search(r + 1)  # explore → calls search(2)")
}

func TestStepOutLeavesTheCallOnTopOfTheStack(t *testing.T) {
	for from, want := range map[string]string{
		"n=4&step=1":                    "n=4&step=21",
		"n=4&step=2":                    "n=4&step=21",
		"n=4&step=1&line=8":             "n=4&step=21&line=2",
		"n=4&step=2&line=3&method=scan": "n=4&step=2&line=7&method=scan",
	} {
		expect.Same(t, learner.Open(from).Do(timeline.StepOut).Link(), want)
	}
}

func TestSteppingOverALargeSubtreeIsAJump(t *testing.T) {
	l := learner.Open("n=17&step=10&line=8").Do(timeline.ToPlacement{0, 2, 4, 1}, timeline.StepOver)
	expect.Same(t, l.Timeline().Position().Jump.UnderWay, true)
	expect.Same(t, l.Settle().Caption(), "search(4) returns to search(3), where c is still 1.")
	expect.Same(t, learner.Open("n=32&step=1").Do(timeline.StepOver).Timeline().Position().Jump.MayNotEnd, true)
}

func TestPointingAtAFrameLightsItsRowAndItsLine(t *testing.T) {
	l := learner.Open("n=4&step=7&panes=stack").Do(timeline.PointAtFrame(2))
	expect.Same(t, l.Scene().PointedRow, []int{1})
	expect.Says(t, litLines(l), "search(r + 1)")
	expect.Same(t, l.Do(timeline.Restart, timeline.ToStep(7)).Scene().PointedRow, nil)
}

func TestALitLineGoesWithItsEntry(t *testing.T) {
	line := walkthrough.LightLine{Through: solver.Square{Row: 1, Col: 2}, Along: solver.Column}
	expect.Same(t, len(learner.Open("step=7&panes=sets").Do(line, timeline.Forward).Scene().Lit), 4)
	expect.Same(t, learner.Open("step=8&panes=sets").Do(line, timeline.Forward, timeline.Back).Scene().Lit, nil)
	expect.Same(t, learner.Open("step=8&panes=sets").Do(line, layout.Switch(layout.Sets)).Scene().Lit, nil)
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
		expect.Says(t, learner.Open(link).Do(walkthrough.SetMistake("")).Caption(), want)
	}
}

func TestNoPaneCallsAFalseBoardASolution(t *testing.T) {
	l := learner.Open("n=4&mistake=no-diagonal").Do(timeline.End, walkthrough.CopyDryRun{}).Settle()
	at := l.Timeline().Position()
	expect.Same(t, []int{len(at.Marks), len(at.FalseMarks)}, []int{2, 5})
	ends := map[timeline.Ending]int{}
	for _, node := range l.Walkthrough.Tree().Nodes {
		ends[node.End]++
	}
	expect.Same(t, []int{ends[timeline.Solution], ends[timeline.FalseSolution]}, []int{2, 5})
	expect.Same(t, []int{strings.Count(l.Browser.Copied, "solution"), strings.Count(l.Browser.Copied, "false board")}, []int{0, 5})
	expect.Says(t, l.Browser.Copied, "finished: 7 boards, 5 false")
	expect.Says(t, l.Caption(), "7 boards, 5 of them false")
}

func TestAnEndWithNoBoardsSaysSo(t *testing.T) {
	expect.Same(t, learner.Open("n=3&step=22").Walkthrough.Output().Note, "None so far.")
	expect.Says(t, learner.Open("n=3&step=23").Walkthrough.Output().Note, "has ended")
	expect.Says(t, learner.Open("step=4&mistake=negative-index").Walkthrough.Output().Note, "exception")
	expect.Says(t, learner.Open("step=4&mistake=negative-index&lang=c").Walkthrough.Output().Note, "may crash, or go on")
}
