package picture

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/draw/shapes"
)

// coloured replaces the CSS variables of a drawing by their values in a theme.
func coloured(shape shapes.Shape, theme palette.Theme) shapes.Shape {
	values := map[string]string{}
	for name, value := range theme {
		values[shapes.Colour(name)] = value
	}
	return rewrite(shape, func(name, value string) []string {
		return []string{name, cmp.Or(values[value], value)}
	})
}

// ColourRules defines the variables that some markup uses, from the theme that the reader prefers. embed.js knows the media query by its text.
func ColourRules(markup string, theme func(dark bool) palette.Theme) string {
	return colourRule(markup, theme(false)) + "@media(prefers-color-scheme:dark){" + colourRule(markup, theme(true)) + "}"
}

// colourRule defines the variables that some markup uses.
func colourRule(markup string, theme palette.Theme) string {
	var declarations []string
	for _, name := range slices.Sorted(maps.Keys(theme)) {
		if strings.Contains(markup, shapes.Colour(name)) {
			declarations = append(declarations, "--"+name+":"+theme[name])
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
