package fix

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/language"
)

// This file has the changes within one line.

// withoutOnes proposes the line with one "+ 1" or "- 1" taken out.
func (p *program) withoutOnes(l *line) {
	for i, token := range l.tokens {
		if token == "1" && (l.token(i-1) == "+" || l.token(i-1) == "-") && isOperand(l.token(i-2)) {
			p.rewrite(l, l.with(i-1, i, ""))
		}
	}
}

// slips proposes the line with one operator, constant or word changed, or with two arguments exchanged.
func (p *program) slips(l *line) {
	for i, token := range l.tokens {
		isLoop := slices.Contains(l.tokens[:i], "for")
		for _, other := range slices.Concat(language.Operators[token], p.Alternatives[token]) {
			if !isLoop || other != "not in" && other != "+=" {
				p.rewrite(l, l.with(i, i, other))
			}
			if other == token+"=" || other+"=" == token || token == p.And || token == p.Or { // A condition often has such a slip twice.
				p.rewrite(l, l.withAll(token, other))
			}
		}
		number, err := strconv.Atoi(token)
		switch {
		case err == nil:
			p.rewrite(l, l.with(i, i, strconv.Itoa(number-1)))
			p.rewrite(l, l.with(i, i, strconv.Itoa(number+1)))
		case isMark(token):
			for _, mark := range append(p.marks, `"."`, `"Q"`) {
				p.rewrite(l, l.with(i, i, token[:1]+mark[1:2]+token[:1]))
			}
		case token == "," && !p.defines(l) && !l.declares && !strings.ContainsAny(l.code, `"'`):
			if first, last := l.part(i-1, -1, ","), l.part(i+1, 1, ","); first < i && i < last {
				p.rewrite(l, l.with(first, last, l.code[l.places[i+1][0]:l.places[last][1]]+", "+l.code[l.places[first][0]:l.places[i-1][1]]))
			}
		}
	}
}

// otherExits proposes another way to leave a block, in place of the one that ends a line.
func (p *program) otherExits(l *line) {
	for i, token := range l.tokens {
		if slices.Contains(language.Jumps, token) && !strings.ContainsAny(l.code[l.places[i][1]:], "([}") {
			for _, exit := range p.exitsIn(l) {
				p.rewrite(l, l.code[:l.places[i][0]]+exit+p.End)
			}
		}
	}
}

// part goes from a token in one direction, and returns the last before a separator or the bracket that they are in.
func (l *line) part(from, step int, separators ...string) int {
	separators = append(separators, "", ":", ";", "if", "elif", "while", "return", "for", "in", "=", "=>")
	i := from
	for open := 0; l.token(i) != "" && (open > 0 || !slices.Contains(separators, l.token(i)) || l.token(i) == "in" && !slices.Contains(l.tokens, "for")); i += step {
		if open += step * l.opens(i, i+1); open < 0 {
			break
		}
	}
	return i - step
}

// clauses proposes a condition with one of its parts taken out, or with one more that looks into a container which the program marks.
func (p *program) clauses(l *line) {
	for i, token := range l.tokens {
		if token == p.And || token == p.Or {
			p.rewrite(l, l.with(l.part(i-1, -1, p.And, p.Or), i, ""))
			p.rewrite(l, l.with(i, max(l.part(i+1, 1, p.And, p.Or), i), ""))
		}
	}
	for _, other := range p.lines {
		for _, marking := range p.statements(other) {
			if !slices.ContainsFunc(l.tokens, func(token string) bool { return strings.HasPrefix(token, marking.subject()) }) {
				p.addClauses(l, applied(p.Tests, marking.code)...)
			}
		}
	}
}

// comparisons proposes a condition with one more part: a bound for a loop, or else an equality of two numbers or list entries.
func (p *program) comparisons(l *line) {
	isLoop := l.token(0) == "while" || l.token(0) == "for" && !p.Indents
	terms := slices.Concat(entryPattern.FindAllString(l.code, 2), p.numbers(l), []string{"0"})
	for i, a := range terms {
		for j, b := range terms {
			switch {
			case isLoop && b == "0":
				p.addClauses(l, a+" >= 0 "+p.And+" ")
			case isLoop && i != j:
				p.addClauses(l, a+" < "+b+" "+p.And+" ")
			case i < j && strings.Contains(l.code, a):
				p.addClauses(l, a+" == "+b+" "+p.Or+" ", a+" != "+b+" "+p.And+" ")
			}
		}
	}
}

var entryPattern = regexp.MustCompile(`[\w.]+\[\w+\]`)

// addClauses proposes each clause in front of a line's first test, if it has one.
func (p *program) addClauses(l *line, clauses ...string) {
	at := slices.IndexFunc(p.log.Sites, func(site runlog.Site) bool { return site.Line == l.number && site.Kind == runlog.TestSite })
	if at < 0 {
		return
	}
	if start := strings.Index(l.code, p.log.Sites[at].Text); start >= 0 {
		before := strings.TrimSuffix(strings.TrimSuffix(l.code[:start], "not "), "!")
		for _, clause := range clauses {
			p.rewrite(l, before+clause+l.code[len(before):])
		}
	}
}

func (p *program) rewrites(l *line) {
	for _, code := range p.withNumbers(l, applied(p.Rewrites, l.code)) {
		p.rewrite(l, code)
	}
}

// withNumbers returns some codes with each of a line's whole-number variables in place of NUMBER.
func (p *program) withNumbers(l *line, codes []string) (results []string) {
	for _, code := range codes {
		if !strings.Contains(code, "NUMBER") || strings.Contains(l.code, "NUMBER") {
			results = append(results, code)
			continue
		}
		for _, name := range p.numbers(l) {
			results = append(results, strings.ReplaceAll(code, "NUMBER", name))
		}
	}
	return results
}

var patterns sync.Map

func compiled(pattern string) *regexp.Regexp {
	cached, isKnown := patterns.Load(pattern)
	if !isKnown {
		cached, _ = patterns.LoadOrStore(pattern, regexp.MustCompile(pattern))
	}
	return cached.(*regexp.Regexp)
}

// applied returns a text with each match of each rule replaced, one at a time.
func applied(rules []language.Rule, text string) (results []string) {
	for _, rule := range rules {
		pattern := compiled(rule.Pattern)
		for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
			results = append(results, text[:match[0]]+string(pattern.ExpandString(nil, rule.With, text, match))+text[match[1]:])
		}
	}
	return results
}

// uses proposes ways to use a value that stands alone, such as the result of a call.
func (p *program) uses(l *line) {
	if !l.isStatement() || slices.Contains(l.tokens, "=") || !isOperand(l.token(0)) || isOperand(l.token(1)) {
		return
	}
	if l.token(1) == "(" && p.called(l.token(0)) < 0 && l.part(2, 1)+3 > len(l.tokens)-len(p.End) { // It only calls something built in.
		p.rewrite(l, l.subject()+" = "+l.code)
		p.rewrite(l, "return "+l.code)
		return
	}
	for _, use := range p.Uses {
		p.rewrite(l, strings.Replace(use, "%s", strings.TrimSuffix(l.code, p.End), 1)+p.End)
	}
	for _, name := range slices.Concat(p.numbers(l), p.names[l.function][recording.List], p.names[l.function][recording.Bool]) {
		p.rewrite(l, name+" += "+l.code)
		p.rewrite(l, name+" = "+l.code)
	}
}

// called returns the site of the program's own function that a name such as "self.solve" stands for, or −1.
func (p *program) called(name string) int {
	name = name[strings.LastIndexByte(name, '.')+1:]
	return slices.IndexFunc(p.log.Sites, func(site runlog.Site) bool {
		return site.Kind == runlog.FunctionSite && site.Text == name && name != ""
	})
}

// offsets proposes the line with one number made one more or one less.
func (p *program) offsets(l *line) {
	for i, token := range l.tokens {
		isLength := token == ")" && (l.token(i-3) == "len" || l.token(i-2) == "<<") || strings.HasSuffix(token, ".length")
		if (slices.Contains(p.numbers(l), token) && l.isValue(i) || isLength) && !p.defines(l) {
			p.rewrite(l, l.with(i, i, token+" + 1"))
			p.rewrite(l, l.with(i, i, token+" - 1"))
		}
	}
}

// defines reports whether a line starts a named function.
func (p *program) defines(l *line) bool {
	site := p.log.Sites[l.function]
	return site.Line == l.number && site.Text != runlog.Callback
}

// otherNames proposes the line with one variable replaced by another of its kind. A name that has no value may become any number.
func (p *program) otherNames(l *line) {
	for i, token := range l.tokens {
		for _, kind := range kinds {
			names := p.names[l.function][kind]
			owner := token[:max(strings.LastIndexByte(token, '.'), 0)]
			for _, name := range names {
				switch {
				case p.defines(l):
				case slices.Contains(names, token) || token == p.unset:
					p.rewrite(l, l.with(i, i, name))
				case slices.Contains(names, owner):
					p.rewrite(l, l.with(i, i, name+token[len(owner):]))
				}
			}
		}
	}
}

// unsetName returns the name that an error is about, if any, and the last container that its line names before it.
func (p *program) unsetName(end runlog.End) (name, neighbour string) {
	mentioned := strings.FieldsFunc(end.Message, func(r rune) bool { return r == ' ' || r == '\'' })
	for number, site := range p.log.Sites {
		for i, name := range slices.Concat(site.Reads, site.Writes) {
			// JavaScript's error does not name a field that was never set.
			isUnsetField := strings.HasPrefix(name, "this.") && strings.Count(name, ".") == 1 && p.called(name) < 0 &&
				!slices.ContainsFunc(p.log.Variables, func(v *runlog.Variable) bool { return v.Name == name })
			if site.Line == end.Line && (isUnsetField || slices.Contains(mentioned, name[strings.LastIndexByte(name, '.')+1:])) {
				for _, before := range site.Reads[:min(i, len(site.Reads))] {
					if !slices.Contains(p.names[p.log.Enclosing(number, runlog.FunctionSite)][recording.Int], before) {
						neighbour, _, _ = strings.Cut(before, ".")
					}
				}
				return name, neighbour
			}
		}
	}
	return "", ""
}
