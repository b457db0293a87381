package e2e

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
)

// throttle gives a tab a slow network. The latency is in milliseconds.
func (t *tab) throttle(bitsPerSecond, latency float64) {
	t.Helper()
	call(t, network.Enable, network.EnableParams{})
	call(t, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: latency, DownloadThroughput: bitsPerSecond / 8, UploadThroughput: bitsPerSecond / 8}},
	})
}

// firstVisits holds how many milliseconds each visit took to paint and to answer, and the size of its download.
type firstVisits struct {
	painted, answering []float64
	wasmBytes          float64
}

func (v *firstVisits) add(b *testing.B, address string) {
	app := newTab(b)
	defer app.close()
	time.Sleep(time.Second) // A new window keeps the browser busy for a while, which is not the page's time.
	app.throttle(9e6, 40)
	call(app, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	app.prepare(`window.answering = new Promise((resolve) => new MutationObserver(() => document.documentElement.dataset.state === "ready" &&
		resolve(performance.now())).observe(document, { subtree: true, attributeFilter: ["data-state"] }))`)
	app.visit(address)
	v.answering = append(v.answering, eval[float64](app, "await answering"))
	v.painted = append(v.painted, eval[float64](app, `performance.getEntriesByName("first-contentful-paint")[0].startTime`))
	v.wasmBytes = eval[float64](app, `performance.getEntriesByType("resource").find((entry) => entry.name.endsWith(".wasm")).encodedBodySize`)
}

// BenchmarkColdStart visits this build and the release in turn, so that they meet the same machine.
func BenchmarkColdStart(b *testing.B) {
	addresses := serveBoth(b)
	visits := make([]firstVisits, len(addresses))
	for range 11 {
		for i, address := range addresses {
			visits[i].add(b, address)
		}
	}
	ours := visits[0]
	b.ReportMetric(ours.wasmBytes/megabyte, "wasm-MB")
	b.ReportMetric(percentile(ours.painted, 50), "painted-ms")
	b.ReportMetric(percentile(ours.answering, 50), "answering-ms")
	for _, release := range visits[1:] {
		b.ReportMetric(ours.wasmBytes/release.wasmBytes, "x-release-wasm")
		b.ReportMetric(percentile(ours.painted, 50)/percentile(release.painted, 50), "x-release-painted")
		b.ReportMetric(percentile(ours.answering, 50)/percentile(release.answering, 50), "x-release-answering")
	}
}
