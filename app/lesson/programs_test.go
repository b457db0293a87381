package lesson

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/model/language"
)

// These tests keep a learner's programs through replacements, other tabs and a storage that fails.

func earlier(l *learner) (sources []string) {
	for _, program := range l.YourCode.Draft.Earlier {
		sources = append(sources, program.Source)
	}
	return sources
}

func TestNothingThatReplacesAProgramLosesIt(t *testing.T) {
	for _, replace := range []task.Action{
		yourcode.StartFrom(1), Open("view=code&source=f()"), yourcode.OpenFile{Content: "g()\r\n", Bytes: 5}, yourcode.Overwrite("h()"),
	} {
		l := newProfile().visit("view=code").do(yourcode.Edit("mine()"), replace).settle().do(yourcode.Edit("other()")).reload()
		same(t, earlier(l), []string{"mine()"})
		l.do(yourcode.StartFrom(len(l.YourCode.Draft.Starters()) - 1))
		same(t, l.YourCode.Draft.Source, "mine()")
		same(t, earlier(l), []string{"other()", "mine()"})
	}
}

func TestVersionsOfAProgramAreToldApart(t *testing.T) {
	const start = "def search(r):\n    if c in cols or r - c in diag or "
	l := open("view=code")
	for _, source := range []string{"other()", start + "r + c in anti: pass", start + "r − c in anti: pass", "def search(r):\n\n    pass", "def search(r):\n    pass"} {
		l.do(yourcode.Edit(source), yourcode.StartFrom(0))
	}
	var titles []string
	for _, starter := range l.YourCode.Draft.Starters() {
		if starter.Group == "Your earlier programs" {
			titles = append(titles, starter.Title)
		}
	}
	same(t, titles, []string{
		"def search(r): (2 lines), line 2: pass",
		"def search(r): (3 lines), line 2 is empty",
		"def search(r): (2 lines), line 2: … in diag or r − c in anti: p…",
		"def search(r): (2 lines), line 2: … in diag or r + c in anti: p…",
		"other() (1 line)",
	})
}

func TestAnEarlierProgramThatCannotBeStoredIsNotPromised(t *testing.T) {
	browser := newProfile()
	l := browser.visit("view=code").do(yourcode.Edit(strings.Repeat("mine()\n", 200)))
	browser.longest = 1000
	l.do(yourcode.StartFrom(0))
	says(t, l.YourCode.Draft.Unkept(&l.Effects), "will not keep your earlier programs")
}

func TestTabsKeepEachOthersPrograms(t *testing.T) {
	browser := newProfile()
	first := browser.visit("view=code").do(yourcode.Edit("one()"))
	second := browser.visit("view=code")
	same(t, second.YourCode.Draft.Source, "one()")
	second.do(yourcode.Edit("two()"))
	same(t, first.hearNews().YourCode.Draft.Source, "one()")
	first = first.reload()
	same(t, first.YourCode.Draft.Source, "one()")

	first.do(yourcode.Edit("three()"), yourcode.Edit("four()"))
	third := browser.visit("view=code")
	same(t, third.YourCode.Draft.Source, "four()")
	same(t, earlier(third), []string{"two()"})
}

func (l *learner) typeOn(text string) *learner {
	return l.hearNews().do(yourcode.Edit(l.YourCode.Draft.Source + text))
}

func TestTypingInTabsByTurnsKeepsOneCopyOfEach(t *testing.T) {
	browser := newProfile()
	first := browser.visit("view=code").do(yourcode.Edit("mine()"))
	second := browser.visit("view=code") // It opens with the same program, and goes on from it.
	first.do(yourcode.Overwrite("a"))
	third := browser.visit("view=code").do(yourcode.StartFrom(0), yourcode.Edit("c"))
	for range 40 {
		first.typeOn("a")
		second.typeOn("b")
		third.typeOn("c")
	}
	next := browser.visit("view=code")
	same(t, next.YourCode.Draft.Source, third.YourCode.Draft.Source)
	same(t, earlier(next), []string{second.YourCode.Draft.Source, first.YourCode.Draft.Source, "a", "mine()"})
}

func TestVersionsOfOneProgramDoNotPushOutAnother(t *testing.T) {
	l := newProfile().visit("view=code").do(yourcode.Edit("mine()"))
	version := func(i int) string { return fmt.Sprintf("def search(r):\n    limit = %d\n    return limit", i) }
	for i := range 100 {
		l.do(yourcode.Overwrite(version(i)))
	}
	kept := earlier(l.reload())
	same(t, []any{len(kept), kept[0], kept[29]}, []any{30, version(98), "mine()"})

	for i := range 31 {
		l.do(yourcode.Overwrite(strings.Repeat(string(rune('A'+i)), 5)))
	}
	same(t, slices.Contains(earlier(l), "mine()"), false) // Of programs that share nothing, the oldest goes.
}

func TestAProgramThatIsOpenedAgainIsStillKeptWhenItIsReplaced(t *testing.T) {
	l := newProfile().visit("view=code").do(yourcode.Edit("mine()"), yourcode.OpenFile{Content: "mine()", Bytes: 6}).settle()
	same(t, earlier(l.do(yourcode.StartFrom(0))), []string{"mine()"})
}

func TestAFullStorageIsSaidToLoseJustWhatItLoses(t *testing.T) {
	browser := newProfile()
	browser.deviceIsFull = true
	l := browser.visit("view=code").do(yourcode.Edit("mine()"))
	says(t, l.YourCode.Draft.Unkept(&l.Effects), "closing this tab will lose this program.")
	same(t, []string{l.reload().YourCode.Draft.Source, browser.visit("view=code").YourCode.Draft.Source}, []string{"mine()", ""})

	browser.longest = 1
	says(t, l.typeOn("!").YourCode.Draft.Unkept(&l.Effects), "a reload will not keep this program.")
	same(t, l.reload().YourCode.Draft.Source, "")
	says(t, l.do(yourcode.Overwrite("next()")).YourCode.Draft.Unkept(&l.Effects), "a reload will not keep this program or your earlier ones.")
}

func TestAStoredLanguageThatDoesNotRunIsIgnored(t *testing.T) {
	const stored = `{"source":"function f(n) {}","lang":"cobol","own":true}`
	fromMenu := newProfile("earlier-code:1", "["+stored+"]").visit("view=code")
	fromMenu.do(yourcode.StartFrom(len(fromMenu.YourCode.Draft.Starters()) - 1))
	for _, l := range []*learner{newProfile("code:1", stored).visit("view=code"), fromMenu} {
		same(t, []any{l.YourCode.Draft.Language(), l.do(yourcode.RunProgram{}).YourCode.Running()}, []any{language.JavaScript, true})
	}
}

func TestAProgramIsSavedAsAFileOfItsLanguage(t *testing.T) {
	for name, source := range map[string]string{"queens.py": "def f(n):\n\treturn 'é'\n", "queens.js": "function f(n) {}"} {
		same(t, open("view=code").do(yourcode.Edit(source), yourcode.SaveFile{}).settle().copied, name+"\n"+source)
	}
	same(t, open("view=code").do(yourcode.SaveFile{}).settle().copied, "")
}
