package lesson_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

func openCards(l *learner.Learner) string {
	shown := l.Layout()
	return link.List(slices.DeleteFunc(slices.Clone(shown.Switches), func(card layout.Pane) bool { return !shown.Shows(card) }))
}

func TestALinkOpensTheCardsThatItNamesOrNeeds(t *testing.T) {
	for fragment, want := range map[string]string{
		"": "", "n=8&step=9": "", "panes=tree,Code": "code,tree", "panes=board,caption,sets": "sets", "panes=board": "",
		"mistake=no-copy": "code", "method=bits": "code", "lang=java": "code", "step=9&line=2": "code,stack", "numbers=anti": "sets",
		"lang=java&panes=tree": "tree", "lang=java&panes=none": "",
		"view=strategies": "", "view=strategies&strategy=repair": "code", "view=strategies&panes=cost,tree": "cost",
		"view=solutions&format=grid": "export", "view=practice&lang=java": "", "view=practice&panes=puzzles": "puzzles", "view=check&panes=code": "",
	} {
		l := learner.Open(fragment)
		expect.Same(t, []any{fragment, openCards(l), l.Effects.Notices == nil}, []any{fragment, want, true})
	}
	expect.Says(t, learner.Open("panes=banana").Effects.Notices, "not “banana”. Using none.")
}

func TestCardsAreRememberedAndALinkLeavesThatAlone(t *testing.T) {
	browser := learner.NewProfile()
	browser.Visit("").Do(layout.Switch(layout.Tree)).GoTo(lesson.Practice).Do(layout.Switch(layout.Puzzles))
	expect.Same(t, openCards(browser.Visit("panes=sets")), "sets")
	expect.Same(t, openCards(browser.Visit("lang=c")), "code,tree")
	expect.Same(t, openCards(browser.Visit("")), "tree")
	expect.Same(t, openCards(browser.Visit("view=practice")), "puzzles")
	expect.Same(t, openCards(browser.Visit("view=practice").GoTo(lesson.Walkthrough)), "tree")

	// The link of a tab names the preferred language, which must not open the code.
	browser.Visit("").Do(walkthrough.SetLanguage("java"))
	expect.Same(t, openCards(browser.Visit("view=practice").GoTo(lesson.Walkthrough)), "tree")
}

func TestTheAddressOpensTheSameCardsForItsReaderAndForANewcomer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := learner.NewProfile().Visit("")
		for range 12 {
			view := rapid.SampledFrom(lesson.Views()[:4]).Draw(t, "view")
			l.Do(rapid.SampledFrom([]task.Action{
				layout.Switch(rapid.SampledFrom(append(l.Layout().Switches, layout.Code)).Draw(t, "card")), lesson.Open(l.LinkTo(view)),
				walkthrough.SetLanguage("go"), walkthrough.SetMistake("no-copy"), walkthrough.ToggleKeys(1), timeline.ToggleByLine{},
				lesson.Open("panes=stack"), lesson.Open("method=bits"),
			}).Draw(t, "action"))
			want := openCards(l)
			if own, others := openCards(l.Reload()), openCards(learner.Open(l.Link())); own != want || others != want {
				t.Fatalf("%s shows %q; reloaded, %q; and to a newcomer, %q", l.Link(), want, own, others)
			}
		}
	})
}

func TestPreferencesOfVersion1KeepTheCardsThatWereOpen(t *testing.T) {
	for folded, want := range map[string]string{
		`["table","cost","keys"]`: "code,stack,sets,tree", `[]`: "code,stack,sets,tree,table,cost",
		`["code","stack","sets","tree","table","cost","keys"]`: "", `["intro","sets","cost"]`: "code,stack,tree,table",
	} {
		browser := learner.NewProfile("prefs", `{"version":1,"lang":"python","theme":"auto","folded":`+folded+`}`)
		expect.Same(t, openCards(browser.Visit("")), want)

		browser.Visit("").Do(lesson.SetTheme("dark"))
		expect.Says(t, browser.Device["prefs"], `"version":2`)
		expect.Same(t, openCards(browser.Visit("")), want)
		expect.Same(t, openCards(browser.Visit("view=strategies")), "entrants,cost")
		expect.Same(t, openCards(browser.Visit("view=solutions")), "symmetry,export")
	}
}
