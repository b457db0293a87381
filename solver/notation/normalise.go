package notation

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// terminalCodes matches a control sequence such as a colour, a window's title, and a
// short escape such as the "ESC ( B" that tput sends. None reaches past its line.
const terminalCodes = `\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|[ -/]*[0-~])`

// normalise returns data as UTF-8 with no terminal codes, whose lines end with a line feed.
func normalise(data []byte) (string, error) {
	if len(data) > maxBytes {
		return "", ErrTooLong
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", fmt.Errorf("%w: %v", ErrEncoding, err)
	}
	text := string(decoded)
	for _, lineEnd := range []string{"\r\r\n", "\r\n", "\r"} { // The first comes of converting a file for Windows twice.
		text = strings.ReplaceAll(text, lineEnd, "\n")
	}
	if strings.Contains(text, "\x1b") {
		text = regexp.MustCompile(terminalCodes).ReplaceAllLiteralString(text, "")
	}
	return text, nil
}

// withForeignWords puts a plain word in place of each one that is in some other encoding than UTF-8.
// The bytes of such a word mostly differ, whereas a row of marks repeats the same few.
func withForeignWords(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	var plain strings.Builder
	for text != "" {
		var seen [256]bool
		length, different := 0, 0
		for ; length < len(text) && text[length] >= utf8.RuneSelf; length++ {
			if !seen[text[length]] {
				seen[text[length]], different = true, different+1
			}
		}
		length = max(length, 1)
		if different > 2 && 2*different > length && !utf8.ValidString(text[:length]) {
			plain.WriteString(" word ")
		} else {
			plain.WriteString(text[:length])
		}
		text = text[length:]
	}
	return plain.String()
}
