package palette

import (
	"maps"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/words"
)

// Read takes the link's key "colours", as in background:101820,text:eee. It also takes the declarations as they stand in a style sheet.
func Read(keys link.Reader) (p Palette) {
	fields := strings.FieldsFunc(strings.ToLower(keys.Text("colours")), func(r rune) bool { return link.Separates(r) || r == ':' })
	exact := true
	for len(fields) > 0 {
		name, value := strings.TrimPrefix(fields[0], "--nqueens-"), strings.Join(fields[1:min(2, len(fields))], "")
		if colour, ok := ParseColour(strings.TrimRight(value, ".)")); ok && slices.Contains(Names, name) {
			p, fields = p.With(name, colour), fields[2:]
		} else {
			exact, fields = false, fields[1:]
		}
	}
	if !exact {
		keys.Complain("colours", "hexadecimal colours, as in background:101820,text:eee, for "+words.List(Names, "and"), words.Plural(len(p), "colour"))
	}
	return p
}

func (p Palette) With(name string, colour Colour) Palette {
	changed := Palette{}
	maps.Copy(changed, p)
	changed[name] = colour
	return changed
}

// AddKey writes what [Read] reads.
func (p Palette) AddKey(keys *link.Keys) {
	var pairs []string
	for _, name := range Names {
		if p.has(name) {
			pairs = append(pairs, name+":"+p[name].String()[1:])
		}
	}
	keys.Add("colours", link.List(pairs), "")
}
