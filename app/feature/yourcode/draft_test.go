package yourcode_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

// These tests keep a learner's programs through replacements, other tabs and a storage that fails.

func earlier(l *learner.Learner) (sources []string) {
	for _, program := range l.YourCode.Draft.Earlier {
		sources = append(sources, program.Source)
	}
	return sources
}

func TestNothingThatReplacesAProgramLosesIt(t *testing.T) {
	for _, replace := range []task.Action{
		yourcode.StartFrom(1), learner.Link("view=code&source=f()"), yourcode.OpenFile{Content: "g()\r\n", Bytes: 5}, yourcode.Overwrite("h()"),
	} {
		l := learner.NewProfile().Visit("view=code").Do(yourcode.Edit("mine()"), replace).Settle().Do(yourcode.Edit("other()")).Reload()
		expect.Same(t, earlier(l), []string{"mine()"})
		l.Do(yourcode.StartFrom(len(l.YourCode.Draft.Starters()) - 1))
		expect.Same(t, l.YourCode.Draft.Source, "mine()")
		expect.Same(t, earlier(l), []string{"other()", "mine()"})
	}
}

func TestVersionsOfAProgramAreToldApart(t *testing.T) {
	const start = "def search(r):\n    if c in cols or r - c in diag or "
	l := learner.Open("view=code")
	for _, source := range []string{"other()", start + "r + c in anti: pass", start + "r − c in anti: pass", "def search(r):\n\n    pass", "def search(r):\n    pass"} {
		l.Do(yourcode.Edit(source), yourcode.StartFrom(0))
	}
	var titles []string
	for _, starter := range l.YourCode.Draft.Starters() {
		if starter.Group == "Your earlier programs" {
			titles = append(titles, starter.Title)
		}
	}
	expect.Same(t, titles, []string{
		"def search(r): (2 lines), line 2: pass",
		"def search(r): (3 lines), line 2 is empty",
		"def search(r): (2 lines), line 2: … in diag or r − c in anti: p…",
		"def search(r): (2 lines), line 2: … in diag or r + c in anti: p…",
		"other() (1 line)",
	})
}

func TestAnEarlierProgramThatCannotBeStoredIsNotPromised(t *testing.T) {
	browser := learner.NewProfile()
	l := browser.Visit("view=code").Do(yourcode.Edit(strings.Repeat("mine()\n", 200)))
	browser.Longest = 1000
	l.Do(yourcode.StartFrom(0))
	expect.Says(t, l.YourCode.Draft.Unkept(&l.Effects), "will not keep your earlier programs")
}

func TestTabsKeepEachOthersPrograms(t *testing.T) {
	browser := learner.NewProfile()
	first := browser.Visit("view=code").Do(yourcode.Edit("one()"))
	second := browser.Visit("view=code")
	expect.Same(t, second.YourCode.Draft.Source, "one()")
	second.Do(yourcode.Edit("two()"))
	expect.Same(t, first.HearNews().YourCode.Draft.Source, "one()")
	first = first.Reload()
	expect.Same(t, first.YourCode.Draft.Source, "one()")

	first.Do(yourcode.Edit("three()"), yourcode.Edit("four()"))
	third := browser.Visit("view=code")
	expect.Same(t, third.YourCode.Draft.Source, "four()")
	expect.Same(t, earlier(third), []string{"two()"})
}

func typeOn(l *learner.Learner, text string) *learner.Learner {
	return l.HearNews().Do(yourcode.Edit(l.YourCode.Draft.Source + text))
}

func TestTypingInTabsByTurnsKeepsOneCopyOfEach(t *testing.T) {
	browser := learner.NewProfile()
	first := browser.Visit("view=code").Do(yourcode.Edit("mine()"))
	second := browser.Visit("view=code") // It opens with the same program, and goes on from it.
	first.Do(yourcode.Overwrite("a"))
	third := browser.Visit("view=code").Do(yourcode.StartFrom(0), yourcode.Edit("c"))
	for range 40 {
		typeOn(first, "a")
		typeOn(second, "b")
		typeOn(third, "c")
	}
	next := browser.Visit("view=code")
	expect.Same(t, next.YourCode.Draft.Source, third.YourCode.Draft.Source)
	expect.Same(t, earlier(next), []string{second.YourCode.Draft.Source, first.YourCode.Draft.Source, "a", "mine()"})
}

func TestVersionsOfOneProgramDoNotPushOutAnother(t *testing.T) {
	l := learner.NewProfile().Visit("view=code").Do(yourcode.Edit("mine()"))
	version := func(i int) string { return fmt.Sprintf("def search(r):\n    limit = %d\n    return limit", i) }
	for i := range 100 {
		l.Do(yourcode.Overwrite(version(i)))
	}
	kept := earlier(l.Reload())
	expect.Same(t, []any{len(kept), kept[0], kept[29]}, []any{30, version(98), "mine()"})

	for i := range 31 {
		l.Do(yourcode.Overwrite(strings.Repeat(string(rune('A'+i)), 5)))
	}
	expect.Same(t, slices.Contains(earlier(l), "mine()"), false) // Of programs that share nothing, the oldest goes.
}

func TestAProgramThatIsOpenedAgainIsStillKeptWhenItIsReplaced(t *testing.T) {
	l := learner.NewProfile().Visit("view=code").Do(yourcode.Edit("mine()"), yourcode.OpenFile{Content: "mine()", Bytes: 6}).Settle()
	expect.Same(t, earlier(l.Do(yourcode.StartFrom(0))), []string{"mine()"})
}

func TestAFullStorageIsSaidToLoseJustWhatItLoses(t *testing.T) {
	browser := learner.NewProfile()
	browser.DeviceIsFull = true
	l := browser.Visit("view=code").Do(yourcode.Edit("mine()"))
	expect.Says(t, l.YourCode.Draft.Unkept(&l.Effects), "closing this tab will lose this program.")
	expect.Same(t, []string{l.Reload().YourCode.Draft.Source, browser.Visit("view=code").YourCode.Draft.Source}, []string{"mine()", ""})

	browser.Longest = 1
	expect.Says(t, typeOn(l, "!").YourCode.Draft.Unkept(&l.Effects), "a reload will not keep this program.")
	expect.Same(t, l.Reload().YourCode.Draft.Source, "")
	expect.Says(t, l.Do(yourcode.Overwrite("next()")).YourCode.Draft.Unkept(&l.Effects), "a reload will not keep this program or your earlier ones.")
}

func TestAStoredLanguageThatDoesNotRunIsIgnored(t *testing.T) {
	const stored = `{"source":"function f(n) {}","lang":"cobol","own":true}`
	fromMenu := learner.NewProfile("earlier-code:1", "["+stored+"]").Visit("view=code")
	fromMenu.Do(yourcode.StartFrom(len(fromMenu.YourCode.Draft.Starters()) - 1))
	for _, l := range []*learner.Learner{learner.NewProfile("code:1", stored).Visit("view=code"), fromMenu} {
		expect.Same(t, []any{l.YourCode.Draft.Language(), l.Do(yourcode.RunProgram{}).YourCode.Running()}, []any{language.JavaScript, true})
	}
}

func TestAProgramIsSavedAsAFileOfItsLanguage(t *testing.T) {
	for name, source := range map[string]string{"queens.py": "def f(n):\n\treturn 'é'\n", "queens.js": "function f(n) {}"} {
		expect.Same(t, learner.Open("view=code").Do(yourcode.Edit(source), yourcode.SaveFile{}).Settle().Browser.Copied, name+"\n"+source)
	}
	expect.Same(t, learner.Open("view=code").Do(yourcode.SaveFile{}).Settle().Browser.Copied, "")
}

func TestAFilesNameSetsTheLanguageOnlyIfTheTextDoesNot(t *testing.T) {
	for name, want := range map[string][2]language.Language{"a.cpp": {language.CPP, language.CPP}, "a.c": {"", language.C}} {
		draft := learner.Open("view=code").Do(yourcode.OpenFile{Content: "int n;", Name: name, Bytes: 6}).Settle().YourCode.Draft
		expect.Same(t, [2]language.Language{draft.Chosen, draft.Language()}, want)
	}
}
