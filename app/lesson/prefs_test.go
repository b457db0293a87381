package lesson_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/feature/counting"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

func TestStoredPreferences(t *testing.T) {
	for _, damaged := range []string{"null", "{", "[]", `{"version":1,"lang":"cobol","theme":"pink"}`, `{"version":1,"folded":7}`, `{"version":2,"cards":[]}`} {
		l := learner.NewProfile("prefs", damaged).Visit("")
		expect.Same(t, l.Prefs, lesson.DefaultPrefs())
		expect.Same(t, l.Do(lesson.SetTheme("dark")).Reload().Theme, "dark")
	}

	l := learner.NewProfile("prefs", `{"version":1,"lang":"go","theme":"dark","folded":["intro"],"shortcutsOff":true}`).Visit("lang=c")
	expect.Same(t, []any{l.Walkthrough.Language, l.Theme, l.Prefs.Language}, []any{language.C, lesson.Theme("dark"), language.Go})
	expect.Same(t, l.Shortcut("n"), nil)
}

func TestTheStoredLanguageHoldsWhicheverViewOpensFirst(t *testing.T) {
	for _, view := range lesson.Views() {
		l := learner.NewProfile("prefs", `{"version":1,"lang":"java"}`).Visit("view=" + string(view))
		expect.Same(t, l.GoTo(lesson.Walkthrough).Walkthrough.Language, language.Java)
	}
}

func TestEachTabStoresOnlyThePreferenceThatItChanged(t *testing.T) {
	browser := learner.NewProfile()
	a, b, linked := browser.Visit(""), browser.Visit(""), browser.Visit("theme=light")
	a.Do(lesson.SetTheme("dark"), walkthrough.SetLanguage("go"), layout.Switch(layout.Sets))
	b.Do(layout.Switch(layout.Cost))
	want := lesson.OpenCards{lesson.Walkthrough: {layout.Sets, layout.Cost}}
	next := browser.Visit("")
	expect.Same(t, []any{next.Theme, next.Walkthrough.Language, next.Prefs.Cards}, []any{lesson.Theme("dark"), language.Go, want})

	b.HearNews()
	expect.Same(t, []any{b.Theme, b.Walkthrough.Language, b.Prefs.Cards}, []any{lesson.Theme("dark"), language.Python, want})
	expect.Same(t, linked.HearNews().Theme, "light")
}

func TestWhatALaterReleaseStoredIsLeftAsItIs(t *testing.T) {
	const later = `{"version":3,"theme":{"day":"sepia"}}`
	browser := learner.NewProfile("prefs", later, "count:8", later, "draft:2", later)
	l := browser.Visit("").Do(lesson.SetTheme("dark"), counting.Start(8), counting.Cancel(8), counting.Start(8)).Settle()
	expect.Same(t, []any{l.Theme, l.Counting.Of[8].Sum}, []any{lesson.Theme("dark"), uint64(92)})
	expect.Same(t, browser.Device, map[string]string{"prefs": later, "count:8": later, "draft:2": later})

	browser = learner.NewProfile("prefs", `{"version":2,"lang":"rust","cards":{"chess":["heap"]},"font":"large"}`)
	browser.Visit("").Do(lesson.SetTheme("dark"), layout.Switch(layout.Sets))
	for _, kept := range []string{`"lang":"rust"`, `"chess":["heap"]`, `"walkthrough":["sets"]`, `"font":"large"`, `"theme":"dark"`} {
		expect.Says(t, browser.Device["prefs"], kept)
	}
}
