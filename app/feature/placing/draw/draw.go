// Package draw draws the exercise "Place the queens".
package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/words"
)

// View draws the exercise. The options go under the controls, and the result below the cards.
func View(s *placing.State, page pane.Page, options, result ui.Node) ui.Node {
	board := page.Playable(pane.Moves{Draggable: s.Own, KeysHelp: "Enter places or lifts a queen, and Shift with an arrow moves it."})
	title := "Place " + words.Plural(page.Board.Scene.N, "queen") + " yourself"
	return page.Split(title, rules(s), page.Stage(board, controls(s)),
		options,
		ui.Para("hint keys", "With a keyboard: the arrows move over the board, and Enter places or lifts a queen. Shift and an arrow moves it. Ctrl+Z is Undo."),
		page.SwitchRow("More"),
		// A widget without the size pane shows its author's puzzle, and offers no other.
		page.If(layout.Size, page.IfOpen(layout.Puzzles, func() ui.Node { return puzzles(s) })),
		result)
}

func controls(s *placing.State) ui.Node {
	hint := ui.Usable(ui.PrimaryButton("Hint", placing.Hint{}), s.CanHelp())
	if s.Completability.Thinking() {
		hint = ui.PrimaryButton("Stop", placing.StopThinking{}).Attr("aria-label", "Stop thinking")
	}
	return ui.Group("Moves",
		ui.Usable(ui.IconButton("Undo", "undo", placing.Undo{}), s.CanUndo()),
		ui.Usable(ui.IconButton("Redo", "redo", placing.Redo{}), s.CanRedo()),
		ui.Usable(ui.TextButton("Clear", placing.Clear{}), len(s.Own) > 0),
		hint,
		ui.Usable(ui.TextButton("Finish it", placing.Finish{}), s.CanHelp()))
}

func rules(s *placing.State) string {
	rules := "No queen may attack another along a row, a column or a diagonal. Press a square to place or lift a queen, or drag one."
	if len(s.Given) > 0 {
		rules += " The queens with a frame are given: they cannot move."
	}
	return rules
}

func puzzles(s *placing.State) ui.Node {
	offer := func(button ui.Element, about string) ui.Node { return ui.El("li", "", button, ui.Para("hint", about)) }
	unique := "Some queens are given. There is exactly one way to finish."
	if s.MakingPuzzle() {
		unique = "Making one…"
	} else if !s.HasPuzzles() {
		unique = "These need n = 4 or more."
	}
	return pane.Card(layout.Puzzles, nil, ui.El("ul", "cards puzzles",
		offer(ui.Usable(ui.TextButton("New puzzle", placing.NewPuzzle{}), s.HasPuzzles()), unique),
		offer(ui.TextButton("Nauck’s puzzle", placing.Nauck{}), "From 1850: two queens are given on 8 × 8, and there are two ways to finish."),
		offer(ui.Usable(ui.TextButton("Set as puzzle", placing.FixQueens{}), s.CanFix()), "Your queens become given queens. They must not attack each other."),
		offer(ui.Usable(ui.TextButton("Empty board", placing.EmptyBoard{}), len(s.Queens()) > 0), "No queens are given."),
	).On("click", ui.RevealBoard))
}
