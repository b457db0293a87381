package e2e

import (
	"encoding/csv"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/static"
	"github.com/nqueens/nqueens/web/deploy"
	"github.com/nqueens/nqueens/web/site"
)

const (
	editor   = `all("code-editor")[0]`
	program  = editor + `?.value`
	outcome  = `all(".report")[0].dataset.outcome`
	litLine  = editor + `.shadowRoot.querySelector(".cm-lineNumbers .lit")?.textContent`
	redLines = `[...` + editor + `.shadowRoot.querySelectorAll(".cm-lineNumbers .blamed")].map((line) => line.textContent).join()`
	programs = checkout + "/app/judge/program/testdata/programs/"
)

// builtWithCode skips the test if the site has no "Run my code".
func builtWithCode(tb testing.TB) deploy.Files {
	tb.Helper()
	files := built(tb)
	if !runsCode(files) {
		oracle.Missing(tb, `the tests of "Run my code": install npm`)
	}
	return files
}

func openCode(tb testing.TB) *tab {
	tb.Helper()
	builtWithCode(tb)
	app := openApp(tb, "view=code")
	app.expect(program, "")
	return app
}

func readProgram(tb testing.TB, name string) string {
	source, err := os.ReadFile(programs + name)
	if err != nil {
		tb.Fatal(err)
	}
	return string(source)
}

func codeLink(source string) string {
	return "#view=code&source=" + strings.ReplaceAll(url.QueryEscape(source), "+", "%20")
}

// runProgram opens a link to a program, and presses Run.
func (t *tab) runProgram(source string) {
	t.Helper()
	t.run(fmt.Sprintf("location.hash = %q", codeLink(source)))
	t.expect(program, source)
	t.click("Run")
}

// paste pastes into the editor, in place of all that it holds.
func (t *tab) paste(source string) {
	t.Helper()
	t.clickAt("middle(" + editor + ")")
	t.do(chromedp.KeyEvent("a", chromedp.KeyModifiers(kb.ModifierCtrl)))
	t.run(fmt.Sprintf(`const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %q);
		%s.shadowRoot.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true }))`, source, editor))
}

func TestEveryExpectedProgramInTheWidget(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	reader := csv.NewReader(strings.NewReader(readProgram(t, "expected.tsv")))
	reader.Comma, reader.LazyQuotes = '\t', true
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	host, inside := openHost(t, `<n-queens view="code"></n-queens><script>addEventListener("result", (e) => { window.heard = e.detail })</script>`)
	for _, row := range rows[1:] {
		name, want, lines := row[0], row[1], strings.Fields(row[2])
		got := eval[recording.Summary](host, fmt.Sprintf("await %s.run(%q)", figure, readProgram(t, name)))
		hit := slices.ContainsFunc(got.Lines, func(line int) bool { return slices.Contains(lines, strconv.Itoa(line)) })
		if string(got.Outcome) != want || len(got.Lines) > 3 || !hit && want != "right" || want == "right" && !got.Board {
			t.Errorf("%s: got %+v, want %s at one of the lines %s", name, got, want, lines)
		}
		host.expect("heard.headline", got.Headline)
		inside.see(".report h2", strings.ReplaceAll(got.Headline, "\u00a0", " "))
	}
}

func TestAPastedProgramIsTakenToItsBug(t *testing.T) {
	t.Parallel()
	app := openCode(t)
	messy := strings.NewReplacer("\n", "\r\n", "        ", "\t\t", " in ", "\u00a0in ").Replace("```python\n" + readProgram(t, "one-set-not-undone.py") + "```")
	app.paste(messy)
	app.click("Run")
	app.expect(outcome, "wrong")
	app.expect(litLine, 13)
	app.see(".report h2", "A line is missing after line 19.")
	app.expect(redLines, "19")
	app.wait(`all(".value[data-status=blamed]").length === 1 && text("[aria-label='Call stack']").includes("bt")`)
	app.clickAt(`middle(all(".report .row .row button")[1])`)
	app.expect(litLine, 15)

	app.click("Line by line")
	app.click("Restart")
	app.click("Step forward")
	app.expect("queens()", "r0c0")
	app.wait(`all(".yourcode :is(.board, .controls, .report, code-editor, [data-pane])").every((part) => part.getBoundingClientRect().bottom <= innerHeight)`)

	app.clickAt("middle(" + editor + ")")
	app.press("n ")
	app.see(".report", "You have changed the program")
	app.expect(litLine+" + queens()", "undefinedr0c0") // Typing is no shortcut.
}

// holdTheSearch keeps back the message that lets the diagnoser go on after an early verdict, until goOn is called.
const holdTheSearch = `const { postMessage } = MessagePort.prototype;
	MessagePort.prototype.postMessage = function (...args) {
		if (args[0] === "") window.goOn = () => postMessage.apply(this, args);
		else postMessage.apply(this, args);
	}`

func TestTheVerdictComesBeforeItsLine(t *testing.T) {
	t.Parallel()
	app := openCode(t)
	app.run(holdTheSearch)
	app.runProgram(readProgram(t, "aliased-rows.js"))
	app.see(".report h2", "Wrong for n = ")
	app.see(".report", "Looking for the line to change")
	app.expect(outcome+" + "+redLines, "undefined")
	app.run("goOn()")
	app.expect(outcome+" + "+redLines, "wrong3")

	app.click("Run")
	app.click("Stop looking")
	app.see(".report[data-outcome=wrong]", "The search for the line to change was stopped")
}

// lineInSight is the condition that the editor shows a line's number.
func lineInSight(line int) string {
	return fmt.Sprintf(`[...%[1]s.shadowRoot.querySelectorAll(".cm-lineNumbers div")].some((number) => {
			const [own, box] = [number, %[1]s].map((part) => part.getBoundingClientRect());
			return number.textContent === "%[2]d" && own.height > 0 && box.top <= own.top && own.bottom <= box.bottom })`, editor, line)
}

func TestTheLineToChangeIsInSightAndALinkBringsAnother(t *testing.T) {
	t.Parallel()
	app := openCode(t)
	app.runProgram(strings.Replace(readProgram(t, "aliased-rows.js"), "  function bt", strings.Repeat("\n", 80)+"  function bt", 1))
	app.expect(redLines, "3")
	app.wait(lineInSight(3))
	app.click("line 94")
	app.wait(lineInSight(94) + " && !" + lineInSight(3))
	app.click("Line 3")
	app.wait(lineInSight(3))
}

// A paste leaves the editor scrolled to its end, where CodeMirror holds it when a mark makes a line taller.
func TestOnAPhoneTheLineToChangeIsInSightAfterAPaste(t *testing.T) {
	t.Parallel()
	builtWithJava(t)
	app := openCode(t)
	app.resize(390, 844)
	app.paste(readProgram(t, "board-not-undone.java"))
	app.wait(lineInSight(29))
	app.click("Run")
	app.expect(redLines, "19")
	app.wait(lineInSight(19))
}

func TestOneProgramDoesNotChangeTheNext(t *testing.T) {
	t.Parallel()
	app := openCode(t)
	for _, name := range []string{"changes-a-module.py", "uses-that-module.py", "logs-its-boards.py"} {
		app.runProgram(readProgram(t, "../verdicts/"+name))
		app.expect(outcome, "right")
	}
}

func TestANewcomerSeesABugFoundAndMendsIt(t *testing.T) {
	t.Parallel()
	app := openCode(t)
	app.click("See it find a bug")
	app.see(".report", "Wrong for n = 4")
	app.see(".report", "anti still holds")
	app.expect(`text(".report").includes("anti.delete")`, false)
	app.click("Show the fix")
	app.see(".report", "Add anti.delete(r + c);")
	app.click("Apply the fix")
	app.expect(outcome, "right")
	app.expect(program+`.includes("anti.delete(r + c);")`, true)
	app.click("See smarter searches")
	app.wait(`all(".lane").length`)
}

func TestTheLearnerCanCorrectWhatWasWorkedOut(t *testing.T) {
	t.Parallel()
	app := openCode(t)
	app.runProgram(readProgram(t, "right.js"))
	app.expect(outcome, "right")
	app.click("Watch n = 5: right")
	app.see(".caption", "n = 5")
	app.click("Next solution")
	app.expect("queens()", "r0c0,r1c2,r2c4,r3c1,r4c3")
	app.click("Misread my program?")
	other := eval[string](app, `[...named("The board is read from").options].find((option) => !option.selected).value`)
	app.set("The board is read from", other)
	app.expect(`all(".counter")[0]?.textContent.startsWith("Step 0") && named("The board is read from").value`, other)

	app.set("Language", "python")
	app.click("Run")
	app.expect(outcome, "crashed")
	app.click("Switch to JavaScript")
	app.click("Run")
	app.expect(outcome, "right")
}

func TestTheEditorWorksByKeyboardAlone(t *testing.T) {
	t.Parallel()
	app := openCode(t).stored()
	app.run(`named("Run").focus()`)
	// chromedp would type the line break even after the editor has taken the key.
	enter := func(modifiers kb.Modifier) {
		call(app, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: "Enter", WindowsVirtualKeyCode: 13, Modifiers: int64(modifiers)})
	}
	app.press(kb.Tab)
	for _, line := range []string{"function f(n) {", "return n;", "}"} {
		app.press(line)
		app.wait(fmt.Sprintf(`%s.endsWith(%q) && named("Language").value === "javascript"`, program, line))
		enter(kb.ModifierNone)
	}
	app.press(kb.Tab)
	app.expect(program, "function f(n) {\n    return n;\n}\n    ")
	app.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(kb.ModifierCtrl)))
	app.expect(program, "function f(n) {\n    return n;\n}\n")
	enter(kb.ModifierCtrl)
	app.wait(outcome)
	app.press(kb.Escape + kb.Tab)
	app.expect("document.activeElement.textContent", "Save as a file")
}

func TestTheDraftOutlastsReloadsAndWhatReplacesIt(t *testing.T) {
	t.Parallel()
	app := openCode(t)
	app.paste("print(1)")
	app.see(".report", "Press Run")
	app.reload()
	app.expect(program, "print(1)")
	app.sibling().open(eval[string](app, "location.href")).expect(program, "print(1)")

	app.paste(strings.Repeat("x", 50_001))
	app.see(".toast", "too long")
	app.expect(program, "print(1)")

	file := filepath.Join(t.TempDir(), "queens.js")
	if err := os.WriteFile(file, []byte("\ufefflet a = 1;\r\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	app.do(chromedp.SetUploadFiles(".editor input[type=file]", []string{file}))
	app.expect(program, "let a = 1;\n")
	app.run(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["let b = 2;"], "b.js"));
		` + editor + `.shadowRoot.querySelector(".cm-content").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, composed: true }))`)
	app.expect(program, "let b = 2;")
	app.run(`set("Start from…", [...named("Start from…").options].at(-1).value)`)
	app.expect(program+` + named("Start from…").value`, "print(1)Start from…")
}

func TestSourceInCheckIsOfferedARun(t *testing.T) {
	t.Parallel()
	app := openCode(t)
	app.click("Check my output")
	app.set("Your program’s output", "package main\nfunc main() {}")
	app.see(".run-offer", "nqueens test")
	app.set("Your program’s output", readProgram(t, "right.js"))
	app.click("Run it")
	app.expect(outcome+` + text(".bar [aria-current]") + location.hash`, "rightYour code#view=code&n=4")
}

func TestASharedLinkCarriesTheProgram(t *testing.T) {
	t.Parallel()
	app, source := openCode(t), readProgram(t, "right.js")
	app.paste(source)
	app.spyOnClipboard()
	app.click("Share or embed")
	app.clickAt(`middle(all(".share button").find((button) => button.textContent.startsWith("Copy")))`)
	app.wait("window.copied")
	friend := newTab(t).open(eval[string](app, "copied"))
	friend.expect(program, source)
	friend.see(".report", "Press Run")
}

func TestTheTutorialEndsWithAnExercise(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	address, reader := serve(t), newTab(t)
	reader.visit(address + "tutorial.html")
	const exercise = `all("n-queens[view=code]")[0]`
	reader.run(exercise + ".scrollIntoView(); await " + exercise + ".ready")
	inside := reader.frame(exercise + `.shadowRoot.querySelector("iframe")`)
	inside.wait(editor + `?.shadowRoot?.textContent.includes("# Un-choose")`)
	inside.click("Run")
	inside.expect(outcome, "wrong")
}

func TestASiteWithoutThePackagesSaysSo(t *testing.T) {
	t.Parallel()
	built(t)
	compiled, _ := compiled()
	compiled.OnUse = nil
	files, err := site.Assemble(compiled, static.Files)
	if err != nil || runsCode(files) {
		t.Fatal(err, runsCode(files))
	}
	app := newTab(t).open(listen(t, ourServer(t, files)).URL + "/#view=code").stored()
	app.see(".no-editor", "built without npm")
}
