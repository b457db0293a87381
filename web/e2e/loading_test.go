package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/web/deploy"
)

// serveInTwoParts serves the site, but stalls one file at a byte until sendRest is called.
func serveInTwoParts(t *testing.T, files deploy.Files, name string, at int) (address string, sendRest func()) {
	t.Helper()
	handler, rest := ourServer(t, files), make(chan struct{})
	address = listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/"+name {
			handler.ServeHTTP(w, r)
			return
		}
		_, _ = w.Write(files[name][:at])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-rest:
			_, _ = w.Write(files[name][at:])
		case <-r.Context().Done():
		}
	})).URL
	return address + "/", func() { close(rest) }
}

func TestTheBoardIsPaintedBeforeTheWasmAndDoesNotMove(t *testing.T) {
	t.Parallel()
	files := built(t)
	wasm, _ := files.Find("assets/app.*.wasm")
	address, sendRest := serveInTwoParts(t, files, wasm, len(files[wasm])/2)
	app := newTab(t)
	app.visit(address)
	app.expect(`all("#loader progress")[0].value.toFixed(1)`, "0.5")
	app.wait(`all(".board > svg")[0].checkVisibility() && all(".app :is(button, input, select)").every((control) => control.disabled)`)
	const boxes = `all(".app :is(.board, .caption, .card, button, input, select, a)").map((e) => e.tagName + JSON.stringify(e.getBoundingClientRect()))`
	before := eval[[]string](app, boxes)
	sendRest()
	if diff := cmp.Diff(before, eval[[]string](app.ready(), boxes)); diff != "" {
		t.Errorf("the takeover moved something:\n%s", diff)
	}
	app.wait(`!named("Play").disabled && !all("#loader")[0].checkVisibility()`)
}

func TestTheFirstPaintHasTheChosenThemeAndDoesNotWaitForTheLoader(t *testing.T) {
	t.Parallel()
	files := built(t)
	loader, _ := files.Find("assets/loader.*.js")
	address, sendRest := serveInTwoParts(t, files, loader, 1)
	defer sendRest()
	app := newTab(t)
	app.prepare(`localStorage["nqueens:prefs"] = '{"version":2,"theme":"dark"}'`)
	app.run(fmt.Sprintf("setTimeout(() => location.assign(%q))", address))
	app.expect(`[performance.getEntriesByName("first-contentful-paint").length, all(".board > svg")[0]?.checkVisibility(),
		document.documentElement.dataset.theme, document.readyState]`, "1,true,dark,loading")
}

func TestThePageIsBuiltWithoutGoAppsServer(t *testing.T) {
	t.Parallel()
	files := built(t)
	wasm, _ := files.Find("assets/app.*.wasm")
	for name, linked := range map[string]bool{"go-app/v9/pkg/app.": true, "net/http.": false, "crypto/tls.": false, "regexp.compile": false} {
		if bytes.Contains(files[wasm], []byte(name)) != linked {
			t.Errorf("%s is linked in: %v", name, !linked)
		}
	}
}

func TestAFiguresWasmMayArriveBeforeItsPage(t *testing.T) {
	t.Parallel()
	files := built(t)
	address, sendRest := serveInTwoParts(t, files, "embed.html", bytes.Index(files["embed.html"], []byte("<body")))
	app := newTab(t)
	app.prepare(`const { instantiateStreaming } = WebAssembly;
		WebAssembly.instantiateStreaming = (...args) => instantiateStreaming(...args).finally(() => { window.compiled = true })`)
	// Unlike visit, this does not wait for the page to load.
	app.run(fmt.Sprintf("location.href = %q", address+"embed.html"))
	app.wait("window.compiled")
	sendRest()
	app.ready().expect(`document.querySelector("#loader progress").value`, 1)
}

func TestAFailedLoadOffersAReload(t *testing.T) {
	t.Parallel()
	handler := ourServer(t, built(t))
	var mended atomic.Bool
	app := newTab(t)
	app.expectErrors()
	app.visit(listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") && !mended.Load() {
			http.Error(w, "down", http.StatusBadGateway)
			return
		}
		handler.ServeHTTP(w, r)
	})).URL + "/#n=6")
	app.see("#loader", "could not be loaded")
	mended.Store(true)
	app.click("Reload")
	app.ready().see(".size", "n = 6")
}

func TestABrowserWithoutWebAssemblyIsTold(t *testing.T) {
	t.Parallel()
	address := serve(t)
	app := newTab(t)
	app.prepare("delete window.WebAssembly")
	app.visit(address)
	app.see("#loader", "no WebAssembly")
}

func TestACrashIsReported(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5&step=9")
	app.expectErrors()
	// Only the frame of the next step breaks, since the service worker's reports draw frames at any time.
	app.run(`all(".app")[0].querySelectorAll = function (selector) {
		if (this.querySelector(".counter").textContent.includes("10")) throw new Error("broken");
		return Element.prototype.querySelectorAll.call(this, selector);
	}`)
	app.click("Step forward")
	app.see("#loader", "crashed")
	app.click("Reload")
	app.ready().expect(counter, "Step 10 of 283")
}

func TestStorageMayBeBlockedOrForeign(t *testing.T) {
	t.Parallel()
	address := serve(t)
	app := newTab(t)
	app.visit(address + "icon.svg")
	const foreign = `{"Value":1,"ExpiresAt":"2001-01-01T00:00:00Z"}`
	app.run(`localStorage.other = '` + foreign + `'; localStorage["nqueens:prefs"] = "{broken"`)
	app.open(address).expect("nqueens.storage.other", foreign)

	app.prepare(`Object.defineProperty(window, "localStorage", { configurable: true, get() { throw new DOMException("denied", "SecurityError") } })`)
	app.open(address).click("Code")
	app.set("Language", "c")
	app.see(".listing", "#include")
}
