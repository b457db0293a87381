package e2e

import (
	"bytes"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/nqueens/nqueens/internal/oracle"
)

// The sizes of paper, in inches.
var papers = map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}}

// printed returns the words on each page of what the tab prints.
func (t *tab) printed(paper string) (pages []string) {
	t.Helper()
	pdf := call(t, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: papers[paper][0], PaperHeight: papers[paper][1]})
	reader := exec.Command(oracle.Tool(t, "the tests of printing: install Poppler (apt install poppler-utils)", "pdftotext"), "-raw", "-", "-")
	reader.Stdin = bytes.NewReader(pdf.Data)
	text, err := reader.Output()
	if err != nil {
		t.Fatal(err)
	}
	for sheet := range strings.SplitSeq(strings.TrimSuffix(string(text), "\f"), "\f") {
		pages = append(pages, strings.Join(strings.Fields(sheet), " "))
	}
	return pages
}

func TestTheTutorialPrintsWholeUnscrolled(t *testing.T) {
	t.Parallel()
	reader := newTab(t)
	reader.prefer("prefers-color-scheme", "dark")
	reader.resize(360, 640)
	reader.visit(serve(t) + "tutorial.html")
	reader.run(`await all("n-queens").at(-1).pause()`) // The exercise is live, and the figures before it are not.
	reader.expect(`all("n-queens:not([view=code], [view=check])").every((one) => one.querySelector("[slot=still]"))`, true)
	for size := range papers {
		if pages := len(reader.printed(size)); pages > 11 {
			t.Errorf("on %s it takes %d pages", size, pages)
		}
	}
	paper := strings.Join(reader.printed("A4"), " ")
	for _, words := range []string{
		"Row 2, column 3 is blocked", "Search tree", "Your move", "Anti-diagonals, r + c", "def solve", "for q in found]",
		"How much work backtracking saves", "Squares tested", "Call stack", "the first solution takes 199,635 placements", "# Un-choose: lift that queen again.",
	} {
		if !strings.Contains(paper, words) {
			t.Errorf("the paper lacks %q", words)
		}
	}
	if found := controlsOnPaper.FindString(paper); found != "" {
		t.Errorf("the paper has %q", found)
	}
}

var controlsOnPaper = regexp.MustCompile(`Loading|Step \d+ of \d|Solutions so far|has more here|Start again Undo`)

func TestALiveFigureWithNoStillPrintsItsContentAlone(t *testing.T) {
	t.Parallel()
	host, inside := openHost(t, `<n-queens n="5" step="78" panes="board,caption,controls,sets"></n-queens>`)
	inside.wait(`all(".sets").length && !awaitsResize()`)
	if paper := host.printed("A4")[0]; !strings.Contains(paper, "Columns, c 1 3 0") || controlsOnPaper.MatchString(paper) {
		t.Errorf("the paper has %q", paper)
	}
}

func TestPracticePrintsAWorksheetWithItsKeyApart(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=practice&n=8&given=r3c1,r4c3&panes=homework")
	app.prepareToPrint()
	for paper := range papers {
		pages := app.printed(paper)
		if len(pages) != 3 {
			t.Fatalf("on %s it takes %d pages: %q", paper, len(pages), pages)
		}
		for i, words := range []string{"1. It has 2 answers.", "3 2 0–3 blocked; 4 place 4 5 6", "N-Queens: the answers"} {
			if !strings.Contains(pages[i], words) {
				t.Errorf("page %d lacks %q: %s", i+1, words, pages[i])
			}
		}
		if answered := func(page string) bool { return strings.Contains(page, "backtrack to row") }; answered(pages[0]+pages[1]) || !answered(pages[2]) {
			t.Errorf("the answers are not on the last page alone: %q", pages)
		}
	}
}

// prepareToPrint presses the button, and waits until it has opened the browser's dialog.
func (t *tab) prepareToPrint() {
	t.Helper()
	t.run(`window.print = () => { window.printing = true }`)
	t.wait(`named("Print a worksheet").ariaDisabled === null`)
	t.click("Print a worksheet")
	t.wait("window.printing")
}
