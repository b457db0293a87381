package notation

import (
	"fmt"
	"regexp"
	"strings"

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
