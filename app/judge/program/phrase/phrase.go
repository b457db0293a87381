// Package phrase writes sentences that quote a learner's program.
package phrase

import (
	"strings"

	"github.com/nqueens/nqueens/app/words"
)

// Braces are markup to [words.Say], so those of a program travel as two characters that no text uses.
var (
	hide = strings.NewReplacer("{", "\ufdd0", "}", "\ufdd1")
	show = strings.NewReplacer("\ufdd0", "{", "\ufdd1", "}")
)

const longestQuote = 120

// Code quotes a piece of the program, or one of its values, as an argument of [Say].
func Code(text string) string {
	if letters := []rune(text); len(letters) > longestQuote {
		text = string(letters[:longestQuote]) + "…"
	}
	return "{code:" + hide.Replace(text) + "}"
}

// Say is [words.Say] for arguments that [Code] made.
func Say(format string, args ...any) words.Text {
	text := words.Say(format, args...)
	for i := range text {
		text[i].Text = show.Replace(text[i].Text)
	}
	return text
}
