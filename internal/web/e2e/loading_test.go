package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTheBoardIsPaintedBeforeTheWasmAndDoesNotMove(t *testing.T) {
	files := built(t)
	wasm, _ := files.Find("assets/app.*.wasm")
	handler, rest := ourServer(t, files), make(chan struct{})
	address := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/"+wasm {
			handler.ServeHTTP(w, r)
			return
		}
		half := len(files[wasm]) / 2
		_, _ = w.Write(files[wasm][:half])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-rest:
			_, _ = w.Write(files[wasm][half:])
		case <-r.Context().Done():
		}
	})).URL
	app := newTab(t)
	app.visit(address)
	app.expect(`all("#loader progress")[0].value.toFixed(1)`, "0.5")
	app.wait(`all(".board > svg")[0].checkVisibility() && all(".app :is(button, input, select)").every((control) => control.disabled)`)
	const boxes = `all(".app :is(.board, .caption, .card, button, input, select, a)").map((e) => e.tagName + JSON.stringify(e.getBoundingClientRect()))`
	before := eval[[]string](app, boxes)
	close(rest)
	if diff := cmp.Diff(before, eval[[]string](app.ready(), boxes)); diff != "" {
		t.Errorf("the takeover moved something:\n%s", diff)
	}
	app.wait(`!named("Play").disabled && !all("#loader")[0].checkVisibility()`)
}

func TestAFailedLoadOffersAReload(t *testing.T) {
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
	address := serve(t)
	app := newTab(t)
	app.prepare("delete window.WebAssembly")
	app.visit(address)
	app.see("#loader", "no WebAssembly")
}

func TestACrashIsReported(t *testing.T) {
	app := openApp(t, "n=5&step=9")
	app.expectErrors()
	app.run(`all(".app")[0].querySelectorAll = () => { throw new Error("broken") }`)
	app.click("Step forward")
	app.see("#loader", "crashed")
	app.click("Reload")
	app.ready().expect(counter, "Step 10 of 283")
}

func TestStorageMayBeBlockedOrForeign(t *testing.T) {
	address := serve(t)
	app := newTab(t)
	app.visit(address + "icon.svg")
	const foreign = `{"Value":1,"ExpiresAt":"2001-01-01T00:00:00Z"}`
	app.run(`localStorage.other = '` + foreign + `'; localStorage["nqueens:prefs"] = "{broken"`)
	app.open(address).expect("nqueens.storage.other", foreign)

	app.prepare(`Object.defineProperty(window, "localStorage", { configurable: true, get() { throw new DOMException("denied", "SecurityError") } })`)
	app.open(address).set("Language", "c")
	app.see(".listing", "#include")
}
