package words

import (
	"iter"
	"strings"
)

// SplitFormulas yields a sentence in pieces, and for each whether it is a formula, such as "r − c = 2".
// A formula is single letters and numbers, with a sign between each two.
func SplitFormulas(sentence string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		done := 0
		for at := 0; at < len(sentence); at++ {
			if at > 0 && isLetterOrDigit(sentence[at-1]) {
				continue
			}
			if length := formulaLength(sentence[at:]); length > 0 {
				if !yield(sentence[done:at], false) || !yield(sentence[at:at+length], true) {
					return
				}
				at += length
				done = at
			}
		}
		yield(sentence[done:], false)
	}
}

var signs = []string{"=", "−", "+", "×", "/"}

// formulaLength returns the length of the formula that a text starts with, or 0.
func formulaLength(text string) (length int) {
	for rest, more := cutOperand(text); more; {
		if rest, more = cutSign(rest); more {
			rest, more = cutOperand(rest)
		}
		if more {
			length = len(text) - len(rest)
		}
	}
	return length
}

func cutOperand(text string) (rest string, found bool) {
	text = strings.TrimPrefix(text, "−")
	end := 0
	for end < len(text) && (isLetterOrDigit(text[end]) || end > 0 && text[end] == ',' && end+1 < len(text) && isDigit(text[end+1])) {
		end++
	}
	return text[end:], end == 1 || end > 1 && isDigit(text[0])
}

func cutSign(text string) (rest string, found bool) {
	const spaces = " \u00a0"
	for _, sign := range signs {
		if rest, found = strings.CutPrefix(strings.TrimLeft(text, spaces), sign); found {
			return strings.TrimLeft(rest, spaces), true
		}
	}
	return text, false
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isLetterOrDigit(b byte) bool { return isDigit(b) || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }
