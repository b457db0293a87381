//go:build js

package main

import (
	"cmp"
	"fmt"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/lesson"
)

// hostColours maps the names that a host may set to the theme's.
var hostColours = map[string]string{
	"background": "--card", "text": "--ink", "accent": "--accent",
	"light-square": "--light-square", "dark-square": "--dark-square", "queen": "--piece",
}

func (f *frame) applyHostTheme(message hostMessage) {
	for name, property := range hostColours {
		colour := message.Colours[name]
		if !window.Get("CSS").Call("supports", "color", colour).Bool() {
			colour = ""
		}
		root.Get("style").Call("setProperty", property, colour)
	}
	shadeToSuit(message.Colours["light-square"], message.Colours["dark-square"])
	// The colours that a host has not set must be readable beside those that it has.
	background, hasBackground := lightness(message.Colours["background"])
	text, hasText := lightness(message.Colours["text"])
	switch {
	case hasBackground && background >= .5, !hasBackground && hasText && text < .5:
		f.scheme = "light"
	case hasBackground, hasText:
		f.scheme = "dark"
	case message.Scheme == "light", message.Scheme == "dark":
		f.scheme = message.Scheme
	default:
		f.scheme = ""
	}
	f.showTheme()
}

// shadeToSuit gives attacked squares a tint that differs from the host's squares, if it has set the colour of any.
func shadeToSuit(lightSquare, darkSquare string) {
	const ours = .88 // about the lightness of our own squares
	light, hasLight := lightness(lightSquare)
	dark, hasDark := lightness(darkSquare)
	if !hasLight {
		light = ours
	}
	if !hasDark {
		dark = ours
	}
	tint, dot := shapes.ShadeLightness(light, dark)
	for property, share := range map[string]float64{"--shade": tint, "--shade-dot": dot} {
		colour := ""
		if hasLight || hasDark {
			colour = fmt.Sprintf("hsl(254 14%% %.0f%%)", 100*share)
		}
		root.Get("style").Call("setProperty", property, colour)
	}
}

// lightness says how light a CSS colour looks, from 0 to 1, if it is one and is mostly opaque.
func lightness(colour string) (share float64, known bool) {
	if colour == "" {
		return 0, false
	}
	canvas := window.Get("OffscreenCanvas").New(1, 1).Call("getContext", "2d")
	canvas.Set("fillStyle", "transparent") // The canvas keeps this if the next is not a valid colour.
	canvas.Set("fillStyle", colour)
	canvas.Call("fillRect", 0, 0, 1, 1)
	pixel := canvas.Call("getImageData", 0, 0, 1, 1).Get("data")
	channel := func(i int) float64 { return pixel.Index(i).Float() / 255 }
	return .299*channel(0) + .587*channel(1) + .114*channel(2), channel(3) > .5
}

func (f *frame) showTheme() {
	theme := f.theme
	if theme == lesson.Themes[0] {
		theme = cmp.Or(f.scheme, theme)
	}
	setData("theme", string(theme))
}
