package draw

import (
	"strings"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/checking"
	"github.com/nqueens/nqueens/app/judge"
)

// This file carries text between the browser and the Check view: typed, pasted, dropped or chosen.

func onEdit(ctx app.Context, e app.Event) {
	box, pasted := e.Get("target"), e.Get("inputType").String() == "insertFromPaste"
	ui.Send(ctx, checking.Edit{Output: boxOutput(box.Get("value")), Pasted: pasted, Fills: lastFill(box)})
}

func boxOutput(value app.Value) checking.Output {
	text := value.String()
	return checking.Output{Content: text, Bytes: len(text)}
}

// textOutput measures a text without copying it out of the browser, since it may be long.
func textOutput(text app.Value) checking.Output {
	blob := app.Window().Get("Blob").New(app.Window().Get("Array").Call("of", text))
	return checking.Output{Content: text, Bytes: blob.Get("size").Int()}
}

func fileOutput(file app.Value) task.Action {
	return checking.Attach{Content: file, Bytes: file.Get("size").Int(), Name: file.Get("name").String()}
}

// longestInBox is about what a browser lays out in a text box without a pause.
const longestInBox = 100_000

// TakeTransfer handles a paste or a drop. Text that fits the box and is aimed at it is left to the browser.
func TakeTransfer(ctx app.Context, e app.Event) {
	// A spreadsheet's cells come both as text and as a picture. A file's text is only its name.
	text, file := ui.Transferred(e)
	output := textOutput(text)
	switch {
	case file.Truthy() && (output.Bytes == 0 || !app.Window().Get("RegExp").New("^image/").Call("test", file.Get("type")).Bool()):
		ui.Send(ctx, fileOutput(file))
	case output.Bytes > longestInBox:
		output.Name = "the pasted text"
		if output.Bytes <= judge.MaxBytes && allSelected(e.Get("target")) {
			ui.Send(ctx, checking.Replace{Attached: output})
		} else {
			ui.Send(ctx, checking.Attach(output))
		}
	case e.Get("target").Call("matches", "textarea").Bool():
		return
	case output.Bytes > 0:
		ui.Send(ctx, checking.Fill(boxOutput(text)))
	}
	e.PreventDefault()
}

// allSelected reports whether an element is the box, and a paste would replace all its text.
func allSelected(target app.Value) bool {
	return target.Call("matches", "textarea").Bool() && target.Get("selectionStart").Int() == 0 &&
		target.Get("selectionEnd").Equal(target.Get("textLength"))
}

// RefillBox gives the box the state's text when the box is new, or the state has
// filled it. Otherwise it leaves the box alone, since the user's typing may be ahead of the state.
func RefillBox(root app.Value, c *checking.State) {
	ui.Each(root, ".check textarea", func(box app.Value) {
		if lastFill(box) != c.Fills {
			box.Set("filled", c.Fills)
			box.Set("value", c.BoxText())
		}
	})
}

// lastFill is the state's Fills when the box was last given its text, or -1 for a new box.
func lastFill(box app.Value) int {
	if filled := box.Get("filled"); !filled.IsUndefined() {
		return filled.Int()
	}
	return -1
}

// selectLine shows a line of the box, counting from 1.
func selectLine(line int) {
	box := ui.Find("textarea")
	lines := strings.SplitAfter(box.Get("value").String(), "\n")
	line = min(line, len(lines)) // The verdict may be a keystroke behind.
	length := func(text string) int { return len(utf16.Encode([]rune(text))) }
	start := length(strings.Join(lines[:line-1], ""))
	// In a widget, the browser would scroll the host's page to show the box.
	box.Call("focus", map[string]any{"preventScroll": box.Call("closest", ".widget").Truthy()})
	box.Call("setSelectionRange", start, start+length(strings.TrimSuffix(lines[line-1], "\n")))
	box.Set("scrollTop", box.Get("scrollHeight").Int()*(line-3)/len(lines))
}
