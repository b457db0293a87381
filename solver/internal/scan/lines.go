package scan

import (
	"strings"

	"github.com/nqueens/nqueens/solver/internal/pace"
)

// Index is strings.IndexByte at a pace, but returns the text's length for "none".
func Index(p *pace.Pace, text string, c byte) int {
	const window = 1024
	for from := 0; from < len(text); from += window {
		if i := strings.IndexByte(text[from:min(from+window, len(text))], c); i >= 0 {
			p.Spend(8 + i/4)
			return from + i
		}
		p.Spend(window / 4)
	}
	return len(text)
}

// UnifyLineEnds makes a line feed of each carriage return that ends a line by itself.
// Text that was converted for Windows twice has two returns before each feed.
func UnifyLineEnds(p *pace.Pace, text string) string {
	var unified []byte
	for i := Index(p, text, '\r'); i < len(text); i += 1 + Index(p, text[i+1:], '\r') {
		if strings.HasPrefix(text[i+1:], "\n") || strings.HasPrefix(text[i+1:], "\r\n") {
			continue
		}
		if unified == nil {
			unified = []byte(text)
		}
		unified[i] = '\n'
	}
	if unified == nil {
		return text
	}
	return string(unified)
}
