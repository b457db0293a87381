package e2e

import (
	"io"
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/static"
	"github.com/nqueens/nqueens/web/deploy"
)

const (
	theirPage     = `<!doctype html><title>Theirs</title><link rel="icon" href="data:,"><h1>Another site about N-Queens</h1>`
	registrations = `(await navigator.serviceWorker.getRegistrations()).length`
)

func folderOf(files deploy.Files) http.Handler { return http.FileServerFS(inMemory(files)) }

func answering(status int, body string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	})
}

// redirecting sends every request to one page.
func redirecting(to string) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", http.RedirectHandler(to, http.StatusFound))
	mux.Handle(to, answering(http.StatusOK, theirPage))
	return mux
}

func TestTheServiceWorkerLeavesAHostThatHasAnotherSite(t *testing.T) {
	t.Parallel()
	files := built(t)
	var host changingHost
	address := listen(t, &host).URL + "/"
	app := newTab(t)
	app.expectErrors()
	for _, next := range []struct {
		what, shows string
		http.Handler
	}{
		{"another site", "Another site", folderOf(deploy.Files{"index.html": []byte(theirPage)})},
		{"one with a sw.js", "Another site", folderOf(deploy.Files{"index.html": []byte(theirPage), "sw.js": []byte("// theirs")})},
		{"one page for every path", "Another site", answering(http.StatusOK, theirPage)},
		{"a site under a base path", "Another site", redirecting("/docs/")},
		{"nothing", "404 page not found", http.NotFoundHandler()},
		{"a copy for figures", "Walkthrough", folderOf(files.ForFigures())},
	} {
		t.Log(next.what)
		host.deploy(ourServer(t, files))
		app.open(address + "#n=5").stored()
		app.run(`nqueens.storage.kept = "yes"; await caches.open("theirs"); await caches.open("nqueens / on-use")`)
		host.deploy(next)
		app.run(`window.before = true; location.reload()`)
		app.wait(`!window.before && !navigator.serviceWorker.controller`)
		app.see("body", next.shows)
		app.expect(`[`+registrations+`, await caches.keys(), (window.nqueens?.storage ?? localStorage).kept]`, "0,theirs,yes")
	}
}

func TestAnOpenTabGoesOnAndStopsClaimingOfflineUse(t *testing.T) {
	t.Parallel()
	var host changingHost
	host.deploy(ourServer(t, built(t)))
	address := listen(t, &host).URL + "/"
	left := newTab(t).open(address + "#n=5&step=77").stored()
	left.expectErrors()
	host.deploy(answering(http.StatusOK, theirPage))
	other := left.sibling()
	other.expectErrors()
	other.run(`location.href = "` + address + `lesson/"`)
	left.expect(registrations, 0)
	other.close()
	left.run(comeOnline)
	left.wait(`!text(".foot").includes("Ready to work offline")`)
	left.click("Step forward")
	left.expect(counter, "Step 78 of 283")
}

// hostVerdict runs the service worker's own check of its host, since nothing shows when that decides to stay.
func hostVerdict(app *tab) string {
	script, _ := static.Files.ReadFile("js/leave-worker.js")
	check, _, _ := strings.Cut(string(script), "addEventListener")
	return eval[string](app, "(() => {"+check+"\nreturn appIsGone().then(String, () => 'false') })()")
}

func TestTheServiceWorkerStaysUnlessThatIsPlain(t *testing.T) {
	t.Parallel()
	files, next := built(t), nextRelease(t)
	only := func(prefix string) http.Handler {
		part := maps.Clone(next)
		maps.DeleteFunc(part, func(name string, _ []byte) bool { return !strings.HasPrefix(name, prefix) })
		return folderOf(part)
	}
	failingPages := http.NewServeMux()
	failingPages.Handle("/", answering(http.StatusServiceUnavailable, theirPage))
	failingPages.Handle("/sw.js", http.NotFoundHandler())

	var host changingHost
	host.deploy(ourServer(t, files))
	running := listen(t, &host)
	// This name is secure like localhost, but counts as a host on the web.
	address := strings.Replace(running.URL, "127.0.0.1", "course.localhost", 1) + "/"
	app := newTab(t).open(address + "#n=5&step=78").stored()
	app.expectErrors()
	judge := app.sibling()
	judge.expectErrors()
	host.deploy(answering(http.StatusOK, theirPage))
	judge.visit(strings.Replace(address, "course", "judge", 1))
	if hostVerdict(judge) != "true" {
		t.Fatal("the check does not even find another site")
	}
	for what, handler := range map[string]http.Handler{
		"a 502":                  answering(http.StatusBadGateway, theirPage),
		"a 503 but for sw.js":    failingPages,
		"a 429":                  answering(http.StatusTooManyRequests, theirPage),
		"a 401":                  answering(http.StatusUnauthorized, theirPage),
		"a sign-in page":         redirecting("/login"),
		"only the assets":        only("assets/"),
		"only the app's page":    only("index.html"),
		"only the figure's":      only("embed"),
		"only the worker":        only("sw.js"),
		"a connection that ends": http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }),
	} {
		host.deploy(handler)
		if hostVerdict(judge) != "false" {
			t.Errorf("%s is taken for another site", what)
		}
		app.reload()
		app.stored().expect(counter, "Step 78 of 283")
	}
	stop(running)
	app.reload()
	app.stored().expect(registrations, 1)
}

func TestTheServiceWorkerLeavesInOtherEngines(t *testing.T) {
	t.Parallel()
	files := built(t)
	for engine, start := range map[string]func(*testing.T) *driver{"Firefox": startFirefox} {
		t.Run(engine, func(t *testing.T) {
			var host changingHost
			host.deploy(ourServer(t, files))
			address := listen(t, &host).URL + "/"
			app := start(t)
			app.visit(address)
			app.expect(`text(".foot")`, "Ready to work offline")
			host.deploy(answering(http.StatusOK, theirPage))
			app.visit(address)
			app.expect(`text("h1")`, "Another site")
			app.expect(`"left: " + [`+registrations+`, (await caches.keys()).length]`, "left: 0,0")
		})
	}
}
