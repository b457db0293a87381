package lesson

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/internal/oracle"
)

func TestTheGalleryPagesThroughEverySolution(t *testing.T) {
	l, want := open("view=solutions&n=9"), oracle.Solutions(9)
	var got [][]int
	for page := range l.Gallery.Page().Count() {
		for _, solution := range l.do(gallery.TurnPage(page + 1)).Gallery.Solutions() {
			got = append(got, solution.Columns)
		}
	}
	same(t, got, want)
	same(t, l.do(gallery.Choose(999)).Link(), "view=solutions&n=9&solution=352")
}

func TestOneOfEachClass(t *testing.T) {
	for _, row := range oracle.Table(t, "counts")[3:10] {
		l := open("view=solutions").do(board.SetSize(row.Int("n")), gallery.Filter(true)).settle()
		same(t, l.Gallery.Page().Total, int64(row.Int("up_to_symmetry")))
	}
	l := open("view=solutions&n=8&solution=92").do(gallery.Filter(true)).settle()
	same(t, l.Gallery.Number, 1)
	l.do(gallery.ChooseImage(4))
	same(t, []any{l.Gallery.Number, l.Gallery.OneOfEach}, []any{int64(92), false})
}

func TestARandomSolutionIsAnyOther(t *testing.T) {
	l, seen := open("view=solutions&n=5").do(task.Seed(1)), map[int64]bool{}
	for range 100 {
		was := l.Gallery.Number
		if seen[l.do(gallery.ChooseAny{}).Gallery.Number] = true; l.Gallery.Number == was {
			t.Fatal("it stayed")
		}
	}
	same(t, len(seen), 10)
}

func TestCopyingAndDownloading(t *testing.T) {
	l := open("view=solutions&solution=2")
	says(t, l.do(gallery.CopySolution{}).settle().copied, `["..Q.","Q...","...Q",".Q.."]`)
	l.do(gallery.SetFormat(gallery.Formats[2]), board.SetSize(10), gallery.DownloadAll{}).settle()
	same(t, strings.Count(l.copied, "\n"), 1+724)
	says(t, l.copied, "n-queens-10-columns.txt\n")
}

func TestALargeBoardIsPagedInOrder(t *testing.T) {
	l := open("view=solutions&n=17").settle()
	same(t, l.Gallery.Chosen().Columns, oracle.Table(t, "first-solutions")[14].Ints("first_solution"))
	last := l.Gallery.Solutions()[7].Columns
	l.do(gallery.TurnPage(2)).settle()
	same(t, []any{l.Gallery.Number, slices.Compare(last, l.Gallery.Chosen().Columns)}, []any{int64(9), -1})
}

func TestTheIndexOpensTheWholeTimeline(t *testing.T) {
	l := open("n=13&step=99999999999")
	l.runUntil(l.Index.Task(), func() bool { return false })
	steps := words.Number(oracle.Table(t, "step-totals")[12].Int("steps"))
	same(t, l.Walkthrough.Position().Counter(), "Step "+steps+" of "+steps)
	says(t, l.Effects.Notices, "from 0 to "+steps)

	l.do(board.SetSize(4), Open("view=solutions&n=13&solution=73712"))
	same(t, len(l.Tasks()), 0)
	says(t, l.caption(), "Solution 73,712 of 73,712: [12, 10, 8,")
	says(t, l.do(Open(l.LinkToStep(l.Gallery.ChosenStep()))).caption(), "73,712")
}

func TestAFailedIndexCanBeTriedAgain(t *testing.T) {
	l := open("n=13")
	l.fault = errors.New("no network")
	says(t, l.settle().Index.Failure, "no network")
	l.fault = nil
	_, known := l.do(search.RetryIndex{}).settle().Search.Total()
	same(t, known, true)
}

func TestWithoutAnIndexTheGalleryStillEnds(t *testing.T) {
	l := open("view=solutions&n=13&solution=80000")
	l.fault = errors.New("no network")
	says(t, l.settle().caption(), "Solution 73,712: [12,")
	says(t, l.Effects.Notices, "from 1 to 73,712, not “80,000”")
}

func TestTheFilterAndTheFormatOutlastAReload(t *testing.T) {
	l := newProfile().visit("view=solutions&n=8").do(gallery.Filter(true), gallery.SetFormat("grid")).settle().do(gallery.Browse(11))
	same(t, l.Link(), "view=solutions&n=8&solution=18&unique=true&format=grid")
	again := l.reload().settle()
	same(t, []any{again.Link(), again.Gallery.Page().Total}, []any{l.Link(), int64(12)})
	says(t, again.Gallery.DownloadNote(), "gives 92 solutions, turned and mirrored copies included")
	same(t, again.do(Open(again.LinkToSolution(92))).Gallery.Number, 92)
}

func TestNoToastOrCopyCancelsADownload(t *testing.T) {
	l := open("view=solutions&n=8").do(gallery.DownloadAll{})
	download := l.Tasks()[0]
	l.do(task.ShowToast("Hello"), gallery.CopySolution{}).goTo(Walkthrough)
	same(t, task.Wanted(l.Tasks(), download.Run), true)
	l.runUntil(download, func() bool { return false })
	same(t, l.Effects.Toast, "Downloading n-queens-8.json.")
}
