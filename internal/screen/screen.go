// Package screen lets a test read what the app draws, with no browser. It renders a
// learner's page through the shell, and lists the words, buttons and rows of its parts.
package screen

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/nqueens/nqueens/app"
	"github.com/nqueens/nqueens/internal/learner"
)

// A Part is an element of the page.
type Part struct {
	t    testing.TB
	node *html.Node
}

// Of returns the page's main element, as it is drawn for a narrow screen.
func Of(t testing.TB, l *learner.Learner) Part {
	t.Helper()
	page, err := html.Parse(strings.NewReader(app.Prerender(l.State)))
	if err != nil {
		t.Fatal(err)
	}
	return Part{t, page}.All("main")[0]
}

// Attr returns the value of an attribute, or "".
func (p Part) Attr(name string) string {
	for _, attribute := range p.node.Attr {
		if attribute.Key == name {
			return attribute.Val
		}
	}
	return ""
}

// All returns the parts inside this one that have a tag, such as "li", or a class, such as ".hint".
func (p Part) All(tagOrClass string) (parts []Part) {
	class, byClass := strings.CutPrefix(tagOrClass, ".")
	for node := range p.node.Descendants() {
		part := Part{p.t, node}
		if node.Type == html.ElementNode && (node.Data == tagOrClass || byClass && slices.Contains(strings.Fields(part.Attr("class")), class)) {
			parts = append(parts, part)
		}
	}
	return parts
}

// Named returns the card with a heading, or else the part with a label. It ends the test if there is neither.
func (p Part) Named(name string) Part {
	p.t.Helper()
	for _, card := range p.All("section") {
		if headings := card.Texts("h2"); len(headings) > 0 && headings[0] == name {
			return card
		}
	}
	for node := range p.node.Descendants() {
		if part := (Part{p.t, node}); part.Attr("aria-label") == name {
			return part
		}
	}
	p.t.Fatalf("nothing is named %q among %q", name, p.Texts("h2"))
	return Part{}
}

var inline = []string{"a", "code", "span", "strong"}

// String returns the part's words, with single spaces between them. It leaves out those inside pictures.
func (p Part) String() string { return strings.Join(strings.Fields(textIn(p.node)), " ") }

func textIn(node *html.Node) (text string) {
	for child := range node.ChildNodes() {
		switch {
		case child.Type == html.TextNode:
			text += child.Data
		case slices.Contains(inline, child.Data):
			text += textIn(child)
		case child.Data != "svg":
			text += " " + textIn(child) + " "
		}
	}
	return text
}

func (p Part) each(tagOrClass string, describe func(Part) string) (list []string) {
	for _, part := range p.All(tagOrClass) {
		list = append(list, describe(part))
	}
	return list
}

// Texts returns the words of each part that [Part.All] finds.
func (p Part) Texts(tagOrClass string) []string { return p.each(tagOrClass, Part.String) }

// Buttons lists the buttons by name: "(Undo)" is dimmed, and "*Race" is pressed, ticked or current.
func (p Part) Buttons() string {
	return strings.Join(p.each("button", func(button Part) string {
		name := cmp.Or(button.Attr("aria-label"), button.String())
		if slices.Contains([]string{button.Attr("aria-pressed"), button.Attr("aria-checked"), button.Attr("aria-current")}, "true") {
			name = "*" + name
		}
		if button.Attr("aria-disabled") == "true" {
			name = "(" + name + ")"
		}
		return name
	}), ", ")
}

// Menus lists the menus, each as "name: chosen value".
func (p Part) Menus() []string {
	return p.each("select", func(menu Part) string { return menu.Attr("aria-label") + ": " + menu.Attr("data-value") })
}

// Links lists the links, each as "words → address".
func (p Part) Links() []string {
	return p.each("a", func(link Part) string { return link.String() + " → " + link.Attr("href") })
}

// Rows lists the rows of the tables, with " | " between cells.
func (p Part) Rows() []string {
	return p.each("tr", func(row Part) string { return strings.Join(append(row.Texts("th"), row.Texts("td")...), " | ") })
}
