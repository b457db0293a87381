package e2e

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// hostPage serves an author's page from another site than the widget's, and
// returns its address. SITE in the body stands for the widget's.
func hostPage(tb testing.TB, widgetSite, body string) string {
	host := listen(tb, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,"><body>`+strings.ReplaceAll(body, "SITE/", widgetSite))
	}))
	return strings.Replace(host.URL, "127.0.0.1", "localhost", 1)
}

const (
	embedScript = `<script src="SITE/embed.js" defer></script>`
	farBelow    = `<div style="height:5000px"></div>`
	figure      = `all("n-queens")[0]`
	itsFrame    = figure + `.shadowRoot?.querySelector("iframe")`
)

// openHost opens a page with the given figures, and waits for the first.
func openHost(t *testing.T, body string) (host, inside *tab) {
	address := hostPage(t, serve(t), embedScript+body)
	host = newTab(t)
	host.visit(address)
	host.run("await " + figure + ".ready")
	return host, host.frame(itsFrame).ready()
}

// A counting server notes how often each kind of file is asked for.
type counting struct {
	http.Handler
	pages, wasms atomic.Int32
}

func (c *counting) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if strings.HasSuffix(r.URL.Path, ".htm") {
		c.pages.Add(1)
	} else if strings.HasSuffix(r.URL.Path, ".wasm") {
		c.wasms.Add(1)
	}
	c.Handler.ServeHTTP(w, r)
}

func TestTheElementsMethodsAndEvents(t *testing.T) {
	t.Parallel()
	host, inside := openHost(t, `<n-queens n="4" step="7" panes="board,caption,controls,code">Fallback</n-queens>`)
	host.expect("JSON.stringify("+figure+".state)", `{"n":4,"step":7,"kind":"blocked","row":2,"col":2,"queens":[0,2],"solutionsFound":0}`)
	host.wait(`!document.body.innerText.includes("Fallback")`)
	host.run(`window.heard = [];
		for (const type of ["step", "solution"]) ` + figure + `.addEventListener(type, (e) => heard.push(type + e.detail.step));
		await ` + figure + `.seek(30); await ` + figure + `.forward(); await ` + figure + `.back()`)
	if got := eval[string](inside, counter); got != "Step 30 of 78" {
		t.Errorf("back resolved while the figure showed %q", got)
	}
	inside.click("Step back")
	host.expect("heard", "step30,step31,solution31,step30,step29")
	host.run("await " + figure + ".play()")
	host.wait(figure + ".state.step > 29")
	host.run("await " + figure + ".pause()")
	inside.wait(`named("Play")`)
	host.expect("await "+figure+`.seek("soon").catch((error) => error.name)`, "TypeError")
}

func TestAttributesChangeTheFigureWithoutAReload(t *testing.T) {
	t.Parallel()
	host, inside := openHost(t, `<n-queens n="5" step="77"></n-queens>`)
	inside.click("Step forward")
	host.run(figure + `.setAttribute("panes", "board,controls,sets")`)
	inside.expect(counter+` + all(".sets").length`, "Step 78 of 2831")
	inside.wait(`named("Open in N-Queens").href.endsWith("/index.htm#n=5&step=78&panes=sets")`)
	host.run(figure + `.setAttribute("n", "banana <b> pie"); ` + figure + `.setAttribute("step", "-4")`)
	inside.see(".notice", "“n” accepts a whole number from 1 to 32, not “banana <b> pie”. Using 4.")
	inside.expect(counter, "Step 0 of 78")

	host.run(`document.body.style = "color-scheme: dark; --nqueens-accent: rgb(200, 0, 0); --nqueens-background: url(x)"`)
	inside.expect(`getComputedStyle(named("Play")).backgroundColor + getComputedStyle(document.body).backgroundColor`, "rgb(200, 0, 0)rgb(32, 31, 43)")
}

func TestAFigureSurvivesBeingMoved(t *testing.T) {
	t.Parallel()
	host, _ := openHost(t, `<n-queens n="5" step="9"></n-queens><p></p>`)
	host.run(`window.moved = ` + figure + `; await moved.seek(78); all("p")[0].append(moved)`)
	host.expect(`(await moved.ready).step`, 78)
	host.run(`moved.remove(); window.later = moved.forward(); document.body.prepend(moved)`)
	host.expect(`(await later).step`, 79)
}

func TestAFigureKeepsItsRoomAndFitsItsContent(t *testing.T) {
	t.Parallel()
	site := serve(t)
	for _, width := range []int{280, 561, 800} {
		host := newTab(t)
		host.visit(hostPage(t, site, embedScript+farBelow+fmt.Sprintf(`<n-queens style="width:%dpx" n="8" step="17868"></n-queens>`, width)))
		kept := eval[int](host, figure+".offsetHeight")
		host.run(figure + ".scrollIntoView(); await " + figure + ".ready")
		inside := host.frame(itsFrame)
		const fits = `Math.abs(innerHeight - document.body.offsetHeight) <= 1 && document.documentElement.scrollWidth <= innerWidth`
		inside.wait(fits)
		if got := eval[int](host, figure+".offsetHeight"); got > kept+1 || got < kept-1 {
			t.Errorf("at %d px it kept %d px free, and takes %d", width, kept, got)
		}
		host.run(figure + `.setAttribute("panes", "size,board,caption,controls,solutions,code,stack,sets,tree,table,cost")`)
		inside.wait(`all(".chart").length && ` + fits)
		host.run(`window.unloaded = ` + figure + `.cloneNode(); unloaded.setAttribute("load", "press"); document.body.append(unloaded)`)
		host.expect("unloaded.offsetHeight - "+figure+".offsetHeight", 0)
	}
}

func TestTenFiguresAreGoodGuests(t *testing.T) {
	t.Parallel()
	server := &counting{Handler: ourServer(t, built(t))}
	host := newTab(t)
	host.visit(hostPage(t, listen(t, server).URL+"/", embedScript+`<input autofocus>`+farBelow+
		`<div id="ten" style="display:grid;grid-template-columns:repeat(5,1fr)">`+
		strings.Repeat(`<n-queens n="6" panes="board" autoplay loop speed="30">Fallback</n-queens>`, 10)+"</div>"+farBelow))
	const frames = `for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);`
	host.run(frames)
	if server.pages.Load() != 0 || !eval[bool](host, `document.body.innerText.includes("Fallback")`) {
		t.Error("a figure far below has loaded")
	}
	const undisturbed = `[scrollY, history.length, document.activeElement.tagName].join()`
	host.run(`ten.scrollIntoView()`)
	before := eval[string](host, undisturbed)
	host.wait(`all("n-queens").every((one) => one.state?.step > 3)`)
	host.expect(undisturbed, before)
	if server.pages.Load() == 0 || server.wasms.Load() != 1 {
		t.Errorf("%d pages fetched the wasm %d times", server.pages.Load(), server.wasms.Load())
	}
	inside := host.frame(itsFrame)
	inside.expect(`(await navigator.serviceWorker.getRegistrations().catch(() => [])).length`, 0)

	host.press("k" + kb.ArrowLeft + "n")
	host.expect(`all("input")[0].value`, "nk")
	host.run(`scrollTo(0, 0)`)
	host.wait(`await (async () => {
		const steps = () => all("n-queens").map((one) => one.state.step).join(), before = steps();` + frames + `return steps() === before })()`)
}

func TestChildrenStayIfLoadingFails(t *testing.T) {
	t.Parallel()
	for _, missing := range []string{"embed.htm", "assets/app.*.wasm"} {
		files := built(t)
		name, _ := files.Find(missing)
		delete(files, name)
		host := newTab(t)
		host.expectErrors()
		host.visit(hostPage(t, listen(t, ourServer(t, files)).URL+"/", embedScript+`<n-queens>Fallback</n-queens>`))
		host.expect("await "+figure+`.ready.catch(() => "rejected")`, "rejected")
		host.wait(`document.body.innerText.includes("Fallback") && ` + figure + ".offsetHeight < 50")
		host.wait(figure + `.shadowRoot.querySelector("button").checkVisibility() && ` + figure + `.shadowRoot.textContent.includes("Try again")`)
	}
}

func TestStrayMessagesAreIgnored(t *testing.T) {
	t.Parallel()
	host, inside := openHost(t, `<n-queens step="7"></n-queens><iframe id="other"></iframe>`)
	host.run(`window.target = ` + itsFrame + `.contentWindow;
		other.contentWindow.eval('parent.target.postMessage({ nqueens: "seek", step: 50, id: 9 }, "*");' +
			'parent.postMessage({ nqueens: "failed" }, "*"); parent.postMessage({ nqueens: "size", height: 9 }, "*")');
		const loop = {}; loop.loop = loop;
		for (const junk of [null, undefined, 1n, "seek", [], loop, { nqueens: "seek", step: "x" }, { nqueens: "explode" }, { nqueens: "look", colours: 4 }]) {
			target.postMessage(junk, "*");
		}`)
	inside.run(`for (const junk of [null, { nqueens: "size", height: -1 }, { nqueens: "drawn", state: "x" }]) parent.postMessage(junk, "*")`)
	host.expect("(await "+figure+".forward()).step", 8)
	host.wait(figure + ".offsetHeight > 300")
}

func TestAPlainIframeWorksInASandbox(t *testing.T) {
	t.Parallel()
	host := newTab(t)
	host.visit(hostPage(t, serve(t), `<script>onmessage = () => { window.heard = true }</script>`+
		`<iframe sandbox="allow-scripts" src="SITE/embed.html#n=5&step=77" width="640" height="340"></iframe>`))
	before := eval[int](host, "history.length")
	inside := host.frame(`all("iframe")[0]`).ready()
	inside.click("Step forward")
	inside.expect(counter+" + origin", "Step 78 of 283null")
	host.expect("[history.length, window.heard]", fmt.Sprint(before, ","))
}

// The console would have any file that is asked for and missing.
func TestTheCopyForFiguresRunsThemAndTheAppThatTheyLinkTo(t *testing.T) {
	t.Parallel()
	address := listen(t, ourServer(t, built(t).ForFigures())).URL + "/"
	host := newTab(t)
	host.visit(hostPage(t, address, embedScript+`<n-queens view="solutions" n="12"></n-queens>`))
	host.run("await " + figure + ".ready")
	inside := host.frame(itsFrame)
	inside.click("Count")
	inside.see(".count dl", "14,200")

	host.open(eval[string](inside, `named("Open in N-Queens").href`)).see(".size", "n = 12")
	host.expect(`all("a[href^=tutorial]").some((link) => link.checkVisibility()) + " " + `+registrations, "false 0")
}
