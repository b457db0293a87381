package figure

import (
	"html"
	"strings"

	"github.com/nqueens/nqueens/solver"
)

// Icon returns the site's icon as an SVG file.
func Icon() string {
	return shape("svg", "xmlns", namespace, "viewBox", "0 0 100 100").holding(
		shape("rect", "width", "100", "height", "100", "rx", "20", "fill", "#22202e"),
		shape("path", "d", string(queens([]solver.Square{{}})), "fill", "#f5c44e"),
	).markup()
}

const namespace = "http://www.w3.org/2000/svg"

func (s Shape) markup() string {
	var out strings.Builder
	s.write(&out)
	return out.String() + "\n"
}

func (s Shape) write(out *strings.Builder) {
	out.WriteString("<" + s.Tag)
	for i := 0; i < len(s.Attrs); i += 2 {
		out.WriteString(" " + s.Attrs[i] + `="` + html.EscapeString(s.Attrs[i+1]) + `"`)
	}
	out.WriteString(">" + html.EscapeString(s.Text))
	for _, child := range s.Children {
		child.write(out)
	}
	out.WriteString("</" + s.Tag + ">")
}
