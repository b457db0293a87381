package placing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
)

func TestMain(m *testing.M) { oracle.RunSeeded(m) }

func TestPuttingLiftingMovingAndUndoing(t *testing.T) {
	l := learner.Open("view=practice")
	expect.Says(t, l.Caption(), "Place 4 queens")
	expect.Same(t, l.Tap(0, 0).Caption(), "1 of 4 queens. A dead end: no queens clash, but this cannot be completed.")
	expect.Same(t, l.Drag(0, 0, 0, 1).Caption(), "1 of 4 queens. This can be completed, in 1 way.")
	expect.Same(t, l.Sketch(), "#Q## ###. .#.# .#..")
	expect.Same(t, l.Tap(2, 3).Caption(), "Clash: the queens on row 0, column 1 and row 2, column 3 are on the same diagonal.")
	expect.Same(t, l.Drag(2, 3, 0, 1).Link(), "view=practice&n=4&queens=r0c1,r2c3")
	expect.Same(t, l.Drag(2, 3, -1, 9).Practice.Placing.Own, learner.Squares(0, 1))
	expect.Same(t, l.Do(placing.Clear{}, placing.Undo{}, placing.Undo{}, placing.Undo{}, placing.Redo{}).Practice.Placing.Own, learner.Squares(0, 1, 2, 3))
	expect.Same(t, l.Tap(2, 3).Practice.Placing.CanRedo(), false)
	expect.Same(t, l.Do(board.Press{Row: 3, Col: 3}, board.CancelPress{}, board.Release{Row: 3, Col: 3}).Practice.Placing.Own, learner.Squares(0, 1))
	expect.Same(t, l.Do(board.PointAt{Row: 0, Col: 1}, board.MoveQueenByKey{Rows: 1, Cols: 0}, board.MoveQueenByKey{Rows: 0, Cols: 1}, board.MovePointer{Rows: 1, Cols: 0}, board.TapPointed{}).Practice.Placing.Own, learner.Squares(1, 2, 2, 2))
}

func TestASolvedBoardGetsItsNumber(t *testing.T) {
	l := learner.Open("view=practice&queens=r0c2,r1c0,r2c3").Tap(3, 1)
	expect.Same(t, l.Told(), `[{"name":"result","detail":{"exercise":"place","n":4,"queens":[2,0,3,1],"hints":0,"finishedByApp":false}}]`)
	expect.Says(t, l.Caption(), "Solved! Well done: no queen attacks another. This is solution 2 of 2.")
	number, _ := l.Practice.Placing.SolvedNumber()
	expect.Same(t, l.LinkToSolution(number), "view=solutions&n=4&solution=2")

	expect.Says(t, l.Do(board.SetSize(13)).Settle().Do(placing.Finish{}).Settle().Caption(), " of 73,712.")
	expect.Same(t, l.Do(board.SetSize(32)).Settle().Do(placing.Finish{}).Settle().Caption(), "Finished for you. No queen attacks another.")
}

func TestHintsComeInStages(t *testing.T) {
	l := learner.Open("view=practice").Do(placing.Nauck{})
	expect.Same(t, l.Caption(), "2 of 8 queens. This can be completed, in 2 ways.")
	expect.Says(t, l.Do(placing.Hint{}).Caption(), "Look at row 2. It has 3 safe squares to try, and no empty row has fewer")
	expect.Same(t, l.Scene().OpenRow, []int{2})
	expect.Says(t, l.Do(placing.Hint{}).Caption(), "Try row 2, column 6.")
	expect.Says(t, l.Tap(0, 0).Tap(2, 6).Settle().Do(placing.Hint{}).Caption(), "Lift the queen on row 0, column 0. The others can all stay.")
	expect.Same(t, l.Tap(3, 1).Do(placing.Clear{}).Link(), "view=practice&n=8&given=r3c1,r4c3")
}

func TestWhereNothingCanBeCompleted(t *testing.T) {
	expect.Says(t, learner.Open("view=practice&n=3").Caption(), "n = 3 has no solution")
	l := learner.Open("view=practice&given=r0c0").Do(placing.Finish{}, placing.Hint{})
	expect.Same(t, []any{l.Caption(), l.Practice.Placing.CanHelp()}, []any{"1 of 4 queens. No solution contains all the given queens.", false})
}

func TestCompletionsAndFollowedHintsAgreeWithTheNaiveSearch(t *testing.T) {
	solutions := oracle.Solutions(7)
	rapid.Check(t, func(t *rapid.T) {
		l := learner.Open("view=practice&n=7")
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, 48), 0, 6).Draw(t, "taps") {
			l.Tap(i/7, i%7)
		}
		ways := 0
		for _, columns := range solutions {
			if !slices.ContainsFunc(l.Practice.Placing.Own, func(q solver.Square) bool { return columns[q.Row] != q.Col }) {
				ways++
			}
		}
		caption := l.Settle().Caption()
		claimed := strings.Contains(caption, "can be completed")
		if len(l.Practice.Placing.Own) > 0 && (claimed != (ways > 0) || claimed && !strings.Contains(caption, "in "+words.Plural(ways, "way")+".")) {
			t.Fatalf("%v has %d completions, but: %s", l.Practice.Placing.Own, ways, caption)
		}
		for moves := 0; l.Practice.Placing.Solved() == nil; moves++ {
			at := l.Settle().Do(placing.Hint{}, placing.Hint{}).Scene().MarkAt
			if l.Tap(at.Row, at.Col); moves > 6+7 {
				t.Fatal("the hints go round in a circle")
			}
		}
	})
}

func TestPuzzlesHaveExactlyOneCompletion(t *testing.T) {
	l, seen := learner.Open("view=practice").Do(task.Seed(7)), map[string]bool{}
	for _, n := range []int{4, 5, 6, 8, 8, 8, 12, 20, 32} {
		given := l.Do(board.SetSize(n), placing.NewPuzzle{}).Settle().Practice.Placing.Given
		ways := 0
		for range solver.Completions(t.Context(), n, given) {
			ways++
		}
		if ways != 1 || len(given) > n*3/4 || seen[l.Link()] {
			t.Errorf("%s has %d completions", l.Link(), ways)
		}
		seen[l.Link()] = true
	}
}

func TestQueensInALink(t *testing.T) {
	for _, clean := range []string{"R3C1, R4C3", "r3c1;r4c3;", "r3c1%20r4c3", "r3c1r4c3"} {
		l := learner.Open("view=practice&n=8&queens=" + clean)
		expect.Same(t, []any{l.Practice.Placing.Own, l.Effects.Notices}, []any{learner.Squares(3, 1, 4, 3), []string{}})
	}
	for _, bad := range []string{"r3c1,r8c0", "r3c1,r3c1", "r3c1,b4", "r3c1,r-1c2", "r3c1,r0c0&given=r0c0"} {
		l := learner.Open("view=practice&n=8&queens=" + bad)
		expect.Same(t, l.Practice.Placing.Own, learner.Squares(3, 1))
		expect.Says(t, l.Effects.Notices, "“queens” accepts up to 16 different squares from r0c0 to r7c7")
	}
	expect.Same(t, learner.Open("view=practice&queens=r0c0,r0c3").Scene().Clashing, learner.Squares(0, 0, 0, 3))

	var every strings.Builder
	for i := range 32 * 32 {
		fmt.Fprintf(&every, "r%dc%d,", i/32, i%32)
	}
	expect.Same(t, len(learner.Open("view=practice&n=32&queens="+every.String()).Practice.Placing.Own), 64)
}

func TestAFinishedBoardIsNotPassedOffAsTheLearners(t *testing.T) {
	l := learner.Open("view=practice&queens=r0c1").Do(placing.Hint{}, placing.Finish{}, placing.Undo{}, placing.Redo{})
	expect.Says(t, l.Caption(), "Finished for you")
	expect.Says(t, l.Tap(0, 1).Tap(0, 1).Told(), `"hints":1,"finishedByApp":true`)
}

func TestAHintClaimsOnlyWhatHolds(t *testing.T) {
	caption := learner.Open("view=practice&n=8&queens=r7c2").Do(placing.Hint{}).Caption()
	expect.Says(t, caption, "It has 5 safe squares to try, and no empty row has fewer.")
}

func TestATeacherFixesQueensAsAPuzzle(t *testing.T) {
	l := learner.Open("view=practice&n=8").Tap(0, 0).Tap(1, 1).Do(placing.FixQueens{})
	expect.Same(t, l.Practice.Placing.Given, nil)
	expect.Same(t, l.Drag(1, 1, 3, 2).Do(placing.FixQueens{}).Link(), "view=practice&n=8&given=r0c0,r3c2")
	scene := l.Tap(0, 5).Scene()
	expect.Same(t, [][]solver.Square{scene.Given, scene.Clashing[:1]}, [][]solver.Square{learner.Squares(0, 0, 3, 2), learner.Squares(0, 5)})
	expect.Same(t, l.Do(placing.Undo{}, placing.Undo{}).Link(), "view=practice&n=8&queens=r0c0,r3c2")
}
