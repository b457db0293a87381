package walkthrough_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

func TestMain(m *testing.M) { oracle.RunSeeded(m) }

func TestTranscript(t *testing.T) {
	l := learner.Open("step=0")
	for _, turn := range []struct {
		action         task.Action
		board, caption string
	}{
		{timeline.Back, ".... .... .... ....", "The goal is 4 queens, with none attacking another, and the search starts at the top left."},
		{timeline.Forward, "Q### ##.. #.#. #..#", "Row 0, column 0 is safe, so place a queen there and go to row 1."},
		{timeline.Forward, "Q### x#.. #.#. #..#", "Row 1, column 0 is blocked: the queen in row 0 is on the same column (c = 0)."},
		{timeline.ToStep(7), "Q### ##Q# ##x# #.##", "Row 2, column 2 is blocked by the queens in rows 0 (diagonal) and 1 (column)."},
		{timeline.ToStep(9), "Q### ##o. #.#. #..#", "Row 2 had no safe square, so backtrack: lift the queen from row 1, column 2."},
		{timeline.NextSolution, "#Q## ###Q Q### ##Q#", "Solution 1: every row has a queen, and none attacks another."},
		{timeline.Forward, "#Q## ###Q Q### ##o#", "That solution is stored, and there may be more, so backtrack: lift the queen from row 3, column 2."},
		{timeline.End, "...o .... .... ....", "The search is finished: it has tried every branch, and found 2 solutions."},
		{timeline.PreviousSolution, "##Q# Q### ###Q #Q##", "Solution 2: every row has a queen, and none attacks another."},
		{learner.Link("n=3&step=23"), "..o ... ...", "The search is finished: every branch was a dead end, so n = 3 has no solution."},
	} {
		l.Do(turn.action)
		expect.Same(t, l.Sketch(), turn.board)
		expect.Same(t, l.Caption(), turn.caption)
	}
}

func TestABlockedTryIsShadedAndJoinedToEveryAttacker(t *testing.T) {
	n := 7
	if testing.Short() {
		n = 5
	}
	l := learner.Open("").Do(board.SetSize(n))
	for step := range oracle.Steps(n) {
		scene, tried := l.Do(timeline.Forward).Scene(), solver.Square{Row: step.Row, Col: step.Col}
		if step.Kind != "blocked" {
			continue
		}
		var want, got []int
		for row, col := range step.Queens {
			if oracle.Attacks(row, col, step.Row, step.Col) {
				want = append(want, row)
			}
		}
		for _, attack := range scene.Attacks {
			got = append(got, attack.From.Row)
		}
		if !slices.Contains(scene.Shaded, tried) || scene.MarkAt != tried || !slices.Equal(got, want) {
			t.Fatalf("step %d: %s with lines from rows %v, want %v", l.Step(), l.Sketch(), got, want)
		}
	}
}

func TestAnyActionsLeaveTheNaivePosition(t *testing.T) {
	traces := map[int][]oracle.Step{}
	for n := 1; n <= 7; n++ {
		traces[n] = append([]oracle.Step{{}}, slices.Collect(oracle.Steps(n))...)
	}
	rapid.Check(t, func(t *rapid.T) {
		l := learner.Open("")
		for range 30 {
			k := rapid.Int64Range(-2, 4000).Draw(t, "k")
			l.Do(rapid.SampledFrom([]task.Action{
				timeline.Restart, timeline.PreviousSolution, timeline.Back, timeline.Forward, timeline.NextSolution, timeline.End, timeline.ToStep(k), timeline.ToSolution(k % 12), board.SetSize(k%7 + 1),
				timeline.TogglePlay{}, timeline.Tick(k % 50), timeline.ClimbTree{Rows: 1}, timeline.ClimbTree{Cols: 1}, timeline.ClimbTree{Rows: -1}, learner.Link(l.Link()),
			}).Draw(t, "action"))
			past := traces[l.Search.N()][:l.Step()+1]
			var found, listed []string
			for _, step := range past {
				if step.Kind == "solution" {
					found = append(found, solver.Solution(step.Queens).String())
				}
			}
			for range 10 { // Each update reveals a few more cards.
				l.Do(board.PointAway{})
			}
			for _, solution := range l.Walkthrough.Output().Boards {
				listed = append(listed, solution.Columns.String())
			}
			if !slices.Equal(l.Walkthrough.Cursor.Step().Columns(), past[l.Step()].Queens) || !slices.Equal(listed, found) {
				t.Fatalf("%s shows %s and lists %v", l.Link(), l.Sketch(), listed)
			}
		}
	})
}

func TestALongListHoldsOnePage(t *testing.T) {
	all := oracle.Solutions(10)
	l := learner.Open("n=10").Do(timeline.End)
	expect.Same(t, l.Walkthrough.Output().Boards[3], search.Solution{Number: 724, Columns: all[723]})
	expect.Same(t, l.Do(walkthrough.TurnSolutions(2)).Walkthrough.Output().Boards[0], search.Solution{Number: 5, Columns: all[4]})

	l = learner.Open("n=8").Do(timeline.End)
	expect.Same(t, []int{len(l.Walkthrough.Output().Boards), len(l.Settle().Walkthrough.Output().Boards)}, []int{4, 92})
}

func TestEachMistakeSaysWhatWentWrong(t *testing.T) {
	for mistake, words := range map[trace.Mistake]string{
		trace.NoUnmark:        "the queen lifted from",
		trace.NegativeIndex:   "throws ArrayIndexOutOfBoundsException: r − c is −1",
		trace.NoColumn:        "wrongly accepted: the queen in row 0 is on the same column",
		trace.NoDiagonal:      "wrongly accepted: the queen in row 0 is on the same diagonal",
		trace.NoAntiDiagonal:  "is on the same anti-diagonal, but",
		trace.AbsDiagonal:     "wrongly blocked: abs makes",
		trace.AdjacentRowOnly: "wrongly accepted",
		trace.IntegerSlope:    "wrongly blocked: the slope",
		trace.NoCopy:          "changes the stored solution",
		trace.FirstOnly:       "stops at its first solution, and n = 5 has 10",
	} {
		l := learner.Open("n=5&mistake=" + string(mistake))
		expect.Says(t, l.Do(timeline.ToStep(l.Walkthrough.FirstWrong)).Caption(), words)
	}
	l := learner.Open("n=5&mistake=no-column").Do(timeline.NextSolution)
	expect.Says(t, l.Caption(), "false solution: the queens in rows 0 and 1 are on the same column")
	expect.Same(t, l.Scene().Clashing[:2], []solver.Square{{Row: 0, Col: 0}, {Row: 1, Col: 0}})
	expect.Says(t, l.Do(board.SetSize(8)).Toast(), "the right program again")
}

func TestAMistakeFollowsTheReadersLanguage(t *testing.T) {
	l := learner.Open("n=4&lang=cpp").Do(walkthrough.SetMistake(trace.NegativeIndex), timeline.End)
	for in, want := range map[string]string{"c": "causes undefined behaviour", "go": "causes a panic", "java": "throws", "cpp": "causes undefined behaviour"} {
		expect.Says(t, l.Do(walkthrough.SetLanguage(in)).Caption(), "Row 1, column 2 "+want)
		expect.Same(t, l.Walkthrough.Listing().String(), "sets/"+in+"/negative-index")
	}
	expect.Says(t, l.Do(walkthrough.SetLanguage("python")).Toast(), "In Python a negative index is allowed, so this is the right program again.")
	expect.Same(t, l.Walkthrough.Listing().String(), "sets/python/")

	// A mistake that had to be shown in Java leaves the reader's choice as it was.
	for _, leave := range []task.Action{walkthrough.SetMistake(""), walkthrough.SetMethod("sets")} {
		expect.Same(t, l.Do(walkthrough.SetMistake(trace.IntegerSlope)).Walkthrough.Listing().String(), "scan/java/integer-slope")
		expect.Same(t, l.Do(leave).Walkthrough.Listing().String(), "sets/python/")
	}
}

func TestTheSetsShowAnOffsetOnlyIfTheProgramHasOne(t *testing.T) {
	for mistake, want := range map[string]string{"no-column": "[4]", "abs-diagonal": "", "negative-index": ""} {
		sets := learner.Open("n=4&step=1&lang=c&mistake=" + mistake).Walkthrough.Sets()
		expect.Same(t, sets.Rows[solver.Diagonal].Cells[0].Index, want)
	}
}
