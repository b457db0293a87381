package gallery_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/oracle"
)

func TestTheGalleryPagesThroughEverySolution(t *testing.T) {
	l, want := learner.Open("view=solutions&n=9"), oracle.Solutions(9)
	var got [][]int
	for page := range l.Gallery.Page().Count() {
		for _, solution := range l.Do(gallery.TurnPage(page + 1)).Gallery.Solutions() {
			got = append(got, solution.Columns)
		}
	}
	expect.Same(t, got, want)
	expect.Same(t, l.Do(gallery.Choose(999)).Link(), "view=solutions&n=9&solution=352")
}

func TestOneOfEachClass(t *testing.T) {
	for _, row := range oracle.Table(t, "counts")[3:10] {
		l := learner.Open("view=solutions").Do(board.SetSize(row.Int("n")), gallery.Filter(true)).Settle()
		expect.Same(t, l.Gallery.Page().Total, int64(row.Int("up_to_symmetry")))
	}
	l := learner.Open("view=solutions&n=8&solution=92").Do(gallery.Filter(true)).Settle()
	expect.Same(t, l.Gallery.Number, 1)
	l.Do(gallery.ChooseImage(4))
	expect.Same(t, []any{l.Gallery.Number, l.Gallery.OneOfEach}, []any{int64(92), false})
}

func TestARandomSolutionIsAnyOther(t *testing.T) {
	l, seen := learner.Open("view=solutions&n=5").Do(task.Seed(1)), map[int64]bool{}
	for range 100 {
		was := l.Gallery.Number
		if seen[l.Do(gallery.ChooseAny{}).Gallery.Number] = true; l.Gallery.Number == was {
			t.Fatal("it stayed")
		}
	}
	expect.Same(t, len(seen), 10)
}

func TestCopyingAndDownloading(t *testing.T) {
	l := learner.Open("view=solutions&solution=2")
	expect.Says(t, l.Do(gallery.CopySolution{}).Settle().Browser.Copied, `["..Q.","Q...","...Q",".Q.."]`)
	l.Do(gallery.SetFormat(gallery.Formats[2]), board.SetSize(10), gallery.DownloadAll{}).Settle()
	expect.Same(t, strings.Count(l.Browser.Copied, "\n"), 1+724)
	expect.Says(t, l.Browser.Copied, "n-queens-10-columns.txt\n")
}

func TestALargeBoardIsPagedInOrder(t *testing.T) {
	l := learner.Open("view=solutions&n=17").Settle()
	expect.Same(t, l.Gallery.Chosen().Columns, oracle.Table(t, "first-solutions")[14].Ints("first_solution"))
	last := l.Gallery.Solutions()[7].Columns
	l.Do(gallery.TurnPage(2)).Settle()
	expect.Same(t, []any{l.Gallery.Number, slices.Compare(last, l.Gallery.Chosen().Columns)}, []any{int64(9), -1})
}

func TestWithoutAnIndexTheGalleryStillEnds(t *testing.T) {
	l := learner.Open("view=solutions&n=13&solution=80000")
	l.Browser.Fault = errors.New("no network")
	expect.Says(t, l.Settle().Caption(), "Solution 73,712: [12,")
	expect.Says(t, l.Effects.Notices, "from 1 to 73,712, not “80,000”")
}

func TestTheFilterAndTheFormatOutlastAReload(t *testing.T) {
	l := learner.NewProfile().Visit("view=solutions&n=8").Do(gallery.Filter(true), layout.Switch(layout.Export), gallery.SetFormat("grid")).Settle().Do(gallery.Browse(11))
	expect.Same(t, l.Link(), "view=solutions&n=8&solution=18&unique=true&format=grid")
	again := l.Reload().Settle()
	expect.Same(t, []any{again.Link(), again.Gallery.Page().Total}, []any{l.Link(), int64(12)})
	expect.Says(t, again.Gallery.DownloadNote(), "gives 92 solutions, including turned and mirrored copies")
	expect.Same(t, again.Follow(again.LinkToSolution(92)).Gallery.Number, 92)
}

func TestNoToastOrCopyCancelsADownload(t *testing.T) {
	l := learner.Open("view=solutions&n=8").Do(gallery.DownloadAll{})
	download := l.Tasks()[0]
	l.Do(task.ShowToast("Hello"), gallery.CopySolution{}).GoTo("walkthrough")
	expect.Same(t, task.Wanted(l.Tasks(), download.Run), true)
	l.Finish(download)
	expect.Same(t, l.Effects.Toast, "Downloading n-queens-8.json.")
}
