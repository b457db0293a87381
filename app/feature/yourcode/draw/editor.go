package draw

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/model/language"
)

func editorCard(s *yourcode.State, around Around) ui.Node {
	run := ui.Button("run", yourcode.RunProgram{}, ui.Text("Run")).Attr("title", "Ctrl+Enter")
	if s.Running() {
		run = ui.Button("run", yourcode.Stop{}, ui.Text("Stop"))
	}
	if s.NeedsRun() { // Otherwise Play is the screen's one primary button.
		run.Class("primary")
	}
	tools := ui.Row(languageMenu(&s.Draft), starterMenu(&s.Draft),
		ui.El("label", "button", ui.Text("Open"), ui.FileChooser(fileAction).Attr("aria-label", "Open a file")),
		run)
	help := ui.Para("keys", "Ctrl+Enter runs. To leave the editor, press Esc and then Tab.")
	if around.Unkept != "" {
		help = ui.Para("", around.Unkept)
	}
	save := ui.Usable(ui.Button("plain link", yourcode.SaveFile{}, ui.Text("Save as a file")), !s.Draft.Empty())
	return ui.El("section", "card editor", tools, editor(s), ui.El("div", "row hint", help, save, around.Offline)).Attr("aria-label", "Editor").Attr("tabindex", -1)
}

// editor declares the element of static/code/editor.js.
func editor(s *yourcode.State) ui.Node {
	switch d := &s.Downloads; {
	case d.EditorFailure != nil:
		problem, mayPass := d.EditorProblem()
		var retry ui.Node
		if mayPass {
			retry = ui.TextButton("Try again", yourcode.RetryEditor{})
		}
		return ui.El("div", "no-editor", ui.Para("", problem).Attr("role", "alert"), retry)
	case !d.EditorReady:
		return ui.El("div", "no-editor", ui.Para("hint", "Loading the editor…"), ui.El("div", "", ui.Progress("Loading the editor", -1)))
	}
	// Neither can fail to marshal. The text is passed as JSON because go-app trims an attribute's spaces.
	text, _ := json.Marshal(s.Draft.Source)
	marks, _ := json.Marshal(s.Marks())
	element := ui.Untranslated(ui.El("code-editor", "window")).Attr("data-text", string(text)).Attr("data-revision", s.Draft.Revision).
		Attr("data-language", string(s.Draft.Language())).Attr("data-marks", string(marks)).Attr("data-longest", language.MaxCharacters).
		Attr("data-placeholder", s.Downloads.Placeholder()).On("edit", onEdit)
	return ui.On(ui.On(element, "run", yourcode.RunProgram{}), "toolong", task.ShowToast(yourcode.OverTheLength))
}

func onEdit(ctx app.Context, e app.Event) {
	text := ui.ValueOf(e)
	if e.Get("detail").Get("overwrites").Bool() {
		ui.Send(ctx, yourcode.Overwrite(text))
	} else {
		ui.Send(ctx, yourcode.Edit(text))
	}
}

func languageMenu(d *yourcode.Draft) ui.Node {
	languages := language.Running
	if d.Recognised != "" && !d.Recognised.Runs() {
		languages = append(slices.Clone(languages), d.Recognised)
	}
	options := ui.Options(languages, language.Language.Title)
	return ui.Menu("Language", options, string(d.Language()), func(value string) task.Action { return yourcode.SetLanguage(value) }).Attr("translate", "no")
}

// starterMenu shows its own name and not the last choice, since a choice loads a program and sets nothing.
func starterMenu(d *yourcode.Draft) ui.Node {
	var choices starterChoices
	for _, starter := range d.Starters() {
		choices.Items = append(choices.Items, [2]string{starter.Group, starter.Title})
	}
	return ui.El("span", "menu", ui.Cached(choices)).On("change", func(ctx app.Context, e app.Event) {
		if i, err := strconv.Atoi(ui.ValueOf(e)); err == nil {
			ui.Send(ctx, yourcode.StartFrom(i))
		}
	})
}

// starterChoices holds each starter's group and title.
type starterChoices struct{ Items [][2]string }

func (c starterChoices) Draw() ui.Node {
	const name = "Start from…"
	groups := []ui.Node{ui.OptionElement(name, name)}
	var options []ui.Node
	for i, item := range c.Items {
		options = append(options, ui.OptionElement(strconv.Itoa(i), item[1]))
		if i+1 == len(c.Items) || c.Items[i+1][0] != item[0] {
			groups, options = append(groups, ui.El("optgroup", "", options...).Attr("label", item[0])), nil
		}
	}
	return ui.El("select", "starters", groups...).Attr("aria-label", name).Attr("data-value", name)
}

func fileAction(file app.Value) task.Action {
	return yourcode.OpenFile{Content: file, Name: file.Get("name").String(), Bytes: file.Get("size").Int()}
}

// TakeTransfer takes a file that is dropped anywhere, and a text that is pasted outside the editor.
func TakeTransfer(ctx app.Context, e app.Event) {
	pasted, file := ui.Transferred(e)
	switch text := pasted.String(); {
	case file.Truthy() && (e.Get("type").String() == "drop" || text == ""):
		ui.Send(ctx, fileAction(file))
	case e.Get("defaultPrevented").Bool(): // The editor has taken it.
	case text != "":
		ui.Send(ctx, yourcode.Load{Source: text, Own: true})
	}
	e.PreventDefault()
}
