package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/layout"
)

// On sends an action at an event. The action is also the handler's scope, because go-app keeps an old handler,
// and so an old action, until the scope changes.
func On(e Element, event string, action task.Action) Element {
	return e.On(event, func(ctx app.Context, _ app.Event) { Send(ctx, action) }, scopeOf(action))
}

func scopeOf(action task.Action) string { return fmt.Sprintf("%T%v", action, action) }

func Button(class string, action task.Action, children ...Node) Element {
	return On(El("button", class, children...).Attr("type", "button"), "click", action)
}

func TextButton(label string, action task.Action) Element { return Button("", action, Text(label)) }

func PrimaryButton(label string, action task.Action) Element {
	return Button("primary", action, Text(label))
}

// IconButton is a button whose name shows only as a tooltip.
func IconButton(name, glyph string, action task.Action) Element {
	return Button("icon", action, Icon(glyph)).Attr("aria-label", name).Attr("title", name)
}

// Usable dims a button that would do nothing. It does not disable it, since a disabled button loses the focus.
func Usable(b Element, can bool) Element { return Flag(b, "aria-disabled", !can) }

// Repeatable marks a button that people press again and again, so that a double click on it counts twice. Icon
// buttons behave so without it.
func Repeatable(b Element) Element { return b.Attr("data-repeats", true) }

func Toggle(label string, pressed bool, action task.Action) Element {
	return TextButton(label, action).Attr("aria-pressed", pressed)
}

// Switch is a toggle that is on or off whatever its neighbours are.
func Switch(label string, on bool, action task.Action) Element {
	return Toggle(label, on, action).Class("switch")
}

func Checkbox(label string, checked bool, action task.Action) Element {
	return Button("checkbox", action, Icon("tick"), Text(label)).Attr("role", "checkbox").Attr("aria-checked", checked)
}

// Group is a row of buttons that belong together.
func Group(name string, buttons ...Node) Element {
	return El("div", "row", buttons...).Attr("role", "group").Attr("aria-label", name)
}

// Tabs is a row of toggles or links, of which one is chosen.
func Tabs(name string, tabs ...Node) Element {
	return El("div", "tabs", tabs...).Attr("role", "group").Attr("aria-label", name)
}

// Pager turns the pages of a list, if it has more than one.
func Pager(noun string, page layout.Page, turn func(int64) task.Action) Node {
	if page.Count() == 1 {
		return nil
	}
	first, last := page.Number == 1, page.Number == page.Count()
	var end Node
	if !page.Endless {
		end = Usable(IconButton("Last "+noun, "end", turn(page.Count())), !last)
	}
	return El("div", "pager",
		Usable(IconButton("First "+noun, "start", turn(1)), !first),
		Usable(IconButton("Earlier "+noun, "back", turn(max(page.Number-1, 1))), !first),
		Usable(IconButton("Later "+noun, "forward", turn(min(page.Number+1, page.Count()))), !last),
		end,
	)
}
