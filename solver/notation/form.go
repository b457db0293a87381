package notation

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver/internal/prose"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// A form is how boards are written. It leaves out spaces and line ends, which change when a panel is pasted.
type form struct {
	shape         Shape
	origin        Origin
	queen, vacant string
	flags         scan.Flags // these three are those of the first row, list or square
	depth, length int
	closes        uint8 // the brackets that close between two grids
}

func (c *candidate) form() form {
	if c.Len == 0 {
		return form{}
	}
	const style = scan.Spaced | scan.Packed | scan.Digits | scan.Square | scan.Quoted | scan.Round
	first := c.Chains[c.first]
	f := form{c.Shape, c.Origin, c.Queen, c.Vacant, first.Flags & style, int(first.Depth), first.Len(), 0}
	if c.Shape == Grids && c.first+c.N <= c.last {
		f.closes = c.Chains[c.first+c.N].Closes
	}
	return f
}

// otherForm returns the line of the boards that a panel expects in a section, if c has another form. Otherwise it returns 0.
func (d *document) otherForm(c *candidate, section prose.Section) int {
	const enough = 1 << 16 // The first boards show the form.
	i := slices.IndexFunc(d.expected, func(e prose.Section) bool { return e.FirstLine >= section.FirstLine })
	if i < 0 || d.expected[i].FirstLine > section.FirstLine+strings.Count(section.Text, "\n") {
		return 0
	}
	e := d.expected[i]
	wanted := rank(input{Text: scan.Scan(e.Text[:min(len(e.Text), enough)], e.FirstLine, c.N), asked: Options{N: c.N}}, d.goesOn)
	if wanted.permutations == 0 || wanted.sound < min(c.Len, 2) || wanted.form() == c.form() {
		return 0
	}
	return int(wanted.Chains[wanted.first].Line)
}
