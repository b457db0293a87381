package site

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/evanw/esbuild/pkg/api"
)

// The widget has a sheet of its own because its rules use :has() freely. Even where they
// match nothing, they make a browser restyle the whole page at every step.
var (
	viewStyles = []string{
		"shell", "window", "stage", "solutions", "panes", "pane-stack", "pane-sets", "pane-tree", "pane-tables", "code", "motion",
		"views", "strategies", "practice", "check", "yourcode", "yourcode-state", "yourcode-widths", "grading",
	}
	appStyles    = slices.Concat(viewStyles, []string{"header", "hero", "inside", "race", "dialogs", "present", "worksheet", "diagram"})
	widgetStyles = slices.Concat(viewStyles, []string{"widget", "widget-cards"})
)

// endOfStyles lets a page tell that its style sheet has arrived whole.
const endOfStyles = ":root {\n  --styles-complete: 1;\n}\n"

// styles joins the named style sheets to those that every page has, in a form
// that the oldest browsers read.
func (b *builder) styles(names ...string) []byte {
	joined := append(splitThemes(b.read("css/theme.css")), b.read("css/controls.css", "css/base.css")...)
	for _, name := range names {
		joined = append(joined, b.read("css/"+name+".css")...)
		if name == "widget-cards" {
			joined = append(joined, cardHeights()...)
		}
	}
	flat := api.Transform(b.withSizes(joined)+endOfStyles, api.TransformOptions{Loader: api.LoaderCSS, Supported: map[string]bool{"nesting": false}})
	for _, problem := range flat.Errors {
		b.check(fmt.Errorf("the style sheet: %s", problem.Text))
	}
	return flat.Code
}

var colourPair = regexp.MustCompile(`(--[\w-]+): light-dark\((#\w+), (#\w+)\);`)

// darkRules take the dark colours. :where keeps them as easy to override as the light ones.
const darkRules = `
@media screen and (prefers-color-scheme: dark) { :root:where(:not([data-theme="light"])) { %[1]s } }
@media screen { :root:where([data-theme="dark"]) { %[1]s } }
`

// splitThemes rewrites each light-dark() as a light colour and rules for the dark
// one. Safari before 17.5 lacks that function, and would paint the board black.
func splitThemes(theme []byte) []byte {
	var dark []byte
	for _, pair := range colourPair.FindAllSubmatch(theme, -1) {
		dark = fmt.Appendf(dark, "%s: %s;", pair[1], pair[3])
	}
	light := colourPair.ReplaceAll(theme, []byte("$1: $2;"))
	return fmt.Appendf(light, darkRules, dark)
}
