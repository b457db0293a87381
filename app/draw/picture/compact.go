package picture

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/draw/shapes"
)

// This file keeps a still short, since an author pastes it into a page.

// compact drops the data-part attributes, which only the live page needs, and separates numbers with commas,
// since a space takes three bytes in a URL.
func compact(shape shapes.Shape) shapes.Shape {
	outlines := 0
	return rewrite(reuseOutlines(shape, &outlines), func(name, value string) []string {
		switch name {
		case "data-part":
			return nil
		case "d", "x", "y", "viewBox":
			value = strings.ReplaceAll(value, " ", ",")
		}
		return []string{name, value}
	})
}

// reuseOutlines defines the outline of a queen once where a path repeats it, and refers to it by an id.
// outlines counts the ids given so far.
func reuseOutlines(shape shapes.Shape, outlines *int) shapes.Shape {
	shape.Children = slices.Clone(shape.Children)
	for i, child := range shape.Children {
		shape.Children[i] = reuseOutlines(child, outlines)
	}
	copies := strings.Split(shape.Attr("d"), "M")[1:]
	if len(copies) < 2 {
		return shape
	}
	id := fmt.Sprint("o", *outlines)
	_, outline, relative := strings.Cut(copies[0], "m")
	group := without(shape, "d").WithChildren(shapes.New("defs").WithChildren(shapes.New("path", "id", id, "d", "m"+outline)))
	group.Tag = "g"
	for _, one := range copies {
		corner, same := strings.CutSuffix(one, "m"+outline)
		if !relative || !same {
			return shape
		}
		x, y, _ := strings.Cut(corner, " ")
		group.Append(shapes.New("use", "href", "#"+id, "x", x, "y", y))
	}
	*outlines++
	return group
}

// dataURL escapes all that means something to a URL, to HTML, to Markdown or to a
// template language. Base64 would be as long, and would compress far worse.
func dataURL(svg string) string {
	var url strings.Builder
	url.WriteString("data:image/svg+xml,")
	for _, b := range []byte(svg) {
		switch {
		case b == '"':
			url.WriteByte('\'') // A single quote needs no escape, and Markup has escaped any in the text.
		case b <= ' ' || b > '~' || strings.IndexByte("%#&<>{}[]*_`\\|$~^@", b) >= 0:
			fmt.Fprintf(&url, "%%%02X", b)
		default:
			url.WriteByte(b)
		}
	}
	return url.String()
}
