package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"testing"

	"github.com/nqueens/nqueens/internal/expect"
)

// onFirstQueen is a point of a slide, 1280 wide, on the queen of row 0, column 0 of four. Another is on the square to its right.
var onFirstQueen, onSecondQueen = image.Pt(143, 155), image.Pt(297, 155)

func (t *tab) chooseSteps(from, to int) {
	t.Helper()
	t.shareAs("Picture")
	t.click("A range of steps")
	t.set("from", from)
	t.set("to", to)
	t.expect(`named("from").value + named("to").dataset.value`, fmt.Sprint(from)+fmt.Sprint(to))
}

func isQueen(c color.Color) bool {
	return color.NRGBAModel.Convert(c) == color.NRGBA{0x22, 0x20, 0x2e, 0xff}
}

func TestARangeOfStepsAsAGIFAndAsPNGs(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=4&step=31")
	app.chooseSteps(0, 31)
	animation, err := gif.DecodeAll(bytes.NewReader(app.download("Download GIF", "n-queens-4-steps-0-31.gif")))
	if err != nil {
		t.Fatal(err)
	}
	expect.Same(t, []int{len(animation.Image), animation.Config.Width, animation.Config.Height, animation.Delay[0]}, []int{32, 1280, 720, 50})
	screen := image.NewNRGBA(animation.Image[0].Rect)
	var inCorner []int
	for step, frame := range animation.Image {
		if draw.Draw(screen, frame.Rect, frame, image.Point{}, draw.Over); isQueen(screen.At(onFirstQueen.X, onFirstQueen.Y)) {
			inCorner = append(inCorner, step)
		}
	}
	if len(inCorner) != 20 || inCorner[0] != 1 {
		t.Errorf("the corner has its queen at the steps %v", inCorner)
	}

	packed := app.download("Download PNGs (zip)", "n-queens-4-steps-0-31.zip")
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil || len(archive.File) != 32 {
		t.Fatal("the zip lacks its 32 files: ", err)
	}
	file, err := archive.Open("n-queens-4-step-31.png")
	if err != nil {
		t.Fatal(err)
	}
	last, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	expect.Same(t, []any{last.Bounds().Max, isQueen(last.At(onSecondQueen.X*3/2, onSecondQueen.Y*3/2))}, []any{image.Pt(1920, 1080), true})
}

func TestAnExportCanBeCancelledInTheWorker(t *testing.T) {
	t.Parallel()
	app := openApp(t, "n=8&step=100")
	app.run(`window.saved = []; HTMLAnchorElement.prototype.click = function () { saved.push(this.download) }`)
	app.chooseSteps(0, 150)
	app.click("Download GIF")
	app.wait(`named("Making n-queens-8-steps-0-150.gif")?.value > 510`) // The second half is the worker's.
	app.click("Cancel")
	app.set("to", 1)
	app.click("Download GIF")
	app.expect("saved", "n-queens-8-steps-0-1.gif")
}

// exportSteps is for the other engines, which draw an SVG onto a canvas each in its own way.
func (d *driver) exportSteps(address string) {
	d.visit(address + "#n=3&step=3")
	d.click("Share or embed")
	d.click("Picture")
	d.click("A range of steps")
	d.audit("the choice of steps")
	d.spyOnDownloads()
	d.click("Download GIF")
	d.expect("window.saved", "n-queens-3-steps-0-23.gif")
	d.click("Download PNGs (zip)")
	d.expect("window.saved", "n-queens-3-steps-0-23.zip")
}
