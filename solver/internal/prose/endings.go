package prose

import (
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/solver/internal/scan"
)

var (
	saysNone = scan.AnyOf(`(?im)no (?:solution|valid|possible|response on stdout)|solutions? not found|n[o']t exist|not possible|impossible`,
		`^\s*(?:-1|false\.?|none|null|nil|no|set\(\))\s*$`)
	// The last two are −1 as an unsigned index.
	saysNegative = scan.AnyOf(`index -1\b|outofboundsexception: -1\b|out of range \[-1\]|18446744073709551615|subtract with overflow`)
	saysCut      = scan.AnyOf(`(?i)\[(?:Array|Object|list)\]|\btruncated\b|\bomitted\b`, `([\d,]*\d) more\b *([a-z]*)`)
)

// ends returns the start and the end of a text, where a program's messages are.
func ends(text string) string {
	const length = 1 << 12
	if len(text) <= 2*length {
		return text
	}
	return text[:length] + text[len(text)-length:]
}

// SaysNone reports whether a text says that there are no solutions.
func SaysNone(text string) bool { return saysNone.Regexp().MatchString(ends(text)) }

// Denial returns the line that says in a short sentence that size n has no solution, if a text has just one.
// Several such lines more likely report dead ends, or other sizes.
func Denial(section Section, n int) (line int) {
	if !SaysNone(section.Text) {
		return 0
	}
	for r := range Remarks(section.Text, section.FirstLine) {
		if r.denies && !r.Progress && (len(r.numbers) == 0 || r.Size == n && r.Certainty == NoNumber) {
			if line > 0 {
				return 0
			}
			line = r.Line
		}
	}
	return line
}

// SaysCrash reports whether a text has an error message, and whether that is about an index of −1.
func SaysCrash(text string) (crashed, negativeIndex bool) {
	text = strings.ToLower(ends(text))
	has := scan.Hints(text)
	negativeIndex = has("-1", "1844674407", "overflow") && saysNegative.Regexp().MatchString(text)
	return negativeIndex || has("exception", "traceback", "error", "panic", "segmentation fault"), negativeIndex
}

// SaysCut reports whether a text says that output was left out, and how many boards, as in "... 8 more items".
func SaysCut(text string) (cut bool, omitted int) {
	if !scan.Hints(strings.ToLower(ends(text)))("[array", "[object", "[list", "truncated", "omitted", " more") {
		return false, 0
	}
	matches := saysCut.Regexp().FindAllStringSubmatch(ends(text), 2)
	if len(matches) == 1 && strings.Contains(" items solutions boards ", " "+matches[0][2]) {
		omitted, _ = strconv.Atoi(strings.ReplaceAll(matches[0][1], ",", ""))
	}
	return matches != nil, min(omitted, 1<<30)
}
