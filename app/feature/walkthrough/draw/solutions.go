package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
)

// solutionsPane shows the solutions found up to the current step.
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
