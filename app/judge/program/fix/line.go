package fix

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/model/language"
)

// A line is a line of the source, cut into tokens up to its comment.
type line struct {
	number int
	// The whole text is indent, code and comment.
	indent, code, comment string
	tokens                []string
	places                [][]int // the start and the end of each token in code
	// function is the site of the function that it is in, and isRun says that the recording reached it.
	function int
	isRun    bool
	// declares says that it starts where no statement can stand, and endsOutside that it ends at such a place.
	declares, endsOutside bool
}

const tokenPattern = `"[^"]*"|'[^']*'|[A-Za-z_$][\w$]*(\.[A-Za-z_$][\w$]*)*|\d+|[=!]==?|=>|<<|>>|//|\*\*|\+\+|--|&&|\|\||[-+<>|&^*]=|\S`

func (p *program) newLine(number int, text string) *line {
	const mostTokens = 100
	code := strings.TrimLeft(text, " \t")
	l := &line{number: number, indent: text[:len(text)-len(code)], code: strings.TrimRight(code, " \t")}
	for _, place := range compiled(strings.TrimPrefix(p.Whole+"|"+tokenPattern, "|")).FindAllStringIndex(code, mostTokens) {
		token := code[place[0]:place[1]]
		if token == p.Comment {
			l.code = strings.TrimRight(code[:place[0]], " \t")
			break
		}
		l.tokens, l.places = append(l.tokens, token), append(l.places, place)
	}
	l.comment = code[len(l.code):]
	return l
}

func (l *line) text() string { return l.indent + l.code + l.comment }

// token returns a token, or nothing for an index outside the line.
func (l *line) token(i int) string {
	if i < 0 || i >= len(l.tokens) {
		return ""
	}
	return l.tokens[i]
}

// with returns the line's code with a text in place of the tokens from first to last.
func (l *line) with(first, last int, text string) string {
	before, after := l.code[:l.places[first][0]], l.code[l.places[last][1]:]
	if text == "" && isOperand(l.token(first-1)) {
		before = strings.TrimRight(before, " ")
	} else if text == "" {
		after = strings.TrimLeft(after, " ")
	}
	return before + text + after
}

// withAll returns the line's code with another token in place of every copy of one.
func (l *line) withAll(token, other string) string {
	code := l.code
	for i, place := range slices.Backward(l.places) {
		if l.tokens[i] == token {
			code = code[:place[0]] + other + code[place[1]:]
		}
	}
	return code
}

var brackets = map[string]int{"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}

// opens counts the brackets that some of the line's tokens leave open.
func (l *line) opens(first, end int) (open int) {
	for _, token := range l.tokens[first:end] {
		open += brackets[token]
	}
	return open
}

// startsBlock reports whether the lines after it are inside its statement.
func (l *line) startsBlock() bool {
	return strings.HasSuffix(l.code, ":") || strings.HasSuffix(l.code, "{")
}

// isHead reports whether the line starts an if or a loop whose body, with or without braces, starts on the next line.
func (l *line) isHead() bool {
	isKeyword := func(token string) bool { return slices.Contains([]string{"if", "else", "for", "while"}, token) }
	last := l.token(len(l.tokens) - 1)
	return last == "else" || last == ")" && slices.ContainsFunc(l.tokens[:min(2, len(l.tokens))], isKeyword) && !slices.Contains(l.tokens, ":") && l.opens(1, len(l.tokens)) == 0
}

// isStatement reports whether the line is a whole statement.
func (l *line) isStatement() bool {
	return l.tokens != nil && !l.declares && !l.startsBlock() && !l.isHead() && l.opens(0, len(l.tokens)) == 0 && l.tokens[0] != "}" && l.tokens[0] != "else"
}

// statements returns the statements on a line, as if each had the line to itself. A chain such as a[i] = b[j] = 0 counts as several.
func (p *program) statements(l *line) (parts []*line) {
	for text := range strings.SplitSeq(l.code, ";") {
		whole, first := p.newLine(l.number, text), 0
		if !l.isStatement() || !whole.isStatement() {
			continue
		}
		value := whole.assignment()
		for i := range value {
			if whole.tokens[i] == "=" {
				parts, first = append(parts, p.newLine(l.number, whole.code[whole.places[first][0]:whole.places[i][0]]+whole.code[whole.places[value][0]:])), i+1
			}
		}
		parts = append(parts, p.newLine(l.number, whole.code[whole.places[first][0]:]))
	}
	return parts
}

// assignment returns the index of the last = that follows an index, or −1.
func (l *line) assignment() int {
	for i := len(l.tokens) - 1; i > 0; i-- {
		if l.tokens[i] == "=" && l.tokens[i-1] == "]" && l.opens(0, i) == 0 {
			return i
		}
	}
	return -1
}

// subject returns the variable that a statement acts on.
func (l *line) subject() string {
	name := l.token(0)
	if l.token(1) == "(" {
		return name[:max(strings.LastIndexByte(name, '.'), 0)]
	}
	return name
}

// isValue reports whether a name is read, rather than assigned to.
func (l *line) isValue(i int) bool {
	return !slices.Contains([]string{"=", "+=", "-=", "^=", "|=", "++", "--"}, l.token(i+1)) && l.token(i-1) != "for"
}

var operandPattern = regexp.MustCompile(`^[\w$\])]`)

// isOperand reports whether a token is a value, or the end of one.
func isOperand(token string) bool {
	return operandPattern.MatchString(token) && !slices.Contains(language.Keywords, token)
}
