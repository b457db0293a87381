package draw

import (
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/model/timeline"
)

type shortcutList struct {
	Off bool
}

func (l shortcutList) Draw() ui.Node {
	var rows []ui.Node
	for _, shortcut := range timeline.Shortcuts {
		rows = append(rows, ui.El("div", "", ui.El("dt", "", ui.El("kbd", "", ui.Text(shortcut.Cap))), ui.El("dd", "", ui.Text(shortcut.Does))))
	}
	return ui.El("div", "stack",
		ui.El("dl", "shortcuts", rows...),
		ui.Para("hint", "On the board, the arrow keys move over the squares. On the search tree, they move between its nodes."),
		ui.El("div", "row", ui.Toggle("Use these shortcuts", !l.Off, timeline.ToggleShortcuts{})),
	)
}
