package draw

import (
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/model/timeline"
)

type intro struct{}

func (intro) Draw() ui.Node {
	strong := func(text string) ui.Node { return ui.TextIn("strong", text) }
	return ui.El("div", "prose",
		ui.Para("", "Put n queens on an n × n board so that none attacks another along a row (r), a column (c) or a diagonal. "+
			"So each row gets exactly one. Attacked squares are shaded."),
		ui.El("p", "", strong("Backtracking"), ui.Text(" goes row by row: "),
			strong("choose"), ui.Text(" a safe square, "), strong("explore"), ui.Text(" the rows below, then "),
			strong("un-choose"), ui.Text(" it and try the next. Press Play to watch, then "),
			ui.Link("#n=3", "try n\u00a0=\u00a03"), ui.Text(", which has no solution, "), ui.Link("#n=5", "n\u00a0=\u00a05"),
			ui.Text(" and "), ui.Link("#n=4&mistake=no-unmark", "a common mistake"),
			ui.Text(". Or "), ui.Link("tutorial.html", "read the tutorial"), ui.Text(".")),
	).On("click", ui.RevealBoard)
}

type shortcutList struct{ Off bool }

func (l shortcutList) Draw() ui.Node {
	var rows []ui.Node
	for _, shortcut := range timeline.Shortcuts {
		rows = append(rows, ui.El("div", "", ui.El("dt", "", ui.TextIn("kbd", shortcut.Cap)), ui.TextIn("dd", shortcut.Does)))
	}
	return ui.Stack(
		ui.El("dl", "shortcuts", rows...),
		ui.Para("hint", "On the board, the arrow keys move over the squares. On the search tree, they move between its nodes."),
		ui.Row(ui.Toggle("Use these shortcuts", !l.Off, timeline.ToggleShortcuts{})),
	)
}
