package e2e

import (
	"bytes"
	"fmt"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/nqueens/nqueens/web/prerender"
)

// download clicks a button, and returns the file that it gives.
func (t *tab) download(button, file string) []byte {
	t.Helper()
	dir := t.TempDir()
	if _, err := chromedp.CallBrowser(t.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: dir, BrowserContextID: chromedp.FromContext(t.ctx).BrowserContextID,
	}); err != nil {
		t.Fatal(err)
	}
	t.click(button)
	var data []byte
	until(t, func() (string, bool) {
		var err error
		data, err = os.ReadFile(filepath.Join(dir, file))
		return fmt.Sprint(err), len(data) > 0
	})
	return data
}

func TestSharedSnippetsWorkWhenPasted(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5&step=78")
	app.spyOnClipboard()
	app.shareAs("Embed")
	app.click("More options")
	const setsSwitch = `all(".share button").find((button) => button.textContent === "Sets")`
	app.wait(setsSwitch)
	app.run(setsSwitch + ".click()")
	app.frame(itsFrame).expect(blockingEntry, "−1, blocks this try")

	for _, snippet := range [][2]string{{"element", itsFrame}, {"iframe", `all("iframe")[0]`}} {
		app.click("Copy the " + snippet[0])
		app.see(".share .toast", snippet[0]+": copied")
		host := newTab(t)
		host.visit(hostPage(t, "", eval[string](app, "copied")))
		inside := host.frame(snippet[1]).ready()
		inside.expect(counter+` + all(".sets").length`, "Step 78 of 2831")
		inside.wait("document.body.offsetHeight <= innerHeight")
	}
	app.press(kb.Escape)
	app.expect(`all("n-queens").length + document.activeElement.ariaLabel`, "0Share or embed")
}

func TestPicturesFromThePage(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5&step=78")
	app.shareAs("Picture")
	for _, slide := range []bool{true, false} {
		if !slide {
			app.click("Fill a slide of 16:9")
		}
		if want, _ := prerender.SVG(t.Context(), "n=5&step=78", slide); string(app.download("Download SVG", "n-queens-5-step-78.svg")) != want {
			t.Errorf("the page's SVG differs from the command line's; a slide: %t", slide)
		}
	}
	picture, err := png.Decode(bytes.NewReader(app.download("Download PNG", "n-queens-5-step-78.png")))
	if err != nil {
		t.Fatal(err)
	}
	onQueen := picture.At(picture.Bounds().Dx()*35/100, picture.Bounds().Dx()*18/100)
	if red, _, _, alpha := onQueen.RGBA(); red>>8 != 0x22 || alpha != 0xffff {
		t.Errorf("row 0, column 1 has the colour %v, and not a queen's", onQueen)
	}
}

func TestPicturesKeepTheirTextInAWideFont(t *testing.T) {
	t.Parallel()
	host := newTab(t)
	host.visit(hostPage(t, "", ""))
	for _, link := range []string{
		"n=8&step=219", "n=4&step=9&mistake=no-unmark", "n=12&step=3000&lang=java&panes=board,caption,code,stack,sets,tree,table,cost",
		"n=8&step=100&method=bits&lang=cpp&panes=code,sets", "view=strategies&n=20&step=90000&panes=board,caption,cost",
		"view=board&caption=" + strings.Repeat("Wide WORDS ", 45),
	} {
		for _, slide := range []bool{false, true} {
			svg, err := prerender.SVG(t.Context(), link, slide)
			if err != nil {
				t.Fatal(err)
			}
			host.run(fmt.Sprintf(`document.body.innerHTML = %q; window.picture = all("svg")[0]; picture.style.fontFamily = "DejaVu Sans, Verdana"`, svg))
			host.expect(`all("text").filter((text) => {
				const inner = text.getBoundingClientRect(), outer = picture.getBoundingClientRect();
				return inner.right > outer.right - 4 || inner.bottom > outer.bottom - 4;
			}).map((text) => text.textContent)`, "")
		}
	}
}

func TestSnippetsFollowThePreviewAndEscapeLeavesIt(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5&step=78")
	app.shareAs("Embed")
	app.see(".site", "This address works only on this computer")
	app.click("Use another address")
	app.set("Site’s address", "example.org/nqueens")
	app.expect(`text(".site .hint")`, "")

	preview := app.frame(itsFrame).ready()
	app.wait(figure + ".state")
	preview.click("Step forward")
	app.see(".snippet code", "https://example.org/nqueens/embed.htm#n=5&step=79")
	app.see(".snippet code", `alt="N-Queens, n = 5, step 79.`)
	preview.click("Play")
	preview.wait(`parseInt(text(".counter").slice(5)) > 81`) // Following it does not interrupt it.
	app.press(kb.Escape)
	app.expect(`all("dialog[open]").length`, 0)
	app.expect(counter+" + location.hash", "Step 78 of 283#n=5&step=78")
}

func TestPlayingInThePreviewLeavesTheLearnersResult(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=practice&n=4&given=r0c1&panes=homework")
	app.clickSquare(1, 3)
	playInPreview := func(row, col int, link string) {
		result := eval[string](app, `text(".summary")`)
		app.shareAs("Embed")
		preview := app.frame(itsFrame).ready()
		app.wait(figure + ".state")
		preview.clickSquare(row, col)
		app.see(".snippet code", "embed.htm#"+link+`"`)
		app.click("Close")
		app.expect(`all("dialog[open]").length + text(".summary")`, "0"+result)
	}
	app.see(".summary", "2 queens on the board. Help so far: none.")
	playInPreview(2, 0, "view=practice&n=4&given=r0c1&queens=r1c3,r2c0")

	app.run(`location.hash = "view=practice&n=4&step=77&exercise=algorithm&panes=homework"`)
	app.click("Backtrack")
	app.see(".caption", "The search is finished")
	playInPreview(0, 0, "view=practice&n=4&step=1&exercise=algorithm")
	app.see(".score", "Score 1/1")
}

func TestCopyingWorksWithNoClipboard(t *testing.T) {
	t.Parallel()
	app := newTab(t)
	// So it is over plain HTTP.
	app.prepare(`delete Navigator.prototype.clipboard; addEventListener("copy", ({ target }) => { window.copied = target.value })`)
	address := serve(t)
	app.open(address + "#n=5").click("Share or embed")
	app.click("Copy the link")
	app.see(".share .toast", "The link: copied")
	app.expect("copied + document.activeElement.textContent", address+"#n=5Copy the link")
}

func TestCopyingAPNGStartsWithinThePress(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5&step=78")
	app.run(`addEventListener("click", () => { window.pressed = true; setTimeout(() => { window.pressed = false }) }, true);
		navigator.clipboard.write = async ([item]) => {
			window.withinPress = pressed && window.decoded === undefined;
			window.copied = await item.getType("image/png");
		};
		const { decode } = Image.prototype;
		Image.prototype.decode = function () { window.decoded = true; return decode.call(this) }`)
	app.shareAs("Picture")
	app.click("Copy PNG")
	app.see(".share .toast", "The picture: copied")
	app.expect(`[withinPress, (await createImageBitmap(copied)).width]`, "true,1920")
}

func TestTheIframeFitsAPhoneAndFillsADesktop(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=5&step=78")
	app.spyOnClipboard()
	app.shareAs("Embed")
	app.click("More options")
	app.click("Copy the iframe")
	app.see(".share .toast", "iframe: copied")
	host := newTab(t)
	host.visit(hostPage(t, "", eval[string](app, "copied")))
	inside := host.frame(`all("iframe")[0]`).ready()
	for _, width := range []int64{360, 900} {
		host.resize(width, 800)
		host.wait("document.documentElement.scrollWidth <= innerWidth")
		inside.wait(fmt.Sprint("innerWidth === ", width-16, " && document.body.offsetHeight === innerHeight"))
	}
	inside.wait(`document.featurePolicy.allowsFeature("clipboard-write")`)
}

func TestAnAnimationPlaysInAnImage(t *testing.T) {
	t.Parallel()
	svg, err := prerender.SVG(t.Context(), "n=4&to=3&speed=4", false)
	if err != nil {
		t.Fatal(err)
	}
	host := newTab(t)
	host.visit(hostPage(t, listen(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "image/svg+xml")
		fmt.Fprint(w, svg)
	})).URL+"/", `<img src="SITE/">`))
	seen := map[string]bool{}
	until(t, func() (string, bool) {
		shot, err := chromedp.Run(host.ctx, chromedp.CaptureScreenshot())
		seen[string(shot)] = true
		return fmt.Sprint(len(seen), " different frames; ", err), len(seen) >= 4
	})
}

func TestTheTutorialWorksOffline(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	app, _ := offlineApp(t)
	app.click("Tutorial")
	app.wait(`named("Next try") && document.readyState === "complete"`)
	app.click("Next try")
	app.expect(`text("output")`, "Step 1: queens = [0]")
	var inside *tab
	for i := range eval[int](app, `all("n-queens").length`) {
		one := fmt.Sprintf(`all("n-queens")[%d]`, i)
		app.run(one + ".scrollIntoView(); await " + one + ".ready")
		if eval[bool](app, one+`.matches("[view=board]")`) {
			continue // Its still is the whole figure.
		}
		inside = app.frame(one + `.shadowRoot.querySelector("iframe")`)
		inside.expect(`text(".notice")`, "")
	}
	// The last is the editor, which is stored only once it has been used.
	app.expectErrors()
	inside.see(".no-editor", "It needs a connection the first time")
}
