package picture

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/static"
)

// A themeColour is one line of the page's own style sheet.
type themeColour struct{ name, value string }

func theme(dark bool) (colours []themeColour) {
	for line := range strings.Lines(static.Theme) {
		if name, pair, ok := strings.Cut(strings.Trim(line, " -);\n"), ": light-dark("); ok {
			value, ifDark, _ := strings.Cut(pair, ", ")
			if dark {
				value = ifDark
			}
			colours = append(colours, themeColour{name, value})
		}
	}
	return colours
}

// withPlainColours replaces CSS variables by their values, which slide programs can read too.
func withPlainColours(shape shapes.Shape, dark bool) shapes.Shape {
	values := map[string]string{}
	for _, c := range theme(dark) {
		values[shapes.Colour(c.name)] = c.value
	}
	return rewrite(shape, func(name, value string) []string {
		return []string{name, cmp.Or(values[value], value)}
	})
}

// ColourRules defines the variables that some markup uses, in the theme that the reader prefers.
func ColourRules(markup string) string {
	return colourRule(markup, false) + "@media(prefers-color-scheme:dark){" + colourRule(markup, true) + "}"
}

// colourRule defines the variables that some markup uses.
func colourRule(markup string, dark bool) string {
	var declarations []string
	for _, c := range theme(dark) {
		if strings.Contains(markup, shapes.Colour(c.name)) {
			declarations = append(declarations, "--"+c.name+":"+c.value)
		}
	}
	return ":root{" + strings.Join(declarations, ";") + "}"
}

// rewrite replaces every attribute by any number of others, and drops the layers that are empty.
func rewrite(shape shapes.Shape, replace func(name, value string) []string) shapes.Shape {
	out := shapes.Shape{Tag: shape.Tag, Text: shape.Text}
	for pair := range slices.Chunk(shape.Attrs, 2) {
		out.Attrs = append(out.Attrs, replace(pair[0], pair[1])...)
	}
	for _, child := range shape.Children {
		if child = rewrite(child, replace); !isEmpty(child) {
			out.Append(child)
		}
	}
	return out
}

func isEmpty(shape shapes.Shape) bool {
	if shape.Tag == "path" {
		return shape.Attr("d") == ""
	}
	return slices.Contains([]string{"g", "text", "tspan"}, shape.Tag) && shape.Text == "" && shape.Children == nil
}
