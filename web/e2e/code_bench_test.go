package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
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

// BenchmarkJavaRunToVerdict sets the time from Run to the verdict in Java beside that in JavaScript. The two take
// turns, each in a tab of its own. The program gets a new comment each time, so that nothing of a run can be reused.
func BenchmarkJavaRunToVerdict(b *testing.B) {
	reads := readProgram(b, "right-scanner.java")
	ownSize := strings.NewReplacer(`System.out.print("Board size: ");`, "", "new Scanner(System.in).nextInt()", "8")
	for name, sources := range map[string][2]string{
		"right":    {readProgram(b, "right-leetcode.java"), readProgram(b, "right.js")},
		"wrong":    {readProgram(b, "scan-stops-short.java"), readProgram(b, "scan-stops-short.js")},
		"own-size": {ownSize.Replace(reads), readProgram(b, "right.js")},
	} {
		b.Run(name, func(b *testing.B) {
			apps := [2]*tab{newTab(b).openReleased(b, "view=code"), newTab(b).openReleased(b, "view=code")}
			var verdicts, wholes [2][]float64
			for turn := range 10 {
				for i, app := range apps {
					call(app, page.BringToFront, cdp.Empty{})
					if verdict, whole := app.timeRun(fmt.Sprintf("%s// %d\n", sources[i], turn)); turn > 0 { // The first turn loads both.
						verdicts[i], wholes[i] = append(verdicts[i], verdict), append(wholes[i], whole)
					}
				}
			}
			b.ReportMetric(percentile(verdicts[0], 50), "java-ms")
			b.ReportMetric(percentile(verdicts[1], 50), "javascript-ms")
			b.ReportMetric(percentile(verdicts[0], 50)/percentile(verdicts[1], 50), "x-javascript")
			b.ReportMetric(percentile(wholes[0], 50), "java-with-line-ms")
			b.ReportMetric(percentile(wholes[1], 50), "javascript-with-line-ms")
		})
	}
}

// timeRun runs a program, and returns the milliseconds until its verdict, and until the search for its line has ended too.
func (t *tab) timeRun(source string) (verdict, whole float64) {
	t.run(fmt.Sprintf("location.hash = %q", codeLink(source)))
	t.expect(program, source)
	t.run(watchFrames + `; window.began = performance.now()`)
	verdict = t.timed(`named("Run").click()`, `all(".report h2").length`)
	t.wait(outcome)
	return verdict, eval[float64](t, "performance.now() - began")
}

// plainCompile is a page with the compiler's own npm package, whose runClang compiles and links as the command clang does.
func plainCompile(b *testing.B) *tab {
	plain := newTab(b)
	plain.expectErrors() // The package logs its download.
	plain.visit(listen(b, http.FileServer(http.Dir(checkout+"/node_modules/@yowasp/clang/gen"))).URL)
	plain.run(`const { runClang } = await import("./bundle.js");
		window.compile = async (name, source) => {
			const start = performance.now();
			await runClang([name.endsWith(".c") ? "clang" : "clang++", "-fno-exceptions", name], { [name]: source }, { decodeASCII: false });
			return performance.now() - start;
		}`)
	return plain
}

// BenchmarkCompiledRunToVerdict sets the time from Run to the verdict, once the language is loaded, beside that of one plain
// compile of the same program. The two take turns. The program gets a new comment each time, so that nothing of a run can be reused.
func BenchmarkCompiledRunToVerdict(b *testing.B) {
	// A size that is written in the text needs a copy of the program for each n.
	ownSize := strings.NewReplacer(`scanf("%d", &n);`, "n = 8;", "cin >> n;", "n = 8;")
	for name, source := range map[string]string{
		"right.c": rightC, "wrong.c": wrongC, "own-size.c": ownSize.Replace(rightC),
		"right.cpp": rightCPP, "wrong.cpp": wrongCPP, "own-size.cpp": ownSize.Replace(rightCPP),
	} {
		b.Run(name, func(b *testing.B) {
			plain := plainCompile(b)
			app := newTab(b).openReleased(b, "view=code")
			var verdicts, wholes, compiles []float64
			var longestGap float64
			for turn := range 8 {
				text := fmt.Sprintf("%s// %d\n", source, turn)
				call(plain, page.BringToFront, cdp.Empty{})
				compile := eval[float64](plain, fmt.Sprintf("await compile(%q, %q)", name, text))
				call(app, page.BringToFront, cdp.Empty{})
				if verdict, whole := app.timeRun(text); turn > 0 { // The first turn loads both.
					verdicts, wholes, compiles = append(verdicts, verdict), append(wholes, whole), append(compiles, compile)
					longestGap = max(longestGap, eval[float64](app, "longestGap"))
				}
			}
			b.ReportMetric(percentile(verdicts, 50), "verdict-ms")
			b.ReportMetric(percentile(compiles, 50), "compile-ms")
			b.ReportMetric(percentile(verdicts, 50)/percentile(compiles, 50), "x-compile")
			b.ReportMetric(percentile(wholes, 50), "with-line-ms")
			b.ReportMetric(longestGap, "longest-frame-ms")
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
