package pane

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// A SolutionCard is a thumbnail and its columns, which can be chosen.
type SolutionCard struct {
	app.Compo
	N               int
	Solution        search.Solution
	Action          task.Action
	Current, Follow bool
	// TabStop is set by [SolutionList].
	TabStop bool
}

// SolutionList is a list of cards. Tab reaches only one of them: the first that is current or followed, or
// else the first of all. Any other items come after the cards.
func SolutionList(class string, cards []*SolutionCard, after ...ui.Node) ui.Element {
	stop := slices.IndexFunc(cards, func(c *SolutionCard) bool { return c.Current || c.Follow })
	var items []ui.Node
	for i, card := range cards {
		card.TabStop = i == max(stop, 0)
		items = append(items, card)
	}
	return ui.OneTabStop(ui.El("ol", class, append(items, after...)...)).Attr("aria-label", "Solutions")
}

func (c *SolutionCard) Render() ui.Node {
	number, columns := words.Number(c.Solution.Number), ui.Hint("Finding…")
	queens := c.Solution.Columns.Squares()
	if c.Solution.Columns != nil {
		columns = ui.Code("code", c.Solution.Columns.String())
	}
	if solver.Clashes(queens) != nil {
		number += " is wrong"
	}
	card := ui.El("button", "solution",
		ui.Drawing(shapes.Thumbnail(c.N, queens)),
		ui.El("span", "number", ui.Text("No. "+number+" ")),
		columns,
	).Attr("type", "button").On("click", c.choose)
	item := ui.El("li", "", ui.Flag(ui.TabStop(card, c.TabStop), "aria-current", c.Current))
	if c.Follow {
		item.Attr("data-follow", number)
	}
	return item
}

func (c *SolutionCard) choose(ctx app.Context, _ app.Event) { ui.Send(ctx, c.Action) }
