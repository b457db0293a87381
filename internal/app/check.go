package app

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/internal/app/lesson"
	"github.com/nqueens/nqueens/internal/app/verdict"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// checkView takes a program's output on one side, and shows the verdict on the other.
func checkView(s *lesson.State) app.UI {
	c := &s.Checking
	box := el("textarea", "").Attr("aria-label", "Your program’s output").Attr("data-edition", c.Edition).
		Attr("placeholder", "Paste what your program printed, or drop a file here.").
		Attr("wrap", "off").Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off").
		Attr("spellcheck", "false"). // Some spelling checkers send text away.
		On("input", onEdit)
	var attached app.UI
	if file := c.Attached; file.Name != "" {
		attached = el("div", "attached", el("p", "", text("Using "), el("strong", "", text(file.Name)), text(" ("+fileSize(file.Bytes)+")")),
			iconButton("Remove "+file.Name, "close", lesson.Attach{}))
	}
	source := card("Your program’s output", el("span", "hint", text("It stays on this device.")),
		box, attached,
		el("div", "row",
			button("primary", lesson.Judge{}, text("Check")),
			el("label", "button", text("Open a file"), input("file").Class("unseen").On("change", onFileChosen)),
			usable(textButton("Clear", lesson.Fill{}), !c.Empty())),
		readingOptions(c.Options))
	return el("div", "split check", source, verdictCards(s))
}

func fileSize(bytes int) string {
	if bytes >= 1<<20 {
		return fmt.Sprintf("%.1f MB", float64(bytes)/(1<<20))
	}
	return lesson.Plural(bytes, "byte")
}

var sizeOptions = func() []option {
	sizes := []option{{"", "Any n"}}
	for n := 1; n <= solver.MaxN; n++ {
		sizes = append(sizes, option{strconv.Itoa(n), "n = " + strconv.Itoa(n)})
	}
	return sizes
}()

func readingOptions(chosen verdict.Options) app.UI {
	size := ""
	if chosen.N != 0 {
		size = strconv.Itoa(chosen.N)
	}
	return group("How to read it",
		el("span", "hint", text("Read as")),
		menu("Size", sizeOptions, size, func(v string) lesson.Action {
			return lesson.SetOption(func(o *verdict.Options) { o.N, _ = strconv.Atoi(v) })
		}),
		menu("Shape", []option{{"", "Any shape"}, {"grid", "Grids"}, {"columns", "Lists of columns"}, {"coordinates", "Coordinates"}}, chosen.Shape,
			func(v string) lesson.Action { return lesson.SetOption(func(o *verdict.Options) { o.Shape = v }) }),
		menu("First column", []option{{"", "From 0 or 1"}, {"0", "From 0"}, {"1", "From 1"}}, chosen.From,
			func(v string) lesson.Action { return lesson.SetOption(func(o *verdict.Options) { o.From = v }) }),
	)
}

// checkIntro stands where the verdict will.
func checkIntro() app.UI {
	return card("Why is my answer wrong?", nil,
		para("", "Run your own N-Queens program, and paste all that it prints. You will see which boards are false, "+
			"repeated or missing, and which common mistake would give them."),
		para("", "Grids, lists of columns and coordinates all work, from any language. n = 5 or 6 makes a good test."),
		el("div", "row", textButton("Try a wrong output", lesson.FillExample(trace.AdjacentRowOnly)), textButton("Try a right one", lesson.FillExample(""))))
}

func onEdit(ctx app.Context, e app.Event) {
	send(ctx, lesson.Edit{Output: textOutput(e.Get("target").Get("value")), Pasted: e.Get("inputType").String() == "insertFromPaste"})
}

func textOutput(text app.Value) lesson.Output {
	blob := app.Window().Get("Blob").New(app.Window().Get("Array").Call("of", text))
	return lesson.Output{Content: text, Bytes: blob.Get("size").Int()}
}

func fileOutput(file app.Value) lesson.Attach {
	return lesson.Attach{Content: file, Bytes: file.Get("size").Int(), Name: file.Get("name").String()}
}

// longestInBox is about what a browser lays out in a text box without a pause.
const longestInBox = 100_000

// onTransfer takes a paste or a drop from the browser, unless it is text that fits the box.
func onTransfer(ctx app.Context, e app.Event) {
	transfer := e.Get("clipboardData")
	if !transfer.Truthy() {
		transfer = e.Get("dataTransfer")
	}
	// A spreadsheet's cells come both as text and as a picture. A file's text is only its name.
	output, file := textOutput(transfer.Call("getData", "text/plain")), transfer.Get("files").Index(0)
	switch {
	case file.Truthy() && (output.Bytes == 0 || !app.Window().Get("RegExp").New("^image/").Call("test", file.Get("type")).Bool()):
		send(ctx, fileOutput(file))
	case output.Bytes > longestInBox:
		output.Name = "the pasted text"
		send(ctx, lesson.Attach(output))
	case e.Get("target").Call("matches", "textarea").Bool():
		return
	case output.Bytes > 0:
		send(ctx, lesson.Fill(output))
	}
	e.PreventDefault()
}

func onFileChosen(ctx app.Context, e app.Event) {
	chooser := e.Get("target")
	if file := chooser.Get("files").Index(0); file.Truthy() {
		send(ctx, fileOutput(file))
	}
	chooser.Set("value", "") // So that the same file, written anew, can be chosen again.
}

// takeTransfers lets the Check view take a paste or a drop anywhere on the page. A
// browser would leave the page to show a file that missed the box.
func (p *page) takeTransfers() {
	for event, handle := range map[string]app.EventHandler{
		"paste": onTransfer, "drop": onTransfer, "dragover": func(_ app.Context, e app.Event) { e.PreventDefault() },
	} {
		app.Window().AddEventListener(event, func(ctx app.Context, e app.Event) {
			if p.state.View == lesson.Check && !p.state.Share.Open {
				handle(ctx, e)
			}
		})
	}
}

// refillBox gives the box the state's text when the box is new, or the text is a
// new edition. Otherwise the box is the user's, and may be ahead of the state.
func refillBox(root app.Value, c *lesson.Checking) {
	each(root, "textarea[data-edition]", func(box app.Value) {
		if edition := box.Call("getAttribute", "data-edition"); !box.Get("filled").Equal(edition) {
			box.Set("filled", edition)
			box.Set("value", c.Typed.Content) // Null empties it.
		}
	})
}
