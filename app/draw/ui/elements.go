// Package ui has the elements from which every view is drawn. It knows nothing of
// the state, and sends whatever action it is handed.
package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/words"
)

// A Node is any part of the page.
type Node = app.UI

// An Element is always an app.Elem: each of go-app's typed elements would add its
// own hundred methods to the download.
type Element = app.HTMLElem

// ActionTopic is the go-app action under which drawings send a [task.Action].
const ActionTopic = "action"

// Send asks the app to apply an action to its state.
func Send(ctx app.Context, action task.Action) { ctx.NewActionWithValue(ActionTopic, action) }

// El is an HTML element. Children that are nil are left out.
func El(tag, class string, children ...Node) Element {
	e := app.Elem(tag).Body(children...)
	if class != "" {
		e.Class(class)
	}
	return e
}

func Input(kind string) app.HTMLElemSelfClosing {
	return app.ElemSelfClosing("input").Attr("type", kind)
}

// Text is plain text, which is never read as markup.
func Text(value string) Node { return app.Text(value) }

func TextIn(tag, text string) Element { return El(tag, "", Text(text)) }

// Hint is a few words in a quiet colour.
func Hint(text string) Element { return El("span", "hint", Text(text)) }

// Row puts parts side by side, and Stack puts them one below another.
func Row(parts ...Node) Element   { return El("div", "row", parts...) }
func Stack(parts ...Node) Element { return El("div", "stack", parts...) }

// Busy is a line about slow work: its status, its progress and its button.
func Busy(parts ...Node) Element { return El("p", "busy", parts...) }

func Para(class, text string) Element { return El("p", class, Text(text)) }

// Note is a paragraph that is left out if it has no text.
func Note(class, text string) Node {
	if text == "" {
		return nil
	}
	return Para(class, text)
}

func Sentence(text words.Text) Element { return El("p", "", Spans(text)...) }

func Link(href, label string) Element { return TextIn("a", label).Attr("href", href) }

// Flag sets an attribute only if on is true. In prerendered HTML, an attribute set to "false" would still count as present.
func Flag(e Element, name string, on bool) Element {
	if on {
		e.Attr(name, true)
	}
	return e
}

// Spans draws a sentence. Even its plain parts are spans, so that the next sentence can reuse the elements.
func Spans(sentence words.Text) []Node {
	var parts []Node
	for _, span := range sentence {
		parts = append(parts, Toned(TextIn("span", span.Text), span.Tone))
	}
	return parts
}

// Toned gives an element the colour of a [words.Span].
func Toned(e Element, tone string) Element {
	if tone != "" {
		e.Attr("data-tone", tone)
	}
	return e
}

// Card is a box with a heading. aside goes beside the heading, and may be nil.
func Card(title string, aside Node, body ...Node) Element {
	heading := El("div", "heading", TextIn("h2", title), aside)
	return El("section", "card stack", append([]Node{heading}, body...)...).Attr("tabindex", -1)
}

// Statistic is a name and its value, for a list of class "figures".
func Statistic(name, value string) Element {
	return El("div", "", TextIn("dt", name), TextIn("dd", value))
}

// Scroller is a box that the keyboard can scroll, and that keeps its data-follow element in view. follow is
// the direction in which it scrolls for that: "down" or "both".
func Scroller(name, follow string, content Node) Element {
	return El("div", "scroller", content).Attr("data-scroll", follow).Attr("tabindex", 0).Attr("role", "group").Attr("aria-label", name)
}

// A Part is a piece of the page that depends on its own fields alone.
type Part interface{ Draw() Node }

// A memo draws its part again only when the part's fields change, which spares
// each step most of the page. One component serves for all parts, because each
// kind of component adds its methods to the download.
type memo struct {
	app.Compo
	Part Part
}

func (m *memo) Render() Node { return m.Part.Draw() }

// Cached draws a part, and leaves it alone for as long as its fields are the same.
func Cached(p Part) Node { return &memo{Part: p} }
