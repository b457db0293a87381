// Package draw draws the gallery.
package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/notation"
	"github.com/nqueens/nqueens/solver/trace"
)

func Controls(s *gallery.State) ui.Node {
	page, place := s.Page(), s.ChosenPlace()
	var jump, random ui.Node = ui.Hint("This board is too large to jump to a number."), nil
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

// Cards are the switches, and the open cards about the chosen solution. walk is the link to its step.
func Cards(s *gallery.State, page pane.Page, walk ui.Node) ui.Node {
	if total, known := s.Search.Total(); known && total == 0 {
		return nil
	}
	return ui.Stack(
		ui.El("div", "heading", page.SwitchRow("More"), ui.Flag(ui.El("span", "", walk), "data-unready", s.Chosen().Columns == nil)),
		page.IfOpen(layout.Symmetry, func() ui.Node { return turnedAndMirrored(s) }),
		page.IfOpen(layout.Export, func() ui.Node { return export(s) }))
}

func turnedAndMirrored(s *gallery.State) ui.Node {
	chosen := s.Chosen()
	_, reachable := s.Search.Total()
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
	tally := words.Plural(len(distinct), "different solution")
	if chosen.Columns == nil { // The card is drawn anyway, so that nothing moves when the solution is found.
		tally = "Finding the solution…"
	}
	return pane.Card(layout.Symmetry, ui.Hint(tally), ui.OneTabStop(ui.El("ul", "cards gallery images", images...)).On("click", ui.RevealBoard))
}

func export(s *gallery.State) ui.Node {
	var download, note ui.Node
	if s.Search.N() <= gallery.MaxListed {
		download, note = ui.TextButton("Download all", gallery.DownloadAll{}), ui.Para("hint", s.DownloadNote())
	}
	return pane.Card(layout.Export, nil,
		ui.Row(
			ui.Menu("Format", formatOptions, string(s.Format), func(v string) task.Action { return gallery.SetFormat(v) }),
			ui.Usable(ui.TextButton("Copy this solution", gallery.CopySolution{}), s.Chosen().Columns != nil), download),
		note)
}
