package site

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/solver"
)

const side, iconCorner = shapes.Side, 20

var (
	iconBack  = color.NRGBA{0x22, 0x20, 0x2e, 0xff}
	iconQueen = color.NRGBA{0xf5, 0xc4, 0x4e, 0xff}
)

func iconSVG() string {
	rgb := func(c color.NRGBA) string { return fmt.Sprintf("rgb(%d %d %d)", c.R, c.G, c.B) }
	return shapes.New("svg", "xmlns", shapes.Namespace, "viewBox", fmt.Sprint(0, 0, side, side)).WithChildren(
		shapes.New("rect", "width", side, "height", side, "rx", iconCorner, "fill", rgb(iconBack)),
		shapes.New("path", "d", string(shapes.Queens([]solver.Square{{}})), "fill", rgb(iconQueen)),
	).Markup() + "\n"
}

// iconImage returns the icon in pixels. A maskable one fills its square, and
// keeps the queen within the middle that no launcher's mask cuts.
func iconImage(pixels int, maskable bool) image.Image {
	const samples = 4 // along each side of a pixel
	zoom, corner := 1.0, float64(iconCorner)
	if maskable {
		zoom, corner = 0.75, 0
	}
	icon := image.NewNRGBA(image.Rect(0, 0, pixels, pixels))
	for pixel := range pixels * pixels {
		var onBack, onQueen int
		for sample := range samples * samples {
			fromMiddle := func(whole, part int) float64 {
				return (float64(whole)+(float64(part)+.5)/samples)*side/float64(pixels) - side/2
			}
			x, y := fromMiddle(pixel%pixels, sample%samples), fromMiddle(pixel/pixels, sample/samples)
			if math.Hypot(max(math.Abs(x)-side/2+corner, 0), max(math.Abs(y)-side/2+corner, 0)) <= corner {
				onBack++
			}
			if shapes.InQueen(x/zoom+side/2, y/zoom+side/2) {
				onQueen++
			}
		}
		mix := func(back, queen uint8) uint8 {
			return uint8(int(back) + (int(queen)-int(back))*onQueen/(samples*samples))
		}
		icon.SetNRGBA(pixel%pixels, pixel/pixels, color.NRGBA{
			mix(iconBack.R, iconQueen.R), mix(iconBack.G, iconQueen.G), mix(iconBack.B, iconQueen.B), uint8(0xff * onBack / (samples * samples)),
		})
	}
	return icon
}
