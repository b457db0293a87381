// Package fix lists small changes to a program's lines, each of which undoes a common slip.
//
// It knows nothing of queens. A change means something only once it has been run:
// if it makes a wrong program right, its line is very likely the one at fault.
package fix

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// An Edit gives one line, counting from 1, a new text.
type Edit struct {
	Line int
	Text string
	// Moves says that only the line's indent changes.
	Moves bool
}

func (e Edit) Apply(source string) string {
	lines := strings.Split(source, "\n")
	lines[e.Line-1] = e.Text
	return strings.Join(lines, "\n")
}

// A program is the source, with what its recording shows about it.
type program struct {
	lines []string
	// numbers are the names of the variables that held whole numbers in the run, by function.
	numbers map[int][]string
	// functions holds, for each line that was run, the function that it is in.
	functions map[int]int
	// unrun are the lines that the run never reached, in whole or in part.
	unrun []int
	// idle are the lines that were run, and have a statement that does nothing.
	idle []int
	// marks are the program's strings of one character, such as "Q".
	marks    []string
	isPython bool
}

// Edits returns changes to try on a program, given the recording of a run. Changes to the
// suspect lines come first, and likelier kinds of change before rarer ones.
func Edits(source string, log *runlog.Log, suspects []int, isPython bool) iter.Seq[Edit] {
	p := newProgram(source, log, isPython)
	suspects = slices.DeleteFunc(slices.Clone(suspects), func(line int) bool { return line < 1 || line > len(p.lines) })
	var others []int
	for line := range p.lines {
		if _, isRun := p.functions[line+1]; isRun && !slices.Contains(suspects, line+1) {
			others = append(others, line+1)
		}
	}
	rounds := []struct {
		lines []int
		edit  func(*line)
	}{
		{p.idle, withEffect},
		// Removing a stray + 1 comes early, since a − 1 added elsewhere might cancel it and point to the wrong line.
		{suspects, withoutOnes}, {others, withoutOnes},
		{suspects, p.slips}, {suspects, p.offsets}, {others, p.slips}, {p.unrun, p.outdents},
		{suspects, p.otherNames}, {others, p.offsets}, {others, p.otherNames},
	}
	return func(yield func(Edit) bool) {
		seen := map[Edit]bool{}
		for _, round := range rounds {
			for _, number := range round.lines {
				l := p.line(number)
				round.edit(l)
				for _, text := range l.proposals {
					edit := Edit{number, text, strings.TrimSpace(text) == strings.TrimSpace(l.text)}
					if !seen[edit] && text != l.text && !yield(edit) {
						return
					}
					seen[edit] = true
				}
			}
		}
	}
}

var markPattern = regexp.MustCompile(`'[^'\s]'|"[^"\s]"`)

func newProgram(source string, log *runlog.Log, isPython bool) *program {
	const mostMarks, mostNumbers = 4, 12
	p := &program{lines: strings.Split(source, "\n"), numbers: map[int][]string{}, functions: map[int]int{}, isPython: isPython}
	for _, mark := range markPattern.FindAllString(source, -1) {
		if len(p.marks) < mostMarks && !slices.ContainsFunc(p.marks, func(other string) bool { return other[1] == mark[1] }) {
			p.marks = append(p.marks, mark)
		}
	}
	isRun := make([]bool, len(log.Sites))
	for _, event := range log.Events {
		isRun[event.Site] = true
	}
	for site, at := range log.Sites {
		if at.Line < 1 || at.Line > len(p.lines) {
			continue
		}
		if !isRun[site] {
			p.unrun = append(p.unrun, at.Line)
		}
		if !isRun[site] || at.Kind == runlog.FunctionSite {
			continue
		}
		if at.Idle {
			p.idle = append(p.idle, at.Line)
		}
		// A statement goes on for as long as its brackets are open.
		for line, open := at.Line, 0; line <= len(p.lines) && (line == at.Line || open > 0); line++ {
			p.functions[line] = log.Enclosing(site, runlog.FunctionSite)
			open += strings.Count(p.lines[line-1], "(") - strings.Count(p.lines[line-1], ")")
		}
	}
	for _, variable := range log.Variables {
		function := log.Frames[variable.Frame].Function
		isNumber := log.First(variable).Kind == recording.Int
		if isNumber && len(p.numbers[function]) < mostNumbers && !slices.Contains(p.numbers[function], variable.Name) {
			p.numbers[function] = append(p.numbers[function], variable.Name)
		}
	}
	return p
}

func (p *program) isNumber(name string) bool {
	for _, names := range p.numbers {
		if slices.Contains(names, name) {
			return true
		}
	}
	return false
}

var alternatives = map[string][]string{
	"+": {"-"}, "-": {"+"}, "++": {"--"}, "--": {"++"}, "+=": {"-=", "="}, "-=": {"+="},
	"<": {"<=", ">"}, "<=": {"<", ">="}, ">": {">=", "<"}, ">=": {">", "<="},
	"==": {"!=", ">="}, "!=": {"=="}, "===": {"!==", ">="}, "!==": {"==="},
	"and": {"or"}, "or": {"and"}, "&&": {"||"}, "||": {"&&"}, "not": {""}, "!": {""}, "in": {"not in"}, "any": {"all"}, "all": {"any"},
	"<<": {">>"}, ">>": {"<<"}, "|": {"&"}, "&": {"|", "^"}, "^": {"|"}, "|=": {"^="}, "&=": {"^="}, "~": {""},
	"True": {"False"}, "False": {"True"}, "true": {"false"}, "false": {"true"},
	"break": {"continue"}, "continue": {"break"}, "return": {"continue"},
}

// withEffect proposes versions of a line that does nothing, each made into a call or an assignment.
func withEffect(l *line) {
	for i, token := range l.tokens {
		switch {
		case token == "==" || token == "===":
			l.propose(i, i, "=")
		case token == "[" && l.token(i+2) == "]":
			l.propose(i, i+2, "("+l.token(i+1)+")")
		case isOperand(token) && (l.token(i+1) == "" || l.token(i+1) == ";"):
			l.propose(i, i, token+"()")
		}
	}
}

// withoutOnes proposes the line with one "+ 1" or "- 1" taken out.
func withoutOnes(l *line) {
	for i := range l.tokens {
		if l.isOffsetOne(i) {
			l.propose(i-1, i, "")
		}
	}
}

// slips proposes the line with one operator, constant or word changed.
func (p *program) slips(l *line) {
	for i, token := range l.tokens {
		for _, other := range alternatives[token] {
			if token != "in" || !slices.Contains(l.tokens, "for") {
				l.propose(i, i, other)
			}
		}
		number, err := strconv.Atoi(token)
		switch {
		case l.isOffsetOne(i):
			l.propose(i, i, "2")
		case err == nil:
			l.propose(i, i, strconv.Itoa(number-1))
			l.propose(i, i, strconv.Itoa(number+1))
		case markPattern.MatchString(token):
			for _, mark := range p.marks {
				l.propose(i, i, mark)
			}
		case token == "++" && p.isNumber(l.token(i+1)) && l.token(0) != "for":
			l.propose(i, i+1, l.token(i+1)+" + 1")
		case token == "++" && p.isNumber(l.token(i-1)) && l.token(0) != "for":
			l.propose(i-1, i, l.token(i-1)+" + 1")
		case token == "=" && l.token(0) != "for":
			l.propose(i, i, "+=")
		case token == "[" && l.token(i+2) == "]" && l.token(i+3) == "[" && l.token(i+5) == "]":
			l.propose(i+1, i+4, l.token(i+4)+"]["+l.token(i+1))
		case token == "," && p.isNumber(l.token(i-1)) && p.isNumber(l.token(i+1)):
			l.propose(i-1, i+1, l.token(i+1)+", "+l.token(i-1))
		case token == "for" && l.token(i+1) == "(" && l.token(i+3) == "=":
			l.propose(i+1, i+1, "(let ")
		case token == "(" && !isOperand(l.token(i-1)) && slices.Contains(l.tokens[i:], "-"):
			l.propose(i, i, map[bool]string{true: "abs(", false: "Math.abs("}[p.isPython])
		case (token == "abs" || token == "Math.abs") && l.token(i+1) == "(":
			l.propose(i, i, "")
		case token == "if" && p.isPython:
			l.propose(i, i, "if not")
		case token == "if" && l.token(i+1) == "(":
			l.propose(i+1, i+1, "(!")
		}
	}
	p.outdents(l)
}

// outdents proposes a line of Python moved out of its block.
func (p *program) outdents(l *line) {
	outer := p.outerIndent(l.number)
	if p.isPython && outer != "" && l.token(len(l.tokens)-1) != ":" {
		l.proposals = append(l.proposals, outer+strings.TrimLeft(l.text, " \t"))
	}
}

// outerIndent returns the indent of the line that opens the block which a line is in.
func (p *program) outerIndent(number int) string {
	indent := func(text string) string { return text[:len(text)-len(strings.TrimLeft(text, " \t"))] }
	for above := number - 1; above >= 1; above-- {
		if l := p.line(above); len(l.tokens) > 0 && len(indent(l.text)) < len(indent(p.lines[number-1])) {
			return indent(l.text)
		}
	}
	return ""
}

// offsets proposes the line with one number made one more or one less.
func (p *program) offsets(l *line) {
	for i, token := range l.tokens {
		if p.isNumber(token) && l.isValue(i) {
			l.propose(i, i, token+" + 1")
			l.propose(i, i, token+" - 1")
		}
	}
}

// otherNames proposes the line with one numeric variable replaced by another from the same function.
func (p *program) otherNames(l *line) {
	names := p.numbers[p.functions[l.number]]
	for i, token := range l.tokens {
		if slices.Contains(names, token) && l.isValue(i) {
			for _, name := range names {
				l.propose(i, i, name)
			}
		}
	}
}
