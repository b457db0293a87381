package language

import (
	"slices"
	"strings"
)

var pasted = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n",
	"\u00a0", " ", "\u2002", " ", "\u2003", " ", "\u2009", " ", "\u202f", " ", "\u3000", " ",
	"\ufeff", "", "\u200b", "",
)

// Clean undoes what pasting does to a program: other line ends, odd spaces, a
// Markdown fence, an indent of the whole text, and tabs among spaces. Every line
// keeps its number.
func Clean(text string) string {
	lines := strings.Split(pasted.Replace(text), "\n")
	keepFenced(lines)
	expandTabs(lines)
	unindent(lines)
	return strings.Join(lines, "\n")
}

// keepFenced empties the lines around a Markdown code block.
func keepFenced(lines []string) {
	isFence := func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "```") }
	first := slices.IndexFunc(lines, isFence)
	if first < 0 {
		return
	}
	before := strings.Join(lines[:first], "\n")
	inComment := strings.Count(before, `"""`)%2 == 1 || strings.Count(before, "'''")%2 == 1 ||
		strings.Count(before, "/*") > strings.Count(before, "*/")
	if inComment {
		return
	}
	second := slices.IndexFunc(lines[first+1:], isFence)
	if second < 0 {
		lines[first] = ""
		return
	}
	clear(lines[:first+1])
	clear(lines[first+1+second:])
}

func indent(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// expandTabs makes each tab in an indent as wide as the editor shows it, if other indents have spaces.
func expandTabs(lines []string) {
	if !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(indent(line), " ") }) {
		return
	}
	for i, line := range lines {
		width := 0
		for _, space := range indent(line) {
			width++
			if space == '\t' {
				width = (width + 3) / 4 * 4
			}
		}
		lines[i] = strings.Repeat(" ", width) + line[len(indent(line)):]
	}
}

func unindent(lines []string) {
	first := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" })
	if first < 0 {
		return
	}
	common := indent(lines[first])
	if slices.ContainsFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" && !strings.HasPrefix(line, common) }) {
		return
	}
	for i, line := range lines {
		lines[i] = strings.TrimPrefix(line, common)
	}
}
