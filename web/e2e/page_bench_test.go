package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

// A timedApp is a tab, and what each input to it has cost in milliseconds.
type timedApp struct {
	*tab
	works, scripts, waits []float64
}

// serveBoth returns the address of this build and, if RELEASE names its binary, of a release too.
func serveBoth(b *testing.B) []string {
	address, _ := released(b)
	addresses := []string{address}
	if binary := oracle.ReleaseBinary(); binary != "" {
		address, _ = startServer(b, binary)
		addresses = append(addresses, address)
	}
	return addresses
}

// openBoth opens a link at each of those addresses.
func openBoth(b *testing.B, link string) (apps []*timedApp) {
	for _, address := range serveBoth(b) {
		app := newTab(b).weighed()
		app.open(address+"#"+link).stored().expect(`text(".toast")`, "")
		app.wait(`!all("main progress").length && !/Finding.*…|Calculating|Working out/.test(text("main"))`)
		apps = append(apps, &timedApp{tab: app})
	}
	return apps
}

// respond times 200 inputs, some five a second, each until the text of a selector changes.
// The apps take turns, so that they meet the same machine.
func respond(b *testing.B, apps []*timedApp, selector string, nextInput func() string) {
	for range 200 {
		input := nextInput()
		for _, app := range apps {
			time.Sleep(150 * time.Millisecond / time.Duration(len(apps)))
			busy, script := app.busy(), app.script()
			app.waits = append(app.waits, app.timed(fmt.Sprintf("window.shown = all(%q)[0]; window.was = shown.textContent; %s", selector, input), "shown.textContent !== was"))
			app.works, app.scripts = append(app.works, app.busy()-busy), append(app.scripts, app.script()-script)
		}
	}
	ours := apps[0]
	b.ReportMetric(percentile(ours.works, 50), "p50-work-ms")
	b.ReportMetric(percentile(ours.works, 95), "p95-work-ms")
	b.ReportMetric(percentile(ours.scripts, 95), "p95-script-ms")
	b.ReportMetric(percentile(ours.waits, 95), "p95-wait-ms")
	b.ReportMetric(slices.Max(ours.waits), "max-wait-ms")
	for _, release := range apps[1:] {
		b.ReportMetric(percentile(ours.works, 50)/percentile(release.works, 50), "x-release-p50-work")
		b.ReportMetric(percentile(ours.works, 95)/percentile(release.works, 95), "x-release-p95-work")
		b.ReportMetric(percentile(ours.waits, 95)/percentile(release.waits, 95), "x-release-p95-wait")
	}
}

// BenchmarkStep gives all the time that the page's thread spends on 60 steps, two a second, for each step: the
// animations, the collections and the address too. The release ignores "panes", and has the four cards open.
func BenchmarkStep(b *testing.B) {
	const steps, pause, fourCards = 60, time.Second / 2, "&panes=code,stack,sets,tree"
	for _, link := range []string{"n=8" + fourCards, "n=32&step=100000" + fourCards, "n=8"} {
		b.Run(link, func(b *testing.B) {
			apps := openBoth(b, link)
			spent := func(unit string, makeSteps func()) {
				var times []float64
				for _, app := range apps {
					times = append(times, -app.busy())
				}
				makeSteps()
				time.Sleep(pause)
				for i, app := range apps {
					times[i] += app.busy()
				}
				b.ReportMetric(times[0]/steps, "ms-"+unit)
				for _, release := range times[1:] {
					b.ReportMetric(times[0]/release, "x-release-"+unit)
				}
			}
			var forward []chromedp.Action[chromedp.Void]
			for _, app := range apps {
				forward = append(forward, chromedp.MouseClickXY(app.point(`middle(named("Step forward"))`)))
				app.run(`window.play = named("Play")`)
			}
			spent("clicked", func() {
				for range steps {
					for i, app := range apps {
						app.do(forward[i])
						time.Sleep(pause / time.Duration(len(apps)))
					}
				}
			})
			spent("played", func() {
				for _, wait := range []time.Duration{steps * pause, 0} {
					for _, app := range apps {
						app.run("play.click()")
						time.Sleep(pause / time.Duration(len(apps)))
					}
					time.Sleep(max(wait-pause/2, 0))
				}
			})
		})
	}
}

func BenchmarkSeek(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, n := range []int{8, 12, 16} {
		totals := oracle.Table(b, "step-totals")[n-1]
		for _, c := range []struct{ view, control, shows, total string }{
			{"walkthrough", "Timeline", ".counter", "steps"}, {"solutions", "No.", ".caption", "solution"},
		} {
			b.Run(fmt.Sprint("n=", n, "/", c.view), func(b *testing.B) {
				apps := openBoth(b, fmt.Sprint("n=", n, "&view=", c.view))
				for _, app := range apps {
					app.run(fmt.Sprintf("window.control = named(%q)", c.control))
				}
				place, total := 1, totals.Int(c.total)
				respond(b, apps, c.shows, func() string {
					place = (place+random.IntN(total-1))%total + 1
					return fmt.Sprintf(`control.value = %d; control.dispatchEvent(new Event(control.type === "range" ? "input" : "change"))`,
						place)
				})
			})
		}
	}
}

func BenchmarkAMillionSteps(b *testing.B) {
	app := newTab(b).weighed().openAllCards().openReleased(b, "n=12")
	app.set("Speed", 100_000)
	playTo := func(step int) memory {
		app.timed(`named("Play").click()`, fmt.Sprintf(`parseInt(text(".counter").slice(5).replaceAll(",", "")) > %d`, step))
		app.click("Pause")
		app.wait(`named("Play")`)
		return app.memory()
	}
	warm := playTo(200_000)
	playTo(1_200_000).report(b, warm)

	time.Sleep(time.Second)
	before := app.script()
	time.Sleep(5 * time.Second)
	b.ReportMetric(app.script()-before, "script-ms-in-5s-paused")
}

// BenchmarkCompletion opens random positions in which no queens clash, and every empty board.
func BenchmarkCompletion(b *testing.B) {
	app, random := newTab(b).openReleased(b, "view=practice&n=1"), rand.New(rand.NewPCG(1, 0))
	var waits []float64
	for i := range 1000 {
		n, most := 2+i, 0
		if n > solver.MaxN {
			n = 20 + random.IntN(13)
			most = random.IntN(n)
		}
		var queens []solver.Square
		link := fmt.Sprint("view=practice&n=", n, "&queens=")
		for _, k := range random.Perm(n * n) {
			if square := (solver.Square{Row: k / n, Col: k % n}); len(queens) < most && solver.Attackers(queens, square) == nil {
				queens, link = append(queens, square), link+fmt.Sprintf("r%dc%d,", square.Row, square.Col)
			}
		}
		app.timed(`location.replace("#view=practice&n=1&queens=r0c0")`, `text(".caption").startsWith("Solved")`)
		waits = append(waits, app.timed(fmt.Sprintf("location.replace(%q)", "#"+link), `!/^Solved/.test(text(".caption")) && !text(".stage").includes("Stop")`))
	}
	b.ReportMetric(percentile(waits, 99), "p99-ms")
	b.ReportMetric(slices.Max(waits), "max-ms")
	b.ReportMetric(slices.Max(waits[:solver.MaxN-1]), "max-empty-ms")
}

// watchFrames keeps the longest gap between two frames in window.longestGap.
const watchFrames = `window.longestGap = 0;
	(function frame(last) { requestAnimationFrame((now) => { longestGap = Math.max(longestGap, now - (last ?? now)); frame(now) }) })()`

// BenchmarkCheck drops all the boards of n = 12 on a page that has yet to start a worker.
func BenchmarkCheck(b *testing.B) {
	for _, format := range []notation.Format{notation.JSON, notation.Grid, notation.Columns} {
		b.Run(string(format), func(b *testing.B) {
			var text strings.Builder
			solutions, _ := solver.Solutions(12)
			if err := notation.Write(&text, format, solutions); err != nil {
				b.Fatal(err)
			}
			app := newTab(b).openReleased(b, "view=check")
			app.run(fmt.Sprintf(`window.dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([%q], "out.txt")); %s`, &text, watchFrames))
			b.ReportMetric(app.timed(`dispatchEvent(new DragEvent("drop", { dataTransfer }))`, `text(".headline").includes("Right: all 14,200")`), "ms")
			b.ReportMetric(eval[float64](app, "longestGap"), "longest-frame-ms")
		})
	}
}
