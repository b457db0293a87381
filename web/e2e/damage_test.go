package e2e

import (
	"maps"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"

	"github.com/nqueens/nqueens/web/deploy"
)

// cutShort returns the site with half of one file, as in the middle of an upload.
func cutShort(t *testing.T, files deploy.Files, pattern string) (damaged deploy.Files, name string) {
	name, found := files.Find(pattern)
	if !found {
		t.Fatalf("the site has no %s", pattern)
	}
	damaged = maps.Clone(files)
	damaged[name] = files[name][:len(files[name])/2]
	return damaged, name
}

// cacheHalfOf leaves half of a file in a new tab's HTTP cache, and then serves the whole site.
func cacheHalfOf(t *testing.T, pattern string) (app *tab, address string, stopHost func()) {
	files := built(t)
	damaged, name := cutShort(t, files, pattern)
	damaged["blank.html"] = []byte(`<link rel="icon" href="icon.svg">`)
	var host changingHost
	host.deploy(ourServer(t, damaged))
	running := listen(t, &host)
	app = newTab(t)
	app.expectErrors()
	app.visit(running.URL + "/blank.html")
	size := `(await (await fetch("` + name + `")).blob()).size`
	app.expect(size, len(damaged[name]))
	host.deploy(ourServer(t, files))
	app.expect(size, len(damaged[name]))
	return app, running.URL + "/", func() { stop(running) }
}

const stylesComplete = `getComputedStyle(document.documentElement).getPropertyValue("--styles-complete")`

func TestTheAppRecoversFromAFileThatCameCutShort(t *testing.T) {
	t.Parallel()
	for _, pattern := range []string{"app.*.wasm", "app.*.css", "loader.*.js", "worker.*.wasm", "worker.*.js", "tutorial.*.css"} {
		t.Run(pattern, func(t *testing.T) {
			app, address, stopHost := cacheHalfOf(t, "assets/"+pattern)
			app.run(`location.href = "` + address + `#view=solutions&n=12"`)
			app.ready().stored().expect(stylesComplete, 1)
			stopHost()
			app.reload()
			app.click("Count")
			app.see(".count dl", "14,200")
		})
	}
}

func TestFirefoxRecoversFromAStyleSheetThatCameCutShort(t *testing.T) {
	t.Parallel()
	files := built(t)
	damaged, _ := cutShort(t, files, "assets/app.*.css")
	var host changingHost
	host.deploy(ourServer(t, damaged))
	address, app := listen(t, &host).URL, startFirefox(t)
	app.visit(address)
	app.expect(`text("#loader")`, "could not be loaded")
	host.deploy(ourServer(t, files))
	app.visit(address)
	app.expect("document.documentElement.dataset.state + "+stylesComplete, "ready1")
}

// A figure has no service worker to mend its files.
func TestAFigureRecoversFromAFileThatCameCutShort(t *testing.T) {
	t.Parallel()
	for _, pattern := range []string{"app.*.wasm", "embed.*.css", "loader.*.js", "worker.*.wasm", "worker.*.js"} {
		t.Run(pattern, func(t *testing.T) {
			host, address, _ := cacheHalfOf(t, "assets/"+pattern)
			page := hostPage(t, address, embedScript+`<n-queens view="solutions" n="12"></n-queens>`)
			// Browsers keep an HTTP cache for each site, so the page must be on the same one.
			host.visit(strings.Replace(page, "localhost", "127.0.0.1", 1))
			host.run("await " + figure + ".ready")
			inside := host.frame(itsFrame).ready()
			inside.click("Count")
			inside.see(".count dl", "14,200")
			files := built(t)
			name, _ := files.Find("assets/" + pattern)
			inside.expect(`(await (await fetch("`+name+`")).blob()).size`, len(files[name]))
			inside.expect(stylesComplete, 1)
		})
	}
}

func TestAMissingLoaderOrStyleSheetOffersAReload(t *testing.T) {
	t.Parallel()
	files := built(t)
	for _, pattern := range []string{"assets/loader.*.js", "assets/app.*.css"} {
		damaged, name := cutShort(t, files, pattern)
		missing := maps.Clone(files)
		delete(missing, name)
		for _, broken := range []deploy.Files{missing, damaged} {
			var host changingHost
			host.deploy(ourServer(t, broken))
			app := newTab(t)
			app.expectErrors()
			app.visit(listen(t, &host).URL + "/#n=6")
			app.see("#loader", "Part of this page could not be loaded")
			app.wait(`all("#loader")[0].getBoundingClientRect().bottom < innerHeight`)
			host.deploy(ourServer(t, files))
			app.click("Reload")
			app.ready().see(".size", "n = 6")
			app.close()
		}
	}
}

func TestOfflineUseIsClaimedOnlyWhileEveryFileIsStored(t *testing.T) {
	t.Parallel()
	address := serve(t)
	app := newTab(t)
	app.expectErrors()
	app.visit(address + "icon.svg")
	setQuota := func(bytes float64) {
		call(app, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: strings.TrimSuffix(address, "/"), QuotaSize: &bytes})
	}
	const unclaimed = `!text(".foot").includes("Ready to work offline")`
	const storedFiles = `(await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length`

	setQuota(1e6)
	app.prepare(`const { register } = ServiceWorkerContainer.prototype;
		navigator.serviceWorker.register = async (url) => {
			const registration = await register.call(navigator.serviceWorker, url);
			window.attempt = registration.installing;
			return registration;
		}`)
	app.open(address).expect("window.attempt?.state", "redundant")
	app.expect("["+unclaimed+","+storedFiles+"]", "true,0")
	setQuota(1e9)
	app.run(comeOnline)
	whole := eval[int](app.stored(), storedFiles)

	setQuota(1e6)
	app.run(`for (const name of await caches.keys()) await caches.delete(name);` + comeOnline)
	app.wait(unclaimed)
	setQuota(1e9)
	app.run(comeOnline)
	app.stored().expect(storedFiles, whole)

	app.run(`await (await caches.open((await caches.keys())[0])).delete("embed.js");` + comeOnline)
	app.expect(storedFiles, whole)
}

func TestAVisitToTheTutorialAloneStoresTheSite(t *testing.T) {
	t.Parallel()
	host := listen(t, plainHost(built(t)))
	reader := newTab(t)
	reader.visit(host.URL + subPath + "tutorial.html")
	reader.wait("navigator.serviceWorker.controller")
	stop(host)
	reader.visit(host.URL + subPath + "tutorial.html")
	reader.expect(`(await document.getElementById("driven").forward()).step`, 1)
	reader.open(host.URL + subPath).stored()
}
