// Package shapes draws boards, trees and charts as SVG elements, which serve both the
// live page and standalone files. It draws the marks that it is handed, and never judges a move.
package shapes

import (
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"
)

// A Shape is an SVG element.
type Shape struct {
	Tag      string
	Attrs    []string // names and values in turn
	Text     string
	Children []Shape
}

// New returns an element, given its attributes' names and values in turn.
func New(tag string, attrs ...any) Shape { return Shape{Tag: tag}.With(attrs...) }

// Canvas returns an svg element that shows a rectangle of the plane.
func Canvas(left, top, width, height int) Shape {
	return New("svg", "viewBox", numbers(left, top, width, height))
}

// Attr returns the value of an attribute, or "" if the shape lacks it.
func (s Shape) Attr(name string) string {
	for pair := range slices.Chunk(s.Attrs, 2) {
		if pair[0] == name {
			return pair[1]
		}
	}
	return ""
}

func (s Shape) With(attrs ...any) Shape {
	s.Attrs = slices.Grow(slices.Clip(s.Attrs), len(attrs))
	for _, attr := range attrs {
		text, isText := attr.(string)
		if !isText {
			text = fmt.Sprint(attr)
		}
		s.Attrs = append(s.Attrs, text)
	}
	return s
}

func (s Shape) WithChildren(children ...Shape) Shape {
	s.Children = children
	return s
}

func (s *Shape) Append(children ...Shape) { s.Children = append(s.Children, children...) }

func (s Shape) WithText(text string) Shape {
	s.Text = text
	return s
}

// Colour refers to a colour of the theme by its CSS variable.
func Colour(name string) string { return "var(--" + name + ")" }

func numbers(values ...int) string { return string(appendNumbers(nil, values)) }

func appendNumbers(text []byte, values []int) []byte {
	for i, value := range values {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(value), 10)
	}
	return text
}

// A Path gathers many outlines into one element, because updating an element of the
// page takes about as long however little it draws.
type Path []byte

// Add appends one command of SVG's path syntax.
func (p *Path) Add(command byte, values ...int) { *p = appendNumbers(append(*p, command), values) }

func (p *Path) Line(x1, y1, x2, y2 int) { p.Add('M', x1, y1, x2, y2) }

func (p *Path) Rect(x, y, width, height int) {
	p.Add('M', x, y)
	p.Add('h', width)
	p.Add('v', height)
	p.Add('h', -width)
	p.Add('z')
}

func (p *Path) Circle(x, y, radius int) {
	p.Add('M', x-radius, y)
	p.Add('a', radius, radius, 0, 1, 0, 2*radius, 0, radius, radius, 0, 1, 0, -2*radius, 0)
}

func (p *Path) diamond(x, y, radius int) {
	p.Add('M', x-radius, y, x, y-radius, x+radius, y, x, y+radius)
	p.Add('z')
}

// Filled draws the path in a colour of the theme. part is its data-part, for style sheets and tests.
func (p Path) Filled(part, colour string) Shape {
	return New("path", "data-part", part, "d", string(p), "fill", Colour(colour))
}

// Stroked is like [Path.Filled], but draws only the outline.
func (p Path) Stroked(part, colour string, width int) Shape {
	return New("path", "data-part", part, "d", string(p), "fill", "none", "stroke", Colour(colour), "stroke-width", width)
}

func (s Shape) outlined(colour string, width int) Shape {
	return s.With("stroke", Colour(colour), "stroke-width", width)
}

// haloed outlines a shape behind its fill, so that it stands out from whatever crosses it.
func (s Shape) haloed(colour string, width int) Shape {
	return s.outlined(colour, width).With("paint-order", "stroke", "stroke-linejoin", "round")
}

// Label is a text that starts at x, with its baseline at y.
func Label(x, y int, text string) Shape {
	return New("text", "x", x, "y", y).WithText(text)
}

const Namespace = "http://www.w3.org/2000/svg"

// Markup writes the shape as XML.
func (s Shape) Markup() string {
	var out strings.Builder
	s.encode(&out)
	return out.String()
}

func (s Shape) encode(out *strings.Builder) {
	out.WriteString("<" + s.Tag)
	for i := 0; i < len(s.Attrs); i += 2 {
		out.WriteString(" " + s.Attrs[i] + `="` + html.EscapeString(s.Attrs[i+1]) + `"`)
	}
	if s.Text == "" && len(s.Children) == 0 {
		out.WriteString("/>")
		return
	}
	out.WriteString(">" + html.EscapeString(s.Text))
	for _, child := range s.Children {
		child.encode(out)
	}
	out.WriteString("</" + s.Tag + ">")
}
