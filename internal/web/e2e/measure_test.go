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

// This file has the instruments of the benchmarks. docs/performance.md gives the method.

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

func (t *tab) metric(name string) float64 {
	t.Helper()
	for _, metric := range call(t, performance.GetMetrics, cdp.Empty{}).Metrics {
		if metric.Name == name {
			return metric.Value
		}
	}
	t.Fatal("no metric ", name)
	return 0
}

// weighed turns on the tab's metrics, and lists each WebAssembly memory of its pages in window.memories.
func (t *tab) weighed() *tab {
	t.Helper()
	call(t, performance.Enable, performance.EnableParams{})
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

// busy is how many milliseconds the page's thread has spent on script, style, layout and paint.
func (t *tab) busy() float64 { return 1000 * t.metric("TaskDuration") }

const megabyte = 1e6

// memory is in megabytes, after collecting garbage. A WebAssembly memory never shrinks, so it is a peak.
type memory struct{ wasm, script, nodes float64 }

func (t *tab) memory() memory {
	t.Helper()
	call(t, heapprofiler.CollectGarbage, cdp.Empty{})
	return memory{eval[float64](t, "memories[0].buffer.byteLength") / megabyte, t.metric("JSHeapUsedSize") / megabyte, t.metric("Nodes")}
}

func (m memory) report(b *testing.B, before memory) {
	b.ReportMetric(m.wasm, "wasm-MB")
	b.ReportMetric(m.wasm/before.wasm, "x-wasm")
	b.ReportMetric(m.script, "script-MB")
	b.ReportMetric(m.script/before.script, "x-script")
	b.ReportMetric(m.nodes/before.nodes, "x-nodes")
}

// timed runs statements, and returns the milliseconds until a condition holds.
func (t *tab) timed(statements, condition string) float64 {
	t.Helper()
	return eval[float64](t, fmt.Sprintf(`await new Promise((resolve) => {
		const start = performance.now();
		%s;
		new MutationObserver((_, observer) => {
			if (%s) {
				const time = performance.now() - start;
				observer.disconnect();
				requestAnimationFrame(() => setTimeout(resolve, 0, time));
			}
		}).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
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
