package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/performance"
)

// This file has the instruments of the benchmarks.

// released runs the binary that `make build` wrote, which serves the compressed site.
func released(b *testing.B) (address string, process *os.Process) {
	binary, _ := filepath.Abs(filepath.Join(checkout, "dist", "nqueens"))
	return startServer(b, binary)
}

// openReleased opens the app, and waits until it has no more files to store.
func (t *tab) openReleased(b *testing.B, link string) *tab {
	address, _ := released(b)
	t.open(address+"#"+link).stored().expect(`text(".toast")`, "")
	return t
}

func (t *tab) metrics() map[string]float64 {
	t.Helper()
	values := map[string]float64{}
	for _, metric := range call(t, performance.GetMetrics, cdp.Empty{}).Metrics {
		values[metric.Name] = metric.Value
	}
	return values
}

// weighed turns on the tab's metrics, and lists each WebAssembly memory of its pages in window.memories.
func (t *tab) weighed() *tab {
	t.Helper()
	call(t, performance.Enable, performance.EnableParams{TimeDomain: performance.EnableTimeDomainThreadTicks})
	t.prepare(`window.memories = [];
		for (const name of ["instantiate", "instantiateStreaming"]) {
			const original = WebAssembly[name];
			WebAssembly[name] = async (...args) => {
				const made = await original(...args);
				memories.push((made.instance ?? made).exports.mem);
				return made;
			};
		}`)
	return t
}

// busy is how many milliseconds the page's thread has spent on script, style, layout and paint,
// less what the test's own commands took.
func (t *tab) busy() float64 {
	m := t.metrics()
	return 1000 * (m["TaskDuration"] - m["DevToolsCommandDuration"])
}

// script is the part of busy that is WebAssembly and JavaScript.
func (t *tab) script() float64 { return 1000 * t.metrics()["ScriptDuration"] }

const megabyte = 1e6

// memory is in megabytes, after collecting garbage. A WebAssembly memory never shrinks, so it is a peak.
// Nodes are counted apart, as those in the document depend on which pane is open: a leak shows in the rest.
type memory struct{ wasm, script, nodesInside, nodesOutside float64 }

func (t *tab) memory() memory {
	t.Helper()
	call(t, heapprofiler.CollectGarbage, cdp.Empty{})
	metrics := t.metrics()
	inside := eval[float64](t, `document.evaluate("count(//node())", document).numberValue`)
	return memory{
		wasm:         eval[float64](t, "memories[0].buffer.byteLength") / megabyte,
		script:       metrics["JSHeapUsedSize"] / megabyte,
		nodesInside:  inside,
		nodesOutside: metrics["Nodes"] - inside,
	}
}

func (m memory) report(b *testing.B, before memory) {
	b.ReportMetric(m.wasm, "wasm-MB")
	b.ReportMetric(m.wasm/before.wasm, "x-wasm")
	b.ReportMetric(m.script, "script-MB")
	b.ReportMetric(m.script/before.script, "x-script")
	b.ReportMetric(m.nodesInside-before.nodesInside, "more-nodes-inside")
	b.ReportMetric(m.nodesOutside-before.nodesOutside, "more-nodes-outside")
}

// timed runs statements, and returns the milliseconds until a condition holds. It
// fails if the page stops changing first.
func (t *tab) timed(statements, condition string) float64 {
	t.Helper()
	return eval[float64](t, fmt.Sprintf(`await new Promise((resolve, reject) => {
		let changes = 0, seen = 0, start;
		const watchdog = setInterval(() => (changes === seen ? reject(new Error("stuck at " + text(".caption"))) : (seen = changes)), 30000);
		new MutationObserver((_, observer) => {
			if ((changes++, start && %[2]s)) {
				const time = performance.now() - start;
				observer.disconnect();
				clearInterval(watchdog);
				requestAnimationFrame(() => setTimeout(resolve, 0, time));
			}
		}).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
		setTimeout(() => {
			start = performance.now();
			%[1]s;
		});
	})`, statements, condition))
}

func percentile(values []float64, percent int) float64 {
	return slices.Sorted(slices.Values(values))[(len(values)*percent+99)/100-1]
}

// procMB reads a size from a file of Linux's /proc, such as VmHWM from status.
func procMB(b *testing.B, pid int, file, field string) float64 {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	match := regexp.MustCompile(`(?m)^` + field + `:\s*(\d+) kB`).FindSubmatch(text)
	if match == nil {
		b.Skip("the memory of a process is read from Linux's /proc")
	}
	kilobytes, _ := strconv.ParseFloat(string(match[1]), 64)
	return kilobytes * 1024 / megabyte
}
