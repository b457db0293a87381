package e2e

import (
	"fmt"
	"testing"
)

// These tests are about how a figure suits the page that it is in.

func TestAHostsColoursPickATheme(t *testing.T) {
	t.Parallel()
	host, inside := openHost(t, `<n-queens step="7"></n-queens>`)
	for _, c := range []struct{ system, colours, theme string }{
		{"dark", "--nqueens-background: #fffdf8; --nqueens-text: #222", "light"},
		{"light", "--nqueens-background: oklch(20% 0.02 250)", "dark"},
		{"dark", "--nqueens-text: black; --nqueens-background: transparent", "light"},
		{"dark", "--nqueens-accent: red", "auto"},
	} {
		host.prefer("prefers-color-scheme", c.system)
		host.run(fmt.Sprintf("document.body.style = %q", c.colours))
		inside.expect("document.documentElement.dataset.theme", c.theme)
	}
}

func TestPauseStopsALongJump(t *testing.T) {
	t.Parallel()
	host, inside := openHost(t, `<n-queens n="24" step="5"></n-queens>`)
	host.run(`window.seeking = ` + figure + `.seek(9e12)`)
	inside.wait(`named("Cancel")`)
	host.expect(`[(await `+figure+`.pause()).step, (await seeking).step]`, "5,5")
	inside.wait(`!named("Cancel")`)

	host.run(`window.late = document.createElement("n-queens"); late.setAttribute("n", 24); late.setAttribute("step", 3e6); document.body.append(late)`)
	host.expect(`(await late.pause()).step`, 3000000) // Its author's own step is no jump to stop.
}

func TestShowingALineOfTheOutputLeavesTheHostInPlace(t *testing.T) {
	t.Parallel()
	host, inside := openHost(t, `<n-queens view="check" style="width: 340px"></n-queens>`+farBelow)
	host.resize(400, 300)
	inside.click("Try a wrong output")
	const lineButton = `all("button").findLast((button) => button.textContent.startsWith("Line "))`
	x, y := inside.point("middle(" + lineButton + ")")
	before := eval[int](host, "scrollY")
	host.clickAt(fmt.Sprintf("[%f, %f]", x, y))
	inside.wait(`((box) => document.activeElement === box && box.selectionEnd > 0)(all("textarea")[0])`)
	host.run(`for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame)`)
	if after := eval[int](host, "scrollY"); after != before || before == 0 {
		t.Errorf("the host was scrolled to %d, and is now at %d", before, after)
	}
}

func TestTheCodeFigureFitsAPhone(t *testing.T) {
	t.Parallel()
	host, inside := openHost(t, `<n-queens style="width: 328px" n="4" step="9" lang="java" panes="board,caption,controls,code"></n-queens>`)
	const litLineShows = `((line, box) => line.top >= box.top && line.bottom <= box.bottom)(
		all(".line[aria-current]")[0].getBoundingClientRect(), all("[data-pane=code] .scroller")[0].getBoundingClientRect())`
	inside.wait(`named("Language") && innerHeight < 780 && ` + litLineShows)
	host.run(figure + `.setAttribute("menus", "false")`)
	inside.wait(`!named("Language") && !named("Mistake") && ` + litLineShows)
}

func TestADownloadInASandboxIsNotPromised(t *testing.T) {
	t.Parallel()
	host := newTab(t)
	host.expectErrors()
	host.visit(hostPage(t, serve(t), `<iframe sandbox="allow-scripts" src="SITE/embed.html#view=solutions&n=4" width="700" height="600"></iframe>`))
	inside := host.frame(`all("iframe")[0]`).ready()
	inside.click("Download all")
	inside.see(".toast", "If nothing arrives, this page blocks downloads")
}

func TestAttackedSquaresDifferFromAHostsDarkSquares(t *testing.T) {
	t.Parallel()
	host, inside := openHost(t, `<n-queens step="7"></n-queens>`)
	const reds = `["light", "dark", "shade"].map((part) => getComputedStyle(all(".board [data-part=" + part + "]")[0]).fill.match(/\d+/)[0])`
	host.run(`document.body.style = "--nqueens-light-square: #444; --nqueens-dark-square: #222"`)
	inside.wait(`(([light, dark, shade]) => light === "68" && dark === "34" && shade > 100 && shade < 130)(` + reds + ")")
	host.run(`document.body.style = ""`)
	inside.expect(reds, "255,243,195")
}
