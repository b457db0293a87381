package gallery_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/screen"
)

func TestTheGalleryMarksTheChosenSolutionAndShowsItsImages(t *testing.T) {
	page := screen.Of(t, learner.Open("view=solutions&n=6&solution=4&panes=symmetry,export"))
	expect.Same(t, page.Named("Choose a solution").Buttons(), "Previous solution, (Next solution), Random")
	all := page.Named("All solutions")
	expect.Says(t, all, "1–4 of 4")
	expect.Same(t, all.Buttons(), "Hide turned and mirrored copies, "+
		"No. 1 [1, 3, 5, 0, 2, 4], No. 2 [2, 5, 1, 4, 0, 3], No. 3 [3, 0, 4, 1, 5, 2], *No. 4 [4, 2, 0, 5, 3, 1]")

	images := page.Named("Turned and mirrored")
	expect.Says(t, images, "4 different solutions")
	expect.Same(t, images.Texts("li"), gallery.SymmetryNames[:])
	expect.Same(t, page.Named("Copy or download").Buttons(), "Copy this solution, Download all")
	expect.Says(t, page.Links(), "See the search find it → #n=6&step=")
}

func TestALongGalleryHasPagesUnlessItIsFiltered(t *testing.T) {
	l := learner.Open("view=solutions&n=8&solution=92")
	all := screen.Of(t, l).Named("All solutions")
	expect.Says(t, all, "73–92 of 92")
	expect.Same(t, all.All(".pager")[0].Buttons(), "First solutions, Earlier solutions, (Later solutions), (Last solutions)")

	all = screen.Of(t, l.Do(gallery.Filter(true)).Settle()).Named("All solutions")
	expect.Same(t, []int{len(all.All("li")), len(all.All(".pager"))}, []int{12, 0})
	expect.Says(t, all.Buttons(), "*Hide turned and mirrored copies")
}

func TestABoardWithNoSolutionOffersNothing(t *testing.T) {
	page := screen.Of(t, learner.Open("view=solutions&n=3"))
	expect.Same(t, page.Texts("h2"), []string{"Every solution for 3 queens", "How many for n = 3?", "All solutions"})
	expect.Same(t, page.Named("All solutions").String(), "All solutions None")
	expect.Same(t, page.Named("Choose a solution").Buttons(), "(Previous solution), (Next solution), (Random)")
}

func TestASolutionCannotBeCopiedUntilItIsFound(t *testing.T) {
	for n, want := range map[string]string{"4": "Copy this solution, ", "32": "(Copy this solution)"} {
		expect.Says(t, screen.Of(t, learner.Open("view=solutions&panes=export&n="+n)).Named("Copy or download").Buttons(), want)
	}
}
