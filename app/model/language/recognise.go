package language

import (
	"slices"
	"strings"
	"sync"
)

// Only so much of a text, and of each line, is looked at, since a program's output may be very long.
const mostBytes, mostTokens = 64 << 10, 200

// Recognise returns the language that most of a text's lines point to, or C++ if that is C and any line needs C++.
// It returns the empty Language for a text that is no program, such as a program's output.
func Recognise(text string) (best Language) {
	text = strings.ReplaceAll(text[:min(len(text), mostBytes)], "\u00a0", " ")
	if strings.Contains(text, "Traceback (most recent call last)") {
		return "" // A traceback is output, though it quotes lines of the program.
	}
	lines, most := tokenise(withoutRemarks(text)), 0
	for _, candidate := range all {
		if count := table[candidate].signs().count(lines); count > most {
			best, most = candidate, count
		}
	}
	if best == C && signsBeyondC().count(lines) > 0 {
		return CPP
	}
	return best
}

// withoutRemarks takes out comments and what is inside quotes, as far as that can be done before the language is known.
func withoutRemarks(text string) string {
	var code strings.Builder
	fromLastClose := len(text) - strings.LastIndex(text, "*/") // A comment that is still being typed must not hide the program.
	for {
		at := strings.IndexAny(text, `"'/#`)
		if at < 0 {
			return code.String() + text
		}
		code.WriteString(text[:at])
		switch text = text[at:]; {
		case text[0] == '"' || text[0] == '\'':
			code.WriteString(`""`)
			text = afterQuotation(text)
		case strings.HasPrefix(text, "/*") && len(text) >= fromLastClose+len("/*"):
			code.WriteString(" ")
			_, text, _ = strings.Cut(text[2:], "*/")
		case strings.HasPrefix(text, "//"), text[0] == '#' && !strings.HasPrefix(strings.TrimLeft(text[1:], " "), "include"):
			code.WriteString("\n")
			_, text, _ = strings.Cut(text, "\n")
		default:
			code.WriteByte(text[0])
			text = text[1:]
		}
	}
}

// afterQuotation passes over the quotation that starts a text. One that is never closed ends with its line.
func afterQuotation(text string) string {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '\n':
			return text[i:]
		case text[0]:
			return text[i+1:]
		}
	}
	return ""
}

// tokenise splits each line into words and single marks, so that a sign fits however it is spaced.
func tokenise(text string) (lines [][]string) {
	for line := range strings.Lines(text) {
		var tokens []string
		for field := range strings.FieldsSeq(line) {
			for field != "" {
				length := max(len(field)-len(strings.TrimLeftFunc(field, isInWord)), 1)
				tokens, field = append(tokens, field[:length]), field[length:]
			}
		}
		lines = append(lines, tokens[:min(len(tokens), mostTokens)])
	}
	return lines
}

func isInWord(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '_'
}

// signs are patterns, each of which is held to a line's tokens from the first one on. In a pattern, ANY is any run of
// tokens, NAME is a word, TYPE is one of C's own types, and END is the end of the line. Regular expressions would
// say the same, but their package is too large for the page.
type signs [][]string

// signsOf leaves the work of reading the patterns until they are needed, so that it does not slow the page's start.
func signsOf(patterns ...[]string) func() signs {
	return sync.OnceValue(func() signs { return tokenise(strings.Join(slices.Concat(patterns...), "\n")) })
}

// count returns the number of lines that fit any of the signs.
func (s signs) count(lines [][]string) (count int) {
	for _, line := range lines {
		if slices.ContainsFunc(s, func(sign []string) bool { return fits(line, sign) }) {
			count++
		}
	}
	return count
}

func fits(line, sign []string) bool {
	switch {
	case len(sign) == 0:
		return true
	case len(line) == 0:
		return sign[0] == "END"
	case sign[0] == "ANY":
		for from := range line {
			if fits(line[from:], sign[1:]) {
				return true
			}
		}
		return false
	}
	return stands(sign[0], line[0]) && fits(line[1:], sign[1:])
}

// stands reports whether a pattern's token stands for a line's.
func stands(wanted, token string) bool {
	switch wanted {
	case "NAME":
		return isInWord(rune(token[0]))
	case "TYPE":
		return slices.Contains([]string{"int", "void", "char", "bool", "long", "short", "unsigned"}, token)
	}
	return wanted == token
}
