package start

import (
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// inputAndOutput are the names by which Python and JavaScript read and print.
var inputAndOutput = []string{"input", "stdin", "argv", "print", "console", "readFileSync", "createInterface", "prompt", "document"}

// withoutDriver blanks the top-level statements that start the search, read or print, and
// those that depend on them, so that loading the program only defines its functions. It
// also returns the names that the blanked statements set.
func withoutDriver(source string, statements []runlog.Statement, entry string) (rest string, removed []string) {
	unwanted := map[string]bool{entry: true}
	for _, name := range inputAndOutput {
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
	lines := strings.Split(source, "\n")
	for _, statement := range statements {
		needsRemoved := slices.ContainsFunc(statement.Mentions, func(name string) bool { return slices.Contains(removed, name) })
		// A statement that only gives something a second name, such as `log = console.log`, starts nothing and is kept.
		if statement.Defines || !spreads(statement) || !statement.Runs && !needsRemoved {
			continue
		}
		removed = append(removed, statement.Sets...)
		// A lone 0 is a valid statement in both languages, also before or after a semicolon.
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
	return strings.Join(lines, "\n"), removed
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
