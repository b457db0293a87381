// Package fix lists small changes to a program, each of which undoes a common slip.
//
// It knows nothing of queens. A change means something only once it has been run:
// if it makes a wrong program right, its line is very likely the one at fault.
package fix

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

type Kind int

const (
	Rewritten Kind = iota
	Added
	Removed
	Moved
)

type Change struct {
	Kind Kind
	// Lines start with the line to change. For an added statement, they are those around its place.
	Lines []int
	Edits runlog.Variant

	code string // the new or moved statement
	to   slot
}

// Summary says where the change is without giving it away, in a sentence and in a note for its line.
func (c Change) Summary() (sentence, note string) {
	switch c.Kind {
	case Added:
		return fmt.Sprintf("A line is missing %s line %d.", c.to.side(), c.Lines[0]), "a line is missing " + c.to.side() + " this"
	case Moved:
		return fmt.Sprintf("Line %d is in the wrong place.", c.Lines[0]), "in the wrong place"
	}
	return fmt.Sprintf("Line %d needs a change.", c.Lines[0]), "needs a change"
}

func (c Change) Describe() words.Text {
	switch c.Kind {
	case Added:
		return words.Say("Add %s %s line %d%s.", words.Code(c.code), c.to.side(), c.Lines[0], c.to.alignment())
	case Removed:
		return words.Say("Remove line %d.", c.Lines[0])
	case Moved:
		if c.to.after.number < c.Lines[0] && (c.to.next == nil || c.Lines[0] < c.to.next.number) && c.to.like != nil {
			return words.Say("Line up line %d with line %d.", c.Lines[0], c.to.like.number)
		}
		return words.Say("Put line %d after line %d%s.", c.Lines[0], c.to.after.number, c.to.alignment())
	}
	// A full stop after the code might be copied with it.
	return words.Say("Write line %d as %s", c.Lines[0], words.Code(c.code))
}

// A program is the source, with what its recording shows about it.
type program struct {
	language.Syntax
	log *runlog.Log
	// unset is the name that the run crashed on, if any.
	unset string
	// lines are those that have code.
	lines []*line
	// names holds the variables that each function can see, by the kind of their first value.
	names map[int]map[recording.Kind][]string
	// ran holds the functions that were called.
	ran map[int]bool
	// marks are the program's strings of one character, such as "Q".
	marks   []string
	changes []Change
	seen    map[string]bool
}

// Changes returns the changes to try on a program, given the recording of a run and how that ended.
// Likelier kinds of change come before rarer ones, and within a kind the suspect lines come first.
func Changes(source []string, log *runlog.Log, suspects []int, end runlog.End, in *language.Runtime) []Change {
	p := newProgram(source, log, in.Syntax)
	if in.IsCompiled {
		p.findDeclarations()
	}
	var neighbour string
	p.unset, neighbour = p.unsetName(end)
	// A missing first value probably stood after that of the name which is used just before it.
	if at := slices.IndexFunc(p.lines, func(l *line) bool { return neighbour != "" && strings.Contains(l.code, neighbour+" = ") }); at >= 0 {
		suspects = append([]int{p.lines[at].number}, suspects...)
	}
	rank := func(l *line) int { return (slices.Index(suspects, l.number) + len(suspects) + 1) % (len(suspects) + 1) }
	lines := slices.SortedStableFunc(slices.Values(p.lines), func(a, b *line) int { return rank(a) - rank(b) })
	// Removing a stray + 1 comes early, since a − 1 added elsewhere might cancel it and point to the wrong line.
	proposers := []func(*line){
		p.withoutOnes, p.slips, p.rewrites, p.opposites, p.uses, p.nearMoves, p.removal, p.otherExits, p.exits,
		p.clauses, p.offsets, p.steps, p.otherNames, p.definitions, p.comparisons, p.farMoves,
	}
	switch in.ErrorLike(end.Name, end.Message).Kind {
	case language.NoReturn:
		proposers = slices.Insert(proposers, 0, p.exits)
	case language.UnsetName:
		// A name with no value is the whole fault, so only the changes that can give it one are worth trying.
		proposers = []func(*line){p.definitions, p.otherNames, p.rewrites, p.slips}
		if slices.ContainsFunc(log.Sites, func(site runlog.Site) bool { return slices.Contains(site.Writes, p.unset) }) {
			proposers = slices.Insert(proposers, 0, p.nearMoves, p.farMoves)
		}
	}
	for _, propose := range proposers {
		for _, l := range lines {
			propose(l)
		}
	}
	return p.changes
}

func newProgram(source []string, log *runlog.Log, syntax language.Syntax) *program {
	const mostLines, mostMarks, mostNames = 400, 4, 12
	p := &program{Syntax: syntax, log: log, names: map[int]map[recording.Kind][]string{}, ran: map[int]bool{}, seen: map[string]bool{}}
	isRun := make([]bool, len(log.Sites))
	for _, event := range log.Events {
		isRun[event.Site], p.ran[log.Frames[event.Frame].Function] = true, true
	}
	site := 0 // A line belongs to the first site that starts on it, or else to the one before.
	isInComment := false
	var openers []*line
	for i, text := range source {
		l := p.newLine(i+1, text)
		if isInComment = !syntax.Indents && (isInComment || strings.HasPrefix(l.code, "/*")); isInComment {
			l.tokens, isInComment = nil, !strings.Contains(text, "*/")
		}
		if at := slices.IndexFunc(log.Sites, func(s runlog.Site) bool { return s.Line == l.number }); at >= 0 {
			site = at
		}
		l.function, l.isRun = log.Enclosing(site, runlog.FunctionSite), isRun[site] || log.Sites[site].Kind == runlog.FunctionSite
		for _, token := range l.tokens {
			if token == "{" {
				openers = append(openers, l)
			} else if last := len(openers) - 1; token == "}" && last >= 0 {
				// A closing brace is reached if its block's first line is, though the line above it may not be.
				l.isRun, openers = l.isRun || openers[last].isRun && len(l.tokens) == 1, openers[:last]
			}
		}
		if l.tokens != nil {
			p.lines = append(p.lines, l)
		}
		for _, token := range l.tokens {
			isKnown := slices.ContainsFunc(p.marks, func(mark string) bool { return len(token) > 1 && mark[1] == token[1] })
			if isMark(token) && len(p.marks) < mostMarks && !isKnown {
				p.marks = append(p.marks, token)
			}
		}
	}
	p.lines = p.lines[:min(len(p.lines), mostLines)]
	for _, l := range p.lines {
		if p.names[l.function] != nil {
			continue
		}
		names := map[recording.Kind][]string{}
		for _, variable := range slices.Backward(log.Variables[:min(len(log.Variables), 2000)]) {
			kind := log.First(variable).Kind
			if kind == recording.None && len(variable.Changes) > 1 {
				kind = log.Values[variable.Changes[1].Value].Kind
			}
			if log.Within(l.function, log.Frames[variable.Frame].Function) && len(names[kind]) < mostNames && !slices.Contains(names[kind], variable.Name) {
				names[kind] = append(names[kind], variable.Name)
			}
		}
		p.names[l.function] = names
	}
	return p
}

// findDeclarations marks the lines that are outside the functions' bodies, in a language that allows no statement there.
func (p *program) findDeclarations() {
	depth, outside := 0, -1 // While in a function, outside is the depth of braces around it.
	for _, l := range p.lines {
		l.declares = outside < 0 || depth == outside
		if outside < 0 && l.function > 0 && p.defines(l) {
			outside = depth
		}
		before := depth
		for _, token := range l.tokens {
			depth += count(token == "{") - count(token == "}")
		}
		if depth <= outside && (depth < before || slices.Contains(l.tokens, "}")) {
			outside = -1
		}
		l.endsOutside = outside < 0 || depth == outside
	}
}

func isMark(token string) bool { return len(token) == 3 && strings.ContainsRune(`"'`, rune(token[0])) }

func (p *program) numbers(l *line) []string { return p.names[l.function][recording.Int] }

func (p *program) add(change Change) {
	if key := fmt.Sprint(change.Edits); !p.seen[key] {
		p.seen[key], p.changes = true, append(p.changes, change)
	}
}

// rewrite proposes other code for a line. A line that was never run cannot be what made the run wrong.
func (p *program) rewrite(l *line, code string) {
	if l.isRun && code != l.code {
		p.add(Change{Lines: []int{l.number}, Edits: runlog.Variant{{Line: l.number, Text: l.indent + code + l.comment}}, code: code})
	}
}
