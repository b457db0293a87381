package lesson_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/checking"
	"github.com/nqueens/nqueens/app/feature/counting"
	"github.com/nqueens/nqueens/app/feature/diagram"
	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/oracle"
)

// learner.do checks every action of every test. This mixes those of all features, in any view.
func TestNoActionChangesAnEarlierState(t *testing.T) {
	cards := layout.All()
	rapid.Check(t, func(t *rapid.T) {
		l := learner.NewProfile().Visit("n=5")
		for range 60 {
			k, j := rapid.IntRange(0, 7).Draw(t, "k"), rapid.IntRange(0, 7).Draw(t, "j")
			l.Do(rapid.SampledFrom([]task.Action{
				lesson.Open(l.LinkTo(lesson.Views()[k%len(lesson.Views())])), lesson.Open("n=x&step=y"), board.SetSize(k + 1), lesson.SetTheme("dark"), layout.Switch(cards[k%len(cards)]),
				timeline.Move(k % 7), timeline.ToStep(40 * k), timeline.Play(false), timeline.ClimbTree{Rows: 1},
				walkthrough.SetMistake("no-unmark"), walkthrough.SetLanguage("go"), walkthrough.ToggleKeys(1), walkthrough.CopyDryRun{},
				gallery.Choose(k), gallery.Filter(k%2 == 0), gallery.ChooseAny{}, gallery.ChooseImage(k), gallery.DownloadAll{},
				counting.Start(k + 1), counting.Pause{}, counting.Cancel(k + 1), counting.UndoCancel(k + 1),
				board.Tap{Row: k % l.Search.N(), Col: j % l.Search.N()}, board.Press{Row: k, Col: j}, board.Release{Row: j, Col: k},
				placing.Undo{}, placing.Redo{}, placing.Hint{}, placing.Finish{}, placing.NewPuzzle{}, placing.Nauck{}, placing.FixQueens{},
				lesson.SetExercise(lesson.Exercises[k%2]), quiz.Backtrack{}, quiz.Retry{}, quiz.NextRound{}, quiz.ResumeEarlier{}, quiz.ChooseCall{Row: k, Col: j},
				checking.FillExample("no-diagonal"), checking.Edit{Output: checking.Output{Content: "[]", Bytes: 2}}, checking.TurnFaults{Kind: k % 3, Page: int64(j)},
				share.Show(k%2 == 0), share.TogglePane(layout.Sets), share.SetColour{Name: palette.Names[k]},
				diagram.Tool(k % 3), diagram.Undo{}, diagram.Clear{},
			}).Draw(t, "action"))
			if j < 3 {
				l.Settle()
			}
		}
	})
}

func TestMain(m *testing.M) { oracle.RunSeeded(m) }
