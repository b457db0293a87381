//go:build !js

package app

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/lesson"
)

// Prerender returns the HTML of the page in a state, with its controls
// disabled until the app can answer them.
func Prerender(state lesson.State) string {
	return normalise(app.HTMLString(&page{state: state}))
}

var (
	openingTag = regexp.MustCompile(`<([a-zA-Z0-9]+)((?: [\w-]+(?:="(?:[^"\\]|\\.)*")?)*)>`)
	attribute  = regexp.MustCompile(` ([\w-]+)(?:=("(?:[^"\\]|\\.)*"))?`)
)

// normalise mends go-app's HTML, which has newlines between children that the
// live page lacks, attributes in map order and in Go's quoting, and no value for
// an attribute that is "true".
func normalise(markup string) string {
	return openingTag.ReplaceAllStringFunc(strings.ReplaceAll(markup, "\n", ""), func(tag string) string {
		parts := openingTag.FindStringSubmatch(tag)
		var attributes []string
		for _, match := range attribute.FindAllStringSubmatch(parts[2], -1) {
			name := match[1]
			value, _ := strconv.Unquote(match[2])
			if value == "" && strings.HasPrefix(name, "aria-") {
				value = "true"
			}
			attributes = append(attributes, " "+name+`="`+html.EscapeString(value)+`"`)
		}
		if slices.Contains([]string{"button", "input", "select"}, parts[1]) {
			attributes = append(attributes, ` disabled=""`)
		}
		slices.Sort(attributes)
		return "<" + parts[1] + strings.Join(slices.Compact(attributes), "") + ">"
	})
}
