package listing

import "strings"

// Colours returns a listing's syntax colours, which the site's build works out: a letter for each byte of its source.
type Colours func(ID) string

// A Token is a run of a line that is drawn in one way.
type Token struct {
	Text string
	// Colour is the letter that the site's build gave these bytes, or a space.
	Colour byte
	// Clause is the constraint whose test this is, or -1.
	Clause int
}

// Tokens splits the line. colours has a letter for each byte of it, and may stop short.
func (l Line) Tokens(colours string) []Token {
	styles := make([]Token, len(l.Text))
	for i := range styles {
		styles[i] = Token{Colour: ' ', Clause: -1}
		if i < len(colours) {
			styles[i].Colour = colours[i]
		}
	}
	from := 0
	for along, clause := range l.Clauses {
		from += strings.Index(l.Text[from:], clause)
		for range len(clause) {
			styles[from] = Token{Colour: ' ', Clause: along}
			from++
		}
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
