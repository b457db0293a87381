// Package draw draws the walkthrough.
package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
)

// Props is what the drawing needs to know of the app around the walkthrough.
type Props struct {
	pane.Page
	// UnderControls goes under the controls, and may be nil.
	UnderControls ui.Node
	ShortcutsOff  bool
}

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
			if card := props.Card(name, func() ui.Node { return cardBody(s, props, name) }); card != nil {
				cards = append(cards, card)
			}
		}
		if cards != nil {
			columns = append(columns, ui.El("div", "column "+string(place), cards...))
		}
	}
	return columns
}

func cardBody(s *walkthrough.State, props Props, name layout.Pane) ui.Node {
	switch name {
	case layout.Code:
		return codePane(s, props.Colours)
	case layout.Stack:
		return pane.Stack(s)
	case layout.Tree:
		return pane.Tree(s)
	case layout.Sets:
		return setsPane(s)
	case layout.DryRun:
		return dryRunPane(s)
	case layout.Cost:
		return costPane(s)
	case layout.Intro:
		return ui.Cached(intro{})
	case layout.Shortcuts:
		return ui.Cached(shortcutList{props.ShortcutsOff})
	}
	panic("no drawing of " + name)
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

func solutionsPane(s *walkthrough.State) ui.Node {
	return ui.Cached(output{s.Output(), s.Cursor.N(), s.SolutionsPage()})
}

type output struct {
	walkthrough.Output
	n    int
	page layout.Page
}

func (out output) Draw() ui.Node {
	var items []*pane.SolutionCard
	for _, solution := range out.Boards {
		latest := solution.Number == out.Found
		items = append(items, &pane.SolutionCard{
			N: out.n, Solution: solution, Follow: latest, Current: latest && out.AtLatest,
			Action: timeline.ToSolution(solution.Number),
		})
	}
	list := pane.SolutionList("cards", items).Attr("start", out.page.First()).Attr("data-scroll", "both")
	return ui.El("section", "card found",
		ui.El("div", "heading", ui.TextIn("h2", out.Title), ui.Hint(out.Tally)),
		list,
		ui.Note("hint", out.Note),
		ui.Pager("solutions", out.page, func(number int64) task.Action { return walkthrough.TurnSolutions(number) }),
	).Attr("tabindex", -1)
}
