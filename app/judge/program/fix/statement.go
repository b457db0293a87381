package fix

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/language"
)

// This file has the changes that add, remove or move a whole statement.

var kinds = []recording.Kind{recording.Int, recording.List, recording.Set, recording.Bool, recording.Map}

// A slot is a place for a statement: between two lines, in line with a third. At the program's start and end, one of the two is nil.
type slot struct {
	after, next *line
	indent      string
	like        *line
}

func (s slot) side() string {
	if s.after == nil {
		return "before"
	}
	return "after"
}

func (s slot) alignment() string {
	if s.like == nil || s.like == s.after {
		return ""
	}
	return fmt.Sprintf(", lined up with line %d", s.like.number)
}

// endsBlock reports whether a statement in the slot would be the last of its block.
func (s slot) endsBlock() bool { return s.next == nil || len(s.next.indent) < len(s.indent) }

func (s slot) isDead() bool {
	return s.indent == s.after.indent && slices.Contains(language.Jumps, s.after.token(0))
}

// slotsAfter returns the slots after one of some lines, from the deepest outwards.
func (p *program) slotsAfter(lines []*line, i int) (slots []slot) {
	s := slot{after: lines[i], indent: lines[i].indent, like: lines[i]}
	if i+1 < len(lines) {
		s.next = lines[i+1]
	}
	switch {
	case s.after.endsOutside:
		return nil
	case s.after.startsBlock() && s.next != nil && len(s.next.indent) > len(s.indent):
		s.indent, s.like = s.next.indent, s.next
	case s.after.startsBlock():
		s.indent, s.like = s.indent+"    ", nil
	case s.after.opens(0, len(s.after.tokens)) > 0 || s.after.isHead():
		return nil
	default:
		// After a body with no braces, a statement is outside its if or loop.
		for head := i - 1; head >= 0 && lines[head].isHead(); head-- {
			s.indent, s.like = lines[head].indent, lines[head]
		}
	}
	slots = append(slots, s)
	for _, above := range slices.Backward(lines[:i]) {
		if p.Indents && !s.after.startsBlock() && len(above.indent) < len(s.indent) && (s.next == nil || len(above.indent) >= len(s.next.indent)) {
			s.indent, s.like = above.indent, above
			slots = append(slots, s)
		}
	}
	return slots
}

// insert proposes a new statement. It takes the place of one that does nothing.
func (p *program) insert(s slot, code string, related ...int) {
	code = strings.TrimSuffix(code, p.End) + p.End
	if s.after == nil {
		p.add(Change{Added, []int{s.next.number}, runlog.Variant{{Line: s.next.number, Text: code + "\n" + s.next.text()}}, code, s})
	} else if s.after.code == p.Nothing && s.after.indent == s.indent {
		p.rewrite(s.after, code)
	} else if s.next == nil || s.next.code != p.Nothing {
		lines := []int{s.after.number}
		if s.next != nil {
			lines = append(lines, s.next.number)
		}
		p.add(Change{Added, append(lines, related...), runlog.Variant{{Line: s.after.number, Text: s.after.text() + "\n" + s.indent + code}}, code, s})
	}
}

// opposites proposes a statement that undoes another, or one that the other undoes, on the far side of a call in the same block.
func (p *program) opposites(l *line) {
	place, exists := p.mirror(l)
	if !exists || !l.isRun {
		return
	}
	for _, statement := range p.statements(l) {
		// A statement whose opposite is already there needs no other.
		if slices.ContainsFunc(p.lines, func(other *line) bool {
			isAlike := func(s *line) bool { return s.subject() == statement.subject() && s.token(1) != "=" }
			return other != l && other.function == l.function && slices.ContainsFunc(p.statements(other), isAlike)
		}) {
			continue
		}
		for _, code := range p.withNumbers(l, applied(p.Opposites, statement.code)) {
			p.insert(place, code, l.number)
		}
		for i, token := range statement.tokens {
			if other := map[string]string{"+=": "-=", "-=": "+=", "^=": "^=", "|=": "^="}[token]; other != "" {
				p.insert(place, statement.with(i, i, other), l.number)
			}
		}
		if at := statement.assignment(); at >= 0 {
			for _, value := range slices.Concat(p.marks, p.Literals, p.numbers(l)) {
				p.insert(place, statement.code[:statement.places[at-1][1]]+" = "+value, l.number)
			}
		}
	}
}

// mirror returns the place for a statement's opposite. The statements on the two sides of a call
// are mostly in the same order or in reverse, so it is beside the opposites of the statement's neighbours.
func (p *program) mirror(l *line) (best slot, exists bool) {
	at := slices.Index(p.lines, l)
	first, last := at, at
	for first > 0 && len(p.lines[first-1].indent) >= len(l.indent) {
		first--
	}
	for last+1 < len(p.lines) && len(p.lines[last+1].indent) >= len(l.indent) {
		last++
	}
	call := first + slices.IndexFunc(p.lines[first:last+1], func(other *line) bool {
		return !p.defines(other) && slices.ContainsFunc(other.tokens, func(token string) bool { return p.called(token) == l.function })
	})
	if call < first || call == at {
		return slot{}, false
	}
	subject := func(i int) string {
		if i < first || i > last || i == call || !p.lines[i].isStatement() || p.lines[i].indent != l.indent {
			return ""
		}
		return p.lines[i].subject()
	}
	most := -1
	for i := max(first-1, 0); i <= last; i++ {
		for _, s := range p.slotsAfter(p.lines, i) {
			fit := func(before, after int) int {
				return count(subject(i) == subject(before)) + count(subject(i+1) == subject(after))
			}
			points := max(fit(at-1, at+1), fit(at+1, at-1)) + 3*count(subject(i) == l.subject())
			// A guard that skips the square comes before the choice.
			if s.indent == l.indent && (i >= call) == (at < call) && (points > most || points == most && at > call) {
				best, most = s, points
			}
		}
	}
	return best, most >= 0
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// atBlockEnds proposes statements at the ends of the blocks that end with a line.
func (p *program) atBlockEnds(l *line, codes func(slot) []string) {
	for _, s := range p.slotsAfter(p.lines, slices.Index(p.lines, l)) {
		if s.endsBlock() && !s.isDead() && (s.like == nil || s.like.isRun) {
			for _, code := range codes(s) {
				p.insert(s, code)
			}
		}
	}
}

func (p *program) exits(l *line) {
	p.atBlockEnds(l, func(s slot) []string {
		if s.indent == "" {
			return nil
		}
		return p.exitsIn(cmp.Or(s.like, l))
	})
}

// exitsIn returns the statements that may leave the function or the loop which a line is in.
func (p *program) exitsIn(l *line) []string {
	exits := slices.Clone(language.Jumps)
	for _, value := range slices.Concat(p.Literals[:4], p.names[l.function][recording.List], p.names[l.function][recording.Bool], p.numbers(l)) {
		exits = append(exits, "return "+value)
	}
	return exits
}

// steps proposes a statement that counts, or that sets a flag.
func (p *program) steps(l *line) {
	p.atBlockEnds(l, func(slot) (codes []string) {
		for _, name := range p.numbers(l) {
			codes = append(codes, name+" += 1", name+" -= 1")
		}
		for _, name := range p.names[l.function][recording.Bool] {
			codes = append(codes, name+" = "+p.Literals[0], name+" = "+p.Literals[1])
		}
		return codes
	})
}

// definitions proposes a first value for a name that has none: one like its neighbour's, or a plain one.
func (p *program) definitions(l *line) {
	at := slices.Index(l.tokens, "=") - 1
	isFirstValue := l.isStatement() && l.isRun && (at == 0 || at == 1)
	slots := p.slotsAfter(p.lines, slices.Index(p.lines, l))
	if p.unset == "" || slots == nil {
		return
	}
	if isFirstValue {
		p.insert(slots[0], l.with(at, at, p.unset))
	}
	for _, start := range p.Starts {
		switch code := fmt.Sprintf(start, p.unset); {
		case strings.Contains(code, "import") && l == p.lines[0]:
			p.insert(slot{next: l}, code)
		case !strings.Contains(code, "import") && (isFirstValue || p.defines(l)):
			p.insert(slots[0], code)
		}
	}
}

func (p *program) removal(l *line) {
	if l.isStatement() && l.isRun {
		p.add(Change{Kind: Removed, Lines: []int{l.number}, Edits: runlog.Variant{{Line: l.number}}})
	}
}

func (p *program) nearMoves(l *line) { p.moves(l, 2) }

func (p *program) farMoves(l *line) { p.moves(l, 6) }

// moves proposes a statement in the slots around its own, and on the other side of the statements next to it.
func (p *program) moves(l *line, reach int) {
	at := slices.Index(p.lines, l)
	if !l.isStatement() || at == 0 || !p.ran[l.function] {
		return
	}
	others := slices.Delete(slices.Clone(p.lines), at, at+1)
	var slots []slot
	for i := range others {
		slots = append(slots, p.slotsAfter(others, i)...)
	}
	own := slices.IndexFunc(slots, func(s slot) bool { return s.after == others[at-1] && len(s.indent) <= len(l.indent) })
	siblings := [2]int{}
	for distance := 1; distance < len(slots) && own >= 0; distance++ {
		for side, i := range []int{own - distance, own + distance} {
			if i < 0 || i >= len(slots) {
				continue
			}
			s := slots[i]
			siblings[side] += count(s.indent == l.indent) + reach*count(len(s.indent) < len(l.indent))
			if s.isDead() || distance > reach && (s.indent != l.indent || 2*siblings[side] > reach) {
				continue
			}
			edits := runlog.Variant{{Line: l.number}, {Line: s.after.number, Text: s.after.text() + "\n" + s.indent + l.code + l.comment}}
			p.add(Change{Moved, []int{l.number}, edits, l.code, s})
		}
	}
}
