package mutant

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	group      = regexp.MustCompile(`[\w\]][(\[]`)
	isNumeric  = regexp.MustCompile(`^(?:` + name + `|len\(` + name + `\))(?: [-+*] ` + name + `)*$`)
	keyword    = regexp.MustCompile(`\b(?:if|for|while|function|return)\b|[^=!<>]=[^=]`)
	condition  = regexp.MustCompile(`\b(?:if|elif|while) *`)
	clauseLead = regexp.MustCompile(`^.*?(?:\b(?:if|elif|while|return) |=> | = )`)
)

// changeGroups shifts each argument or index by one, and exchanges neighbouring arguments.
func (m *mutator) changeGroups(i int) {
	code, line := m.code[i], m.lines[i]
	for at := range code {
		if at == 0 || !group.MatchString(code[at-1:at+1]) {
			continue
		}
		parts := split(code, span{at + 1, closing(code, at+1)}, ",")
		for k, part := range parts {
			s := code[part.from:part.to]
			if isNumeric.MatchString(s) && !m.isCollection(s) && !isLiteral(s) {
				m.replace("off-by-one", i, span{part.to, part.to}, " + 1")
				m.replace("off-by-one", i, span{part.to, part.to}, " - 1")
			}
			if k > 0 && s != "" && !keyword.MatchString(code[parts[k-1].from:part.to]) && !strings.ContainsAny(code[parts[k-1].from:part.to], `"'`) {
				if a := parts[k-1]; m.canSwap(code[a.from:a.to], s) {
					m.replace("swapped", i, span{a.from, part.to}, line[part.from:part.to]+line[a.to:part.from]+line[a.from:a.to])
				}
			}
		}
	}
}

func isLiteral(s string) bool {
	return slices.Contains([]string{"true", "false", "none", "null"}, strings.ToLower(s))
}

// changeConditions negates a condition, drops a clause of one, or ignores the call that one tests.
func (m *mutator) changeConditions(i int) {
	code, line := m.code[i], m.lines[i]
	if at := condition.FindStringIndex(code); at != nil {
		rest := code[at[1]:]
		if m.python && m.opens(i) && !strings.HasPrefix(rest, "not ") && !strings.HasPrefix(m.bare(i), "for ") {
			m.replace("negation", i, span{at[1], at[1]}, "not ")
		} else if !m.python && strings.HasPrefix(rest, "(") && !strings.HasPrefix(rest, "(!") {
			s := span{at[1], min(closing(code, at[1]+1)+1, len(code))}
			m.replace("negation", i, s, "(!"+line[s.from:s.to]+")")
		}
	}
	// A learner who forgets to pass success up writes the call alone, without the if and its return.
	if at, body := m.testedCall.FindStringSubmatchIndex(code), m.beside(i, 1); at != nil && strings.HasPrefix(m.bare(body), "return") {
		call, end := line[at[2]:at[3]]+m.semicolon, m.end(i)
		if strings.HasPrefix(call, m.ownName(i)+"(") && (end == body || end == m.beside(body, 1) && !m.python) {
			lines := slices.Replace(slices.Clone(m.lines), i, end+1, m.indent(i)+call)
			m.add("dropped", lines, fmt.Sprintf("%d: %s -> %s", i+1, m.shown(i), call), i)
		}
	}
	var groups []span
	if m.python || !control.MatchString(m.bare(i)) {
		groups = append(groups, span{len(clauseLead.FindString(code)), len(strings.TrimRight(code, ":;"))})
	}
	for at, c := range code {
		if c == '(' {
			inside := span{at + 1, closing(code, at+1)}
			if arrow := strings.Index(code[inside.from:inside.to], "=> "); arrow >= 0 {
				inside.from += arrow + len("=> ")
			}
			groups = append(groups, split(code, inside, ";", " for ")...)
		}
	}
	for _, g := range groups {
		if g.from > g.to {
			continue
		}
		clauses := split(code, g, " and ", " or ", "&&", "||")
		for k := 1; k < len(clauses); k++ {
			m.replace("clause", i, span{clauses[k-1].from, clauses[k].from}, "")
			m.replace("clause", i, span{clauses[k-1].to, clauses[k].to}, "")
		}
	}
}

var definedName = regexp.MustCompile(`(\w+)(?:\(| =)`)

// ownName returns the name by which the function around a line would call itself.
func (m *mutator) ownName(i int) string {
	owner := m.owner(i)
	found := definedName.FindStringSubmatch(m.bare(owner))
	switch {
	case found == nil:
		return ""
	case !strings.HasPrefix(m.bare(m.parent(owner)), "class "):
		return found[1]
	}
	return m.self + found[1]
}
