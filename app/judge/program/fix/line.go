package fix

import (
	"regexp"
	"slices"
	"strings"
)

// A line is a line of the source, cut into tokens up to its comment.
type line struct {
	number int
	text   string
	tokens []string
	places [][]int // the start and the end of each token
	// proposals are the new texts to try for it.
	proposals []string
}

var tokenPattern = regexp.MustCompile(`"[^"]*"|'[^']*'|[A-Za-z_$][\w$]*(\.[A-Za-z_$][\w$]*)*|\d+|[=!]==?|=>|<<|>>|//|\+\+|--|&&|\|\||[-+<>|&^*]=|\S`)

func (p *program) line(number int) *line {
	const mostTokens = 100
	l := &line{number: number, text: p.lines[number-1]}
	comment := map[bool]string{true: "#", false: "//"}[p.isPython]
	for _, place := range tokenPattern.FindAllStringIndex(l.text, mostTokens) {
		token := l.text[place[0]:place[1]]
		if token == comment {
			break
		}
		l.tokens, l.places = append(l.tokens, token), append(l.places, place)
	}
	return l
}

// token returns a token, or nothing for an index outside the line.
func (l *line) token(i int) string {
	if i < 0 || i >= len(l.tokens) {
		return ""
	}
	return l.tokens[i]
}

// propose adds a proposal: the line with a text in place of the tokens from first to last.
func (l *line) propose(first, last int, text string) {
	before := l.text[:l.places[first][0]]
	if next := l.token(last + 1); text == "" && first > 0 && (next == ")" || next == "]" || !isOperand(next)) {
		before = strings.TrimRight(before, " ")
	}
	l.proposals = append(l.proposals, before+text+l.text[l.places[last][1]:])
}

// isValue reports whether a name is read, rather than assigned to.
func (l *line) isValue(i int) bool {
	return !slices.Contains([]string{"=", "+=", "-=", "^=", "|=", "++", "--"}, l.token(i+1)) && l.token(i-1) != "for"
}

// isOffsetOne reports whether a token is a 1 that is added to a value, or taken from it.
func (l *line) isOffsetOne(i int) bool {
	return l.token(i) == "1" && (l.token(i-1) == "+" || l.token(i-1) == "-") && isOperand(l.token(i-2))
}

var operandPattern = regexp.MustCompile(`^[\w$\])]`)

// isOperand reports whether a token is a value, or the end of one.
func isOperand(token string) bool {
	return operandPattern.MatchString(token) && !slices.Contains([]string{"if", "or", "and", "not", "return", "in", "elif"}, token)
}
