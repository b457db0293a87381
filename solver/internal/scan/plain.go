package scan

import (
	"slices"
	"strings"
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
	if s.isPlain(text) {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	var buffer []byte
	for text != "" {
		part, _ := s.pace.CutText(text)
		buffer = slices.Grow(buffer[:0], len(part))
		i := 0
		for i < len(part) {
			switch c := text[i]; {
			case c == escape:
				i += escapeLength(text[i:])
			case c < utf8.RuneSelf:
				buffer = append(buffer, c)
				i++
			default:
				r, size := utf8.DecodeRuneInString(text[i:])
				recent := &s.recent[r%rune(len(s.recent))]
				if recent.rune != r {
					recent.rune, recent.plain = r, string(s.appendPlain(nil, r))
				}
				if i += size; len(recent.plain) == 1 {
					buffer = append(buffer, recent.plain[0])
				} else {
					buffer = append(buffer, recent.plain...)
				}
			}
		}
		out.Write(buffer)
		text = text[i:]
	}
	return out.String()
}

// A translation remembers what a character became.
type translation struct {
	rune  rune
	plain string
}

func (s *scanner) isPlain(text string) bool {
	for rest := text; rest != ""; {
		var part string
		if part, rest = s.pace.CutText(rest); !isASCII(part) {
			return false
		}
	}
	return Index(s.pace, text, escape) == len(text)
}

func isASCII(text string) bool {
	var all byte
	for ; len(text) >= 8; text = text[8:] {
		all |= text[0] | text[1] | text[2] | text[3] | text[4] | text[5] | text[6] | text[7]
	}
	for i := range len(text) {
		all |= text[i]
	}
	return all < utf8.RuneSelf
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
