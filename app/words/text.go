package words

import (
	"fmt"
	"strings"
	"unicode"
)

// Text is a sentence with some words picked out.
type Text []Span

// A Span is words in one tone: none, "strong", "code", "link", or a constraint's [Tone].
type Span struct{ Text, Tone string }

func (t Text) String() string {
	var plain strings.Builder
	for _, span := range t {
		plain.WriteString(span.Text)
	}
	return plain.String()
}

// Say formats a sentence in which {tone:words} picks out words. Braces in the
// arguments count too, so a user's own text needs a [Span] of its own.
func Say(format string, args ...any) Text {
	var text Text
	for rest := fmt.Sprintf(format, args...); rest != ""; {
		var plain, marked string
		plain, rest, _ = strings.Cut(rest, "{")
		marked, rest, _ = strings.Cut(rest, "}")
		text = append(text, Span{Text: plain})
		if tone, words, ok := strings.Cut(marked, ":"); ok {
			if tone == "code" {
				words = showBraces.Replace(words)
			}
			text = append(text, Span{Text: words, Tone: tone})
		}
	}
	return text
}

// Braces are markup to [Say], so the braces in quoted code pass through it as two characters that no text uses.
var (
	hideBraces = strings.NewReplacer("{", "\ufdd0", "}", "\ufdd1")
	showBraces = strings.NewReplacer("\ufdd0", "{", "\ufdd1", "}")
)

// Code quotes a piece of a learner's program, or one of its values, as an argument of [Say].
func Code(text string) string { return "{code:" + hideBraces.Replace(Shorten(text, 120)) + "}" }

// SharedStart counts the bytes with which two texts begin alike.
func SharedStart(a, b string) (bytes int) {
	for bytes < min(len(a), len(b)) && a[bytes] == b[bytes] {
		bytes++
	}
	return bytes
}

// Shorten cuts a text after a number of characters, and marks the cut with an ellipsis.
// It leaves out an escape such as \x00 that the cut would break.
func Shorten(text string, longest int) string {
	letters := []rune(text)
	if len(letters) <= longest {
		return text
	}
	end := 0
	for next := 0; next <= longest; next++ {
		if end = next; next < longest && letters[next] == '\\' {
			next += 1 + escapeDigits[letters[next+1]]
		}
	}
	return string(letters[:end]) + "…"
}

var escapeDigits = map[rune]int{'x': 2, 'u': 4, 'U': 8}

// OneLine makes a user's text fit for a caption: valid UTF-8, with one space in place of each run of white space or of
// characters that XML forbids. A space that does not break stays.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\ufffd"), func(r rune) bool {
		return r == ' ' || unicode.IsControl(r) || r == 0xfffe || r == 0xffff
	}), " ")
}
