// Package draw draws the exercise "Place the queens".
package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/model/layout"
)

// View draws the exercise. The options go at the end of the card of rules, and the result below the cards.
func View(s *placing.State, page pane.Page, options, result ui.Node) ui.Node {
	board := page.Playable(pane.Moves{Draggable: s.Own, KeysHelp: "Enter puts down or lifts a queen, and Shift with an arrow moves it."})
	// A widget without the size pane shows its author's puzzle, and offers no other.
	return page.Split(board, controls(s), rules(s, options), page.If(layout.Size, puzzles(s)), result)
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

func rules(s *placing.State, options ui.Node) ui.Node {
	howTo := "Choose a square to put a queen down, or a queen to lift it. Drag a queen to move it."
	if len(s.Given) > 0 {
		howTo += " Queens on framed blue squares are given, and stay."
	}
	return ui.Card(placing.Title, nil,
		ui.Para("", "A queen attacks along its row, its column and both diagonals. "+howTo),
		ui.Para("hint keys", "By keyboard: arrows move over the board, Enter puts down or lifts, Shift with an arrow moves a queen, and Ctrl+Z undoes."),
		options)
}

func puzzles(s *placing.State) ui.Node {
	offer := func(button ui.Element, about string) ui.Node { return ui.El("li", "", button, ui.Para("hint", about)) }
	unique := "Some queens are given, and exactly one completion exists."
	if s.MakingPuzzle() {
		unique = "Making one…"
	} else if !s.HasPuzzles() {
		unique = "These need n = 4 or more."
	}
	return ui.Card("Puzzles", nil, ui.El("ul", "cards puzzles",
		offer(ui.Usable(ui.TextButton("New puzzle", placing.NewPuzzle{}), s.HasPuzzles()), unique),
		offer(ui.TextButton("Nauck’s puzzle", placing.Nauck{}), "From 1850: two queens are given on 8 × 8, and there are two completions."),
		offer(ui.Usable(ui.TextButton("Set as puzzle", placing.FixQueens{}), s.CanFix()), "Fixes your queens as given ones. They must not clash."),
		offer(ui.Usable(ui.TextButton("Empty board", placing.EmptyBoard{}), len(s.Queens()) > 0), "No queens are given."),
	).On("click", ui.RevealBoard))
}
