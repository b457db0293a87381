// Package palette turns the few colours that an author gives into all those of the theme. One table serves
// live figures and files, which get plain colours, and stills, which get CSS that reads the page's --nqueens-* properties.
package palette

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/nqueens/nqueens/static"
)

var (
	// Names lists the colours that an author may give.
	Names = append([]string{"background", "text", "accent"}, OfBoard...)
	// OfBoard lists those of them that a board has.
	OfBoard = []string{"light-square", "dark-square", "queen", "shading", "mark", "column", "diagonal", "anti-diagonal", "row"}
)

// A Palette holds an author's colours by their [Names]. It is never changed in place.
type Palette map[string]Colour

// A recipe says how one of the theme's colours follows an author's.
type recipe struct {
	// own is the author's colour that takes its place.
	own string
	// Failing that, a mixed colour is the author's base, or else ours, with a share of their queen's colour.
	// A queen stands out on the author's squares, so this makes a line or a tint stand out too.
	mixed bool
	base  string
	// onBoard says that the colour does not depend on the background, and so suits paper too.
	onBoard bool
}

const queenShare = .3

var recipes = map[string]recipe{
	"card": {own: "background"}, "ink": {own: "text"}, "accent": {own: "accent"},
	"column": {own: "column"}, "diagonal": {own: "diagonal"}, "anti": {own: "anti-diagonal"}, "row": {own: "row"},

	"light-square":   {own: "light-square", onBoard: true},
	"dark-square":    {own: "dark-square", onBoard: true},
	"piece":          {own: "queen", onBoard: true},
	"shade":          {own: "shading", mixed: true, base: "dark-square", onBoard: true},
	"board-placed":   {own: "mark", mixed: true, onBoard: true},
	"board-column":   {own: "column", mixed: true, onBoard: true},
	"board-diagonal": {own: "diagonal", mixed: true, onBoard: true},
	"board-anti":     {own: "anti-diagonal", mixed: true, onBoard: true},
	"board-row":      {own: "row", mixed: true, onBoard: true},
}

// themes holds the light and the dark theme, as the page's own style sheet has them.
var themes = sync.OnceValue(func() map[bool]map[string]Colour {
	light, dark := map[string]Colour{}, map[string]Colour{}
	for line := range strings.Lines(static.Theme) {
		if name, pair, ok := strings.Cut(strings.Trim(line, " -);\n"), ": light-dark("); ok {
			ifLight, ifDark, _ := strings.Cut(pair, ", ")
			light[name], _ = ParseColour(ifLight)
			dark[name], _ = ParseColour(ifDark)
		}
	}
	return map[bool]map[string]Colour{false: light, true: dark}
})

// ingredients returns the base and the queen's colour to mix where an author gives none. Mixed, they are the theme's colour again.
func ingredients(name string, dark bool) (base, queen Colour) {
	theme := themes()[dark]
	base = theme[cmp.Or(recipes[name].base, name)]
	return base, base.mix(theme[name], 1/queenShare)
}

func (p Palette) or(name string, ours Colour) Colour {
	if own, given := p[name]; given {
		return own
	}
	return ours
}

func (p Palette) has(name string) bool {
	_, given := p[name]
	return given
}

// Changes returns those colours of the theme that the palette changes.
func (p Palette) Changes() map[string]Colour {
	changes := map[string]Colour{}
	for name, r := range recipes {
		switch base, queen := ingredients(name, false); {
		case p.has(r.own):
			changes[name] = p[r.own]
		case r.mixed && (p.has(r.base) || p.has("queen")):
			changes[name] = p.or(r.base, base).mix(p.or("queen", queen), queenShare)
		}
	}
	if _, changed := changes["shade"]; !p.has("shading") && (changed || p.has("light-square")) {
		colour := func(name string) Colour { return Palette(changes).or(name, themes()[false][name]) }
		changes["shade"] = colour("shade").apartFrom(colour("light-square"), colour("dark-square"))
	}
	return changes
}

// Replaced lists the colours of the theme that an author's colour takes the place of, as it is.
func Replaced(own string) (names []string) {
	for name, r := range recipes {
		if r.own == own {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Scheme returns the theme that can be read beside the palette's background or text: "light", "dark", or "" if it has neither.
func (p Palette) Scheme() string {
	switch {
	case p.has("background") && p["background"].lightness() < .5, !p.has("background") && p.has("text") && p["text"].lightness() >= .5:
		return "dark"
	case p.has("background") || p.has("text"):
		return "light"
	}
	return ""
}

// A Theme holds a CSS value for the name of each colour in the page's style sheet.
type Theme map[string]string

// Plain returns the whole theme with the palette in it, as colours that any program can read.
func (p Palette) Plain(dark bool) Theme {
	colours, theme := maps.Clone(themes()[dark]), Theme{}
	maps.Copy(colours, p.Changes())
	for name, colour := range colours {
		theme[name] = colour.String()
	}
	return theme
}

// InPage is [Palette.Plain], except that an empty palette leaves the colours to the page's --nqueens-* properties.
func (p Palette) InPage(dark bool) Theme {
	theme := p.Plain(dark)
	if len(p) > 0 {
		return theme
	}
	orOurs := func(own string, ours any) string {
		if own == "" {
			return fmt.Sprint(ours)
		}
		return fmt.Sprintf("var(--nqueens-%s,%v)", own, ours)
	}
	for name, r := range recipes {
		if base, queen := ingredients(name, dark); r.mixed {
			theme[name] = fmt.Sprintf("color-mix(in srgb,%s,%s %g%%)", orOurs(r.base, base), orOurs("queen", queen), 100*queenShare)
		}
		theme[name] = orOurs(r.own, theme[name])
	}
	return theme
}

// OnPaper is [Palette.InPage] for the board, and our light theme for all around it.
func (p Palette) OnPaper() Theme {
	theme := Palette(nil).Plain(false)
	for name, value := range p.InPage(false) {
		if recipes[name].onBoard {
			theme[name] = value
		}
	}
	return theme
}
