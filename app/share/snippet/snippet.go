// Package snippet writes what an author pastes into a page. Nothing has a style
// attribute, which MDX and strict policies refuse.
package snippet

import (
	"fmt"
	"html"
	"strings"

	"github.com/nqueens/nqueens/app/effect/link"
)

// Link opens the app at some keys.
func (s Site) Link(keys link.Keys) string { return string(s) + "#" + keys.String() }

// Element is <n-queens> with its script, and its still if that is not empty.
func (s Site) Element(keys link.Keys, still string) string {
	var attributes string
	for _, key := range keys {
		attributes += fmt.Sprintf(` %s="%s"`, key.Name, html.EscapeString(key.Value))
	}
	if still != "" {
		still = "\n" + still + "\n" // Markdown leaves a block alone if its first line is a lone tag.
	}
	return fmt.Sprintf("<script src=\"%sembed.js\" defer></script>\n<n-queens%s>%s</n-queens>", html.EscapeString(string(s)), attributes, still)
}

// Iframe needs no script, and so cannot size itself.
func (s Site) Iframe(keys link.Keys, height int) string {
	return fmt.Sprintf(`<iframe src="%sembed.htm#%s" title="N-Queens figure" width="100%%" height="%d" frameborder="0" `+
		`loading="lazy" allow="clipboard-write"></iframe>`, html.EscapeString(string(s)), quotes.Replace(keys.String()), height)
}

// quotes keeps a fragment inside its attribute, and leaves its & readable.
var quotes = strings.NewReplacer(`"`, "%22", "<", "%3C", ">", "%3E")
