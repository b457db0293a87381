package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/model/language"
)

func serveForFigures(t *testing.T, languages ...language.Language) string {
	return listen(t, ourServer(t, builtWithCode(t).ForFigures(languages...))).URL + "/"
}

func TestASharedProgramRunsInTheCopyForFigures(t *testing.T) {
	t.Parallel()
	app, source := openCode(t), readProgram(t, "right.js")
	app.paste(source)
	app.click("Run")
	app.expect(outcome, "right")
	app.spyOnClipboard()
	app.shareAs("Embed")
	app.click("More options")
	app.click("Use another address")
	app.set("Site’s address", serveForFigures(t, language.JavaScript))
	app.see(".share", "This holds your program")
	app.wait(figure + `.inert && !named("Picture")`)

	for name, frame := range map[string]string{"element": itsFrame, "iframe": `all("iframe")[0]`} {
		app.click("Copy the " + name)
		app.see(".share .toast", name+": copied")
		host := newTab(t)
		host.visit(hostPage(t, "", eval[string](app, "copied")))
		inside := host.frame(frame).ready()
		inside.see(".report", "Press Run")
		inside.wait(`document.body.offsetHeight === innerHeight`)
		inside.wait(editor + `?.shadowRoot?.textContent.includes(` + fmt.Sprintf("%q", strings.Fields(source)[1]) + `)`)
		inside.click("Run")
		inside.expect(outcome, "right")
	}
}

func TestStarterCodeKeepsItsRoomAndRunsInPython(t *testing.T) {
	t.Parallel()
	host := newTab(t)
	page := `<n-queens view="code" load="press"><pre>` + "def totalNQueens(n):\n    return 0 if n &lt; 9 else 1\n" + `</pre></n-queens>`
	host.visit(hostPage(t, serveForFigures(t, language.Python), embedScript+withStills(t, page)))
	host.wait(`all("pre")[0].checkVisibility()`)
	kept := eval[int](host, figure+".offsetHeight")
	host.run("await " + figure + ".pause()")
	inside := host.frame(itsFrame)
	inside.wait(editor + `?.shadowRoot?.textContent.includes("n < 9") && document.body.offsetHeight === innerHeight`)
	host.expect(figure+".offsetHeight", kept)
	host.wait(`!all("pre")[0].checkVisibility()`)
	report := eval[struct{ Outcome, Headline string }](host, "await "+figure+".run()")
	if report.Outcome != "wrong" {
		t.Errorf("got %+v", report)
	}
}

func TestACopyForFiguresWithoutTheEditorSaysSo(t *testing.T) {
	t.Parallel()
	host := newTab(t)
	host.visit(hostPage(t, serveForFigures(t), embedScript+`<n-queens view="code"></n-queens>`))
	host.frame(itsFrame).see(".no-editor", "published without that part")
}

func TestAFigureRunsTheLanguagesOfItsCopyAndSaysWhichItLacks(t *testing.T) {
	t.Parallel()
	host := newTab(t)
	host.visit(hostPage(t, serveForFigures(t, language.C), embedScript+`<n-queens view="code" lang="cpp"><pre>int f();</pre></n-queens>`+
		`<script>window.heard = []; addEventListener("result", (e) => heard.push(e.detail))</script>`))
	inside := host.frame(itsFrame)
	inside.see(".report", "published without C++")
	host.expect("(await "+figure+".run()).outcome", "unclear")

	host.run(figure + `.setAttribute("lang", "c")`)
	inside.expect(`named("Language").value`, "c")
	host.run(fmt.Sprintf("await %s.run(%q)", figure, wrongC))
	host.expect("heard.map((report) => report.outcome + report.lines.slice(0, 1))", "unclear,wrong7")
}
