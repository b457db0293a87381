package e2e

import (
	"io/fs"
	"maps"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/nqueens/nqueens/static"
	"github.com/nqueens/nqueens/web/deploy"
	"github.com/nqueens/nqueens/web/site"
)

const subPath = "/course/week 3/"

// plainHost is a file server that knows no types and sets no headers. Like many,
// it redirects index.html to its folder.
func plainHost(files deploy.Files) http.Handler {
	folder := http.StripPrefix(strings.TrimSuffix(subPath, "/"), http.FileServerFS(inMemory(files)))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		folder.ServeHTTP(w, r)
	})
}

func (t *tab) stored() *tab {
	t.Helper()
	t.see(".foot", "Ready to work offline")
	return t
}

// offlineApp visits the site once under a sub-path, and stops its server.
func offlineApp(t *testing.T) (app *tab, address string) {
	host := listen(t, plainHost(built(t)))
	address = host.URL + subPath
	app = newTab(t).open(address).stored()
	stop(host)
	return app, address
}

func TestTheAddressWithoutItsLastSlashOpensOffline(t *testing.T) {
	t.Parallel()
	site := http.NewServeMux()
	site.Handle("/course/", http.StripPrefix("/course", http.FileServerFS(inMemory(built(t)))))
	site.Handle("/course", http.RedirectHandler("/course/", http.StatusMovedPermanently))
	host := listen(t, site)
	app := newTab(t).open(host.URL + "/course/").stored()
	stop(host)
	app.open(host.URL+"/course#n=6&step=9").expect(counter, "Step 9 of 1,050")
}

func TestEveryWayInWorksOffline(t *testing.T) {
	t.Parallel()
	app, address := offlineApp(t)
	for _, way := range []string{"", "index.html", "?from=mail", "index.html?a=b"} {
		app.open(address+way+"#n=6&step=9&lang=go&method=scan").expect(counter, "Step 9 of 1,050")
		app.see(".listing", "func ")
	}
	app.stored()
}

func TestEveryViewWorksOffline(t *testing.T) {
	t.Parallel()
	host := listen(t, plainHost(builtWithCode(t)))
	address := host.URL + subPath
	app := newTab(t).open(address).stored()
	app.runProgram(wrongProgram) // That view's files are kept only once it has been used.
	app.expect(outcome, "wrong")
	stop(host)
	app.openAllCards()
	for _, s := range scenes {
		app.reach(address, s)
	}
}

func TestTheAppCanBeInstalled(t *testing.T) {
	t.Parallel()
	app := attach(t, wholeBrowser(t), chromedp.WithNewBrowserContext()).open(serve(t)).stored()
	for _, problem := range call(app, page.GetInstallabilityErrors, struct{}{}).InstallabilityErrors {
		if problem.ErrorID != "in-incognito" {
			t.Errorf("not installable: %s", problem.ErrorID)
		}
	}
	app.expect(`await Promise.all((await (await fetch("manifest.webmanifest")).json()).icons.map(async (icon) => {
		const image = await createImageBitmap(await (await fetch(icon.src)).blob());
		return icon.sizes === image.width + "x" + image.height && (icon.purpose ?? "any");
	}))`, "any,any,maskable")

	app.run(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { async prompt() { window.prompted = true } }))`)
	app.click("Menu")
	app.click("Install")
	app.wait(`window.prompted && !named("Install")`)
}

// nextRelease is a real build in which the page's hashed files differ, and so does the editor, but not Python.
func nextRelease(t *testing.T) deploy.Files {
	programs, err := compiled()
	if err != nil {
		t.Fatal(err)
	}
	const emptyCustomSection = "\x00\x05\x04next"
	programs.Page = []byte(string(programs.Page) + emptyCustomSection)
	programs.Worker = []byte(string(programs.Worker) + emptyCustomSection)
	programs.Runtime = []byte(string(programs.Runtime) + "\n// next\n")
	if programs.OnUse != nil {
		programs.OnUse = maps.Clone(programs.OnUse)
		programs.OnUse["editor"] = deploy.Files{"code.js": []byte(string(programs.OnUse["editor"]["code.js"]) + "\n// next\n")}
	}
	sources := fstest.MapFS{}
	_ = fs.WalkDir(static.Files, ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := static.Files.ReadFile(name); err == nil {
			sources[name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(string(data), "Arial", "serif"))}
		}
		return nil
	})
	files, err := site.Assemble(programs, sources)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// A changingHost serves whichever handler it was last given.
type changingHost struct{ current atomic.Pointer[http.Handler] }

func (h *changingHost) deploy(handler http.Handler) { h.current.Store(&handler) }

func (h *changingHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	(*h.current.Load()).ServeHTTP(w, r)
}

const (
	font       = `getComputedStyle(document.body).fontFamily.split(", ").at(-2)`
	oldFont    = "Arial"
	newFont    = "serif"
	comeOnline = `dispatchEvent(new Event("online"))`
)

func TestAnUpdateIsOfferedAndKeepsThePlace(t *testing.T) {
	t.Parallel()
	var host changingHost
	old := built(t)
	host.deploy(plainHost(old))
	running := listen(t, &host)
	address := running.URL + subPath
	app := newTab(t).open(address + "#n=5&step=77").stored()
	app.run(`await caches.open("another app"); await caches.open("nqueens /elsewhere/ 123")`)
	left := app.sibling().open(address).stored()

	host.deploy(plainHost(nextRelease(t)))
	app.run(comeOnline)
	app.see(".notice", "A new version is ready")
	stop(running)
	app.reload()
	app.expect(font, oldFont)
	app.see(".notice", "A new version is ready") // It comes by itself, and moves the buttons down.
	app.click("Step forward")
	app.click("Update")
	app.expect(font, newFont)
	app.ready().stored().expect(counter, "Step 78 of 283")

	// The other tab goes on with its own release, and is offered the new one.
	for name := range old {
		if regexp.MustCompile(`^assets/(app|loader|tutorial|worker)\.`).MatchString(name) {
			left.wait(`(await fetch("` + name + `")).ok`)
		}
	}
	left.click("Solutions")
	left.click("Count")
	left.see(".count dl", "Solutions2")
	left.click("Update")
	left.expect(font, newFont)
	left.expect(`(await caches.keys()).map((name) => name.replace(document.documentElement.dataset.release, "new"))`,
		"another app,nqueens /elsewhere/ 123,nqueens /course/week%203/ new")
}

func TestABrokenUpdateLeavesTheOldRelease(t *testing.T) {
	t.Parallel()
	old, next := built(t), nextRelease(t)
	wasm, _ := next.Find("assets/app.*.wasm")
	for name, spoil := range map[string]func(http.ResponseWriter, *http.Request) bool{
		"cut off halfway": func(w http.ResponseWriter, r *http.Request) bool {
			if strings.HasSuffix(r.URL.Path, wasm) {
				_, _ = w.Write(next[wasm][:len(next[wasm])/2])
				return true
			}
			return false
		},
		"with a stale page": func(w http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path == subPath {
				_, _ = w.Write(old["index.html"])
				return true
			}
			return false
		},
	} {
		t.Run(name, func(t *testing.T) {
			var host changingHost
			host.deploy(plainHost(old))
			running := listen(t, &host)
			app := newTab(t).open(running.URL + subPath + "#n=5&step=78").stored()
			app.expectErrors()
			host.deploy(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if !spoil(w, r) {
					plainHost(next).ServeHTTP(w, r)
				}
			}))
			app.run(`const registration = await navigator.serviceWorker.ready;
				registration.onupdatefound = () => { window.attempt = registration.installing };` + comeOnline)
			app.expect("window.attempt?.state", "redundant")
			app.expect(`(await caches.keys()).length + text(".notice")`, 1)
			stop(running)
			app.reload()
			app.expect(font+" + "+counter, oldFont+"Step 78 of 283")
		})
	}
}
