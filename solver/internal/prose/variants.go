package prose

import (
	"strings"
	"unicode"
)

// Variants returns what is left of a text for size n, under each guess at what is other output than the answer.
// The guesses are too rash to judge by, but they can show that a fault is not certain. Lines keep their numbers.
func Variants(text string, n int) []string {
	lines := strings.Split(strings.TrimRightFunc(text, unicode.IsSpace), "\n")
	withoutEcho := withoutFirstNumber(text, n)
	return []string{
		withoutPrefixes(lines),
		withoutSteps(text, n, outline(lines[len(lines)-1])), withoutSteps(text, n, ""),
		withoutEcho, withoutFirstNumber(withoutEcho, n),
	}
}

// outline returns a line with 0 for each digit, so that lines which one statement printed are equal.
func outline(line string) string {
	bytes := []byte(strings.TrimSpace(line))
	for i, c := range bytes {
		if '0' <= c && c <= '9' {
			bytes[i] = '0'
		}
	}
	return string(bytes)
}

// withoutPrefixes removes the words before a board, or its first line. The board starts
// where the line begins to repeat itself, or else to look like the next one.
func withoutPrefixes(lines []string) string {
	var kept strings.Builder
	for i, line := range lines {
		line, start := strings.TrimSpace(line), 0
		if hasWords(line) {
			if start = startOfSeries(line); start == 0 && i+1 < len(lines) {
				start = promptLength(outline(line), outline(lines[i+1]))
			}
		}
		kept.WriteString(line[start:] + "\n")
	}
	return kept.String()
}

// startOfSeries returns where a line starts to repeat a short item with a number, as in "b4 d3 a2 c1", or else 0.
func startOfSeries(line string) int {
	const longestItem, fewestItems = 8, 4
	alike := func(a, b rune) bool {
		return a == b || unicode.IsDigit(a) && unicode.IsDigit(b) || unicode.IsLower(a) && unicode.IsLower(b)
	}
	for item := 1; item <= longestItem; item++ {
		start := len(line) - item
		for start > 0 && alike(rune(line[start-1]), rune(line[start-1+item])) {
			start--
		}
		if start > 0 && len(line)-start >= max(fewestItems*item-1, fewestItems) && strings.ContainsAny(line[start:], "123") {
			return start
		}
	}
	return 0
}

// withoutSteps removes the lines that have one or two digits and a frequent outline, unless that is the answer's outline.
func withoutSteps(text string, n int, answer string) string {
	frequent, counts := 4, map[string]int{}
	if n == 2 || n == 3 {
		frequent = n
	}
	for r := range Remarks(text, 1) {
		o := outline(r.Text)
		digits := strings.Count(o, "0")
		mayBeList := n == 2 && digits == 2 && strings.ContainsAny(o[:1], "0([")
		if 0 < digits && digits <= 2 && o != answer && r.Size == 0 && r.Certainty < Certain && !mayBeList {
			counts[o]++
		}
	}
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if counts[outline(line)] >= frequent {
			line = stepLine
		}
		kept.WriteString(line)
	}
	return kept.String()
}

// withoutFirstNumber blanks the first line that has no words, if it may be an echo of n or the first board's serial number.
func withoutFirstNumber(text string, n int) string {
	offset := 0
	for r := range Remarks(text, 1) {
		if !r.Worded && strings.TrimSpace(r.Text) != "" {
			if rest := text[offset+len(r.Text):]; r.Total == 1 && strings.TrimSpace(rest) != "" || n > 0 && r.Total == uint64(n) {
				return text[:offset] + "\n" + rest
			}
			break
		}
		offset += len(r.Text)
	}
	return text
}
