package share

import (
	"fmt"
	"html"
	"strings"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
)

// A Snippet is text to paste somewhere else. None has a style attribute, which MDX and strict policies refuse.
type Snippet struct{ Name, Use, Text string }

// These are the places of the snippets in what [Dialog.Snippets] returns.
const (
	TheLink = iota
	TheElement
	TheIframe
)

func (d *Dialog) Snippets(app Subject) []Snippet {
	site, figure := d.Site(app), d.subject(app)
	place, opens := figure.Keys(), "Opens the app at this place."
	if _, ok := app.Feature.(*yourcode.State); ok {
		opens = "Opens the app with your program."
	}
	if d.Loop {
		place.Remove("step", "line")
		place.AddAfter("n", "step", d.From, 0)
		opens = "Opens the app at the loop’s first step."
	}
	app.AddCards(&place)
	keys := d.WidgetKeys(app)
	figure.Panes = d.Panes
	iframe := site.iframe(keys, figure.Heights().Narrow)
	use, script := "For your page. It needs no other file.", ""
	if !app.IsDiagram() {
		use, script = "Paste this into your own web page.", site.Script()
		if d.LoadOnPress {
			keys.Add("load", "press", nil)
		}
	}
	return []Snippet{
		TheLink:    {"Link", opens, string(site) + "#" + place.String()},
		TheElement: {"Element", use, script + Element(keys, d.Still())},
		TheIframe:  {"Iframe", "For a course site that removes scripts.", iframe},
	}
}

// CopySnippet copies the snippet with the given index.
type CopySnippet int

func (d *Dialog) copySnippet(a CopySnippet, app Subject, fx *task.Effects) {
	snippet := d.Snippets(app)[a]
	if a == TheElement && d.drawing.run != 0 {
		d.waiting = a
		return
	}
	fx.Copy("The "+strings.ToLower(snippet.Name), snippet.Text)
}

// Script writes the line that a live figure needs before it.
func (s Site) Script() string {
	return fmt.Sprintf("<script src=\"%sembed.js\" defer></script>\n", html.EscapeString(string(s)))
}

// Element writes <n-queens>, with its still if that is not empty.
func Element(keys link.Keys, still string) string {
	var attributes string
	for _, key := range keys {
		attributes += fmt.Sprintf(` %s="%s"`, key.Name, markdown.Replace(html.EscapeString(key.Value)))
	}
	if still != "" {
		still = "\n" + still + "\n" // Markdown leaves a block alone if its first line is a lone tag.
	}
	return fmt.Sprintf("<n-queens%s>%s</n-queens>", attributes, still)
}

// iframe writes a figure that needs no script. It cannot size itself, so it is given a height.
func (s Site) iframe(keys link.Keys, height int) string {
	return fmt.Sprintf(`<iframe src="%sembed.htm#%s" title="N-Queens figure" width="100%%" height="%d" frameborder="0" `+
		`loading="lazy" allow="clipboard-write"></iframe>`, html.EscapeString(string(s)), keys.String(), height)
}

// markdown keeps a caption from being read by a site generator, some of which look for code, links and commands even inside a tag.
var markdown = strings.NewReplacer("{", "&#123;", "}", "&#125;", "[", "&#91;", "`", "&#96;", `\`, "&#92;")
