package palette

import (
	"encoding/hex"
	"math"
	"strings"
)

// A Colour is red, green and blue.
type Colour [3]uint8

// ParseColour reads three or six hexadecimal digits, with or without a #.
func ParseColour(text string) (Colour, bool) {
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if err != nil || len(rgb) != len(Colour{}) {
		return Colour{}, false
	}
	return Colour(rgb), true
}

func (c Colour) String() string { return "#" + hex.EncodeToString(c[:]) }

// lightness says how light the colour looks, from 0 to 1.
func (c Colour) lightness() float64 {
	return (.299*float64(c[0]) + .587*float64(c[1]) + .114*float64(c[2])) / 255
}

// mix goes a share of the way to another colour, as CSS's color-mix does in sRGB. A share above 1 goes past it.
func (c Colour) mix(other Colour, share float64) Colour {
	for i := range c {
		c[i] = uint8(min(max(math.Round(float64(c[i])*(1-share)+float64(other[i])*share), 0), 255))
	}
	return c
}

// apartFrom lightens or darkens a tint that would be hard to tell from one of two squares. It
// becomes darker than both if that leaves room for dark lines on it, and otherwise differs from each.
func (c Colour) apartFrom(one, other Colour) Colour {
	const enough, step, darkest = .12, .18, .3
	own, darker, lighter := c.lightness(), min(one.lightness(), other.lightness()), max(one.lightness(), other.lightness())
	if min(math.Abs(own-darker), math.Abs(own-lighter)) >= enough {
		return c
	}
	wanted := min(lighter+step, 1)
	if darker-step >= darkest {
		wanted = darker - step
	} else if lighter-darker >= 2*step {
		wanted = (darker + lighter) / 2
	}
	if wanted < own {
		return c.mix(Colour{}, 1-wanted/own)
	}
	return c.mix(Colour{255, 255, 255}, (wanted-own)/(1-own))
}
