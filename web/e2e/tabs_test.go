package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
)

// These tests keep work across second tabs and reloads.

func TestTwoTabsShareTheirPreferences(t *testing.T) {
	t.Parallel()
	address := serve(t)
	a := newTab(t).open(address)
	b := a.sibling().open(address)
	a.setTheme("dark")
	a.click("Code")
	a.set("Language", "go")
	b.expect("document.documentElement.dataset.theme", "dark")
	b.click("Cost")
	b.wait(`all(".chart").length`)

	next := a.sibling().open(address)
	next.expect(`[document.documentElement.dataset.theme, named("Language").value, all(".chart").length > 0]`, "dark,go,true")
}

func TestASecondTabFollowsACountAndNeverTakesItBack(t *testing.T) {
	t.Parallel()
	address := serve(t) + "#view=solutions&n=18"
	a := newTab(t).withCores(1).open(address)
	countPast := func(tab *tab, button string, share float64) float64 {
		tab.click(button)
		tab.wait(fmt.Sprint(countShare, " > ", share))
		tab.click("Pause")
		tab.see(".pace", "Paused at")
		return eval[float64](tab, countShare)
	}
	first := countPast(a, "Count", 0)
	b := a.sibling().withCores(1).open(address)
	b.expect(countShare, first)
	second := countPast(a, "Resume", first)
	b.expect(countShare, second)
	third := countPast(b, "Resume", second)
	a.reload()
	a.expect(countShare, third)
}

func TestCheckKeepsALongPasteAFileAndAReply(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=check")
	app.set(outputBox, "[1, 3, 0, 2]")
	app.see(".headline", "1 missing solution")
	app.run(`const box = all("textarea")[0], clipboardData = new DataTransfer();
		box.select();
		clipboardData.setData("text/plain", "1 3 0 2\n2 0 3 1" + "\n".repeat(103000));
		box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }))`)
	app.see(`[data-outcome="right"]`, "n = 4")
	app.reload()
	app.see(`[data-outcome="right"]`, "n = 4")
	app.expect(boxText, "")

	app.set(outputBox, "7")
	app.see(".attached", "Using the box, and not the pasted text")
	app.click("Clear")
	app.expect(`all(".attached").length`, 0)
	app.click("Undo")
	app.expect(boxText, "7")
	app.click("Use it: the pasted text")
	app.see(`[data-outcome="right"]`, "n = 4")

	app.transfer("drop", `new File([new Uint16Array([..."\ufeff[]"].map((c) => c.charCodeAt(0)))], "out.txt")`)
	app.click("n = 3")
	app.see(`[data-outcome="right"]`, "n = 3")
	app.reload()
	app.see(`[data-outcome="right"]`, "n = 3")

	app.transfer("drop", `new File(["0 1 2 3\n".repeat(200000)], "long.txt")`)
	app.see(".unkept", "A reload will not keep long.txt")
	app.reload()
	app.see(".attached", "The reload did not keep long.txt")
	app.expect(`text(".headline")`, "")
}

func TestAProgramOutlastsAPasteOverItAndTypingInTwoTabs(t *testing.T) {
	t.Parallel()
	const earlier = `all("optgroup[label='Your earlier programs'] option").map((option) => option.text.split(" (")[0]).join()`
	first := openCode(t)
	first.paste("mine()")
	first.paste("a")
	first.expect(earlier, "mine()")
	second := first.sibling().open(eval[string](first, "location.href"))
	second.expect(program, "a")
	// A tab hears of the other's write a moment later. No person changes tabs faster than that, but this test could.
	tabs := []*tab{first, second}
	for _, tab := range tabs {
		tab.run(`addEventListener("storage", ({ key, newValue }) => { if (key === "nqueens:code:1") window.heard = JSON.parse(newValue).source })`)
	}
	second.paste("b")
	first.expect("window.heard", "b")
	for length := 2; length <= 13; length++ {
		for i, letter := range []string{"a", "b"} {
			call(tabs[i], page.BringToFront, cdp.Empty{})
			tabs[i].press(letter)
			tabs[1-i].expect("window.heard", strings.Repeat(letter, length))
		}
	}
	first.reload()
	first.expect(program, strings.Repeat("a", 13))
	first.expect(earlier, strings.Repeat("a", 13)+",mine()")
	if saved := string(first.download("Save as a file", "queens.py")); saved != strings.Repeat("a", 13) {
		t.Errorf("the saved file holds %q", saved)
	}
}

func TestAPuzzleOutlastsOtherViewsTheTutorialAndBack(t *testing.T) {
	t.Parallel()
	const work = "r0c0,r3c2,r1c5,r2c7"
	app := openApp(t, "view=practice&n=8&given=r0c0,r3c2")
	app.clickSquare(1, 5)
	app.see(".caption", "3 of 8 queens")
	app.click("Solutions")
	app.see(".caption", "Solution 1")
	app.reload()
	app.click("Practice")
	app.see(".caption", "3 of 8 queens")
	app.clickSquare(2, 7)
	app.expect("queens()", work)

	app.run("history.go(-2)")
	app.wait(`navigation.currentEntry.index === navigation.entries().length - 3 && location.hash.endsWith("r2c7")`)
	app.expect("queens()", work)

	app.click("Tutorial")
	app.click("← The N-Queens app")
	app.see(".counter", "Step 0")
	app.ready().click("Practice")
	app.expect("queens()", work)

	// A link to a position is no entry of the history, and so shows its own queens.
	app.run(`location.hash = "view=practice&n=8&given=r0c0,r3c2&queens=r7c3"`)
	app.expect("queens()", "r0c0,r3c2,r7c3")
	app.see(".toast", "Press Undo to get your queens back")
	app.click("Undo")
	app.expect("queens()", work)
}

func TestAGameOutlastsAReloadAndCanBeHandedIn(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=practice&exercise=algorithm&n=4&step=4")
	app.clickSquare(2, 0)
	app.click("Backtrack")
	app.click("search(1), from column\u00a03")
	app.see(".calls", "Correct. search(2) returned to search(1)")
	app.click("Walkthrough")
	app.click("Step forward")
	app.expect(counter, "Step 1 of 78")
	app.click("Practice")
	app.see(".score", "Score 0/1")
	app.reload()
	app.spyOnClipboard()
	app.click("Homework")
	app.click("Copy your result")
	app.expect("window.copied", "Be the algorithm, n = 4, steps 4 to 9: 0 of 1 move right at the first try, and 1 wrong try. Correct answers about calls: 1 of 1.")
}
