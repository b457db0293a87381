// Package draw draws an author's own board, and its editor.
package draw

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/diagram"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
)

// Figure is the board as a reader sees it.
func Figure(page pane.Page) ui.Node {
	var caption ui.Node
	if page.Board.Caption != nil {
		caption = pane.Caption(page.Board)
	}
	return ui.El("div", "diagram", page.If(layout.Board, pane.Board(page.Board.Scene)), page.If(layout.Caption, caption))
}

var (
	toolTitles = [...]string{diagram.Queen: "Queens", diagram.Mark: "Marks", diagram.Line: "Lines"}
	toolHints  = [...]string{
		diagram.Queen: "Press a square to place or lift a queen, or drag one.",
		diagram.Mark:  "Press a square to mark it, or to take its mark away.",
		diagram.Line:  "Press two squares to join them, or to take their line away.",
	}
	numberOptions = []ui.Option{{Label: "No numbers"}, {Value: "diagonal", Label: "Numbers: r − c"}, {Value: "anti", Label: "Numbers: r + c"}}
)

// Editor is the board as its author changes it. finish is the button that leads on to sharing.
func Editor(s *diagram.State, page pane.Page, finish ui.Node) ui.Node {
	moves := pane.Moves{KeysHelp: "Enter presses a square."}
	if s.Tool == diagram.Queen {
		moves.Draggable = s.Queens()
	}
	var tools []ui.Node
	for tool, title := range toolTitles {
		tools = append(tools, ui.Toggle(title, s.Tool == diagram.Tool(tool), diagram.Tool(tool)))
	}
	hint := toolHints[s.Tool]
	if s.AwaitsLineEnd() {
		hint = "Now press the line’s other end."
	}
	stage := ui.El("div", "stage", pane.Size(s.N), page.Playable(moves),
		ui.Stack(
			ui.El("div", "heading", ui.Tabs("What to draw", tools...), ui.Row(
				ui.Usable(ui.IconButton("Undo", "undo", diagram.Undo{}), s.CanUndo()),
				ui.Usable(ui.TextButton("Clear", diagram.Clear{}), s.CanClear()))),
			ui.Para("hint", hint).Attr("role", "status")))
	return page.Split("Your own board", "Draw a figure for a page or a slide. This page’s address holds it, so a bookmark keeps it.", stage,
		ui.El("div", "heading",
			ui.Checkbox("Shade attacked squares", s.Shading, diagram.SetShading(!s.Shading)),
			ui.Menu("Numbers on the squares", numberOptions, s.Numbers, func(name string) task.Action { return diagram.SetNumbers(name) })),
		captionBox(s), ui.Row(finish)).Class("diagram-editor")
}

func captionBox(s *diagram.State) ui.Node {
	box := ui.El("textarea", "").Attr("rows", 3).Attr("dir", "auto").Attr("placeholder", "One paragraph of plain text").Attr("maxlength", board.LongestCaption).
		Attr("data-value", s.Caption).Attr("data-filled", fmt.Sprint("caption ", s.Opened)).
		On("input", func(ctx app.Context, e app.Event) {
			ui.Send(ctx, diagram.SetCaption(ui.ValueOf(e)))
		})
	return ui.El("label", "stack", ui.Text("Caption"), box)
}
