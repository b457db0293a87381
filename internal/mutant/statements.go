package mutant

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	jump        = regexp.MustCompile(`^(?:return|break|continue)\b`)
	loop        = regexp.MustCompile(`^(?:for|while|do)\b`)
	declaration = regexp.MustCompile(`^(?:const|let|var) `)
	emptyState  = regexp.MustCompile(`^(?:(?:const|let|var) \w+ = (?:0|\[\]|\{\}|new (?:Set|Map)\(\));?|(?:self\.)?\w+ = (?:\[\]|\{\}|set\(\)))$`)
)

// remove deletes a statement. Python needs a pass if it was alone in its block.
func (m *mutator) remove(i int) {
	before, after := m.beside(i, -1), m.beside(i, 1)
	lines := slices.Clone(m.lines)
	if m.python && before >= 0 && m.depth(before) < m.depth(i) && m.depth(after) < m.depth(i) {
		lines[i] = m.indent(i) + "pass"
		m.add("removed", lines, fmt.Sprintf("%d: %s -> pass", i+1, m.shown(i)), before, i, after)
		return
	}
	m.add("removed", slices.Delete(lines, i, i+1), fmt.Sprintf("%d: %s -> nothing", i+1, m.shown(i)), before, after-1)
}

// move exchanges a statement with its neighbours, and takes it into and out of blocks.
func (m *mutator) move(i int) {
	if preamble.MatchString(m.bare(i)) {
		return
	}
	before, after, parent := m.beside(i, -1), m.beside(i, 1), m.parent(i)
	to := func(gap int, indent string, blamed ...int) {
		if m.compilesAbove(i, gap) {
			m.relocate("moved", i, gap, indent+strings.TrimLeft(m.lines[i], " \t"), blamed...)
		}
	}
	if m.depth(after) == m.depth(i) && m.isSimple(after) && !preamble.MatchString(m.bare(after)) {
		to(after+1, m.indent(i), after)
	}
	if m.depth(after) == m.depth(i) && m.opens(after) && m.end(after) > after {
		to(m.end(after)+1, m.indent(i), before, after)
		to(max(after, m.braces[after])+1, m.indent(m.beside(after, 1)), after)
	}
	// The statement before this one may be a block, whose last line is a brace, except in Python.
	above := before
	for above >= 0 && (m.depth(above) > m.depth(i) || m.depth(above) == m.depth(i) && sequel.MatchString(m.bare(above))) {
		above = m.beside(above, -1)
	}
	if m.depth(above) == m.depth(i) && m.opens(above) && above != before {
		to(above, m.indent(i), before, after)
		if inside := m.indent(m.beside(above, 1)); m.python {
			to(i, inside)
		} else {
			to(before, inside, before)
		}
	}
	isFirst, isLast := before == parent, m.depth(after) < m.depth(i)
	if !m.opens(parent) || m.python && isFirst && isLast {
		return
	}
	if isFirst && !sequel.MatchString(m.bare(parent)) && !jump.MatchString(m.bare(i)) {
		to(parent, m.indent(parent), parent)
	}
	if isLast && m.python && m.end(parent) == i {
		to(i, m.indent(parent))
	} else if isLast && !m.python && m.bare(after) == "}" {
		to(after+1, m.indent(parent), after)
	}
}

// relocate takes line i away and puts a line in the gap above another. The new line
// is blamed, with the others given. All indexes are those of the original.
func (m *mutator) relocate(kind string, i, gap int, line string, others ...int) {
	at := gap
	if gap > i {
		at--
	}
	blamed := []int{at}
	for _, j := range others {
		if j > i {
			j--
		}
		if j >= at {
			j++
		}
		blamed = append(blamed, j)
	}
	lines := slices.Insert(slices.Delete(slices.Clone(m.lines), i, i+1), at, line)
	indent := len(line) - len(strings.TrimLeft(line, " \t"))
	m.add(kind, lines, fmt.Sprintf("%d: %s -> line %d, indent %+d", i+1, m.shown(i), at+1, indent-m.depth(i)), blamed...)
}

// hoist takes state out of an outermost function or a method, so that it is kept between calls.
func (m *mutator) hoist(i int) {
	function := m.parent(i)
	isScript := m.program.start != "" && !m.program.IsEntry
	if isScript || !emptyState.MatchString(m.bare(i)) || !m.defines(function) || strings.HasPrefix(m.bare(function), "class ") {
		return
	}
	line, isField := strings.CutPrefix(strings.TrimLeft(m.lines[i], " \t"), "self.")
	if class := m.parent(function); class >= 0 && !strings.HasPrefix(m.bare(class), "class ") {
		return
	} else if class >= 0 && !isField {
		function = class
	}
	m.relocate("hoisted", i, function, m.indent(function)+line, m.beside(i, -1), m.beside(i, 1))
}

// addExit leaves a loop early, after a statement that is the last of its block.
func (m *mutator) addExit(i int) {
	if jump.MatchString(m.bare(i)) || declaration.MatchString(m.bare(i)) || m.depth(m.beside(i, 1)) >= m.depth(i) || !m.inLoop(i) {
		return
	}
	for _, exit := range []string{"break", m.earlyReturn(i)} {
		if exit == "" {
			continue
		}
		if !m.python {
			exit += ";"
		}
		lines := slices.Insert(slices.Clone(m.lines), i+1, m.indent(i)+exit)
		m.add("exit", lines, fmt.Sprintf("%d: nothing -> %s", i+2, exit), i+1)
	}
}

// inLoop reports whether a break would be legal on a line.
func (m *mutator) inLoop(i int) bool {
	for ; i >= 0 && !m.defines(i); i = m.parent(i) {
		if loop.MatchString(m.bare(i)) {
			return true
		}
	}
	return false
}

// inFunction reports whether a line is in a function, and not directly in a class or at the top level.
func (m *mutator) inFunction(i int) bool { return strings.Contains(m.bare(m.owner(i)), "(") }
