// Package draw draws the walkthrough.
package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/words"
)

// Props is what the drawing needs to know of the app around the walkthrough.
type Props struct {
	pane.Page
	// UnderControls goes under the controls, and Offer at the end while no card is open. Either may be nil.
	UnderControls, Offer ui.Node
}

var cardGroups = [][]layout.Pane{{layout.Code, layout.Sets}, {layout.Stack, layout.Tree}, {layout.DryRun, layout.Cost}}

func View(s *walkthrough.State, props Props) ui.Element {
	title := "Place " + words.Plural(s.Cursor.N(), "queen") + " so that none attacks another"
	parts := []ui.Node{
		props.Intro(title, "A queen attacks along its row, its column and both diagonals. The search shades attacked squares."),
		props.Stage(pane.Board(props.Board.Scene), props.Controls(s, props.UnderControls), codeAtAGlance(s, props)),
		props.IfOpen(layout.Solutions, func() ui.Node { return solutionsPane(s) }),
	}
	return props.Inside(parts, cardGroups, func(name layout.Pane) ui.Node { return card(s, props, name) }, props.Offer)
}

func card(s *walkthrough.State, props Props, name layout.Pane) ui.Node {
	switch name {
	case layout.Code:
		return codeCard(s)
	case layout.Stack:
		return pane.Card(name, nil, pane.Stack(s))
	case layout.Tree:
		return pane.Card(name, nil, pane.Tree(s)...)
	case layout.Sets:
		return setsCard(s)
	case layout.DryRun:
		return dryRunCard(s)
	case layout.Cost:
		return costCard(s)
	}
	panic("no drawing of " + name)
}

// codeAtAGlance keeps the lit line, and the name of any mistake, beside the board on a narrow screen.
func codeAtAGlance(s *walkthrough.State, props Props) ui.Node {
	if !props.Narrow || !props.Shows(layout.Code) {
		return nil
	}
	var mistake ui.Node
	if s.Mistake != "" {
		mistake = ui.Para("mistake", "Mistake: "+listing.Describe(s.Mistake).Title)
	}
	return ui.El("div", "glance", pane.LitLine(s.Code()), mistake)
}

// FixOr is the button that leads out of a mistake, or if there is none, another part.
func FixOr(s *walkthrough.State, other ui.Node) ui.Node {
	if s.Mistake == "" {
		return other
	}
	return ui.Button("fix", walkthrough.SetMistake(""), ui.Text("Fix mistake")).Attr("title", "Go back to the right program")
}
