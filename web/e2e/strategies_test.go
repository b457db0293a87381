package e2e

import (
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/strategy"
)

const (
	laneCounts = `text(".lane-count strong")`
	// rowsOnShow is the height of the large board's window, read from the words under it.
	rowsOnShow = `((m) => m ? m[2].replaceAll(",", "") - m[1].replaceAll(",", "") + 1 : Infinity)(text(".sight").match(/Rows (\S+) to (\S+), /))`
)

func TestTheRaceAndOneUpClose(t *testing.T) {
	t.Parallel()
	app := newTab(t).open(serve(t))
	app.click("Strategies")
	app.click("n = 20")
	app.expect(laneCounts, "199,635|145,151|145|319")
	app.wait(`named("Play").getBoundingClientRect().bottom < innerHeight`)
	app.click("Previous solution")
	app.click("Step back")
	app.click("Repair")
	app.see(".caption", "That is a solution, after 319 placements")

	app.click("Forward checking")
	app.expect(counter, "Step 145,150 of 145,151") // Until then, the slider is that of the shorter search.
	app.set("Timeline", 145_150)
	app.see(".line[aria-current]", "row = min(safe)")
	app.click("Race")
	app.expect("location.hash", "#view=strategies&n=20&step=145150")
	app.reload()
	app.expect(laneCounts, "145,150|145,150|145|319")
	app.click("Cost")
	app.see(".work", "19,365,260")
	app.click("All solutions")
	app.see(".work caption", "n = 12, the largest n measured")
}

func TestALongRaceRunsOnWorkersAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	app := newTab(t).open(serve(t) + "#view=strategies&n=32&strategy=plain,fewest")
	app.click("Go to the end")
	app.wait(`text(".timeline").match(/Long jump: [\d,]{9}/)`)
	app.click("Cancel")
	app.see(".timeline", "The end is after step")
	app.click("Step forward")
	app.expect(laneCounts, "1|1")
	app.set("Board size", 28)
	app.wait(`named("Timeline")`)
	app.click("Go to the end")
	app.expect(laneCounts, "3,006,298|28")
}

func TestAMillionQueensAreTheCommandsAndCanBeZoomed(t *testing.T) {
	t.Parallel()
	app := newTab(t).open(serve(t) + "#view=strategies&seed=7")
	app.click("A million queens")
	app.see(".result", "An independent check confirms it: 1,000,000 queens")
	app.see(".caption", "No queen is attacked")
	want, _ := strategy.NewRepair(strategy.MaxRepairN, 7)
	_ = want.Seek(t.Context(), math.MaxInt64)
	if string(app.download("Download the solution", "n-queens-1000000-seed-7.txt")) != solver.Solution(want.Columns()).String()+"\n" {
		t.Error("the page's solution is not the one that the seed gives natively")
	}

	x, y := app.point(`middle(all(".cloud")[0])`)
	call(app, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, X: x, Y: y, DeltaX: 1, DeltaY: -100})
	app.wait(rowsOnShow + " < 600000")
	app.run(`all(".cloud")[0].focus()`)
	app.press("++++++++")
	app.wait(rowsOnShow + ` <= 9 && all(".cloud [data-part=queens]")[0]?.getAttribute("d")`)
	before := eval[string](app, `text(".sight")`)
	app.press(kb.ArrowDown)
	app.wait(fmt.Sprintf(`text(".sight") !== %q`, before))
	app.press("0")
	app.see(".sight", "The whole board")

	call(app, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	kind := input.DispatchTouchEventTypeTouchStart
	for _, apart := range []float64{20, 40, 60, 80} {
		fingers := []*input.TouchPoint{{X: x - apart, Y: y, ID: new(1.0)}, {X: x + apart, Y: y, ID: new(2.0)}}
		call(app, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	call(app, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
	app.wait(rowsOnShow + " < 300000")

	app.set("n", 3)
	app.see(".result", "gave up after 100 starts")
}

func TestTheRaceIsAFigure(t *testing.T) {
	t.Parallel()
	host, inside := openHost(t, `<n-queens view="strategies" n="8" strategy="fewest,repair" seed="9"></n-queens>`)
	host.expect("(await "+figure+".seek(1e9)).step", 75)
	inside.expect(laneCounts, "75|16")
	inside.wait(`!named("Up close") && !all(".work").length`)
	host.run(figure + `.setAttribute("strategy", "repair");` + figure + `.setAttribute("n", 5000)`)
	inside.see(".result", "confirms it: 5,000 queens")
	host.expect("(await "+figure+".seek(5001)).step", 5001)
}

// BenchmarkPageMillion times five seeds from the change of seed to the page's own
// check of the result, with the worker started.
func BenchmarkPageMillion(b *testing.B) {
	const confirmed = `text(".result").includes("confirms")`
	solve := func(app *tab) (times []float64) {
		app.openReleased(b, "view=strategies&n=1000000").wait(confirmed)
		app.run(watchFrames)
		for range 5 {
			app.wait(`named("Play")`)
			times = append(times, app.timed(`named("Next seed").click()`, confirmed))
		}
		return times
	}
	b.Run("on a worker", func(b *testing.B) {
		app := newTab(b).weighed()
		b.ReportMetric(percentile(solve(app), 50), "ms")
		b.ReportMetric(eval[float64](app, "longestGap"), "longest-frame-ms")
		b.ReportMetric(app.memory().wasm, "page-MB")
	})
	// A worker's memory cannot be read from outside, so the same program runs on the page.
	b.Run("on the page", func(b *testing.B) {
		app := newTab(b).weighed()
		app.prepare("window.Worker = undefined")
		solve(app)
		b.ReportMetric(eval[float64](app, "memories[1].buffer.byteLength")/megabyte, "worker-MB")
	})
}
