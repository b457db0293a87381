package e2e

import (
	"fmt"
	"testing"
)

// translator imitates a browser's translation, which cannot run without its maker's servers. As Chrome's does, it puts
// a <font> element in place of each text node that is not marked as not to be translated, now and whenever text is added.
// Its foreign language is English in capitals.
const translator = `
	function translate() {
		const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
		while (walker.nextNode()) found.push(walker.currentNode);
		for (const node of found) {
			if (!node.data.trim() || node.parentElement.closest("font, [translate=no], script, textarea")) continue;
			node.before(Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }));
			node.remove();
		}
	}
	translate();
	new MutationObserver(translate).observe(document.body, { subtree: true, childList: true, characterData: true })`

func TestATranslatedPageSaysWhatTheEnglishOneDoes(t *testing.T) {
	t.Parallel()
	address := serve(t)
	english, foreign := newTab(t).open(address), newTab(t).open(address)
	foreign.run(translator)
	// Each tab picks the puzzles of its worksheet at random.
	const words = `text("main, dialog").replace(text(".worksheet"), "").toUpperCase()`
	const stepOn = `for (let i = 0; i < 9; i++) { named("Step forward").click(); await nextFrames(2) }`
	goTo := func(fragment string) string { return fmt.Sprintf("location.hash = %q; await nextFrames(4);", fragment) }
	for _, c := range []struct{ statements, shows string }{
		{stepOn, "Step 9 of"},
		{goTo("n=5&step=9&panes=code,stack,sets,tree,table") + stepOn, "Step 18 of"},
		{goTo("n=4&step=8&mistake=no-unmark&line=1&panes=code,stack,sets") + stepOn, "Step 10 of"},
		{goTo("n=6&method=scan&panes=sets") + `named("Go to the end").click()`, "4 of 4 found"},
		{goTo("view=strategies&n=8") + stepOn, "Step 9 of 113"},
		{goTo("view=solutions&n=6&panes=symmetry") + `named("Next solution").click()`, "Solution 2 of"},
		{goTo("view=practice&n=4&queens=r0c1") + `all(".stage .row button").at(-1).click()`, "Finished for you"},
		{goTo("view=check") + `all(".intro button")[0].click()`, "4 invalid boards"},
	} {
		english.run(c.statements)
		foreign.run(c.statements)
		english.see("main", c.shows)
		foreign.expect(words, eval[string](english, words))
	}
}

func TestCodeAndNotationAreNotTranslated(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5&step=77&panes=code,stack,sets")
	app.run(translator)
	app.click("Step forward")
	app.see(".caption", "IS ON THE SAME DIAGONAL (r − c = −1)")
	app.expect(`all(":is(.listing, .frame code, .chip, .solution code, .board svg, .size) font").length + text(".size strong")`, "0n = 5")
	app.see(".sets th", "DIAGONALS, r − c")
}
