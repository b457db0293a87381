package ui

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/words"
)

// NumberField sends its number once it has been typed.
func NumberField(label string, value int64, action func(int64) task.Action) Element {
	field := Input("text").Attr("inputmode", "numeric").Attr("autocomplete", "off").Attr("data-value", words.Number(value)).
		On("change", func(ctx app.Context, e app.Event) {
			if number, _, exact := words.ReadNumber(ValueOf(e)); exact {
				Send(ctx, action(number))
			} else {
				Send(ctx, task.ShowToast("“"+label+"” takes a whole number."))
			}
		}, label)
	return El("label", "field", Text(label), field)
}

type Option struct{ Value, Label string }

func Options[T ~string](values []T, label func(T) string) []Option {
	var list []Option
	for _, value := range values {
		list = append(list, Option{string(value), label(value)})
	}
	return list
}

// An optionList is cached, so that a menu's options are not compared at every step.
type optionList struct {
	Name    string
	Options []Option
	Chosen  string
}

func (o optionList) Draw() Node {
	var items []Node
	for _, option := range o.Options {
		items = append(items, OptionElement(cmp.Or(option.Value, noOption), option.Label))
	}
	return El("select", "", items...).Attr("aria-label", o.Name).Attr("title", o.Name).Attr("data-value", cmp.Or(o.Chosen, noOption))
}

// noOption replaces the empty value, since go-app leaves out an empty attribute.
const noOption = "none"

// Menu is a select that sends an action made from the chosen value.
func Menu(name string, choices []Option, chosen string, action func(string) task.Action) Element {
	return El("span", "menu", Cached(optionList{name, choices, chosen})).On("change", func(ctx app.Context, e app.Event) {
		value := ValueOf(e)
		if value == noOption {
			value = ""
		}
		Send(ctx, action(value))
	}, name)
}

// Slider is a range input over a track that shows how far it has come.
func Slider(name string, least, value, most int64, spoken string, marks Node, action func(int64) task.Action) Element {
	control := Input("range").Attr("aria-label", name).Attr("aria-valuetext", spoken).
		Attr("min", least).Attr("max", most).Attr("value", value).Attr("data-value", value).
		On("input", func(ctx app.Context, e app.Event) {
			Send(ctx, action(int64(e.Get("target").Get("valueAsNumber").Float())))
		}, name)
	if most <= least {
		control.Attr("disabled", true)
	}
	track := SVG("svg", "aria-hidden", "true").Body(
		SVG("line", "data-part", "track", "x2", "100%"),
		SVG("line", "data-part", "done", "x2", Percent(least, value, most)),
		marks,
	)
	return El("div", "slider", track, control)
}

// Percent says how far a value is from least to most, as a CSS percentage.
func Percent(least, value, most int64) string {
	return strconv.FormatFloat(100*float64(value-least)/float64(max(most-least, 1)), 'f', 2, 64) + "%"
}

// Progress is a bar filled by a share from 0 to 1. A negative share means that the total is not known.
func Progress(name string, share float64) Element {
	const full = 1000
	bar := El("progress", "").Attr("aria-label", name).Attr("max", full)
	if share >= 0 {
		bar.Attr("value", int(share*full))
	}
	return bar
}

// FileChooser is a hidden input, to be put in a label. It sends an action made from the chosen file.
func FileChooser(action func(file app.Value) task.Action) app.HTMLElemSelfClosing {
	return Input("file").Class("unseen").On("change", func(ctx app.Context, e app.Event) {
		chooser := e.Get("target")
		if file := chooser.Get("files").Index(0); file.Truthy() {
			Send(ctx, action(file))
		}
		chooser.Set("value", "") // This lets the same file be chosen again after it has changed.
	})
}

// Transferred returns the plain text and the first file, if any, of a paste or a drop.
func Transferred(e app.Event) (text, file app.Value) {
	transfer := e.Get("clipboardData")
	if !transfer.Truthy() {
		transfer = e.Get("dataTransfer")
	}
	return transfer.Call("getData", "text/plain"), transfer.Get("files").Index(0)
}

// ValueOf returns what is in the field or menu that an event came from.
func ValueOf(e app.Event) string { return e.Get("target").Get("value").String() }
