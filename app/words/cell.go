package words

import (
	"strings"
	"unicode"
)

// Printable puts a name on one line. It replaces control characters, which
// could steer a terminal or reverse the text's direction.
func Printable(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return unicode.ReplacementChar
	}, name)
}

// Cell keeps a spreadsheet from running a text as a formula, by adding the apostrophe that marks text.
// A cell also starts after a semicolon, in the countries where that separates cells.
func Cell(text string) string {
	parts := strings.Split(Printable(text), ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "-=+@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
