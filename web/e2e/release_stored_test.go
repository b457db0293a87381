package e2e

import (
	"fmt"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
)

// These tests open what each release stored in a visitor's browser. The records of an earlier release are never made again.

const (
	firstRelease  = "d1d5f68"
	latestRelease = "179d906"
)

func TestWhatTheFirstReleaseStoredOpensWhole(t *testing.T) {
	t.Parallel()
	if oracle.ReleaseBinary() != "" {
		t.Skip("only the latest release is recorded")
	}
	r, app := newRelease(t, "stored-"+firstRelease), newTab(t)
	r.fillStorage(app)
	r.holdFirstFormats(app)
}

func TestWhatTheLatestReleaseStoredOpensWhole(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	r, app := newRelease(t, "stored-"+latestRelease), newTab(t)
	if oracle.ReleaseBinary() != "" {
		r.records["storage"] = storeWithRelease(t, r.address)
	}
	r.fillStorage(app)
	app.expect(storedKeys, "attached:1,check:1,code:1,code:1,count:12,count:17,draft:1,earlier-code:1,placing:1,practice:1,practice:1,prefs,quiz:1")
	r.holdAllFormats(app)
}

const storedKeys = `[...Object.keys(localStorage), ...Object.keys(sessionStorage)].map((key) => key.replace("nqueens:", "")).sort()`

// storeWithRelease uses every view as a visitor would, and returns all that the release stored.
func storeWithRelease(t *testing.T, address string) string {
	app := newTab(t).withCores(1).open(address)
	app.set("Language", "go")
	app.set("Theme", "dark")
	app.clickAt(`middle(all("[data-pane=sets] .fold")[0])`)
	app.click("Keyboard shortcuts")
	app.click("Use these shortcuts")
	app.open(address).click("Share or embed")
	app.set("Site’s address", "https://example.org/queens/")
	app.wait(`nqueens.storage["nqueens:prefs"].includes("example.org")`)

	app.open(address + "#view=solutions&n=12").click("Count")
	app.see(".count dl", "14,200")
	app.open(address + "#view=solutions&n=17").click("Count")
	app.wait(countShare + " > 0.5")
	app.click("Pause")

	app.click("Your code")
	app.expect(program, "")
	app.paste("print('an earlier program')")
	app.run(`set("Start from…", named("Start from…").options[1].value)`)
	app.wait(`!` + program + `.includes("earlier")`)
	app.paste("let mine = 'é♛';\n")
	app.set("Language", "python")

	app.click("Check my output")
	app.set(outputBox, "[1, 3, 0, 2]")
	app.see(".headline", "1 missing")
	app.transfer("drop", `new File(["[0, 2, 4, 1, 3]"], "out.txt")`)
	app.set("Task", "one")
	app.set("Given queens", "r0c1")
	app.see(".exhibits", "no queen on row 0, column 1")

	app.open(address + "#view=practice&exercise=algorithm&n=4&step=4")
	app.clickSquare(2, 0)
	app.click("Backtrack")
	app.click("search(1), from column\u00a03")
	app.see(".calls", "Right.")
	app.open(address + "#view=practice&n=6&given=r0c1").click("Hint")
	app.clickSquare(1, 3)
	app.see(".caption", "2 of 6 queens")
	app.open(address+"#view=practice&n=8&given=r0c0,r3c2").clickSquare(1, 5)
	app.wait(`nqueens.storage["nqueens:practice:1"].includes("r1c5")`)
	return eval[string](app, `JSON.stringify({ local: { ...nqueens.storage }, session: { ...sessionStorage } })`)
}

// fillStorage gives a tab what the release stored.
func (r recordedRelease) fillStorage(app *tab) {
	app.visit(r.address + "icon.svg")
	app.run(fmt.Sprintf(`const { local, session } = %s; Object.assign(localStorage, local); Object.assign(sessionStorage, session)`,
		r.records["storage"]))
}

// unfold presses a button if the page has one of that name, and opens all that is folded, so that
// the same expression reads the release's page and today's.
func unfold(button string) string {
	return fmt.Sprintf(`named(%q)?.click(); await nextFrames(4); for (const details of all("details")) details.open = true`, button)
}

// holdFirstFormats looks at what the first release could store: preferences, counts and Check's draft.
func (r recordedRelease) holdFirstFormats(app *tab) {
	app.open(r.address)
	app.run(unfold("Menu"))
	r.hold(app, "preferences", `[named("Language").value, named("Theme").value, all(".sets").length,
		((toggle) => toggle.ariaPressed ?? toggle.ariaChecked)(named("Use these shortcuts"))]`)
	app.expect(`all(".listing, .frames, .tree, .dry-run, .chart").length`, 3)
	app.open(r.address+"#view=check").see(".headline", "1 missing")
	r.hold(app, "the draft", boxText)
	app.open(r.address + "#view=solutions&n=12")
	r.hold(app, "a finished count", `text(".count dl dd")`)
	app.open(r.address + "#view=solutions&n=17")
	r.hold(app, "a paused count", countShare)
	app.click("Resume")
	app.see(".count dl", "95,815,104")
}

// holdAllFormats looks at all that [storeWithRelease] stored.
func (r recordedRelease) holdAllFormats(app *tab) {
	app.open(r.address).click("Share or embed")
	app.wait(`all(".site").length`)
	app.run(unfold("Link"))
	r.hold(app, "the site's address", `named("Site’s address").value`)

	app.open(r.address).click("Practice")
	app.see(".caption", "of 8 queens")
	r.hold(app, "the latest puzzle", `[queens(), queens("given")].join(" | ")`)
	app.open(r.address + "#view=practice&n=6&given=r0c1")
	r.hold(app, "an earlier puzzle", "queens()")
	app.open(r.address + "#view=practice&exercise=algorithm&n=4&step=9").spyOnClipboard()
	app.click("Copy your result")
	app.wait("window.copied")
	r.hold(app, "a game", `copied.match(/\d+/g)`)

	app.open(r.address + "#view=code").wait(program)
	r.hold(app, "the program", `[`+program+`, named("Language").value]`)
	app.run(`set("Start from…", [...named("Start from…").options].at(-1).value)`)
	app.expect(program, "print('an earlier program')")

	app.open(r.address+"#view=check").see(".exhibits", "no queen on row 0, column 1")
	app.see(".attached", "out.txt")
	r.hold(app, "Check's options", `[all(".check select")[0].value, all(".given input")[0].value]`)
	app.click("Remove out.txt")
	app.set("Task", "all")
	app.set("Given queens", "")
	app.see(".headline", "1 missing")

	r.holdFirstFormats(app)
}
