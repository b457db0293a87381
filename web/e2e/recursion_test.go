package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	frames   = `text("ol[aria-label='Call stack'] code")`
	litLines = `text(".listing [aria-current]").replaceAll(/ +/g, " ")`
)

func TestTheStackAndTheLines(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=4&step=4&panes=code,stack,tree")
	app.expect(frames, "search(0)|search(1)|search(2)")
	app.hover(`middle(all("li.frame")[1])`)
	app.expect(`queens("pointed-row") + queens("pointer") + text(".line[data-pointed]").trim()`, "r1c0r1c2search(r + 1)  # explore")
	app.wait(`all(".tree [data-part=pointed]")[0].getAttribute("d")`)

	app.press("o")
	app.hover("[0, 0]")
	app.expect(counter+" + "+frames+` + text(".returned") + queens("pointed-row")`, "Step 9 of 78search(0)|search(1)search(2)has returned")
	app.click("Line by line")
	app.click("Step forward")
	app.expect(litLines+" + queens() + location.hash", " search(r + 1) # explorer0c0,r1c2#n=4&step=9&line=2&panes=code,stack,tree")
	app.reload()
	app.see(".caption", "search(2) returns to search(1), where c is still 2.")
	app.click("Step out")
	app.see(".caption", "search(1) returns to search(0)")
}

// outOfSight steps through a stretch, and lists what was ever hidden: past the window's
// edge, scrolled out of its pane, or under something else.
func (t *tab) outOfSight(steps int, selectors ...string) []string {
	t.Helper()
	return eval[[]string](t, fmt.Sprintf(`(async () => {
		const hidden = new Set();
		for (let i = 0; i < %d && !named("Step forward").ariaDisabled; i++) {
			const before = `+counter+`;
			named("Step forward").click();
			while (`+counter+` === before) await new Promise(requestAnimationFrame);
			await nextFrames(2);
			for (const selector of %q.split(";")) {
				const isSeen = (element) => {
					const box = element.getBoundingClientRect(), pane = element.closest(".scroller")?.getBoundingClientRect() ?? box;
					return box.height > 0 && box.top >= Math.max(pane.top, 0) - 1 && box.bottom <= Math.min(pane.bottom, innerHeight) + 1;
				};
				if (!all(selector).every(isSeen) || !all(selector).length && i === 0) hidden.add(selector);
			}
		}
		return [...hidden];
	})()`, steps, strings.Join(selectors, ";")))
}

func TestWhatMattersIsInSightTogether(t *testing.T) {
	t.Parallel()
	address, app := serve(t), newTab(t)
	const cards = "&panes=code,stack,sets,tree"
	laptop := []string{".board", ".caption", ".controls", ".listing [aria-current]", "li.frame[aria-current]", ".sets", ".found"}
	for _, c := range []struct {
		width, height int64
		link          string
		steps         int
		selectors     []string
	}{
		{1280, 800, "n=4&lang=java", 78, laptop},
		{1366, 650, "n=4&lang=c&method=scan", 35, laptop},
		{1366, 768, "n=32&step=100000", 20, append(laptop, ".tree [data-follow]")},
		{1366, 768, "n=6&step=500&mistake=no-diagonal", 20, append(laptop, ".tree [data-follow]")},
		{1920, 1080, "n=5&lang=cpp&present", 20, laptop},
		{360, 640, "n=4&mistake=no-unmark", 19, []string{".board", ".caption", ".glance .line", ".glance .mistake", ".moves", "[href='tutorial.html'].button"}},
	} {
		app.resize(c.width, c.height)
		if hidden := app.open(address+"#"+c.link+cards).outOfSight(c.steps, c.selectors...); len(hidden) > 0 {
			t.Errorf("%s at %d×%d: %q went out of sight", c.link, c.width, c.height, hidden)
		}
	}
}

func TestPresentStepsByClickerInLargeType(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5&step=77&panes=code,tree")
	app.resize(1920, 1080)
	app.click("Menu")
	app.click("Present")
	app.wait(`document.fullscreenElement && parseFloat(getComputedStyle(all(".line")[0]).fontSize) >= 21`)
	app.press(kb.PageDown + kb.PageDown + kb.PageUp)
	app.expect(counter+" + scrollY + location.hash", "Step 78 of 2830#n=5&step=78&present=true&panes=code,tree")
	app.click("Search tree")
	app.expect(`all(".tree").length`, 0)
	app.click("Leave Present")
	app.wait(`!document.fullscreenElement && named("Menu")`)
}

func TestPresentOffersOnlyWhatItCanShowAndStepsFromTheEditor(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	app := openApp(t, "view=strategies&n=8&present")
	const offered = `text(".switch")`
	app.expect(offered, "Who races|Cost")
	app.click("Up close")
	app.expect(offered, "Code|Cost")
	app.click("Leave Present")

	app.runProgram(wrongProgram)
	app.click("Restart")
	app.click("Menu")
	app.click("Present")
	app.clickAt("middle(" + editor + ")")
	app.press(kb.PageDown)
	app.see(".counter", "Step 1 of")
}

func TestMotionIsOffWhenItWouldNotHelp(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=8&panes=stack")
	app.wait(`document.getAnimations().length === 0`)
	app.run(`window.started = []; addEventListener("animationstart", (e) => started.push(e.animationName))`)
	app.click("Step forward")
	app.expect("started.toSorted()", "drop-again,hold-again,push")
	app.click("Step back")
	app.wait(`started.includes("drop")`)

	app.run("started.length = 0")
	app.set("Speed", 30)
	app.click("Play")
	app.wait(`all("li.frame").length > 4`)
	app.expect("started", "")
	app.prefer("prefers-reduced-motion", "reduce")
	app.click("Pause")
	app.click("Restart")
	app.click("Step forward")
	app.expect(counter+` + (await new Promise(requestAnimationFrame), started)`, "Step 1 of 17,868")
}

func TestMessagesAreInSightAndCoverNoControl(t *testing.T) {
	t.Parallel()
	const covered = `all("button, a, input, select").filter((control) => {
		const a = control.getBoundingClientRect(), b = all(".toast")[0].getBoundingClientRect();
		return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
	}).map((control) => control.outerHTML)`
	address, app := serve(t), newTab(t)
	app.resize(320, 568)
	app.open(address + "#view=practice&n=8&queens=r0c0,r0c1,r0c2").click("Finish it")
	app.wait(`text(".toast").includes("had to be lifted") && ` + covered + ".length === 0")

	app.run(`location.hash = "n=4"`)
	app.wait(`named("Debug my code")`)
	app.run(`scrollTo(0, 9999); location.hash = "n=4&step=soon"`)
	app.wait(`scrollY > 100 && all(".notice")[0].getBoundingClientRect().top >= 0`)
}

func TestTheSkipLinkComesFirst(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5")
	app.press(kb.Tab)
	app.expect("document.activeElement.textContent + (document.activeElement.getBoundingClientRect().top >= 0)", "Skip to the contenttrue")
	app.press(kb.Enter)
	app.expect("document.activeElement.tagName + location.hash", "MAIN#n=5")
}
