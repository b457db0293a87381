package prose

import (
	"strings"

	"github.com/nqueens/nqueens/solver/internal/scan"
)

// SplitPrompts puts a [scan.RowEnd] between a prompt and a board that starts on its line, as in "size please0100".
// Any two rows of a solution have the same characters in another order, and so do any two lists of its columns.
// The next line therefore shows where the prompt ends, whatever its words are.
func SplitPrompts(text string) string {
	var split strings.Builder
	offset, copied, above, aboveEnd := 0, 0, "", 0
	for line := range strings.Lines(text) {
		if row := strings.TrimSpace(line); row != "" {
			if len(row) > 3 && promptLength(above, row) > 0 {
				split.WriteString(text[copied:aboveEnd-len(row)] + scan.RowEnd)
				copied = aboveEnd - len(row)
			}
			above, aboveEnd = row, offset+strings.Index(line, row)+len(row)
		}
		offset += len(line)
	}
	return split.String() + text[copied:]
}

// promptLength returns the length of the words that a line starts with, if the rest has the characters of row, or else 0.
func promptLength(line, row string) int {
	length := len(line) - len(row)
	if row == "" || length <= 0 || !hasWords(line[:length]) {
		return 0
	}
	var balance [256]int32
	for i := range len(row) {
		balance[line[length+i]]++
		balance[row[i]]--
	}
	if balance != [256]int32{} {
		return 0
	}
	return length
}
