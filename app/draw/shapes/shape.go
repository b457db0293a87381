// Package shapes draws positions, trees and charts as SVG shapes. The same
// shapes feed the live page and standalone files. It is handed marks, and never
// judges a move.
package shapes

import (
	"strconv"

	"github.com/nqueens/nqueens/app/words"
)

// A Shape is an SVG element.
type Shape struct {
	Tag      string
	Attrs    []string // names and values in turn
	Text     string
	Children []Shape
}

func shape(tag string, attrs ...string) Shape { return Shape{Tag: tag, Attrs: attrs} }

func (s Shape) with(attrs ...string) Shape {
	s.Attrs = append(s.Attrs[:len(s.Attrs):len(s.Attrs)], attrs...)
	return s
}

func (s Shape) withChildren(children ...Shape) Shape {
	s.Children = children
	return s
}

func (s Shape) withText(text string) Shape {
	s.Text = text
	return s
}

// themeColour refers to a colour of the theme by its CSS variable.
func themeColour(name string) string { return "var(--" + name + ")" }

func num(number int) string { return strconv.Itoa(number) }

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

// A path gathers many outlines into one element, because the page pays for each
// element that it updates, however small.
type path []byte

func (p *path) add(command byte, values ...int) { *p = appendNumbers(append(*p, command), values) }

func (p *path) line(x1, y1, x2, y2 int) { p.add('M', x1, y1, x2, y2) }

func (p *path) rect(x, y, width, height int) {
	p.add('M', x, y)
	p.add('h', width)
	p.add('v', height)
	p.add('h', -width)
	p.add('z')
}

func (p *path) circle(x, y, radius int) {
	p.add('M', x-radius, y)
	p.add('a', radius, radius, 0, 1, 0, 2*radius, 0, radius, radius, 0, 1, 0, -2*radius, 0)
}

func (p *path) diamond(x, y, radius int) {
	p.add('M', x-radius, y, x, y-radius, x+radius, y, x, y+radius)
	p.add('z')
}

func (p path) filled(part, colour string) Shape {
	return shape("path", "data-part", part, "d", string(p), "fill", themeColour(colour))
}

func (p path) stroked(part, colour string, width int) Shape {
	return shape("path", "data-part", part, "d", string(p), "fill", "none", "stroke", themeColour(colour), "stroke-width", num(width))
}

func (s Shape) outlined(colour string, width int) Shape {
	return s.with("stroke", themeColour(colour), "stroke-width", num(width))
}

func label(x, y int, text string) Shape {
	return shape("text", "x", num(x), "y", num(y)).withText(text)
}

// A numberLayer gathers many short numbers into one element, by placing each glyph.
type numberLayer struct {
	size   int
	text   []rune
	xs, ys []int
}

// add centres a number on x, y.
func (d *numberLayer) add(x, y, number int) {
	glyphs := []rune(words.Signed(number))
	advance := d.size * 6 / 10
	for i, glyph := range glyphs {
		d.text = append(d.text, glyph)
		d.xs = append(d.xs, x+(2*i+1-len(glyphs))*advance/2)
		d.ys = append(d.ys, baseline(y, d.size))
	}
}

func (d *numberLayer) filled(part, colour string) Shape {
	text := shape("text", "data-part", part, "font-size", num(d.size), "text-anchor", "middle", "fill", themeColour(colour))
	if len(d.text) == 0 {
		return text
	}
	return text.with("x", numbers(d.xs...), "y", numbers(d.ys...)).withText(string(d.text))
}

// baseline is where digits sit so that they are centred on y.
func baseline(y, size int) int { return y + size*36/100 }
