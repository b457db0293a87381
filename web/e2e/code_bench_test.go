package e2e

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

// BenchmarkRunToVerdict presses Run on the usual LeetCode solution, once its language is loaded.
func BenchmarkRunToVerdict(b *testing.B) {
	for _, name := range []string{"right.js", "right.py"} {
		b.Run(name, func(b *testing.B) {
			app := newTab(b).openReleased(b, "view=code")
			app.runProgram(readProgram(b, name))
			app.expect(outcome, "right")
			app.run(watchFrames)
			var times []float64
			for range 9 {
				times = append(times, app.timed(`window.ran = false; named("Run").click()`, `(window.ran ||= named("Stop")) && `+outcome+` === "right"`))
			}
			b.ReportMetric(percentile(times, 50), "ms")
			b.ReportMetric(percentile(times, 100), "slowest-ms")
			b.ReportMetric(eval[float64](app, "longestGap"), "longest-frame-ms")
		})
	}
}

// longRun goes on until the recording is full.
const longRun = "\nconsole.log(solveNQueens(10).length);\n"

// BenchmarkScrubbingALongRun seeks at random in the longest recording that there can be.
func BenchmarkScrubbingALongRun(b *testing.B) {
	app := newTab(b).weighed().openReleased(b, "view=code")
	before := pagesMB(b)
	app.runProgram(readProgram(b, "right.js") + longRun)
	app.wait(outcome)
	app.run(watchFrames)
	app.click("Misread my program?")
	app.run(`set("It is started by", [...named("It is started by").options].find((option) => option.value === "as written").value)`)
	app.expect(`queens().split(",").length`, 10) // A right run opens at its first solution.
	app.click("Restart")
	app.see(".caption", "n = 10")
	b.ReportMetric(eval[float64](app, "longestGap"), "longest-frame-ms")
	last := eval[int](app, `Number(named("Timeline").max)`)
	random := rand.New(rand.NewPCG(1, 2))
	var times []float64
	for range 50 {
		step := 1 + random.IntN(last)
		times = append(times, app.timed(fmt.Sprintf(`set("Timeline", %d)`, step), fmt.Sprintf(`named("Timeline").dataset.value === "%d"`, step)))
	}
	b.ReportMetric(float64(last), "steps")
	b.ReportMetric(percentile(times, 95), "p95-ms")
	b.ReportMetric(app.memory().wasm, "page-wasm-MB")
	b.ReportMetric(pagesMB(b)-before, "more-MB")
}
