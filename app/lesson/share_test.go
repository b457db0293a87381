package lesson

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
)

func sharing(link string) *learner {
	return open(link).do(SetHome("https://example.org/q/"), ShowShare(true))
}

// agrees checks that the picture and the still are those of the keys in the snippets.
func (l *learner) agrees(t *testing.T) {
	t.Helper()
	keys := l.WidgetKeys().String()
	picture, err := Figure(t.Context(), keys)
	if got := l.do(Export{Copy: true}).settle().copied; err != nil || got != picture {
		t.Errorf("the picture is not that of %s (%v)", keys, err)
	}
	still, _ := Still(t.Context(), keys)
	if !strings.Contains(l.Snippets()[1].Text, still) {
		t.Errorf("the still is not that of %s", keys)
	}
	says(t, l.Snippets()[2].Text, "#"+keys+`"`)
}

func TestSnippets(t *testing.T) {
	l := sharing("n=5&step=78&lang=go").do(SharePane(layout.Solutions), SharePane(layout.Size), ShareStill(false), ShareLoadOnPress(true))
	same(t, l.do(CopySnippet(1)).settle().copied, `<script src="https://example.org/q/embed.js" defer></script>
<n-queens n="5" step="78" lang="go" panes="size,board,caption,controls" load="press"></n-queens>`)

	l.do(ShareLoop(true), ShareTo(1000), ShareStill(true)).agrees(t)
	same(t, l.WidgetKeys().String(), "n=5&lang=go&panes=size,board,caption,controls&from=48&to=283&autoplay=true&loop=true")
	same(t, l.Snippets()[0].Text, "https://example.org/q/#n=5&step=48&lang=go")
	says(t, l.Snippets()[2].Text, `width="100%" height="556"`)
}

func TestACopyWaitsForItsStill(t *testing.T) {
	says(t, sharing("n=5&step=78").do(CopySnippet(1)).settle().copied, `alt="N-Queens, n = 5, step 78.`)
}

func TestAPictureWaitsForALongJump(t *testing.T) {
	l := sharing("n=24&step=9000000").do(Export{})
	same(t, []bool{l.AwaitsJump(), l.Share.Waits()}, []bool{true, true})
	says(t, l.settle().copied, "<title>N-Queens, n = 24, step 9,000,000</title>")

	same(t, sharing("n=24&step=9000000").do(Export{}, ShowShare(false)).settle().copied, "")
}

func TestWhatIsSharedAgrees(t *testing.T) {
	numbered := open("n=5&step=78").do(walkthrough.ToggleKeys(solver.Diagonal), board.PointAt{Row: 1, Col: 1}, ShowShare(true), SharePane(layout.Sets))
	same(t, numbered.Link(), "n=5&step=78&numbers=diagonal")
	numbered.agrees(t)

	// No link holds a hint.
	open("view=practice&n=6&queens=r0c1").settle().do(placing.Hint{}, placing.Hint{}, ShowShare(true)).agrees(t)
	sharing("n=5&step=40&mistake=no-unmark").do(SharePane(layout.Code), SharePane(layout.Cost)).agrees(t)
	sharing("view=strategies&n=8&step=20").agrees(t)
	sharing("view=strategies&strategy=forward&n=6&step=4").do(SharePane(layout.Code), SharePane(layout.Cost)).agrees(t)
	sharing("view=strategies&strategy=repair&n=100&step=100").agrees(t)

	byLine := sharing("n=4&step=9&line=2").do(SharePane(layout.Stack), PreviewAt("n=4&step=9&line=3"))
	same(t, byLine.Snippets()[0].Text, "https://example.org/q/#n=4&step=9&line=3")
	byLine.agrees(t)
}

func TestAProgramIsSharedWithoutAPictureOfItsRun(t *testing.T) {
	l := coder(t).runProgram(learnersProgram(t, "right.js")).do(SetHome("https://example.org/q/"), ShowShare(true))
	_, source, _ := strings.Cut(l.SharedLink(), "source=")
	l.do(PreviewAt(l.SharedLink())).settle()
	same(t, []bool{l.YourCode.Playhead.HasBoard(), l.HasPicture()}, []bool{true, false})
	same(t, l.Snippets()[0].Text, "https://example.org/q/#view=code&source="+source)
	says(t, l.Snippets()[1].Text, `<n-queens view="code" source="`+source+`"></n-queens>`)
	says(t, l.Snippets()[2].Text, `embed.htm#view=code&source=`+source+`"`)
}

func TestWhatIsSharedFollowsAMovedPreview(t *testing.T) {
	l := sharing("n=5&step=78&lang=go").do(walkthrough.SetLanguage("go"), PreviewAt("n=5&step=79"))
	same(t, []string{l.Snippets()[0].Text, l.Share.Preview.String()}, []string{"https://example.org/q/#n=5&step=79&lang=python", "n=5&step=78&lang=go"})
	l.agrees(t)

	l.do(ShareLoop(true), PreviewAt("n=5&step=60"), ShareLoop(false))
	same(t, l.WidgetKeys().String(), "n=5&step=79&lang=python")
	l.do(ShareLoop(true), PreviewAt("n=3"))
	same(t, l.Share.Stretch, timeline.Stretch{From: 23, To: 23})
	says(t, l.do(Export{}).settle().copied, "n-queens-3.svg")
	same(t, l.do(ShowShare(false), PreviewAt("n=8"), ShowShare(true)).WidgetKeys().String(), "n=5&step=78&lang=go")
}

func TestShareAndItsPreviewChangeNothingInTheApp(t *testing.T) {
	finishedGame := newProfile().visit(quizOf4)
	for range 3 {
		finishedGame.do(quiz.NextRound{}).playRight(wholeRound)
	}
	for name, c := range map[string]struct {
		l    *learner
		move task.Action
	}{
		"a finished game":  {finishedGame, board.Tap{}},
		"a puzzle":         {doHomework(newProfile()), board.Tap{Row: 4, Col: 6}},
		"a playing search": {newProfile().visit("n=5&step=7").do(timeline.Play(true)), board.SetSize(6)},
		"a race":           {newProfile().visit("view=strategies&n=6&step=3"), timeline.Forward},
		"a solution":       {newProfile().visit("view=solutions&n=6&step=3"), gallery.Choose(3)},
	} {
		t.Run(name, func(t *testing.T) {
			l := c.l
			outsideShare := func() string {
				s := l.State
				s.Share, s.Effects = Share{}, task.Effects{}
				return fmt.Sprint(oracle.Fingerprint(&s), l.storage.device, l.storage.tab)
			}
			before := outsideShare()
			l.do(ShowShare(true))
			preview := embed(l.Share.Preview.String()).settle()
			l.do(PreviewAt(preview.Link()), PreviewAt(preview.do(c.move).settle().Link()))
			same(t, l.WidgetKeys().String() == l.Share.Preview.String(), false)
			l.do(ShowShare(false))
			same(t, outsideShare(), before)
		})
	}
}

func TestAPlayingSearchWaitsWhileShareIsOpen(t *testing.T) {
	l := open("n=4&step=7").do(timeline.Play(true), ShowShare(true)).settle()
	same(t, l.step(), 7)
	same(t, l.do(ShowShare(false)).settle().step(), 78)
}

func TestASharedLinkHoldsOnlyWhatItsViewShows(t *testing.T) {
	teacher := newProfile().visit("n=4&step=12&mistake=no-unmark&numbers=anti&lang=go").goTo(Practice)
	teacher.tap(0, 1).do(placing.FixQueens{}).tap(1, 3).tap(2, 0).tap(3, 2)
	same(t, teacher.SharedLink(), "view=practice&n=4&given=r0c1&queens=r1c3,r2c0,r3c2")
	same(t, teacher.do(SetExercise(quiz.Exercise)).SharedLink(), quizOf4)
	same(t, teacher.Link(), quizOf4+"&lang=go")
	same(t, teacher.goTo(Walkthrough).YourTurnLink(), "view=practice&n=4&step=12&exercise=algorithm&lang=go")
	same(t, teacher.goTo(Solutions).SharedLink(), "view=solutions&n=4")
	same(t, teacher.goTo(Check).SharedLink(), "view=check")
	same(t, teacher.goTo(Code).SharedLink(), "view=code")

	student := newProfile().visit(quizOf4 + "&given=r0c1&queens=r1c3,r2c0,r3c2").do(SetExercise(placing.Exercise))
	same(t, student.Practice.Summary(), "Place the queens, n = 4: not solved, with 0 queens on the board. Help so far: none.")
}

func TestASolutionIsSharedWithoutTheGallery(t *testing.T) {
	l := sharing("view=solutions&n=8&solution=9")
	same(t, l.WidgetKeys().String(), "view=solutions&n=8&solution=9&panes=board,caption")
	l.agrees(t)
	same(t, l.do(SharePane(layout.Controls)).WidgetKeys().String(), "view=solutions&n=8&solution=9")
}

func TestTheAuthorsOwnAddressIsRemembered(t *testing.T) {
	l := newProfile().visit("n=5").do(SetHome("http://127.0.0.1:8000/"), ShowShare(true))
	same(t, l.Site().IsLoopback(), true)
	l.do(SetSite("example.org/nqueens"), SetSite("ftp://example.org"))
	says(t, l.Effects.Toast, "no address of a site")
	l = l.reload().do(SetHome("http://127.0.0.1:8000/"), ShowShare(true))
	same(t, l.Snippets()[0].Text, "https://example.org/nqueens/#n=5")
	same(t, l.do(SetSite("")).Snippets()[0].Text, "http://127.0.0.1:8000/#n=5")
}
