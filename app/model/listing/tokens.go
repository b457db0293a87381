package listing

import (
	"slices"
	"strings"
	"unicode"
)

// A Token is a run of a line that is drawn in one way.
type Token struct {
	Text string
	// Syntax is "comment", "literal" or "keyword", or else empty.
	Syntax string
	// Clause is the constraint whose test this is, or -1.
	Clause int
}

// One list serves all six languages, since it meets only our own listings.
var (
	keywords = strings.Fields("#include and auto bool boolean char class const continue def del else export for func function if import in int " +
		"lambda let namespace new not or private public return sizeof static unsigned using var void while")
	constants = strings.Fields("true True false False None NULL")
)

// firstToken returns the length and the syntax of what some code starts with. Package regexp would add a twentieth to the page's download.
func firstToken(code string) (length int, syntax string) {
	word := code[:len(code)-len(strings.TrimLeftFunc(code[1:], func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }))]
	switch first := rune(code[0]); {
	case strings.HasPrefix(code, "# "), strings.HasPrefix(code, "//"), strings.HasPrefix(code, "/*"):
		return len(code), "comment"
	case first == '"' || first == '\'':
		return 2 + strings.IndexRune(code[1:], first), "literal"
	case unicode.IsDigit(first), slices.Contains(constants, word):
		return len(word), "literal"
	case slices.Contains(keywords, word):
		return len(word), "keyword"
	case first == '_' || unicode.IsLetter(first):
		return len(word), ""
	}
	return 1, ""
}

// Tokens splits the line.
func (l Line) Tokens() []Token {
	styles := make([]Token, len(l.Text))
	mark := func(from, to int, style Token) {
		for i := from; i < to; i++ {
			styles[i] = style
		}
	}
	for at := 0; at < len(l.Text); {
		length, syntax := firstToken(l.Text[at:])
		mark(at, at+length, Token{Syntax: syntax, Clause: -1})
		at += length
	}
	from := 0
	for along, clause := range l.Clauses {
		from += strings.Index(l.Text[from:], clause)
		mark(from, from+len(clause), Token{Clause: along})
		from += len(clause)
	}
	var tokens []Token
	for start, end := 0, 1; end <= len(styles); end++ {
		if end == len(styles) || styles[end] != styles[start] {
			token := styles[start]
			token.Text = l.Text[start:end]
			tokens = append(tokens, token)
			start = end
		}
	}
	return tokens
}
