package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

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
	list := pane.SolutionList("cards", items, out.waitingPlaces()...).Attr("start", out.page.First())
	return ui.El("section", "card found",
		ui.El("div", "heading", ui.TextIn("h2", out.Title), ui.Hint(out.Tally),
			ui.Pager("solutions", out.page, func(number int64) task.Action { return walkthrough.TurnSolutions(number) })),
		ui.Window(list),
		ui.Note("hint", out.Note),
	).Attr("tabindex", -1)
}

// waitingPlaces stand where the solutions to come will go. The first leads to its solution, and the rest are only a picture.
func (out output) waitingPlaces() (places []ui.Node) {
	for i := range out.Waiting {
		place := ui.El("li", "waiting", ui.El("span", "place")).Attr("aria-hidden", true)
		if i == 0 {
			name := "Find solution " + words.Number(out.Found+1)
			place = ui.El("li", "waiting", ui.TabStop(ui.Button("place", timeline.NextSolution), out.Boards == nil).Attr("aria-label", name).Attr("title", name))
		}
		places = append(places, place)
	}
	return places
}
