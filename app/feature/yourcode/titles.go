package yourcode

import (
	"fmt"
	"strings"

	"github.com/nqueens/nqueens/app/words"
)

// longestQuote is how many characters of a line a title has room for.
const longestQuote = 28

// describe gives an earlier program a title for the menu. Versions of one program start
// alike, so the title also quotes the place where it parts from the one most like it.
func describe(source string, all []EarlierProgram) string {
	source = strings.TrimSpace(source)
	lines := strings.Split(source, "\n")
	title := fmt.Sprintf("%s (%s)", quoteAround(lines[0], 0), words.Plural(len(lines), "line"))
	shared := 0
	for _, program := range all {
		if other := strings.TrimSpace(program.Source); other != source {
			shared = max(shared, words.SharedStart(source, other))
		}
	}
	row := strings.Count(source[:shared], "\n")
	if row == 0 {
		return title
	}
	column := shared - strings.LastIndex(source[:shared], "\n") - 1
	if strings.TrimSpace(lines[row]) == "" {
		return fmt.Sprintf("%s, line %d is empty", title, row+1)
	}
	return fmt.Sprintf("%s, line %d: %s", title, row+1, quoteAround(lines[row], column))
}

// quoteAround shortens a line, and keeps the byte at a column in sight.
func quoteAround(line string, column int) string {
	runes := []rune(strings.TrimSpace(line))
	at := len([]rune(strings.TrimLeft(line[:column], " \t")))
	from := max(0, min(at-longestQuote/2, len(runes)-longestQuote))
	to := min(len(runes), from+longestQuote)
	quote := string(runes[from:to])
	if from > 0 {
		quote = "…" + quote
	}
	if to < len(runes) {
		quote += "…"
	}
	return quote
}
