//go:build !js

package shapes

import (
	"image"
	"image/color"
	"math"

	"github.com/nqueens/nqueens/solver"
)

const iconCorner = 20

var (
	iconBack  = color.NRGBA{0x22, 0x20, 0x2e, 0xff}
	iconQueen = color.NRGBA{0xf5, 0xc4, 0x4e, 0xff}
)

// Icon returns the site's icon as an SVG file.
func Icon() string {
	rgb := func(c color.NRGBA) string { return "rgb(" + numbers(int(c.R), int(c.G), int(c.B)) + ")" }
	return shape("svg", "xmlns", Namespace, "viewBox", numbers(0, 0, side, side)).withChildren(
		shape("rect", "width", num(side), "height", num(side), "rx", num(iconCorner), "fill", rgb(iconBack)),
		shape("path", "d", string(queens([]solver.Square{{}})), "fill", rgb(iconQueen)),
	).Markup() + "\n"
}

// IconImage returns the icon in pixels. A maskable one fills its square, and
// keeps the queen within the middle that no launcher's mask cuts.
func IconImage(pixels int, maskable bool) image.Image {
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
			if inQueen(x/zoom+side/2, y/zoom+side/2) {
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

func inQueen(x, y float64) bool {
	for _, pearl := range pearls {
		if math.Hypot(x-float64(pearl[0]), y-float64(pearl[1])) <= pearlRadius {
			return true
		}
	}
	return inPolygon(crown, x, y) || inPolygon(band, x, y) || inPolygon(foot, x, y)
}

// inPolygon reports whether a ray from the point to the right crosses an odd number of edges.
func inPolygon(polygon [][2]int, x, y float64) (inside bool) {
	for i, from := range polygon {
		to := polygon[(i+1)%len(polygon)]
		x1, y1, x2, y2 := float64(from[0]), float64(from[1]), float64(to[0]), float64(to[1])
		if (y1 > y) != (y2 > y) && x < x1+(y-y1)*(x2-x1)/(y2-y1) {
			inside = !inside
		}
	}
	return inside
}
