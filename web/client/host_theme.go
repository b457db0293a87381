//go:build js

package main

import (
	"cmp"
	"maps"

	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/lesson"
)

// A look is what a widget's host and its link have said about its colours.
type look struct {
	theme lesson.Theme
	// linked are the colours of the link, which take the place of all the host's.
	linked palette.Palette
	// hosts are the host's colours as its CSS has them, and measured are the opaque ones among them.
	hosts    map[string]string
	measured palette.Palette
	// pages is the theme of the host's page, if it has shown one.
	pages lesson.Theme
	shown map[string]string // the properties that have been set
}

func (l *look) takeFromHost(message hostMessage) {
	l.hosts, l.measured, l.pages = map[string]string{}, nil, ""
	for _, name := range palette.Names {
		if css := message.Colours[name]; window.Get("CSS").Call("supports", "color", css).Bool() {
			l.hosts[name] = css
			if colour, opaque := measure(css); opaque {
				l.measured = l.measured.With(name, colour)
			}
		}
	}
	if message.Scheme == "light" || message.Scheme == "dark" {
		l.pages = message.Scheme
	}
	l.show()
}

// measure has the browser read a CSS colour, of which there are many kinds.
func measure(css string) (colour palette.Colour, opaque bool) {
	canvas := window.Get("OffscreenCanvas").New(1, 1).Call("getContext", "2d")
	canvas.Set("fillStyle", "transparent") // The canvas keeps this if it cannot read the next.
	canvas.Set("fillStyle", css)
	canvas.Call("fillRect", 0, 0, 1, 1)
	pixel := canvas.Call("getImageData", 0, 0, 1, 1).Get("data")
	for i := range colour {
		colour[i] = uint8(pixel.Index(i).Int())
	}
	return colour, pixel.Index(3).Int() > 0x7f
}

func (l *look) show() {
	colours, exact := l.measured, l.hosts
	if len(l.linked) > 0 {
		colours, exact = l.linked, nil
	}
	properties := map[string]string{}
	for name, colour := range colours.Changes() {
		properties[name] = colour.String()
	}
	for own, css := range exact { // These may be transparent, or richer than a canvas can tell.
		for _, name := range palette.Replaced(own) {
			properties[name] = css
		}
	}
	if !maps.Equal(properties, l.shown) {
		for name := range l.shown {
			root.Get("style").Call("removeProperty", "--"+name)
		}
		for name, value := range properties {
			root.Get("style").Call("setProperty", "--"+name, value)
		}
		l.shown = properties
	}
	theme := l.theme
	if theme == lesson.Themes[0] {
		// The colours that an author has not set must be readable beside those that they have.
		theme = cmp.Or(lesson.Theme(colours.Scheme()), l.pages, theme)
	}
	setData("theme", string(theme))
}
