package lesson

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/app/feature/counting"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/layout"
)

func TestStoredPreferences(t *testing.T) {
	for _, damaged := range []string{"null", "{", "[]", `{"version":1,"lang":"cobol","theme":"pink"}`, `{"version":1,"folded":7}`} {
		l := newProfile("prefs", damaged).visit("")
		same(t, l.Prefs, DefaultPrefs(true))
		same(t, l.do(SetTheme("dark")).reload().Theme, "dark")
	}

	l := newProfile("prefs", `{"version":1,"lang":"go","theme":"dark","folded":["intro"],"shortcutsOff":true}`).visit("lang=c")
	same(t, []any{l.Walkthrough.Language, l.Theme, l.Prefs.Language}, []any{language.C, Theme("dark"), language.Go})
	same(t, l.Prefs.Folded, []layout.Pane{"intro"})
	same(t, l.Shortcut("n"), nil)
}

func TestTheStoredLanguageHoldsWhicheverViewOpensFirst(t *testing.T) {
	for _, view := range Views() {
		l := newProfile("prefs", `{"version":1,"lang":"java"}`).visit("view=" + string(view))
		same(t, l.goTo(Walkthrough).Walkthrough.Language, language.Java)
	}
}

func TestEachTabStoresOnlyThePreferenceThatItChanged(t *testing.T) {
	browser := newProfile()
	a, b, linked := browser.visit(""), browser.visit(""), browser.visit("theme=light")
	a.do(SetTheme("dark"), walkthrough.SetLanguage("go"), layout.Fold(layout.Sets))
	b.do(layout.Fold(layout.Cost))
	want := slices.Concat(layout.Toggled(DefaultPrefs(true).Folded, layout.Cost), []layout.Pane{layout.Sets})
	next := browser.visit("")
	same(t, []any{next.Theme, next.Walkthrough.Language, next.Prefs.Folded}, []any{Theme("dark"), language.Go, want})

	b.hearNews()
	same(t, []any{b.Theme, b.Walkthrough.Language, b.Prefs.Folded}, []any{Theme("dark"), language.Python, want})
	same(t, linked.hearNews().Theme, "light")
}

func TestWhatALaterReleaseStoredIsLeftAsItIs(t *testing.T) {
	const later = `{"version":2,"theme":{"day":"sepia"}}`
	browser := newProfile("prefs", later, "count:8", later, "draft:2", later)
	l := browser.visit("").do(SetTheme("dark"), counting.Start(8), counting.Cancel(8), counting.Start(8)).settle()
	same(t, []any{l.Theme, l.Counting.Of[8].Sum}, []any{Theme("dark"), uint64(92)})
	same(t, browser.device, map[string]string{"prefs": later, "count:8": later, "draft:2": later})

	browser = newProfile("prefs", `{"version":1,"lang":"rust","folded":["heap"],"font":"large"}`)
	browser.visit("").do(SetTheme("dark"), layout.Fold(layout.Sets))
	for _, kept := range []string{`"lang":"rust"`, `["heap","sets"]`, `"font":"large"`, `"theme":"dark"`} {
		says(t, browser.device["prefs"], kept)
	}
}
