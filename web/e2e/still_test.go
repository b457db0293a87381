package e2e

import (
	"bytes"
	"fmt"
	"image/png"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/nqueens/nqueens/web/prerender"
)

func withStills(tb testing.TB, page string) string {
	tb.Helper()
	result, err := prerender.Page(tb.Context(), []byte(page))
	if err != nil {
		tb.Fatal(err)
	}
	return string(result.HTML)
}

// serveHeld serves the site, but stops halfway through the WebAssembly until release is called.
func serveHeld(t *testing.T) (address string, release func()) {
	files, held := built(t), make(chan struct{})
	ours, release := ourServer(t, files), sync.OnceFunc(func() { close(held) })
	running := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".wasm") {
			ours.ServeHTTP(w, r)
			return
		}
		wasm := files[r.URL.Path[1:]]
		_, _ = w.Write(wasm[:len(wasm)/2])
		<-held
		_, _ = w.Write(wasm[len(wasm)/2:])
	}))
	t.Cleanup(release)
	return running.URL + "/", release
}

const (
	// shownStill is the image that stands in for the first figure.
	shownStill = `[...` + figure + `.shadowRoot?.querySelectorAll("img") ?? []].find((image) => image.checkVisibility())`
	// textTops tells where the text between the figures is.
	textTops = `all("p").map((one) => Math.round(one.getBoundingClientRect().top + scrollY))`
)

// Between them, these have every pane, view and arrangement.
var everyKindOfFigure = []string{
	`n="8" step="17868"`, `panes="board"`, `panes="caption,controls"`, `n="5" step="9" panes="board,caption"`, `panes="board,code"`,
	`n="8" step="219" lang="java" panes="size,board,caption,controls,solutions,code,stack,sets,tree,table,cost"`,
	`step="9" line="2" panes="board,caption,controls"`, `step="9" line="1" panes="board,caption,controls,stack"`,
	`step="9" mistake="no-unmark" menus="false" panes="code,sets"`,
	`view="practice" n="8" given="r3c1,r4c3"`, `view="practice" panes="size,board,caption,controls"`, `view="practice" exercise="algorithm" step="21"`,
	`view="solutions" n="8"`, `view="solutions" n="8" panes="board,caption"`,
	`view="strategies" n="8" step="20"`, `view="strategies" strategy="plain,fewest" n="8" panes="size,board,caption"`,
	`view="strategies" strategy="forward" n="6" step="4" panes="board,caption,controls,code"`,
	`view="strategies" strategy="repair" n="1000" step="1000"`, `view="strategies" n="8" panes="cost"`,
}

func TestNothingMovesFromTheStillToTheLiveFigure(t *testing.T) {
	t.Parallel()
	var page string
	for _, attributes := range everyKindOfFigure {
		page += `<p>Text</p><n-queens load="press" ` + attributes + `></n-queens>`
	}
	// Many themes say this of every image.
	page = `<style>img { max-width: 100%; height: auto }</style>` + withStills(t, page) + `<p>Text</p>`
	widths, withoutScript := []int64{360, 768}, map[int64]string{}
	host := newTab(t)
	for _, width := range widths {
		host.resize(width, 800)
		host.visit(hostPage(t, "", page))
		withoutScript[width] = eval[string](host, "String("+textTops+")")
	}
	host.visit(hostPage(t, serve(t), embedScript+page))
	for _, stage := range []string{"", `await Promise.all(all("n-queens").map((one) => one.pause()))`} {
		host.run(stage)
		for _, width := range widths {
			host.resize(width, 800)
			host.run(`for (const one of all("n-queens")) { one.scrollIntoView(); for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame) }`)
			host.expect(textTops, withoutScript[width])
		}
	}
}

func TestAStillFollowsThePagesTheme(t *testing.T) {
	t.Parallel()
	host := newTab(t)
	page := `<body style="margin: 0">` + withStills(t, `<n-queens panes="board"></n-queens>`)
	for scheme, red := range map[string]uint32{"light": 0xff, "dark": 0x20} {
		host.prefer("prefers-color-scheme", scheme)
		host.visit(hostPage(t, "", page))
		until(t, func() (string, bool) {
			shot, _ := chromedp.Run(host.ctx, chromedp.CaptureScreenshot())
			picture, err := png.Decode(bytes.NewReader(shot))
			if err != nil {
				t.Fatal(err)
			}
			got, _, _, _ := picture.At(40, 40).RGBA()
			return fmt.Sprintf("the %s still's background has the red %x", scheme, got>>8), got>>8 == red
		})
	}
}

// Other engines must draw HTML inside an image too, under the strict policy of our server.
func TestStillsInOtherBrowsers(t *testing.T) {
	t.Parallel()
	files := built(t)
	// WebKit's driver takes a screenshot only after the next paint, so the page has something that keeps moving.
	files["still.html"] = []byte(withStills(t, `<!doctype html><n-queens view="practice" queens="r1c1" panes="board"></n-queens><progress></progress>`))
	for name, start := range map[string]func(*testing.T) *driver{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			d := start(t)
			d.visit(listen(t, ourServer(t, files)).URL + "/still.html")
			d.expect(`((still) => (still.scrollIntoView(), still.complete && still.height))(all("[slot=still] img")[0])`, "342")
			var x, y int
			_, _ = fmt.Sscanf(d.expect(`((box) => [box.x + box.width / 2 - 25, box.y + 135].map(Math.round))(all("[slot=still] img")[0].getBoundingClientRect())`, ","), "%d,%d", &x, &y)
			until(t, func() (string, bool) {
				var shot []byte
				if err := d.send("WebDriver:TakeScreenshot", object{"full": false}, &shot); err != nil {
					return fmt.Sprint("there is no screenshot: ", err), false // WebKit's driver now and then fails to take one.
				}
				picture, err := png.Decode(bytes.NewReader(shot))
				if err != nil {
					t.Fatal(err)
				}
				red, _, _, _ := picture.At(x, y).RGBA()
				return fmt.Sprintf("row 1, column 1 has the colour %v, and not a queen's", picture.At(x, y)), red>>8 == 0x22
			})
		})
	}
}

// pressStill clicks the still at a point that the live figure gives.
func (t *tab) pressStill(point [2]float64) {
	t.Helper()
	t.clickAt(fmt.Sprintf(`((box) => box && [box.x + %f, box.y + %f])(%s?.getBoundingClientRect())`, point[0]+1, point[1]+1, shownStill))
}

func TestPressesOnAStillAreKeptWhileItLoads(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ attributes, target, outcome, want string }{
		{`step="7"`, `middle(named("Step forward"))`, counter, "Step 9 of 78"},
		{`step="7" speed="30"`, `middle(named("Play"))`, counter, "Step 78 of 78"},
		{`view="practice"`, `square(2, 1)`, `named("Undo").ariaDisabled`, "null"},
	} {
		element := `<n-queens ` + c.attributes + `></n-queens>`
		_, live := openHost(t, element)
		point := eval[[2]float64](live, c.target)

		site, release := serveHeld(t)
		host := newTab(t)
		host.visit(hostPage(t, site, embedScript+withStills(t, element)))
		host.wait(`((bar) => bar?.checkVisibility() && bar.value > 0.3 && bar.value < 0.7)(` + figure + `.shadowRoot?.querySelector("progress"))`)
		host.pressStill(point)
		host.pressStill(point)
		host.wait(figure + `.shadowRoot.textContent.includes("Your press is kept")`)
		release()
		host.frame(itsFrame).expect(c.outcome, c.want)
		host.wait("!" + shownStill)
	}
}

func TestPlayIsKeptWithoutAStill(t *testing.T) {
	t.Parallel()
	site, release := serveHeld(t)
	host := newTab(t)
	host.visit(hostPage(t, site, embedScript+`<n-queens speed="30"></n-queens>`))
	host.wait(figure + `.shadowRoot?.querySelector("progress").value > 0`)
	host.clickAt(`middle(` + figure + `.shadowRoot.querySelector("button"))`)
	release()
	host.wait(figure + ".state?.step > 0")
}

func TestAFigureCanWaitForAPress(t *testing.T) {
	t.Parallel()
	server := &counting{Handler: ourServer(t, built(t))}
	host := newTab(t)
	host.visit(hostPage(t, listen(t, server).URL+"/", embedScript+withStills(t, `<n-queens load="press" step="7"></n-queens>`)))
	host.wait(shownStill + `?.alt.includes("Row 2, column 2 is blocked")`)
	host.run(`for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame)`)
	if server.pages.Load()+server.wasms.Load() != 0 {
		t.Error("it has loaded unasked")
	}
	host.press("\t\r")
	host.expect(figure+".state?.step", 7)
	host.expect(figure+".shadowRoot.activeElement?.tagName", "IFRAME")
}

func TestAStillStaysIfLoadingFailsAndGoesIfItIsWrong(t *testing.T) {
	t.Parallel()
	files := built(t)
	wasm, _ := files.Find("assets/app.*.wasm")
	delete(files, wasm)
	host := newTab(t)
	host.expectErrors()
	host.visit(hostPage(t, listen(t, ourServer(t, files)).URL+"/", embedScript+withStills(t, `<n-queens step="7"></n-queens>`)))
	host.wait(figure + `.shadowRoot?.textContent.includes("It could not load.Try again") && ` + shownStill)
	host.run(figure + `.setAttribute("step", "8")`)
	host.wait("!" + shownStill)
}

func TestAFigureFailsIfItsPageIsSentAsADownload(t *testing.T) {
	t.Parallel()
	site := ourServer(t, built(t))
	server := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".htm") {
			w.Header().Set("Content-Type", "application/octet-stream")
			_, _ = w.Write(built(t)["embed.htm"])
			return
		}
		site.ServeHTTP(w, r)
	}))
	host := newTab(t)
	host.visit(hostPage(t, server.URL+"/", embedScript+`<n-queens></n-queens><n-queens n="5"></n-queens>`))
	host.run(`Promise.allSettled(all("n-queens").map((figure) => figure.ready)).then((all) => (window.outcomes = all.map((one) => one.status).join()))`)
	host.expect("window.outcomes", "rejected,rejected")
	host.wait(figure + `.shadowRoot.textContent.includes("It could not load.")`)
}
