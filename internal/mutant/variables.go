package mutant

import (
	"regexp"
	"slices"
	"strings"
)

// A variable is a name with the line that binds it.
type variable struct {
	name        string
	line, owner int // The owner is the line that defines its function, or -1 if all can see it.

	// These are 0 unless it is declared with a type: the last line of its block, and the offset at which its name ends.
	last, end int
}

func (v variable) isOutOfScope(i int) bool { return v.last > 0 && (i < v.line || i > v.last) }

var (
	word     = regexp.MustCompile(`(?:\b(?:self|this)\.)?\b[A-Za-z_]\w*`)
	binding  = regexp.MustCompile(`^([\w., ]+?) =[^=]|\bfor ([\w, ]+?) in |\b(?:const|let|var) (\w+|\[[\w, ]+\])|, (\w+) = |\(([\w, ]+)\) =>|(\w+) =>`)
	params   = regexp.MustCompile(`\(([^()]*)\)[^()]*$`)
	typeHint = regexp.MustCompile(`[:=][^,]*`)
	reserved = []string{"const", "let", "var", "self", "_"}
)

// bindings returns the variables of a program that declares no types.
func (m *mutator) bindings() []variable {
	var variables []variable
	for i := range m.lines {
		names, owner := "", m.owner(i)
		if m.defines(i) {
			if found := params.FindStringSubmatch(m.bare(i)); found != nil {
				names, owner = typeHint.ReplaceAllString(found[1], ""), i
			}
		} else if !preamble.MatchString(m.bare(i)) {
			for _, found := range binding.FindAllStringSubmatch(m.bare(i), -1) {
				names += " " + strings.Join(found[1:], " ")
			}
		}
		for _, name := range word.FindAllString(names, -1) {
			if strings.Contains(name, ".") {
				variables = append(variables, variable{name: name, line: i, owner: -1})
			} else if !slices.Contains(reserved, name) {
				variables = append(variables, variable{name: name, line: i, owner: owner})
			}
		}
	}
	return variables
}

// changeVariables puts one variable for another. It keeps to those that are in scope and
// alike, since the other exchanges crash at once and say little about a judge.
func (m *mutator) changeVariables(i int) {
	owners := []int{m.owner(i)}
	for last := owners[0]; last >= 0; owners = append(owners, last) {
		last = m.owner(last)
	}
	var visible []string
	for _, v := range m.variables {
		if k := slices.Index(owners, v.owner); (k > 0 || k == 0 && v.line <= i) && !v.isOutOfScope(i) && !slices.Contains(visible, v.name) {
			visible = append(visible, v.name)
		}
	}
	code := m.code[i]
	for _, at := range word.FindAllStringIndex(code, -1) {
		used, before := code[at[0]:at[1]], code[:at[0]]
		isMember := strings.HasSuffix(before, ".") && !strings.HasSuffix(before, "...")
		isFirstBinding := slices.IndexFunc(m.variables, func(v variable) bool { return v.name == used && v.line < i && slices.Contains(owners, v.owner) }) < 0 &&
			strings.HasPrefix(code[at[1]:], " = ")
		isDeclarator := slices.ContainsFunc(m.variables, func(v variable) bool { return v.line == i && v.end == at[1] })
		if isMember || isFirstBinding || isDeclarator || declared.MatchString(before) || parameter.MatchString(code[at[1]:]) || !slices.Contains(visible, used) {
			continue
		}
		for _, other := range visible {
			if other != used && m.isCollection(other) == m.isCollection(used) && m.types[other] == m.types[used] {
				m.replace("variable", i, span{at[0], at[1]}, other)
			}
		}
	}
}

var (
	declared   = regexp.MustCompile(`\b(?:const|let|var|for) (?:\[[\w, ]*)?$`)
	parameter  = regexp.MustCompile(`^(?:[\w, ]*\))? =>`)
	collection = regexp.MustCompile(`((?:(?:self|this)\.)?\w+)(?:\[|\.\w| = (?:\[|new |set\(|list\())|(?:\b(?:in|of) |\b(?:len|enumerate|join)\()((?:(?:self|this)\.)?\w+)`)
)

// isCollection reports whether a name is ever indexed, searched or asked for a member.
func (m *mutator) isCollection(name string) bool {
	if m.collections == nil {
		m.collections = map[string]bool{}
		for _, found := range collection.FindAllStringSubmatch(strings.Join(m.code, "\n"), -1) {
			m.collections[found[1]+found[2]] = true
		}
	}
	return m.collections[name]
}
