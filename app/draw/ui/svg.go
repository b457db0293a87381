package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/shapes"
)

// SVG is an SVG element, with its attributes' names and values in turn.
func SVG(tag string, attrs ...string) Element {
	e := app.Elem(tag).XMLNS(shapes.Namespace)
	for i := 0; i < len(attrs); i += 2 {
		e.Attr(attrs[i], attrs[i+1])
	}
	return e
}

func shapeElement(shape shapes.Shape) Element {
	e := SVG(shape.Tag, shape.Attrs...)
	if shape.Text != "" {
		return Untranslated(e).Body(Verbatim(shape.Text))
	}
	children := make([]Node, len(shape.Children))
	for i, child := range shape.Children {
		children[i] = shapeElement(child)
	}
	return e.Body(children...)
}

// Drawing is a shape that screen readers skip, since words beside it say the same.
func Drawing(shape shapes.Shape) Element { return shapeElement(shape).Attr("aria-hidden", true) }

// LiveDrawing is a [Drawing] that changes often, but in few of its layers at a time.
func LiveDrawing(shape shapes.Shape) Element {
	layers := make([]Node, len(shape.Children))
	for i, child := range shape.Children {
		layers[i] = Cached(layer(child))
	}
	return SVG(shape.Tag, shape.Attrs...).Body(layers...).Attr("aria-hidden", true)
}

type layer shapes.Shape

func (l layer) Draw() Node { return shapeElement(shapes.Shape(l)) }

// Picture is a shape with a description for screen readers.
func Picture(shape shapes.Shape, description string) Element {
	return shapeElement(shape).Attr("role", "img").Attr("aria-label", description)
}

// Icon draws one of [shapes.Glyphs].
func Icon(name string) Node { return Cached(glyph(name)) }

type glyph string

func (g glyph) Draw() Node {
	return SVG("svg", "viewBox", "0 0 20 20", "data-icon", string(g), "aria-hidden", "true").Body(SVG("path", "d", shapes.Glyphs[string(g)]))
}
