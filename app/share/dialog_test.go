package share_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/solver"
)

func sharing(link string) *learner.Learner {
	return learner.Open(link).Do(share.SetHome("https://example.org/q/"), share.Show(true))
}

func snippets(l *learner.Learner) []share.Snippet { return l.Share.Snippets(l.Subject()) }

func widgetKeys(l *learner.Learner) string { return l.Share.WidgetKeys(l.Subject()).String() }

// agrees checks that the picture and the still are those of the keys in the snippets.
func agrees(t *testing.T, l *learner.Learner) {
	t.Helper()
	keys := widgetKeys(l)
	picture, err := shapedAt(t, keys, l.Share.Slide)
	if shown, _ := l.Do(share.AsPicture).Settle().Share.Picture(); shown != picture {
		t.Errorf("the picture on show is not that of %s", keys)
	}
	if got := l.Do(share.AsFigure, share.Export{Copy: true}).Settle().Browser.Copied; err != nil || got != picture {
		t.Errorf("the picture is not that of %s (%v)", keys, err)
	}
	still := stillAt(t, keys)
	if !strings.Contains(snippets(l)[1].Text, still) {
		t.Errorf("the still is not that of %s", keys)
	}
	expect.Says(t, snippets(l)[2].Text, "#"+keys+`"`)
}

func TestSnippets(t *testing.T) {
	l := sharing("n=5&step=78&lang=go").Do(share.TogglePane(layout.Code), share.TogglePane(layout.Solutions), share.TogglePane(layout.Size),
		share.SetStill(false), share.SetLoadOnPress(true))
	expect.Same(t, l.Do(share.CopySnippet(1)).Settle().Browser.Copied, `<script src="https://example.org/q/embed.js" defer></script>
<n-queens n="5" step="78" lang="go" panes="size,board,caption,controls" load="press"></n-queens>`)

	agrees(t, l.Do(share.SetLoop(true), share.SetTo(1000), share.SetStill(true)))
	expect.Same(t, widgetKeys(l), "n=5&lang=go&panes=size,board,caption,controls&from=47&to=283&autoplay=true&loop=true")
	expect.Same(t, snippets(l)[0].Text, "https://example.org/q/#n=5&step=47&lang=go")
	expect.Says(t, snippets(l)[2].Text, `width="100%" height="556"`)
}

func TestACopyWaitsForItsStill(t *testing.T) {
	expect.Says(t, sharing("n=5&step=78").Do(share.AsFigure, share.CopySnippet(1)).Settle().Browser.Copied, `alt="N-Queens, n = 5, step 78.`)
}

func TestAPictureWaitsForALongJump(t *testing.T) {
	l := sharing("n=24&step=9000000").Do(share.Export{})
	expect.Same(t, []bool{l.AwaitsJump(), l.Share.Waits()}, []bool{true, true})
	expect.Says(t, l.Settle().Browser.Copied, "<title>N-Queens, n = 24, step 9,000,000</title>")

	expect.Same(t, sharing("n=24&step=9000000").Do(share.Export{}, share.Show(false)).Settle().Browser.Copied, "")
}

func TestWhatIsSharedAgrees(t *testing.T) {
	numbered := learner.Open("n=5&step=78&panes=sets").Do(walkthrough.ToggleKeys(solver.Diagonal), board.PointAt{Row: 1, Col: 1}, share.Show(true))
	expect.Same(t, numbered.Link(), "n=5&step=78&numbers=diagonal")
	agrees(t, numbered)

	// A link cannot hold a hint, so the picture must leave it out too.
	agrees(t, learner.Open("view=practice&n=6&queens=r0c1").Settle().Do(placing.Hint{}, placing.Hint{}, share.Show(true)))
	agrees(t, sharing("n=5&step=40&mistake=no-unmark").Do(share.TogglePane(layout.Cost)))
	agrees(t, sharing("view=strategies&n=8&step=20"))
	agrees(t, sharing("view=strategies&strategy=forward&n=6&step=4").Do(share.TogglePane(layout.Cost)))
	agrees(t, sharing("view=strategies&strategy=repair&n=100&step=100"))

	byLine := sharing("n=4&step=9&line=2").Do(share.PreviewAt("n=4&step=9&line=3"))
	expect.Same(t, snippets(byLine)[0].Text, "https://example.org/q/#n=4&step=9&line=3")
	agrees(t, byLine)
}

func TestWhatIsSharedFollowsAMovedPreview(t *testing.T) {
	l := sharing("n=5&step=78&lang=go").Do(share.TogglePane(layout.Code), walkthrough.SetLanguage("go"), share.PreviewAt("n=5&step=79"))
	expect.Same(t, []string{snippets(l)[0].Text, l.Share.Preview.String()}, []string{"https://example.org/q/#n=5&step=79&lang=python", "n=5&step=78&lang=go"})
	agrees(t, l)

	l.Do(share.SetLoop(true), share.PreviewAt("n=5&step=60"), share.SetLoop(false))
	expect.Same(t, widgetKeys(l), "n=5&step=79&lang=python")
	l.Do(share.SetLoop(true), share.PreviewAt("n=3"))
	expect.Same(t, l.Share.Stretch, timeline.Stretch{From: 23, To: 23})
	expect.Says(t, l.Do(share.Export{}).Settle().Browser.Copied, "n-queens-3-steps-23-23.svg")
	expect.Same(t, widgetKeys(l.Do(share.Show(false), share.PreviewAt("n=8"), share.Show(true))), "n=5&step=78&lang=go")
}

func TestASolutionIsSharedWithoutTheGallery(t *testing.T) {
	l := sharing("view=solutions&n=8&solution=9")
	expect.Same(t, widgetKeys(l), "view=solutions&n=8&solution=9&panes=board,caption")
	agrees(t, l)
	expect.Same(t, widgetKeys(l.Do(share.TogglePane(layout.Controls))), "view=solutions&n=8&solution=9")
}

func TestTheAuthorsOwnAddressIsRemembered(t *testing.T) {
	l := learner.NewProfile().Visit("n=5").Do(share.SetHome("http://127.0.0.1:8000/"), share.Show(true))
	expect.Same(t, l.Share.Site(l.Subject()).IsLoopback(), true)
	l.Do(share.SetSite("example.org/nqueens"), share.SetSite("ftp://example.org"))
	expect.Says(t, l.Effects.Toast, "not the address of a site")
	l = l.Reload().Do(share.SetHome("http://127.0.0.1:8000/"), share.Show(true))
	expect.Same(t, snippets(l)[0].Text, "https://example.org/nqueens/#n=5")
	expect.Same(t, snippets(l.Do(share.SetSite("")))[0].Text, "http://127.0.0.1:8000/#n=5")
}

func TestALinkCarriesTheOpenCards(t *testing.T) {
	expect.Same(t, snippets(sharing("n=5&step=78").Do(layout.Switch(layout.Tree)))[0].Text, "https://example.org/q/#n=5&step=78&panes=tree")
}

func TestThePictureTabSaysWhyThereIsNoPicture(t *testing.T) {
	svg, problem := sharing("n=8").Do(share.AsPicture, share.SetLoop(true), share.SetTo(9000)).Settle().Share.Picture()
	expect.Same(t, svg, "")
	expect.Says(t, problem, "An animation holds 500 steps at most")

	l := sharing("n=8").Do(share.AsPicture, share.Show(false)).Follow("view=check").Do(share.Show(true))
	expect.Same(t, l.Share.Way, share.AsLink)
}

func TestAnOwnBoardIsSharedWithNoScript(t *testing.T) {
	l := sharing("view=board&queens=r1c1&caption=A%20%22b%22%20%26%20%7B%7Bc")
	agrees(t, l)
	opening, _, _ := strings.Cut(snippets(l)[1].Text, "\n")
	expect.Same(t, opening, `<n-queens view="board" caption="A &#34;b&#34; &amp; &#123;&#123;c" n="4" queens="r1c1">`)
}

func TestAnAuthorsColoursAreKeptInTheAddress(t *testing.T) {
	l := sharing("n=5&step=78").Do(share.SetColour{Name: "queen", Colour: palette.Colour{1, 2, 3}})
	agrees(t, l)
	expect.Same(t, []string{l.Link(), widgetKeys(l)}, []string{"n=5&step=78&colours=queen:010203", "n=5&step=78&colours=queen:010203"})
	expect.Same(t, widgetKeys(sharing(l.Link())), l.Link())
	expect.Same(t, l.Do(share.ResetColours{}).Link(), "n=5&step=78")
}

func TestFileNamesHoldTheStep(t *testing.T) {
	for link, want := range map[string]string{
		"n=5": "5-step-0", "n=4&step=9&line=2": "4-step-9-line-2", "view=solutions&n=8&solution=9": "8-solution-9",
		"view=strategies&n=8&step=20": "8-race-step-20", "mistake=no-unmark&step=9": "4-no-unmark-step-9", "view=practice&exercise=algorithm&step=22": "4-step-22", "view=board&n=6": "6",
	} {
		expect.Says(t, sharing(link).Settle().Do(share.Export{}).Settle().Browser.Copied, "n-queens-"+want+".svg\n")
	}
}

func TestARangeOfStepsIsExportedAtOnce(t *testing.T) {
	l := sharing("n=4&step=31").Do(share.AsPicture, share.SetLoop(true), share.SetFrom(8), share.SetTo(10)).Settle()
	steps := l.Do(share.ExportSteps{}).Settle().Browser.Steps
	expect.Same(t, steps.Names, []string{"n-queens-4-step-08.png", "n-queens-4-step-09.png", "n-queens-4-step-10.png"})
	drawn := slices.Collect(steps.Drawings)
	expect.Same(t, []any{len(drawn), drawn[0].Scale, strings.Contains(drawn[1].SVG, "<animate")}, []any{3, 1.5, false})
	expect.Says(t, drawn[1].SVG, "Step 9 of 78")

	exporting := l.Do(share.ExportSteps{GIF: true}).Tasks()
	expect.Same(t, l.Advance(exporting[0]).Share.Packing.Done, .5)
	expect.Same(t, []any{l.Browser.Steps.Name, l.Browser.Steps.FrameTime}, []any{"n-queens-4-steps-8-10.gif", time.Second / 2})
	expect.Same(t, len(l.Do(share.CancelSteps{}).Tasks()), 0)
	expect.Same(t, len(l.Do(share.ExportSteps{}, share.Show(false), share.Show(true), share.AsLink).Tasks()), 0)

	l.Browser.Fault = errors.New("no worker")
	expect.Says(t, l.Finish(l.Do(share.SetLoop(true), share.ExportSteps{}).Tasks()[0]).Effects.Toast, "no worker")
	expect.Same(t, l.Share.Packing.Name, "")
}

func TestAFigureStartsWithTheCardsOnShow(t *testing.T) {
	expect.Says(t, snippets(sharing("n=4&step=9&panes=code,stack"))[share.TheElement].Text, `panes="board,caption,controls,solutions,code,stack"`)
}
