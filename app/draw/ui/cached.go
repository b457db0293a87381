package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// A Part is a piece of the page that depends on its own fields alone.
type Part interface{ Draw() Node }

// A memo draws its part again only when the part's fields change, which spares
// each step most of the page. One component serves for all parts, because each
// kind of component adds its methods to the download.
type memo struct {
	app.Compo
	Part Part
}

func (m *memo) Render() Node { return m.Part.Draw() }

// Cached draws a part, and leaves it alone for as long as its fields are the same.
func Cached(p Part) Node { return &memo{Part: p} }
