package lesson_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge/program/nodetest"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

func TestAProgramIsSharedWithoutAPictureOfItsRun(t *testing.T) {
	program, err := os.ReadFile("../judge/program/testdata/programs/right.js")
	if err != nil {
		t.Fatal(err)
	}
	l := learner.Open("view=code")
	l.Browser.Diagnose = nodetest.Diagnoser(t)
	l.Do(yourcode.Edit(program), yourcode.RunProgram{}).Settle().Do(share.SetHome("https://example.org/q/"), share.Show(true))
	_, source, _ := strings.Cut(l.SharedLink(), "source=")
	l.Do(share.PreviewAt(l.SharedLink())).Settle()
	expect.Same(t, []bool{l.YourCode.Playhead.HasBoard(), l.Subject().HasPicture()}, []bool{true, false})
	snippets := l.Share.Snippets(l.Subject())
	expect.Same(t, snippets[0].Text, "https://example.org/q/#view=code&source="+source)
	expect.Says(t, snippets[1].Text, `<n-queens view="code" source="`+source+`"></n-queens>`)
	expect.Says(t, snippets[2].Text, `embed.htm#view=code&source=`+source+`"`)
}

func TestShareAndItsPreviewChangeNothingInTheApp(t *testing.T) {
	finishedGame := learner.NewProfile().Visit(quizOf4)
	for range 3 {
		finishedGame.Do(quiz.NextRound{}).PlayRight(learner.WholeRound)
	}
	for name, c := range map[string]struct {
		l    *learner.Learner
		move task.Action
	}{
		"a finished game":  {finishedGame, board.Tap{}},
		"a puzzle":         {doHomework(learner.NewProfile()), board.Tap{Row: 4, Col: 6}},
		"a playing search": {learner.NewProfile().Visit("n=5&step=7").Do(timeline.Play(true)), board.SetSize(6)},
		"a race":           {learner.NewProfile().Visit("view=strategies&n=6&step=3"), timeline.Forward},
		"a solution":       {learner.NewProfile().Visit("view=solutions&n=6&step=3"), gallery.Choose(3)},
	} {
		t.Run(name, func(t *testing.T) {
			l := c.l
			outsideShare := func() string {
				s := l.State
				s.Share, s.Effects = share.Dialog{}, task.Effects{}
				return fmt.Sprint(learner.Fingerprint(&s), l.Tab.Device, l.Tab.Own)
			}
			before := outsideShare()
			l.Do(share.Show(true))
			preview := learner.Embed(l.Share.Preview.String()).Settle()
			l.Do(share.PreviewAt(preview.Link()), share.PreviewAt(preview.Do(c.move).Settle().Link()))
			expect.Same(t, l.Share.WidgetKeys(l.Subject()).String() == l.Share.Preview.String(), false)
			l.Do(share.Show(false))
			expect.Same(t, outsideShare(), before)
		})
	}
}

func TestAPlayingSearchWaitsWhileShareIsOpen(t *testing.T) {
	l := learner.Open("n=4&step=7").Do(timeline.Play(true), share.Show(true)).Settle()
	expect.Same(t, l.Step(), 7)
	expect.Same(t, l.Do(share.Show(false)).Settle().Step(), 78)
}

func TestASharedLinkHoldsOnlyWhatItsViewShows(t *testing.T) {
	teacher := learner.NewProfile().Visit("n=4&step=12&mistake=no-unmark&numbers=anti&lang=go").GoTo(lesson.Practice)
	teacher.Tap(0, 1).Do(placing.FixQueens{}).Tap(1, 3).Tap(2, 0).Tap(3, 2)
	expect.Same(t, teacher.SharedLink(), "view=practice&n=4&given=r0c1&queens=r1c3,r2c0,r3c2")
	expect.Same(t, teacher.Do(lesson.SetExercise(quiz.Exercise)).SharedLink(), quizOf4)
	expect.Same(t, teacher.Link(), quizOf4+"&lang=go")
	expect.Same(t, teacher.GoTo(lesson.Walkthrough).YourTurnLink(), "view=practice&n=4&step=12&exercise=algorithm&lang=go")
	expect.Same(t, teacher.GoTo(lesson.Solutions).SharedLink(), "view=solutions&n=4")
	expect.Same(t, teacher.GoTo(lesson.Check).SharedLink(), "view=check")
	expect.Same(t, teacher.GoTo(lesson.Code).SharedLink(), "view=code")

	student := learner.NewProfile().Visit(quizOf4 + "&given=r0c1&queens=r1c3,r2c0,r3c2").Do(lesson.SetExercise(placing.Exercise))
	expect.Same(t, student.Practice.Summary(), "Place the queens, n = 4: not solved, with 0 queens on the board. Help so far: none.")
}
