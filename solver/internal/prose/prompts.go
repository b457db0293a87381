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
			prompt := above[:max(len(above)-len(row), 0)]
			if len(row) > 3 && hasWords(prompt) && isAnagram(above[len(prompt):], row) {
				split.WriteString(text[copied:aboveEnd-len(row)] + scan.RowEnd)
				copied = aboveEnd - len(row)
			}
			above, aboveEnd = row, offset+strings.Index(line, row)+len(row)
		}
		offset += len(line)
	}
	return split.String() + text[copied:]
}

func isAnagram(a, b string) bool {
	var balance [256]int32
	for i := range len(a) {
		balance[a[i]]++
		balance[b[i]]--
	}
	return balance == [256]int32{}
}
