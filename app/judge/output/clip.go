package output

import "unicode"

// Clip makes a learner's text short and safe to show. It replaces control characters,
// which could steer a terminal or reverse the text's direction.
func Clip(text string) string { return ClipAt(text, 100) }

func ClipAt(text string, longest int) string {
	var clipped []rune
	for _, r := range text {
		switch {
		case len(clipped) == longest:
			return string(clipped) + "…"
		case unicode.IsSpace(r):
			r = ' '
		case !unicode.IsGraphic(r):
			r = unicode.ReplacementChar
		}
		clipped = append(clipped, r)
	}
	return string(clipped)
}
