package listing

import (
	"regexp"
	"strings"
	"sync"
)

// A Token is a run of a line that is drawn in one way.
type Token struct {
	Text string
	// Syntax is "comment", "literal" or "keyword", or else empty.
	Syntax string
	// Clause is the constraint whose test this is, or -1.
	Clause int
}

// syntax has a group for each kind of token. One pattern serves all six languages, since it meets only our own listings.
var syntax = sync.OnceValue(func() *regexp.Regexp {
	const keywords = "and auto bool boolean char class const continue def del else export for func function if import in int lambda let " +
		"namespace new not or private public return sizeof static unsigned using var void while"
	return regexp.MustCompile(`(?P<comment>(?:#|//) .*|/\*.*\*/)` +
		`|(?P<literal>".*?"|'.*?'|\b(?:\d+u?|[Tt]rue|[Ff]alse|None|NULL)\b)` +
		`|(?P<keyword>#include|\b(?:` + strings.ReplaceAll(keywords, " ", "|") + `)\b)`)
})

// Tokens splits the line.
func (l Line) Tokens() []Token {
	styles := make([]Token, len(l.Text))
	mark := func(from, to int, style Token) {
		for i := from; i < to; i++ {
			styles[i] = style
		}
	}
	mark(0, len(styles), Token{Clause: -1})
	for _, groups := range syntax().FindAllStringSubmatchIndex(l.Text, -1) {
		for i, kind := range syntax().SubexpNames() {
			mark(groups[2*i], groups[2*i+1], Token{Syntax: kind, Clause: -1})
		}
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
