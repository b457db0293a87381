package lesson

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
)

func (l *learner) drag(row, col, toRow, toCol int) *learner {
	return l.do(board.Press{Row: row, Col: col}, board.Release{Row: toRow, Col: toCol})
}

func (l *learner) tap(row, col int) *learner { return l.drag(row, col, row, col) }

// told returns what the latest action has for a widget's host.
func (l *learner) told() string {
	encoded, _ := json.Marshal(l.Effects.Events)
	return string(encoded)
}

func TestPuttingLiftingMovingAndUndoing(t *testing.T) {
	l := open("view=practice")
	says(t, l.caption(), "Put down 4 queens")
	same(t, l.tap(0, 0).caption(), "1 of 4 queens. A dead end: no queens clash, but this cannot be completed.")
	same(t, l.drag(0, 0, 0, 1).caption(), "1 of 4 queens. This can be completed, in 1 way.")
	same(t, sketch(l.scene()), "#Q## ###. .#.# .#..")
	same(t, l.tap(2, 3).caption(), "Clash: the queens on row 0, column 1 and row 2, column 3 are on the same diagonal.")
	same(t, l.drag(2, 3, 0, 1).Link(), "view=practice&n=4&queens=r0c1,r2c3")
	same(t, l.drag(2, 3, -1, 9).Practice.Placing.Own, squares(0, 1))
	same(t, l.do(placing.Clear{}, placing.Undo{}, placing.Undo{}, placing.Undo{}, placing.Redo{}).Practice.Placing.Own, squares(0, 1, 2, 3))
	same(t, l.tap(2, 3).Practice.Placing.CanRedo(), false)
	same(t, l.do(board.Press{Row: 3, Col: 3}, board.CancelPress{}, board.Release{Row: 3, Col: 3}).Practice.Placing.Own, squares(0, 1))
	same(t, sketch(l.do(ToggleShading{}).scene()), ".Q.. .... .... ....")
	same(t, l.do(board.PointAt{Row: 0, Col: 1}, board.MoveQueenByKey{Rows: 1, Cols: 0}, board.MoveQueenByKey{Rows: 0, Cols: 1}, board.MovePointer{Rows: 1, Cols: 0}, board.TapPointed{}).Practice.Placing.Own, squares(1, 2, 2, 2))
}

func TestASolvedBoardGetsItsNumber(t *testing.T) {
	l := open("view=practice&queens=r0c2,r1c0,r2c3").tap(3, 1)
	same(t, l.told(), `[{"name":"result","detail":{"exercise":"place","n":4,"queens":[2,0,3,1],"hints":0,"finishedByApp":false}}]`)
	says(t, l.caption(), "Solved! Well done: no queen attacks another. This is solution 2 of 2.")
	number, _ := l.Practice.Placing.SolvedNumber()
	same(t, l.LinkToSolution(number), "view=solutions&n=4&solution=2")

	says(t, l.do(board.SetSize(13)).settle().do(placing.Finish{}).settle().caption(), " of 73,712.")
	same(t, l.do(board.SetSize(32)).settle().do(placing.Finish{}).settle().caption(), "Finished for you. No queen attacks another.")
}

func TestHintsComeInStages(t *testing.T) {
	l := open("view=practice").do(placing.Nauck{})
	same(t, l.caption(), "2 of 8 queens. This can be completed, in 2 ways.")
	says(t, l.do(placing.Hint{}).caption(), "Look at row 2. No row has fewer safe squares than its 3")
	same(t, l.scene().OpenRow, []int{2})
	says(t, l.do(placing.Hint{}).caption(), "Try row 2, column 6.")
	says(t, l.tap(0, 0).tap(2, 6).settle().do(placing.Hint{}).caption(), "Lift the queen on row 0, column 0. The others can all stay.")
	same(t, l.tap(3, 1).do(placing.Clear{}).Link(), "view=practice&n=8&given=r3c1,r4c3")
}

func TestWhereNothingCanBeCompleted(t *testing.T) {
	says(t, open("view=practice&n=3").caption(), "n = 3 has no solution")
	l := open("view=practice&given=r0c0").do(placing.Finish{}, placing.Hint{})
	same(t, []any{l.caption(), l.Practice.Placing.CanHelp()}, []any{"1 of 4 queens. No solution holds the given queens.", false})
}

func TestCompletionsAndFollowedHintsAgreeWithTheNaiveSearch(t *testing.T) {
	solutions := oracle.Solutions(7)
	rapid.Check(t, func(t *rapid.T) {
		l := open("view=practice&n=7")
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, 48), 0, 6).Draw(t, "taps") {
			l.tap(i/7, i%7)
		}
		ways := 0
		for _, columns := range solutions {
			if !slices.ContainsFunc(l.Practice.Placing.Own, func(q solver.Square) bool { return columns[q.Row] != q.Col }) {
				ways++
			}
		}
		caption := l.settle().caption()
		claimed := strings.Contains(caption, "can be completed")
		if len(l.Practice.Placing.Own) > 0 && (claimed != (ways > 0) || claimed && !strings.Contains(caption, "in "+words.Plural(ways, "way")+".")) {
			t.Fatalf("%v has %d completions, but: %s", l.Practice.Placing.Own, ways, caption)
		}
		for moves := 0; l.Practice.Placing.Solved() == nil; moves++ {
			at := l.settle().do(placing.Hint{}, placing.Hint{}).scene().MarkAt
			if l.tap(at.Row, at.Col); moves > 6+7 {
				t.Fatal("the hints go round in a circle")
			}
		}
	})
}

func TestPuzzlesHaveExactlyOneCompletion(t *testing.T) {
	l, seen := open("view=practice").do(task.Seed(7)), map[string]bool{}
	for _, n := range []int{4, 5, 6, 8, 8, 8, 12, 20, 32} {
		given := l.do(board.SetSize(n), placing.NewPuzzle{}).settle().Practice.Placing.Given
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
		l := open("view=practice&n=8&queens=" + clean)
		same(t, []any{l.Practice.Placing.Own, l.Effects.Notices}, []any{squares(3, 1, 4, 3), []string{}})
	}
	for _, bad := range []string{"r3c1,r8c0", "r3c1,r3c1", "r3c1,b4", "r3c1,r-1c2", "r3c1,r0c0&given=r0c0"} {
		l := open("view=practice&n=8&queens=" + bad)
		same(t, l.Practice.Placing.Own, squares(3, 1))
		says(t, l.Effects.Notices, "“queens” accepts up to 16 different squares from r0c0 to r7c7")
	}
	same(t, open("view=practice&queens=r0c0,r0c3").scene().Clashing, squares(0, 0, 0, 3))

	var every strings.Builder
	for i := range 32 * 32 {
		fmt.Fprintf(&every, "r%dc%d,", i/32, i%32)
	}
	same(t, len(open("view=practice&n=32&queens="+every.String()).Practice.Placing.Own), 64)
}

func TestThePositionOutlastsAVisitToAnotherView(t *testing.T) {
	l := open("view=practice&n=6").tap(1, 1)
	l.do(Open(l.LinkTo(Walkthrough)))
	l.do(Open(l.LinkTo(Practice)))
	same(t, []any{l.Practice.Placing.Own, l.Practice.Placing.CanUndo()}, []any{squares(1, 1), true})
}

func TestNoButtonOrSliderLosesThePosition(t *testing.T) {
	l := newProfile().visit("view=practice&n=8&given=r0c0").tap(1, 4)
	want := l.Link()
	same(t, l.do(board.Grow(1), board.Grow(-1)).Link(), want)
	for _, action := range []task.Action{placing.Nauck{}, placing.NewPuzzle{}, placing.EmptyBoard{}} {
		same(t, l.do(action).settle().do(placing.Undo{}).Link(), want)
	}
	l.do(SetExercise(quiz.Exercise))
	same(t, l.reload().do(SetExercise(placing.Exercise)).Link(), want)
}

func TestAFinishedBoardIsNotPassedOffAsTheLearners(t *testing.T) {
	l := open("view=practice&queens=r0c1").do(placing.Hint{}, placing.Finish{}, placing.Undo{}, placing.Redo{})
	says(t, l.caption(), "Finished for you")
	says(t, l.tap(0, 1).tap(0, 1).told(), `"hints":1,"finishedByApp":true`)
}

func TestAHintClaimsOnlyWhatHolds(t *testing.T) {
	caption := open("view=practice&n=8&queens=r7c2").do(placing.Hint{}).caption()
	says(t, caption, "No row has fewer safe squares than its 5, so there is least to try there.")
}

func TestATeacherFixesQueensAsAPuzzle(t *testing.T) {
	l := open("view=practice&n=8").tap(0, 0).tap(1, 1).do(placing.FixQueens{})
	same(t, l.Practice.Placing.Given, nil)
	same(t, l.drag(1, 1, 3, 2).do(placing.FixQueens{}).Link(), "view=practice&n=8&given=r0c0,r3c2")
	scene := l.tap(0, 5).scene()
	same(t, [][]solver.Square{scene.Given, scene.Clashing[:1]}, [][]solver.Square{squares(0, 0, 3, 2), squares(0, 5)})
	same(t, l.do(placing.Undo{}, placing.Undo{}).Link(), "view=practice&n=8&queens=r0c0,r3c2")
}
