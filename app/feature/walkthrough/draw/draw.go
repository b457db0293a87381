// Package draw draws the walkthrough.
package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/listing"
)

// Props is what the drawing needs to know of the app around the walkthrough.
type Props struct {
	pane.Page
	// UnderControls goes under the controls, and may be nil.
	UnderControls ui.Node
	ShortcutsOff  bool
}

var drawings = map[layout.Pane]func(*walkthrough.State, Props) ui.Node{
	layout.Code:      codePane,
	layout.Sets:      setsPane,
	layout.DryRun:    dryRunPane,
	layout.Cost:      costPane,
	layout.Stack:     func(s *walkthrough.State, _ Props) ui.Node { return pane.Stack(s) },
	layout.Tree:      func(s *walkthrough.State, _ Props) ui.Node { return pane.Tree(s) },
	layout.Intro:     func(*walkthrough.State, Props) ui.Node { return ui.Cached(intro{}) },
	layout.Shortcuts: func(_ *walkthrough.State, props Props) ui.Node { return ui.Cached(shortcutList{props.ShortcutsOff}) },
}

// View draws the panes that are on show.
func View(s *walkthrough.State, props Props) ui.Node {
	return ui.El("div", "walk",
		props.Stage(pane.Board(props.Board.Scene), props.Controls(s, props.UnderControls), codeAtAGlance(s, props)),
		props.If(layout.Solutions, solutionsPane(s)),
		ui.El("div", "panes", columns(s, props)...),
	)
}

func columns(s *walkthrough.State, props Props) (columns []ui.Node) {
	for _, place := range layout.Places {
		var cards []ui.Node
		for _, name := range place.Cards() {
			if card := props.Card(name, func() ui.Node { return drawings[name](s, props) }); card != nil {
				cards = append(cards, card)
			}
		}
		if cards != nil {
			columns = append(columns, ui.El("div", "column "+string(place), cards...))
		}
	}
	return columns
}

// codeAtAGlance keeps the lit line, and the name of any mistake, beside the board on a narrow screen.
func codeAtAGlance(s *walkthrough.State, props Props) ui.Node {
	if !props.Narrow {
		return nil
	}
	var mistake ui.Node
	if s.Mistake != "" {
		mistake = ui.Para("mistake", "Mistake: "+listing.Describe(s.Mistake).Title)
	}
	return ui.El("div", "glance", pane.LitLine(s.Code(), props.Colours), mistake)
}

// YourTurnOrFix leads to the quiz at this step, or out of a mistake.
func YourTurnOrFix(s *walkthrough.State, quizLink string) ui.Node {
	if s.Mistake != "" {
		return ui.Button("fix", walkthrough.SetMistake(""), ui.Text("Fix mistake")).Attr("title", "Go back to the right program")
	}
	return ui.Link("#"+quizLink, "Your turn").Attr("title", "Make the next moves yourself")
}
