package lesson_test

import (
	"encoding/xml"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/internal/expect"
)

// wordsIn returns what a picture writes, with | after each piece of text. It must be well formed.
func wordsIn(t *testing.T, svg string) string {
	t.Helper()
	if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil {
		t.Fatalf("%v in %s", err, svg)
	}
	drawn := regexp.MustCompile(`<(title|desc|style)>.*?</(title|desc|style)>`).ReplaceAllString(svg, "")
	drawn = strings.NewReplacer("</text>", "|", "</h2>", "|").Replace(drawn)
	return regexp.MustCompile(`<[^>]*>`).ReplaceAllString(drawn, "")
}

func TestEveryCardHasAPicture(t *testing.T) {
	want := map[layout.Pane]string{
		layout.Code:   "def solve",
		layout.Stack:  "(2)|",
		layout.Sets:   "Columns, c|0|2|Diagonals, r − c|0|−1|",
		layout.Tree:   "Each node is a queen",
		layout.DryRun: "2|0–3 all blocked|backtrack to row 1|",
		layout.Cost:   "Tries so far|Placements|Backtracks|7|2|0|",
	}
	for _, card := range layout.Arrange(layout.ForWidgets()).Cards {
		svg, err := lesson.Figure(t.Context(), "n=4&step=7&panes="+string(card))
		if err != nil || want[card] == "" || strings.Contains(svg, `data-part="queens"`) || strings.Contains(svg, "var(") {
			t.Fatalf("%s: %v in %s", card, err, svg)
		}
		expect.Says(t, wordsIn(t, svg), want[card])
		expect.Says(t, svg, "<desc>"+card.Title()+": ")
	}
	for link, words := range map[string]string{
		"strategy=plain,fewest&n=8&step=30": "Fewest first|30 placements",
		"strategy=forward&n=6&panes=code":   "def ",
		"n=8&panes=cost":                    "|113|",
	} {
		svg, _ := lesson.Figure(t.Context(), "view=strategies&"+link)
		expect.Says(t, wordsIn(t, svg), words)
	}
}

func TestWhatHasNoPictureIsRefused(t *testing.T) {
	for link, reason := range map[string]string{
		"panes=controls,size":              "none of these panes has a picture",
		"view=practice&panes=board,tree":   "no card “tree”",
		"view=strategies&panes=board,code": "no card “code”", // A race has four programs.
		"view=code&source=print(1)":        "has no board",
	} {
		_, err := lesson.Figure(t.Context(), link)
		expect.Says(t, err, reason)
	}
}

func TestALongDryRunIsCutAroundItsStepAndSaysSo(t *testing.T) {
	for link, isCut := range map[string]bool{"n=4&step=78": false, "n=5&step=283": true} {
		svg, _ := lesson.Figure(t.Context(), link+"&panes=table")
		drawn := wordsIn(t, svg)
		expect.Says(t, drawn, "finished")
		expect.Same(t, strings.Contains(drawn, "Part of a longer table"), isCut)
	}
}

func TestACardPlaysInAnAnimation(t *testing.T) {
	svg, _ := lesson.Figure(t.Context(), "n=4&from=0&to=1&panes=sets")
	expect.Says(t, wordsIn(t, svg), "Columns, c|empty|")
	expect.Says(t, wordsIn(t, svg), "Columns, c|0|")
}

func TestAStillIsSmallAndSafeToPaste(t *testing.T) {
	for link, most := range map[string]int{"n=4&step=7": 14_000, "n=8&step=219&panes=board,caption": 11_000, "n=32&step=9000&panes=board": 30_000} {
		still, err := lesson.Still(t.Context(), link)
		if err != nil || len(still) > most {
			t.Errorf("%s: %d bytes, %v", link, len(still), err)
		}
		images := regexp.MustCompile(`"data:image/svg\+xml,([^"]*)"`).FindAllStringSubmatch(still, -1)
		expect.Same(t, len(images), 2)
		for _, image := range images {
			if strings.ContainsAny(image[1], " \n<>{}&#*_`[]\\") {
				t.Errorf("%s: Markdown or a template would change %s", link, image[1])
			}
			svg, _ := url.PathUnescape(image[1])
			wordsIn(t, svg)
			expect.Says(t, svg, "prefers-color-scheme:dark")
		}
	}
	dark, _ := lesson.Still(t.Context(), "theme=dark")
	expect.Same(t, []bool{strings.Contains(dark, "--card:%23201f2b"), strings.Contains(dark, "--card:%23ffffff")}, []bool{true, false})
}
