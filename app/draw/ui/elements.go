// Package ui has the elements from which every view is drawn. It knows nothing of
// the state, and sends whatever action it is handed.
package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/effect/task"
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

// Row puts parts side by side, and Stack puts them one below another.
func Row(parts ...Node) Element   { return El("div", "row", parts...) }
func Stack(parts ...Node) Element { return El("div", "stack", parts...) }

// Busy is a line about slow work: its status, its progress and its button.
func Busy(parts ...Node) Element { return El("p", "busy", parts...) }

func Link(href, label string) Element { return TextIn("a", label).Attr("href", href) }

// Flag sets an attribute only if on is true. In prerendered HTML, an attribute set to "false" would still count as present.
func Flag(e Element, name string, on bool) Element {
	if on {
		e.Attr(name, true)
	}
	return e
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
	return El("section", "card", append([]Node{heading}, body...)...).Attr("tabindex", -1)
}

// Statistic is a name and its value, for a list of class "statistics".
func Statistic(name, value string) Element {
	return El("div", "", TextIn("dt", name), TextIn("dd", value))
}

// Window is a box that scrolls if its content does not fit, and then shows on which sides there is more.
// It keeps the content's data-follow elements in view. See static/js/scrollers.js.
func Window(content Node) Element { return El("div", "window", El("div", "scroller", content)) }

// Scroller is a [Window] that takes the focus, for content with no control by which the keyboard could scroll it.
func Scroller(name string, content Node) Element {
	return El("div", "window", El("div", "scroller", content).Attr("tabindex", 0).Attr("role", "group").Attr("aria-label", name))
}

// Details keeps some parts out of sight until its title is pressed.
func Details(title string, parts ...Node) Element {
	return El("details", "", TextIn("summary", title), Stack(parts...))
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

// Dialog opens when it is given the attribute data-open. Escape, or a press outside it, sends the action that closes it.
// It should stay in the tree while closed, so that closing returns the focus.
func Dialog(name string, closing task.Action) Element {
	return On(El("dialog", "").Attr("aria-label", name), "close", closing).On("click", func(ctx app.Context, e app.Event) {
		// A press on the backdrop has the dialog as its target too, but lies outside its box.
		at := func(name string) float64 { return e.Get(name).Float() }
		dialog := ctx.JSSrc()
		inside := at("offsetX") >= 0 && at("offsetY") >= 0 && at("offsetX") <= dialog.Get("offsetWidth").Float() && at("offsetY") <= dialog.Get("offsetHeight").Float()
		if e.Get("target").Equal(dialog) && !inside {
			Send(ctx, closing)
		}
	}, name)
}
