package scan

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// In plain text each character is one byte. These are the bytes beyond ASCII.
const (
	firstSymbol   = 0x80 // and on: an index into Text.symbols
	foreignLetter = 0xfe
	undecodable   = 0xff
)

const escape = 0x1b

// plain undoes what editors, blogs and terminals do to text. It keeps the line ends.
func (s *scanner) plain(text string) string {
	out := make([]byte, 0, len(text))
	for text != "" {
		size := plainLength(text)
		switch {
		case size > 0:
			out = append(out, text[:size]...)
		case text[0] == escape:
			size = escapeLength(text)
		default:
			var r rune
			r, size = utf8.DecodeRuneInString(text)
			out = s.appendPlain(out, r)
		}
		s.pace.Spend(size)
		text = text[size:]
	}
	return string(out)
}

// plainLength measures a stretch at the start of text that needs no change.
func plainLength(text string) (i int) {
	for i < min(len(text), 1024) && text[i] < utf8.RuneSelf && text[i] != escape {
		i++
	}
	return i
}

// escapeLength measures a terminal's code, such as the one for a colour.
func escapeLength(text string) int {
	if len(text) < 2 || text[1] != '[' {
		return 1
	}
	i := 2
	for i < min(len(text), 64) && '0' <= text[i] && text[i] <= '?' {
		i++
	}
	if i < len(text) && isLetter(text[i]) {
		i++
	}
	return i
}

func (s *scanner) appendPlain(out []byte, r rune) []byte {
	switch r {
	case '│', '┃', '║', '┆', '┊', '¦':
		return append(out, '|')
	case '“', '”', '„', '‘', '’', '‚', '«', '»', '″', '′', '´':
		return append(out, '"')
	case '…', '⋯', '⋮':
		return append(out, "..."...)
	case '−', '‐', '‑':
		return append(out, '-')
	case '–': // Blogs make these of two and of three hyphens.
		return append(out, "--"...)
	case '—':
		return append(out, "---"...)
	case '→', '⇒', '⟨', '⟩':
		return append(out, '>')
	case '、':
		return append(out, ',')
	case utf8.RuneError:
		return append(out, undecodable)
	}
	if '─' <= r && r <= '╿' { // A frame says as little as a code fence.
		return append(out, '`')
	}
	known := slices.Index(s.symbols, r)
	switch {
	case known >= 0:
		return append(out, byte(firstSymbol+known))
	case '！' <= r && r <= '～':
		return append(out, byte(r-'！'+'!'))
	case unicode.IsSpace(r):
		return append(out, ' ')
	case unicode.In(r, unicode.Cf, unicode.Mn, unicode.Cc):
		return out
	case unicode.IsLetter(r) || firstSymbol+len(s.symbols) == foreignLetter:
		return append(out, foreignLetter)
	}
	s.symbols = append(s.symbols, r)
	return append(out, byte(firstSymbol+len(s.symbols)-1))
}
