package start

import (
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/model/language"
)

// hasDriver reports whether a top-level statement reads, prints or calls one of the program's functions.
func hasDriver(outline runlog.Outline, in *language.Runtime) bool {
	names := slices.Concat(in.Reads, in.Prints)
	for _, function := range outline.Functions {
		names = append(names, function.Name, function.Class)
	}
	return len(outline.Functions) == 0 || slices.ContainsFunc(outline.Statements, func(s runlog.Statement) bool {
		return !s.Defines && s.Runs && slices.ContainsFunc(s.Mentions, func(name string) bool { return slices.Contains(names, name) })
	})
}

// mayNeedMain reports whether a function of a compiled program may not work by itself: main does not call it, or may set a global for it.
func mayNeedMain(outline runlog.Outline, function string) bool {
	main := runlog.Outline{Statements: slices.DeleteFunc(slices.Clone(outline.Statements), func(s runlog.Statement) bool { return !s.Runs })}
	return !main.Mentions(function) ||
		slices.ContainsFunc(outline.Statements, func(s runlog.Statement) bool { return !s.Defines && !s.Runs && main.Mentions(s.Sets...) })
}

// withoutDriver blanks the top-level statements that start the search, read or print, and
// those that depend on them, so that loading the program only defines its functions. It
// also returns the names that the blanked statements set.
func withoutDriver(source []string, statements []runlog.Statement, entry string, in *language.Runtime) (edits runlog.Variant, removed []string) {
	unwanted := map[string]bool{entry: true}
	for _, name := range slices.Concat(in.Arguments, in.Reads, in.Prints) {
		unwanted[name] = true
	}
	// spreads reports whether a statement uses an unwanted name. If so, the names that it sets become unwanted too.
	spreads := func(statement runlog.Statement) bool {
		needs := slices.ContainsFunc(statement.Mentions, func(name string) bool { return unwanted[name] })
		for _, name := range statement.Sets {
			unwanted[name] = unwanted[name] || needs
		}
		return needs
	}
	// The definitions are gone through twice, since a function may use one that is defined after it.
	for _, statement := range slices.Concat(statements, statements) {
		if statement.Defines {
			spreads(statement)
		}
	}
	lines := slices.Clone(source)
	for _, statement := range statements {
		needsRemoved := slices.ContainsFunc(statement.Mentions, func(name string) bool { return slices.Contains(removed, name) })
		// A statement that only gives something a second name, such as `log = console.log`, starts nothing and is kept.
		if statement.Defines || !spreads(statement) || !statement.Runs && !needsRemoved {
			continue
		}
		removed = append(removed, statement.Sets...)
		// A lone 0 is a valid statement in Python and in JavaScript, also before or after a semicolon.
		filler := "0"
		for line := max(statement.Line, 1); line <= min(statement.LastLine, len(lines)); line++ {
			span := recording.Span{Line: line, To: len(lines[line-1])}
			if line == statement.Line {
				span.From = statement.From
			}
			if line == statement.LastLine {
				span.To = statement.To
			}
			overwrite(lines, span, filler)
			filler = ""
		}
	}
	for i, line := range lines {
		if line != source[i] {
			edits = append(edits, runlog.Edit{Line: i + 1, Text: line})
		}
	}
	return edits, removed
}

// overwrite replaces a span with a text, padded with spaces so that what follows
// keeps its column. It keeps a semicolon at the span's end.
func overwrite(lines []string, span recording.Span, text string) {
	if span.Line < 1 || span.Line > len(lines) {
		return
	}
	units := utf16.Encode([]rune(lines[span.Line-1]))
	to := min(span.To, len(units))
	if span.From < 0 || span.From >= to {
		return
	}
	if units[to-1] == ';' {
		text += ";"
	}
	text += strings.Repeat(" ", max(to-span.From-len(text), 0))
	lines[span.Line-1] = string(utf16.Decode(units[:span.From])) + text + string(utf16.Decode(units[to:]))
}
