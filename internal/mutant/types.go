package mutant

import (
	"regexp"
	"slices"
	"strings"
)

// This file reads the types of C, C++ and Java from their lines, so that most mutants still compile.
// It goes by patterns, and a declaration that it misses only gives fewer mutants, or invalid ones.

const (
	numberType = `int|long|short|unsigned|size_t|ll`
	// A template is a row of underscores once it is masked, and a name with a capital is taken for a struct.
	anyType   = `\b(?:` + numberType + `|bool|char|float|double|void|auto|(?:std__)?(?:string|_{4,})|[A-Z][a-z]\w*)`
	prototype = `^(?:\w+[ @]+)+\w+ *\((?:const )?` + anyType + `[ @,)].*;$`
)

// A mask covers symbols that look like operators and are not. It keeps the length of what it covers.
type mask struct {
	pattern *regexp.Regexp
	cover   func(string) string
}

// A pointer's stars become @.
var masksOfC = []mask{
	{regexp.MustCompile(`::|->`), strings.NewReplacer("::", "__", "->", "._").Replace},
	{regexp.MustCompile(`\b(?:public|private|protected) *:`), filled(" ")},
	{regexp.MustCompile(`\bsizeof *\([^()]*\)`), filled("s")},
	{regexp.MustCompile(`(?:vector|set|map|pair|array|stack|function) *<(?:[^<>;\n]|<(?:[^<>;\n]|<[^<>;\n]*>)*>)*>`), filled("_")},
	{regexp.MustCompile(`\b(?:std__)?(?:unordered|multi|bit)_{4,}`), filled("_")},
	{regexp.MustCompile(anyType + ` *[*&][*& ]*`), strings.NewReplacer("*", "@", "&", " ").Replace},
	{regexp.MustCompile(`(?:cout|cerr|cin)\b[^;]*`), strings.NewReplacer("<<", "  ", ">>", "  ").Replace},
}

// These make Java's declarations read as those of C++ do, with an array as a pointer.
var masksOfJava = []mask{
	{regexp.MustCompile(`::|->`), strings.NewReplacer("::", "__", "->", "=>").Replace},
	{regexp.MustCompile(`(?m)^(?:import|package) .*|\b(?:public|private|protected|final)\b`), filled(" ")},
	{regexp.MustCompile(`\b[A-Z][\w.]*<(?:[A-Z?<>\[\], ]|\B\w|int\[)*>|\b[A-Z]{2,}[a-z]\w*`), filled("_")},
	{regexp.MustCompile(`\w(?:\[\])+ +\w`), strings.NewReplacer("[]", "@ ").Replace},
	{regexp.MustCompile(`\b(?:boolean|var)\b`), strings.NewReplacer("boolean", "bool   ", "var", "Var").Replace},
	// A plus beside a string joins texts, and no other operator could take its place.
	{regexp.MustCompile(`\+=? *"~*"(?: *\+)?|" *\+`), strings.NewReplacer("+", "?").Replace},
}

func filled(with string) func(string) string {
	return func(s string) string { return strings.Repeat(with, len(s)) }
}

var (
	typeName    = regexp.MustCompile(anyType + `[ @]`)
	declarator  = regexp.MustCompile(`^([@* ]*)([A-Za-z_]\w*)((?:\[[^\]]*\])*)`)
	typedLine   = regexp.MustCompile(`^(?:(?:using|typedef|static|const|struct|enum)\b|` + anyType + `[ @]+\w)`)
	isNumber    = regexp.MustCompile(`^(?:` + numberType + `)$`)
	returnedAs  = regexp.MustCompile(`^(?:static )?(\w+) +\w+ *\(`)
	emptyReturn = map[string]string{"void": "return", "int": "return 0", "bool": "return false"}
)

// declarations returns the variables that the program declares, and notes their types.
func (m *mutator) declarations() []variable {
	var variables []variable
	m.types, m.collections = map[string]string{}, map[string]bool{}
	for i, code := range m.code {
		owner, last := m.owner(i), len(m.code)
		if m.defines(i) {
			owner, last = i, m.end(i)
		} else if loop.MatchString(m.bare(i)) {
			last = m.end(i)
		} else if m.parent(i) >= 0 {
			last = m.end(m.parent(i))
		} else if strings.HasSuffix(code, ");") && m.boilerplate.MatchString(m.bare(i)) {
			continue // The names in a prototype are no variables.
		}
		for _, at := range typeName.FindAllStringIndex(code, -1) {
			from := at[1] - 1
			base := strings.ReplaceAll(m.lines[i][at[0]:min(from, len(m.lines[i]))], " ", "")
			list := split(code, span{from, closing(code, from)}, ";")[0]
			for _, part := range split(code, list, ",") {
				found := declarator.FindStringSubmatchIndex(code[part.from:part.to])
				if found == nil {
					break
				}
				from, to := part.from+found[4], part.from+found[5]
				isFunction := m.defines(i) && !strings.Contains(code[:from], "(")
				if next := typeName.FindStringIndex(code[from:]); isFunction || next != nil && next[0] == 0 || code[from:to] == "const" {
					break // The next parameter has a type of its own.
				}
				stars := len(strings.ReplaceAll(code[part.from:from], " ", "")) + strings.Count(code[to:part.from+found[7]], "[")
				name, full := code[from:to], base+strings.Repeat("*", stars)
				if m.collections[name] = !isNumber.MatchString(full); m.collections[name] {
					m.types[name] = full
				}
				variables = append(variables, variable{name: name, line: i, owner: owner, last: last, end: to})
			}
		}
	}
	return variables
}

// compilesAbove reports whether the variables that line i uses are all still in scope in the gap above another line.
func (m *mutator) compilesAbove(i, gap int) bool {
	return !slices.ContainsFunc(m.variables, func(v variable) bool {
		return !v.isOutOfScope(i) && (v.isOutOfScope(gap) || v.line == gap && v.last > 0) && v.line != i &&
			slices.Contains(word.FindAllString(m.code[i], -1), v.name)
	})
}

// earlyReturn returns the simplest statement that leaves the function around a line, or nothing if there is none.
func (m *mutator) earlyReturn(i int) string {
	switch found := returnedAs.FindStringSubmatch(m.bare(m.owner(i))); {
	case m.owner(i) < 0:
		return ""
	case !m.isTyped:
		return "return"
	case found == nil:
		return ""
	default:
		return emptyReturn[found[1]]
	}
}

// canSwap reports whether a compiler would take two arguments in each other's places.
func (m *mutator) canSwap(a, b string) bool {
	typeOf := func(s string) string {
		if strings.ContainsAny(s, "&{") || strings.HasPrefix(s, "sss") || typeName.MatchString(s) || strings.Contains(s, "(") {
			return s
		}
		return m.types[s]
	}
	return !m.isTyped || typeOf(a) == typeOf(b)
}
