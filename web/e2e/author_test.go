package e2e

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// These tests are about what an author makes their own: a board, captions and colours.

func TestAnAuthorDrawsABoardAndPastesIt(t *testing.T) {
	t.Parallel()
	const caption = `<img src=x> & "100%" #1: r + c, {{é}}.`
	app := openApp(t, "n=5&step=78")
	app.click("Share or embed")
	app.click("Draw your own board")
	app.expect(`all("dialog[open]").length + queens()`, "0r0c1,r1c3,r2c0")
	app.clickSquare(4, 3)
	app.click("Lines")
	app.clickSquare(1, 3)
	app.see(".diagram-editor", "other end")
	app.clickSquare(4, 3)
	app.click("Caption")
	app.press(strings.ReplaceAll(caption, "é", "e"))
	app.expect(`named("Caption").value`, strings.ReplaceAll(caption, "é", "e"))
	app.set("Caption", caption)
	app.wait(`location.hash.includes("%C3%A9")`)
	app.reload()
	app.expect(`named("Caption").value + queens()`, caption+"r0c1,r1c3,r2c0,r4c3")

	app.spyOnClipboard()
	app.click("Use this board")
	app.click("Copy the element")
	app.see(".share .toast", "element: copied")
	pasted := eval[string](app, "copied")

	// With the strictest policy no script, style or other file can load.
	strict := listen(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'none'")
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		fmt.Fprint(w, "<!doctype html>", pasted)
	}))
	reader := newTab(t)
	reader.visit(strict.URL)
	reader.expect(`text("n-queens span span") + all("img").length + all("n-queens svg")[0].clientWidth`, caption+"0280")
	reader.expect(`getComputedStyle(all("[data-part=attack-column]")[0]).strokeWidth`, "7px")

	server := &counting{Handler: ourServer(t, built(t))}
	reader.visit(hostPage(t, listen(t, server).URL+"/", embedScript+pasted))
	reader.expect("(await "+figure+".ready).queens", "1,3,0,-1,3")
	reader.wait(`(await nextFrames(20), all("n-queens svg")[0].checkVisibility())`)
	if server.pages.Load()+server.wasms.Load() != 0 {
		t.Error("it has loaded the live figure")
	}
	reader.run(figure + `.setAttribute("queens", "r0c0")`)
	reader.frame(itsFrame).expect(`queens() + text(".caption")`, "r0c0"+caption)
	reader.wait(`!all("n-queens svg")[0].checkVisibility()`)
}

func TestAnAuthorsCaptionsShowChangeAndPrint(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("Die Dame in Zeile 0 greift dieses Feld an. ", 11)
	element := `<n-queens step="7" lang="java" panes="size,board,caption,controls"><p data-step="7">Feld<br><!-- --><b>&lt;gesperrt&gt;</b></p><p data-step="8">` + long + `</p></n-queens>`
	for _, page := range []string{element, withStills(t, element)} {
		host, inside := openHost(t, `<div lang="de" style="width: 300px">`+page+`</div>`)
		inside.expect(`text(".caption") + all(".caption")[0].lang`, "Feld <gesperrt>de")
		inside.wait(`!awaitsResize() && all(".caption")[0].offsetHeight > 200`)
		height := eval[int](inside, "innerHeight")
		inside.click("Step forward")
		inside.see(".caption", "Die Dame")
		inside.expect("document.body.offsetHeight", height)

		paper := strings.Join(host.printed("A4"), " ")
		if !strings.Contains(paper, "7: Feld <gesperrt>") || page != element && strings.Count(paper, "gesperrt") > 1 || !strings.Contains(paper, "8: Die Dame") || strings.Contains(paper, "Play") {
			t.Errorf("paper has %q", paper)
		}
		host.run(`all("[data-step='8']")[0].firstChild.data = "Anders"`)
		inside.expect(`text(".caption")`, "Anders")
		inside.click("Larger board")
		inside.see(".caption", "5 queens")
	}
}

// expectColour waits until the screen has a colour at a point.
func (t *tab) expectColour(x, y int, want string) {
	t.Helper()
	until(t, func() (string, bool) {
		shot, _ := chromedp.Run(t.ctx, chromedp.CaptureScreenshot())
		picture, err := png.Decode(bytes.NewReader(shot))
		if err != nil {
			t.Fatal(err)
		}
		c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
		got := fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
		return fmt.Sprintf("at %d, %d the screen has %s, want %s", x, y, got, want), got == want
	})
}

func TestAnAuthorsColoursReachTheStillAndTheLiveFigure(t *testing.T) {
	t.Parallel()
	site := serve(t)
	for _, c := range []struct{ style, attribute, background, shading string }{
		{"--nqueens-background: #101820; --nqueens-shading: teal", "", "#101820", "#008080"},
		{"--nqueens-dark-square: #c8c8c8; --nqueens-queen: #00005a", "", "#ffffff", "#8c8ca7"},
		{"background: black; color: white", "", "#201f2b", "#a29db6"},
		{"--nqueens-background: red", `colours="background:#fed; shading:#0a0"`, "#ffeedd", "#00aa00"},
	} {
		host := newTab(t)
		host.visit(hostPage(t, site, `<body style="margin: 0; width: 700px; `+c.style+`">`+embedScript+
			withStills(t, `<n-queens style="margin: 0" load="press" step="7" panes="board,caption" `+c.attribute+`></n-queens>`)))
		for _, stage := range []string{"", "await " + figure + ".pause()"} {
			host.run(stage)
			host.expectColour(600, 200, c.background)
			host.expectColour(250, 45, c.shading)
		}
	}
}

func TestAFiguresColoursGoWithItToShare(t *testing.T) {
	t.Parallel()
	_, inside := openHost(t, `<n-queens step="7" style="--nqueens-background: rgb(16 24 32); --nqueens-diagonal: hotpink"></n-queens>`)
	inside.wait(`named("Open in N-Queens").href.includes("colours")`)
	app := newTab(t).open(eval[string](inside, `named("Open in N-Queens").href`))
	app.shareAs("Picture")
	app.click("Your colours")
	app.set("Queen", "#123456")
	app.wait(`location.hash.includes("queen:123456")`)
	svg := string(app.download("Download SVG", "n-queens-4-step-7.svg"))
	for _, colour := range []string{"#101820", "#ff69b4", "#123456"} {
		if !strings.Contains(svg, colour) {
			t.Errorf("the picture lacks %s", colour)
		}
	}
}

// drawAndPasteABoard also checks that other engines take CSS functions in the attributes of an SVG.
func (d *driver) drawAndPasteABoard(address string) {
	d.visit(address + "#n=5&step=1")
	d.click("Share or embed")
	d.click("Draw your own board")
	d.expect(`all("dialog[open]").length + queens()`, "0r0c0")
	d.clickAt("square(2, 2)")
	d.click("Lines")
	d.clickAt("square(0, 0)")
	d.expect(`text(".diagram-editor")`, "other end")
	d.clickAt("square(2, 2)")
	d.expect(`(set("Caption", "These <two> clash."), location.hash)`, "clash")
	d.audit("the editor of a board")
	d.expect(`navigator.clipboard.writeText = async (text) => { window.copied = text }`, "copied")
	d.click("Use this board")
	d.click("Copy the element")
	pasted := d.expect("window.copied", `queens="r0c0,r2c2" marks="r0c0" lines="r0c0-r2c2"`)

	d.visit(hostPage(d.T, "", `<body style="--nqueens-dark-square: #000; --nqueens-queen: #fff">`+pasted))
	d.expect(`text("n-queens span span")`, "These <two> clash.")
	d.expect(`getComputedStyle(all("[data-part=shade]")[0]).fill`, "0.3 0.3 0.3")
}
