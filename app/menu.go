package app

import (
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/timeline"
)

var themeOptions = []ui.Option{{Value: "auto", Label: "Same as my device"}, {Value: "light", Label: "Light"}, {Value: "dark", Label: "Dark"}}

// menu has what is seldom needed: Present, installing, the theme and the shortcuts.
func menu(s *lesson.State) ui.Node {
	dialog := ui.Dialog("Menu", lesson.ShowMenu(false)).Class("more")
	if !s.MenuOpen {
		return dialog
	}
	var present, install ui.Node
	if s.View.Plays() {
		present = presentButton()
	}
	if s.Offline.Installable {
		install = ui.TextButton("Install", lesson.Install{})
	}
	theme := ui.Menu("Theme", themeOptions, string(s.Theme), func(v string) task.Action { return lesson.SetTheme(v) })
	return dialog.Attr("data-open", true).Body(ui.Stack(
		ui.El("div", "heading", ui.Row(present, install), ui.IconButton("Close", "close", lesson.ShowMenu(false))),
		ui.El("div", "field", ui.Text("Theme"), theme),
		shortcuts(s.Prefs.ShortcutsOff),
	))
}

func shortcuts(off bool) ui.Node {
	var rows []ui.Node
	for _, shortcut := range timeline.Shortcuts {
		rows = append(rows, ui.El("div", "", ui.El("dt", "", ui.Code("kbd", shortcut.Cap)), ui.TextIn("dd", shortcut.Does)))
	}
	return ui.Details("Keyboard shortcuts",
		ui.Checkbox("Use these shortcuts", !off, timeline.ToggleShortcuts{}),
		ui.El("dl", "shortcuts", rows...),
		ui.Para("hint", "On the board, the arrow keys move over the squares. On the search tree, they move from circle to circle. "+
			"In Present, Page Down and Page Up step too."),
	)
}
