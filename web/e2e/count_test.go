package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// withCores fixes the size of the pool, and lists its threads in window.workers.
func (t *tab) withCores(cores int) *tab {
	t.Helper()
	t.prepare(fmt.Sprintf(`Object.defineProperty(navigator, "hardwareConcurrency", { value: %d });
		window.workers = [];
		window.Worker = class extends Worker { constructor(...given) { super(...given); workers.push(this) } }`, cores))
	return t
}

const countShare = `all(".count progress")[0]?.position`

func TestWorkersAreFetchedOnlyWhenNeeded(t *testing.T) {
	t.Parallel()
	app := newTab(t).withCores(2).open(serve(t) + "#view=solutions&n=17")
	const fetched = `performance.getEntriesByType("resource").filter((entry) => entry.name.includes("/worker.")).length > 0`
	app.expect(fetched, false)
	app.click("Count")
	app.see(".count dl", "Solutions95,815,104Without turned and mirrored copies11,977,939")
	app.expect("["+fetched+", workers.length]", "true,2")
}

func TestACountSurvivesPausesReloadsAndADeadWorker(t *testing.T) {
	t.Parallel()
	app := newTab(t).withCores(2).open(serve(t) + "#view=solutions&n=18")
	app.click("Count")
	app.see(".pace", "solutions per second. About")
	app.click("Pause")
	app.see(".pace", "Paused at")
	paused := eval[float64](app, countShare)
	app.reload()
	app.expect(countShare, paused)

	app.click("Resume")
	app.wait(fmt.Sprint(countShare, " > ", paused))
	app.reload()
	app.wait(`named("Pause") && workers.length === 2`)
	app.wait(fmt.Sprint(countShare, " > ", eval[float64](app, countShare)))
	app.run(`workers[0].terminate()`)
	app.see(".count dl", "Solutions666,090,624Without turned and mirrored copies83,263,591")
	app.expect("workers.length", 3)
}

func TestACancelledCountIsForgotten(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=solutions&n=21")
	app.click("Count")
	app.click("Larger board")
	app.see(".count", "2,691,008,701,644")
	app.see(".count", "published numbers")
	app.set("Board size", 27)
	app.see(".count", "234,907,967,154,122,528")
	app.click("Cancel")
	app.wait(`nqueens.storage.length === 0`)
	app.click("Larger board")
	app.see(".count", "The number is not known")
}

func TestThePageCountsWhereWorkersCannotStart(t *testing.T) {
	t.Parallel()
	host := newTab(t)
	host.visit(hostPage(t, serve(t), `<iframe sandbox="allow-scripts" src="SITE/embed.html#view=solutions&n=14" width="900" height="700"></iframe>`))
	inside := host.frame(`all("iframe")[0]`).ready()
	inside.click("Count")
	inside.see(".count dl", "Solutions365,596")
	inside.see(".caption", "Solution 1 of 365,596")
}

func TestAnyStepAndAnySolutionOf16(t *testing.T) {
	t.Parallel()
	app := newTab(t).withCores(2).open(serve(t) + "#n=16&step=19178647469")
	app.expect(counter, "Step 19,178,647,469 of 19,178,647,470")
	app.set("Timeline", 5_000_000_000)
	app.expect(counter, "Step 5,000,000,000 of 19,178,647,470")

	app.click("Solutions")
	app.set("No.", "10 000 000")
	app.see(".caption", "Solution 10,000,000 of 14,772,512: [")
	app.expect(`all("ol.gallery li").length`, 24)
	chosen := eval[string](app, "queens()")
	app.click("See the search find it")
	app.see(".found .heading", "10,000,000 of 14,772,512")
	app.expect("queens()", chosen)
}

func TestTheGallery(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=solutions&n=8")
	app.click("No.")
	app.run(`named("No.").select()`)
	app.press("92" + kb.Enter)
	app.expect("queens()", "r0c7,r1c3,r2c0,r3c2,r4c5,r5c1,r6c6,r7c4")
	app.click("Hide turned and mirrored copies")
	app.expect(`all("ol.gallery li").length`, 12)
	app.click("Copy or download")
	app.set("Format", "columns")
	if lines := strings.Count(string(app.download("Download all", "n-queens-8-columns.txt")), "\n"); lines != 92 {
		t.Errorf("the download has %d lines", lines)
	}
}

func TestAStalledDownloadOfTheWorkerEndsAndCanBeResumed(t *testing.T) {
	t.Parallel()
	files := built(t)
	wasm, _ := files.Find("assets/worker.*.wasm")
	address, sendRest := serveInTwoParts(t, files, wasm, 1000)
	app := newTab(t).withCores(2).open(address + "#view=solutions&n=12")
	app.expectErrors()
	app.run(`window.realTimeout = setTimeout; window.setTimeout = (wake, delay) => realTimeout(wake, delay / 20)`)
	app.click("Count")
	app.see(".pace", "the solver could not be loaded")
	app.run("window.setTimeout = realTimeout")
	sendRest()
	app.click("Resume")
	app.see(".count dl", "14,200")
}

func TestOnAPhoneTheTurnsAndDownloadsComeRightAfterTheBoard(t *testing.T) {
	t.Parallel()
	app := newTab(t)
	app.resize(390, 844)
	app.open(serve(t) + "#view=solutions&n=8&panes=symmetry,export")
	app.wait(`named("Download all").getBoundingClientRect().bottom - all(".board")[0].getBoundingClientRect().bottom < innerHeight * 3 / 4`)
}
