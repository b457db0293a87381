// Package draw draws the gallery.
package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/notation"
	"github.com/nqueens/nqueens/solver/trace"
)

func Controls(s *gallery.State) ui.Node {
	page, place := s.Page(), s.ChosenPlace()
	var jump, random ui.Node = ui.Hint("In order, one page at a time"), nil
	if s.Search.N() <= trace.MaxIndexed {
		jump = ui.NumberField("No.", s.Number, func(k int64) task.Action { return gallery.Choose(k) })
		random = ui.Usable(ui.Repeatable(ui.TextButton("Random", gallery.ChooseAny{})), !page.Endless && page.Total > 1)
	}
	return ui.Group("Choose a solution",
		ui.Usable(ui.IconButton("Previous solution", "back", gallery.Browse(-1)), place > 1),
		ui.Usable(ui.IconButton("Next solution", "forward", gallery.Browse(1)), place < page.Total),
		jump, random)
}

// AllSolutions is the card with a page of thumbnails.
func AllSolutions(s *gallery.State, index *search.Index) ui.Node {
	page := s.Page()
	var items []*pane.SolutionCard
	for _, solution := range s.Solutions() {
		items = append(items, &pane.SolutionCard{N: s.Search.N(), Solution: solution, Current: solution.Number == s.Number, Action: gallery.Choose(solution.Number)})
	}
	tally := words.Number(page.First()) + "–" + words.Number(page.Last())
	switch {
	case page.Total == 0:
		tally = "None"
	case !page.Endless:
		tally += " of " + words.Number(page.Total)
	}
	var filter ui.Node
	if s.Search.N() <= gallery.MaxListed && page.Total > 0 {
		filter = ui.Checkbox("Hide turned and mirrored copies", s.OneOfEach, gallery.Filter(!s.OneOfEach))
	}
	return ui.Card("All solutions", ui.Hint(tally),
		ui.El("div", "heading", ui.Row(filter, pane.IndexProgress(index)),
			ui.Pager("solutions", page, func(number int64) task.Action { return gallery.TurnPage(number) })),
		ui.Flag(pane.SolutionList("cards gallery", items), "data-large", s.Search.N() > gallery.MaxListed).On("click", ui.RevealBoard),
	)
}

var formatOptions = ui.Options(gallery.Formats, func(f notation.Format) string {
	return map[notation.Format]string{notation.JSON: "JSON", notation.Grid: "Grid", notation.Columns: "Columns"}[f]
})

// TurnedAndMirrored is the card with the chosen solution's symmetries. walk is the link to its step.
func TurnedAndMirrored(s *gallery.State, walk ui.Node) ui.Node {
	chosen := s.Chosen()
	total, reachable := s.Search.Total()
	if reachable && total == 0 {
		return nil
	}
	var images []ui.Node
	distinct := map[string]bool{}
	for i, image := range chosen.Columns.Symmetries() {
		distinct[image.String()] = true
		parts := []ui.Node{ui.Picture(shapes.Thumbnail(s.Search.N(), image.Squares()), image.String()), ui.El("span", "number", ui.Text(gallery.SymmetryNames[i]))}
		if reachable {
			images = append(images, ui.El("li", "", ui.TabStop(ui.Button("solution", gallery.ChooseImage(i), parts...), i == 0)))
		} else {
			images = append(images, ui.El("li", "solution", parts...))
		}
	}
	var download, note ui.Node
	if s.Search.N() <= gallery.MaxListed {
		download, note = ui.TextButton("Download all", gallery.DownloadAll{}), ui.Para("hint", s.DownloadNote())
	}
	tally := words.Plural(len(distinct), "different solution")
	if chosen.Columns == nil { // The card is drawn anyway, so that nothing moves when the solution is found.
		tally = "Finding the solution…"
	}
	return ui.Card("Turned and mirrored", ui.Hint(tally),
		ui.OneTabStop(ui.El("ul", "cards gallery images", images...)).On("click", ui.RevealBoard),
		ui.Row(
			ui.Menu("Format", formatOptions, string(s.Format), func(v string) task.Action { return gallery.SetFormat(v) }),
			ui.Usable(ui.TextButton("Copy this solution", gallery.CopySolution{}), chosen.Columns != nil), download,
			ui.Flag(ui.El("span", "", walk), "data-unready", chosen.Columns == nil)),
		note,
	)
}
