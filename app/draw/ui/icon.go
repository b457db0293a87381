package ui

import "github.com/nqueens/nqueens/app/draw/shapes"

// Icon draws one of the glyphs.
func Icon(name string) Node { return Cached(glyph{name}) }

type glyph struct {
	Name string
}

func (g glyph) Draw() Node {
	return SVG("svg", "viewBox", "0 0 20 20", "data-icon", g.Name, "aria-hidden", "true").Body(SVG("path", "d", shapes.Glyphs[g.Name]))
}
