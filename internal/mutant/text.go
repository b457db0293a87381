package mutant

import (
	"regexp"
	"strings"
)

// A text is a program cut into lines. Its blocks are found from the indents, in
// languages with braces too, so a badly indented program only gives odder mutants.
type text struct {
	*syntax
	lines  []string
	code   []string    // the lines at the same offsets, without comments or the insides of strings
	nested []bool      // the line starts inside an expression that an earlier line opened
	braces map[int]int // for a line whose opening brace stands alone, the line of that brace
}

var (
	control    = regexp.MustCompile(`^(?:\} *)?(?:if|elif|else|for|while|do)\b`)
	sequel     = regexp.MustCompile(`^(?:[})\]{]|(?:else|elif|except|catch|finally)\b)`)
	unfinished = regexp.MustCompile(`(?:[:,{(\[\\=?]|&&|\|\|| [-+*])$|^(?:[.@?:"'` + "`" + `~]|&&|\|\||\w+ *:[^=]*$)`)
	preamble   = regexp.MustCompile(`^(?:import|from|global|nonlocal)\b|\brequire\(`)
)

func newText(p Program) *text {
	t := &text{syntax: p.language().syntax, lines: strings.Split(p.Source, "\n"), braces: map[int]int{}}
	code := t.hidden.ReplaceAllStringFunc(p.Source, hide)
	for _, mask := range t.masks {
		code = mask.pattern.ReplaceAllStringFunc(code, mask.cover)
	}
	t.code = strings.Split(code, "\n")
	var open []rune
	for i, code := range t.code {
		t.code[i] = strings.TrimRight(code, " \t\r")
		inBrackets := len(open) > 0 && (t.python || open[len(open)-1] != '{')
		t.nested = append(t.nested, inBrackets || i > 0 && strings.HasSuffix(t.code[i-1], `\`))
		for _, c := range code {
			if strings.ContainsRune("([{", c) {
				open = append(open, c)
			} else if strings.ContainsRune(")]}", c) && len(open) > 0 {
				open = open[:len(open)-1]
			}
		}
		if t.isTyped && t.bare(i) == "{" {
			t.liftBrace(i)
		}
	}
	return t
}

// liftBrace treats a brace that stands alone as the end of the line above, so that all styles of braces read alike.
func (t *text) liftBrace(i int) {
	if above := t.beside(i, -1); above >= 0 {
		t.code[above], t.code[i], t.braces[above] = t.code[above]+" {", "", i
	}
}

// hide blanks a comment or a docstring. Of any other string it keeps the two ends.
func hide(s string) string {
	b := []byte(s)
	from, to, filler := 1, len(b)-1, byte('~')
	if s[0] == '#' || s[0] == '/' || strings.HasPrefix(s, `"""`) || strings.HasPrefix(s, `'''`) {
		from, to, filler = 0, len(b), ' '
	} else if s[0] == '(' {
		to = len(b) // A regular expression must not leave a slash that looks like a division.
	}
	for i := from; i < to; i++ {
		if b[i] != '\n' {
			b[i] = filler
		}
	}
	return string(b)
}

// bare returns a line's code without its indent. It is empty beyond the ends of the text.
func (t *text) bare(i int) string {
	if i < 0 || i >= len(t.code) {
		return ""
	}
	return strings.TrimSpace(t.code[i])
}

func (t *text) indent(i int) string {
	return t.lines[i][:len(t.lines[i])-len(strings.TrimLeft(t.lines[i], " \t"))]
}

// depth returns the width of a line's indent, or -1 if there is no such line.
func (t *text) depth(i int) int {
	if t.bare(i) == "" {
		return -1
	}
	return len(t.indent(i))
}

// beside returns the nearest line of code in the direction of step, or -1.
func (t *text) beside(i, step int) int {
	for i += step; i >= 0 && i < len(t.code); i += step {
		if t.bare(i) != "" {
			return i
		}
	}
	return -1
}

// parent returns the line that opens the block around a line, or -1.
func (t *text) parent(i int) int {
	j := t.beside(i, -1)
	for j >= 0 && t.depth(j) >= t.depth(i) {
		j = t.beside(j, -1)
	}
	return j
}

// owner returns the line that defines the function or class around a line, or -1.
func (t *text) owner(i int) int {
	for i = t.parent(i); i >= 0 && !t.defines(i); {
		i = t.parent(i)
	}
	return i
}

// end returns the last line of the statement that starts on a line, with any else.
func (t *text) end(i int) int {
	for last := i; ; {
		next := t.beside(last, 1)
		if t.depth(next) < t.depth(i) || t.depth(next) == t.depth(i) && !sequel.MatchString(t.bare(next)) {
			return last
		}
		last = next
	}
}

func (t *text) defines(i int) bool {
	return t.definition.MatchString(t.bare(i)) && !control.MatchString(t.bare(i))
}

// opens reports whether a line opens the block of a condition or a loop.
func (t *text) opens(i int) bool {
	s := t.bare(i)
	return control.MatchString(s) && !t.nested[i] && (strings.HasSuffix(s, ":") || strings.HasSuffix(s, "{"))
}

// isSimple reports whether a line is a whole statement that can be taken from its place.
// A declaration with a type cannot, since the compiler would then refuse the program.
func (t *text) isSimple(i int) bool {
	s, before := t.bare(i), t.beside(i, -1)
	if s == "" || s == "pass" || t.nested[i] || t.end(i) != i || t.isSize(i) || t.defines(i) || t.isTyped && typedLine.MatchString(s) {
		return false
	}
	isBodyWithoutBraces := !t.python && t.depth(before) < t.depth(i) && before >= 0 && !strings.HasSuffix(t.bare(before), "{")
	return !isBodyWithoutBraces && !sequel.MatchString(s) && !unfinished.MatchString(s)
}

func (t *text) isSize(i int) bool { return t.sizeLine.MatchString(t.code[i]) }

// closing returns the offset of the bracket that ends the group around an offset, or the line's length.
func closing(code string, from int) int {
	for depth := 0; from < len(code); from++ {
		if strings.IndexByte("([{", code[from]) >= 0 {
			depth++
		} else if strings.IndexByte(")]}", code[from]) >= 0 {
			if depth--; depth < 0 {
				break
			}
		}
	}
	return from
}

// A span is a part of a line, by its offsets.
type span struct{ from, to int }

// split cuts a span at each separator that is outside brackets, and trims the parts.
func split(code string, whole span, separators ...string) []span {
	var parts []span
	add := func(from, to int) {
		part := strings.TrimLeft(code[from:to], " \t")
		from = to - len(part)
		parts = append(parts, span{from, from + len(strings.TrimRight(part, " "))})
	}
	from := whole.from
	for at := from; at < whole.to; at++ {
		if strings.IndexByte("([{", code[at]) >= 0 {
			at = closing(code, at+1)
			continue
		}
		for _, separator := range separators {
			if at >= from && strings.HasPrefix(code[at:whole.to], separator) {
				add(from, at)
				from = at + len(separator)
			}
		}
	}
	add(from, whole.to)
	return parts
}
