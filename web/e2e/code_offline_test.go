package e2e

import (
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"github.com/nqueens/nqueens/app/model/language"
)

const offlineClaim = `all(".foot .offline p")[0]?.textContent`

// A requestLog notes the files that a host is asked for, by their names without hashes.
type requestLog struct {
	sync.Mutex
	names []string
}

func (l *requestLog) around(handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		l.Lock()
		l.names = append(l.names, regexp.MustCompile(`\.[0-9a-f]{12}`).ReplaceAllString(path.Base(r.URL.Path), ""))
		l.Unlock()
		handler.ServeHTTP(w, r)
	})
}

// expect checks which files of "Run my code" have been asked for since the last check.
func (l *requestLog) expect(t *testing.T, want string) {
	t.Helper()
	l.Lock()
	defer l.Unlock()
	onUse := regexp.MustCompile(`^(clang|code|diagnoser|javascript|py)`)
	names := slices.DeleteFunc(l.names, func(name string) bool { return !onUse.MatchString(name) })
	slices.Sort(names)
	if got := strings.Join(slices.Compact(names), " "); got != want {
		t.Errorf("the host was asked for %q, want %q", got, want)
	}
	l.names = nil
}

func TestPythonLoadsOnUseAndIsKeptThroughAnUpdate(t *testing.T) {
	t.Parallel()
	var host changingHost
	var asked requestLog
	host.deploy(plainHost(builtWithCode(t)))
	running := listen(t, asked.around(&host))
	app := newTab(t).open(running.URL + subPath).stored()
	asked.expect(t, "")

	app.click("Your code")
	app.expect(program, "")
	app.runProgram(readProgram(t, "right.js"))
	app.expect(outcome, "right")
	asked.expect(t, "code.js diagnoser.js diagnoser.wasm javascript.js")
	app.paste(readProgram(t, "right.py"))
	app.click("Keep Python offline")
	app.see(".editor", "Python is kept")
	asked.expect(t, "pyodide-lock.json pyodide.asm.mjs pyodide.asm.wasm pyodide.mjs python.js python_stdlib.zip")

	host.deploy(plainHost(nextRelease(t)))
	app.run(comeOnline)
	app.see(".notice", "A new version is ready")
	asked.expect(t, "code.js")
	stop(running)
	app.click("Update")
	app.expect(font, newFont)
	app.expect(program, readProgram(t, "right.py"))
	app.click("Run")
	app.expect(outcome, "right")
	app.expect(`(await (await caches.open((await caches.keys()).find((name) => name.endsWith("on-use")))).keys()).length`, 10)
}

func TestThePageSaysJustWhatIsStoredAndStoresOnlyTheChosenLanguage(t *testing.T) {
	t.Parallel()
	running := listen(t, plainHost(builtWithJava(t)))
	app := newTab(t)
	app.prepare(`navigator.storage.persist = async () => (window.askedToPersist = true)`)
	app.open(running.URL+subPath).expect(offlineClaim, "Ready to work offline, except Run my code")
	app.click("Your code")
	app.expect(offlineClaim, "Ready to work offline, except C, C++, Java and Python programs")
	app.click("Walkthrough")
	app.expect(counter, "Step 0 of 78") // The foot of the page moves when the other view is drawn.
	app.expect("Boolean(window.askedToPersist)", false)
	app.click("Download that too")
	app.see(".foot", "Keep C and C++ offline("+language.C.Facts().Download+")")
	app.click("Keep C and C++ offline")
	app.expect(offlineClaim, "Ready to work offline, except Java and Python programs")
	app.see(".foot details", "has agreed")

	app.run(`await caches.delete((await caches.keys()).find((name) => name.endsWith("on-use")));` + comeOnline)
	app.expect(offlineClaim, "Ready to work offline, except Run my code")
	app.reload()
	app.click("Download that too")
	app.click("Keep Python offline")
	app.wait(offlineClaim + `.includes("except C") && !` + offlineClaim + `.includes("Python")`)

	stop(running)
	app.expectErrors() // The page looks for an update.
	call(app, network.ClearBrowserCache, cdp.Empty{})
	app.reload()
	app.click("Your code")
	app.runProgram(readProgram(t, "right.py"))
	app.expect(outcome, "right")
}

func TestPythonShowsProgressAndThenWorksOffline(t *testing.T) {
	t.Parallel()
	files := builtWithCode(t)
	wasm, _ := files.Find("assets/pyodide.asm.*.wasm")
	handler, rest := plainHost(files), make(chan struct{})
	running := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, wasm) {
			select {
			case <-rest:
			case <-r.Context().Done():
			}
		}
		handler.ServeHTTP(w, r)
	}))
	app := newTab(t).open(running.URL + subPath + "#view=code").stored()
	app.runProgram(readProgram(t, "right.py"))
	app.see(".report", "Downloading Python")
	app.wait(`named("The run").position > 0.1 && named("The run").position < 0.9`)
	close(rest)
	app.expect(outcome, "right")
	app.see(".editor", "Python is kept")

	stop(running)
	app.expectErrors() // The page looks for an update.
	app.reload()
	app.click("Run")
	app.expect(outcome, "right")
}

func TestAFailedDownloadCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	var host changingHost
	files := builtWithCode(t)
	failing := func(part string) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, part) {
				http.Error(w, "down", http.StatusBadGateway)
				return
			}
			plainHost(files).ServeHTTP(w, r)
		})
	}
	host.deploy(failing("/code."))
	app := newTab(t)
	app.expectErrors()
	app.open(listen(t, &host).URL+subPath+"#view=code").see(".no-editor", "could not be loaded")
	host.deploy(failing("/diagnoser."))
	app.click("Try again")
	app.runProgram(readProgram(t, "right.js"))
	app.see(".report", "could not be downloaded")
	host.deploy(plainHost(files))
	app.click("Run")
	app.expect(outcome, "right")
}

// The offer arrives a moment after the page, when a click may already be on its way to the button beside it.
func TestTheOfferToKeepPythonMovesNoButton(t *testing.T) {
	t.Parallel()
	const save = `middle(named("Save as a file")).join()`
	app := openCode(t)
	app.wait(`named("Keep Python offline")`)
	withOffer := eval[string](app, save)
	app.run(`named("Keep Python offline").parentElement.remove()`)
	if without := eval[string](app, save); without != withOffer {
		t.Errorf("the button is at %s without the offer, and at %s with it", without, withOffer)
	}
}
