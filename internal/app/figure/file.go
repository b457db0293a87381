package figure

import (
	"html"
	"strings"
)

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
