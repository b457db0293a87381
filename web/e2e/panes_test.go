package e2e

import "testing"

const blockingEntry = `all(".sets [data-status=blocks]")[0].ariaLabel`

func TestSetsAndCodeFollowTheStep(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5&step=78&panes=code,sets")
	app.expect(blockingEntry, "−1, blocks this try")
	app.expect(`text(".listing [data-blocks]")`, "r - c in diag")
	app.hover(`middle(all(".sets [data-tone=column] button")[0])`)
	app.expect(`queens("lit")`, "r0c1,r1c1,r2c1,r3c1,r4c1")
	app.click("r\u00a0+\u00a0c")
	app.see(".board [data-part=keys]", "45678")

	app.set("Language", "java")
	app.expect(blockingEntry, "−1 [4], blocks this try")
	app.set("Method", "bits")
	app.see(".sets", "safe")
	app.click("Step back")
	app.expect("location.hash", "#n=5&step=77&numbers=anti&method=bits&lang=java")

	app.spyOnClipboard()
	app.click("Copy the program")
	app.see(".toast", "copied")
	app.wait(`copied.includes("class Solution") && !copied.includes("//@")`)
}

func TestDryRunTreeAndCost(t *testing.T) {
	t.Parallel()
	app := openApp(t, "panes=tree")
	app.click("Dry run")
	app.click("backtrack to row 1")
	app.see(".caption", "Row 2 had no safe square")
	app.spyOnClipboard()
	app.click("Copy as Markdown")
	app.wait(`window.copied?.startsWith("| Row | Tried | Result |\n|---|---|---|\n| 0 | 0 | place |")`)

	app.clickAt(`middle(all(".tree [data-part=root]")[0])`)
	app.expect(counter, "Step 0 of 78")
	app.click("Go to the end")
	app.wait(`all(".tree [data-part=solutions]")[0].getAttribute("d")`)
	app.clickAt(`((box) => [box.x + 4, box.y + box.height / 2])(all(".tree [data-part=solutions]")[0].getBoundingClientRect())`)
	app.expect("queens()", drawn([]int{1, 3, 0, 2}))

	app.click("Cost")
	app.see("[data-pane=cost]", "nⁿ = 256. With all columns different, it is n! = 24")
}

func TestAMistakeShowsItsFirstWrongStep(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5&panes=code")
	app.set("Mistake", "no-unmark")
	app.see(".line[data-changed]", "# cols.discard(c)")
	app.click("Go to the first wrong step")
	app.see(".caption", "the queen lifted from row 4, column 3 still blocks")
	app.wait(`queens("phantoms")`)
	app.set("Mistake", "negative-index")
	app.click("Go to the end")
	app.see(".caption", "ArrayIndexOutOfBoundsException")
	app.set("Language", "cpp")
	app.see(".caption", "undefined behaviour")
	app.set("Mistake", "no-copy")
	app.see(".line[data-changed]", "found.push_back(&board);")
}

func TestPreferencesAreRememberedAndLinksWin(t *testing.T) {
	t.Parallel()
	address := serve(t)
	app := newTab(t).open(address)
	app.click("Code")
	app.set("Language", "go")
	app.setTheme("dark")
	const chosen = `named("Language").value + "," + getComputedStyle(document.documentElement).colorScheme`
	app.expect(chosen, "go,dark")
	app.open(address+"#lang=c&theme=light").expect(chosen, "c,light")
	app.open(address).expect(chosen, "go,dark")
}
