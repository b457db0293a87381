package notation

import (
	"bytes"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/nqueens/nqueens/solver/internal/pace"
)

// decode returns data as UTF-8 whose lines end with a line feed.
func decode(p *pace.Pace, data []byte) (string, error) {
	w := &lineWriter{pace: p, text: make([]byte, 0, len(data))}
	if _, err := io.Copy(w, transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop))); err != nil {
		return "", fmt.Errorf("%w: %v", ErrEncoding, err)
	}
	return string(w.text), nil
}

// A lineWriter gathers text, and makes one line feed of CR, of CR LF, and of the
// CR CR LF that comes of converting for Windows twice.
type lineWriter struct {
	pace    *pace.Pace
	text    []byte
	returns int // how many the text ends with
}

func (w *lineWriter) Write(part []byte) (int, error) {
	w.pace.Spend(len(part))
	for rest := part; len(rest) > 0; {
		line, after, found := bytes.Cut(rest, []byte("\r"))
		if len(line) > 0 {
			if line[0] == '\n' {
				w.text = w.text[:len(w.text)-min(w.returns, 2)]
			}
			w.text, w.returns = append(w.text, line...), 0
		}
		if rest = after; found {
			w.text, w.returns = append(w.text, '\n'), w.returns+1
		}
	}
	return len(part), nil
}
