package lesson_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/solver"
)

func sharing(link string) *learner.Learner {
	return learner.Open(link).Do(lesson.SetHome("https://example.org/q/"), lesson.ShowShare(true))
}

// agrees checks that the picture and the still are those of the keys in the snippets.
func agrees(t *testing.T, l *learner.Learner) {
	t.Helper()
	keys := l.WidgetKeys().String()
	picture, err := lesson.Figure(t.Context(), keys)
	if got := l.Do(lesson.Export{Copy: true}).Settle().Browser.Copied; err != nil || got != picture {
		t.Errorf("the picture is not that of %s (%v)", keys, err)
	}
	still, _ := lesson.Still(t.Context(), keys)
	if !strings.Contains(l.Snippets()[1].Text, still) {
		t.Errorf("the still is not that of %s", keys)
	}
	expect.Says(t, l.Snippets()[2].Text, "#"+keys+`"`)
}

func TestSnippets(t *testing.T) {
	l := sharing("n=5&step=78&lang=go").Do(lesson.SharePane(layout.Solutions), lesson.SharePane(layout.Size), lesson.ShareStill(false), lesson.ShareLoadOnPress(true))
	expect.Same(t, l.Do(lesson.CopySnippet(1)).Settle().Browser.Copied, `<script src="https://example.org/q/embed.js" defer></script>
<n-queens n="5" step="78" lang="go" panes="size,board,caption,controls" load="press"></n-queens>`)

	agrees(t, l.Do(lesson.ShareLoop(true), lesson.ShareTo(1000), lesson.ShareStill(true)))
	expect.Same(t, l.WidgetKeys().String(), "n=5&lang=go&panes=size,board,caption,controls&from=48&to=283&autoplay=true&loop=true")
	expect.Same(t, l.Snippets()[0].Text, "https://example.org/q/#n=5&step=48&lang=go")
	expect.Says(t, l.Snippets()[2].Text, `width="100%" height="556"`)
}

func TestACopyWaitsForItsStill(t *testing.T) {
	expect.Says(t, sharing("n=5&step=78").Do(lesson.CopySnippet(1)).Settle().Browser.Copied, `alt="N-Queens, n = 5, step 78.`)
}

func TestAPictureWaitsForALongJump(t *testing.T) {
	l := sharing("n=24&step=9000000").Do(lesson.Export{})
	expect.Same(t, []bool{l.AwaitsJump(), l.Share.Waits()}, []bool{true, true})
	expect.Says(t, l.Settle().Browser.Copied, "<title>N-Queens, n = 24, step 9,000,000</title>")

	expect.Same(t, sharing("n=24&step=9000000").Do(lesson.Export{}, lesson.ShowShare(false)).Settle().Browser.Copied, "")
}

func TestWhatIsSharedAgrees(t *testing.T) {
	numbered := learner.Open("n=5&step=78").Do(walkthrough.ToggleKeys(solver.Diagonal), board.PointAt{Row: 1, Col: 1}, lesson.ShowShare(true), lesson.SharePane(layout.Sets))
	expect.Same(t, numbered.Link(), "n=5&step=78&numbers=diagonal")
	agrees(t, numbered)

	// No link holds a hint.
	agrees(t, learner.Open("view=practice&n=6&queens=r0c1").Settle().Do(placing.Hint{}, placing.Hint{}, lesson.ShowShare(true)))
	agrees(t, sharing("n=5&step=40&mistake=no-unmark").Do(lesson.SharePane(layout.Code), lesson.SharePane(layout.Cost)))
	agrees(t, sharing("view=strategies&n=8&step=20"))
	agrees(t, sharing("view=strategies&strategy=forward&n=6&step=4").Do(lesson.SharePane(layout.Code), lesson.SharePane(layout.Cost)))
	agrees(t, sharing("view=strategies&strategy=repair&n=100&step=100"))

	byLine := sharing("n=4&step=9&line=2").Do(lesson.SharePane(layout.Stack), lesson.PreviewAt("n=4&step=9&line=3"))
	expect.Same(t, byLine.Snippets()[0].Text, "https://example.org/q/#n=4&step=9&line=3")
	agrees(t, byLine)
}

func TestAProgramIsSharedWithoutAPictureOfItsRun(t *testing.T) {
	l := runProgram(coder(t), learnersProgram(t, "right.js")).Do(lesson.SetHome("https://example.org/q/"), lesson.ShowShare(true))
	_, source, _ := strings.Cut(l.SharedLink(), "source=")
	l.Do(lesson.PreviewAt(l.SharedLink())).Settle()
	expect.Same(t, []bool{l.YourCode.Playhead.HasBoard(), l.HasPicture()}, []bool{true, false})
	expect.Same(t, l.Snippets()[0].Text, "https://example.org/q/#view=code&source="+source)
	expect.Says(t, l.Snippets()[1].Text, `<n-queens view="code" source="`+source+`"></n-queens>`)
	expect.Says(t, l.Snippets()[2].Text, `embed.htm#view=code&source=`+source+`"`)
}

func TestWhatIsSharedFollowsAMovedPreview(t *testing.T) {
	l := sharing("n=5&step=78&lang=go").Do(walkthrough.SetLanguage("go"), lesson.PreviewAt("n=5&step=79"))
	expect.Same(t, []string{l.Snippets()[0].Text, l.Share.Preview.String()}, []string{"https://example.org/q/#n=5&step=79&lang=python", "n=5&step=78&lang=go"})
	agrees(t, l)

	l.Do(lesson.ShareLoop(true), lesson.PreviewAt("n=5&step=60"), lesson.ShareLoop(false))
	expect.Same(t, l.WidgetKeys().String(), "n=5&step=79&lang=python")
	l.Do(lesson.ShareLoop(true), lesson.PreviewAt("n=3"))
	expect.Same(t, l.Share.Stretch, timeline.Stretch{From: 23, To: 23})
	expect.Says(t, l.Do(lesson.Export{}).Settle().Browser.Copied, "n-queens-3.svg")
	expect.Same(t, l.Do(lesson.ShowShare(false), lesson.PreviewAt("n=8"), lesson.ShowShare(true)).WidgetKeys().String(), "n=5&step=78&lang=go")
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
				s.Share, s.Effects = lesson.Share{}, task.Effects{}
				return fmt.Sprint(learner.Fingerprint(&s), l.Tab.Device, l.Tab.Own)
			}
			before := outsideShare()
			l.Do(lesson.ShowShare(true))
			preview := learner.Embed(l.Share.Preview.String()).Settle()
			l.Do(lesson.PreviewAt(preview.Link()), lesson.PreviewAt(preview.Do(c.move).Settle().Link()))
			expect.Same(t, l.WidgetKeys().String() == l.Share.Preview.String(), false)
			l.Do(lesson.ShowShare(false))
			expect.Same(t, outsideShare(), before)
		})
	}
}

func TestAPlayingSearchWaitsWhileShareIsOpen(t *testing.T) {
	l := learner.Open("n=4&step=7").Do(timeline.Play(true), lesson.ShowShare(true)).Settle()
	expect.Same(t, l.Step(), 7)
	expect.Same(t, l.Do(lesson.ShowShare(false)).Settle().Step(), 78)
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

func TestASolutionIsSharedWithoutTheGallery(t *testing.T) {
	l := sharing("view=solutions&n=8&solution=9")
	expect.Same(t, l.WidgetKeys().String(), "view=solutions&n=8&solution=9&panes=board,caption")
	agrees(t, l)
	expect.Same(t, l.Do(lesson.SharePane(layout.Controls)).WidgetKeys().String(), "view=solutions&n=8&solution=9")
}

func TestTheAuthorsOwnAddressIsRemembered(t *testing.T) {
	l := learner.NewProfile().Visit("n=5").Do(lesson.SetHome("http://127.0.0.1:8000/"), lesson.ShowShare(true))
	expect.Same(t, l.Site().IsLoopback(), true)
	l.Do(lesson.SetSite("example.org/nqueens"), lesson.SetSite("ftp://example.org"))
	expect.Says(t, l.Effects.Toast, "no address of a site")
	l = l.Reload().Do(lesson.SetHome("http://127.0.0.1:8000/"), lesson.ShowShare(true))
	expect.Same(t, l.Snippets()[0].Text, "https://example.org/nqueens/#n=5")
	expect.Same(t, l.Do(lesson.SetSite("")).Snippets()[0].Text, "http://127.0.0.1:8000/#n=5")
}
