package shapes

import (
	"html"
	"strings"
)

// Namespace is that of SVG, which a file must name.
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
