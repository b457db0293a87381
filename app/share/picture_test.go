package share_test

import (
	"encoding/xml"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

// finished opens a widget, and does the slow work that its picture waits for. The link must draw no complaint.
func finished(t *testing.T, link string) *learner.Learner {
	t.Helper()
	l := learner.Embed(link)
	if err := l.FinishWork(t.Context(), &l.Browser); err != nil || l.Effects.Notices != nil {
		t.Fatalf("%s: %v %q", link, err, l.Effects.Notices)
	}
	return l
}

func svgAt(t *testing.T, link string) (string, error) { return shapedAt(t, link, false) }

func shapedAt(t *testing.T, link string, slide bool) (string, error) {
	l := finished(t, link)
	file, err := l.Subject().Picture(t.Context(), &l.Browser, strings.Contains(link, "from="))
	if err != nil {
		return "", err
	}
	file.Slide = slide
	return file.SVG(), nil
}

func stillAt(t *testing.T, link string) string { return finished(t, link).Subject().Still() }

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
		layout.Tree:   "A number is a queen’s column",
		layout.DryRun: "2|0–3 all blocked|backtrack to row 1|",
		layout.Cost:   "Tries so far|Placements|Backtracks|7|2|0|",
	}
	for _, card := range layout.Arrange(layout.ForWidgets()).Cards {
		svg, err := svgAt(t, "n=4&step=7&panes="+string(card))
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
		svg, _ := svgAt(t, "view=strategies&"+link)
		expect.Says(t, wordsIn(t, svg), words)
	}
}

func TestALongDryRunIsCutAroundItsStepAndSaysSo(t *testing.T) {
	for link, isCut := range map[string]bool{"n=4&step=78": false, "n=5&step=283": true} {
		svg, _ := svgAt(t, link+"&panes=table")
		drawn := wordsIn(t, svg)
		expect.Says(t, drawn, "finished")
		expect.Same(t, strings.Contains(drawn, "Part of a longer table"), isCut)
	}
}

func TestACardPlaysInAnAnimation(t *testing.T) {
	svg, _ := svgAt(t, "n=4&from=0&to=1&panes=sets")
	expect.Says(t, wordsIn(t, svg), "Columns, c|empty|")
	expect.Says(t, wordsIn(t, svg), "Columns, c|0|")
}

func TestAStillIsSmallAndSafeToPaste(t *testing.T) {
	for link, most := range map[string]int{"n=4&step=7": 20_000, "n=8&step=219&panes=board,caption": 19_000, "n=32&step=9000&panes=board": 46_000} {
		still := stillAt(t, link)
		if len(still) > most {
			t.Errorf("%s: %d bytes", link, len(still))
		}
		images := regexp.MustCompile(`"data:image/svg\+xml,([^"]*)"`).FindAllStringSubmatch(still, -1)
		expect.Same(t, len(images), 3)
		for i, image := range images {
			if strings.ContainsAny(image[1], " \n<>{}&#*_`[]\\") {
				t.Errorf("%s: Markdown or a template would change %s", link, image[1])
			}
			svg, _ := url.PathUnescape(image[1])
			wordsIn(t, svg)
			expect.Same(t, strings.Contains(svg, "prefers-color-scheme:dark"), i > 0) // The first is for paper.
		}
	}
	dark := stillAt(t, "theme=dark")
	expect.Same(t, []bool{strings.Contains(dark, "background,%23201f2b"), strings.Contains(dark, "background,%23ffffff")}, []bool{true, false})
}

func TestPicturesAreWholeFiles(t *testing.T) {
	for link, want := range map[string]struct {
		frames int
		words  string
	}{
		"n=4&step=7":                   {1, "2 queens: row 0, column 0; row 1, column 2. Row 2, column 2 is blocked"},
		"n=25&step=3000000&theme=dark": {1, "A 25 by 25 board"},
		"n=4&from=4&to=31":             {28, "Solution 1"},
		"n=3&from=0&panes=board":       {24, "dead end"},
	} {
		svg, err := svgAt(t, link)
		var file struct {
			Description string     `xml:"desc"`
			Frames      []struct{} `xml:"g"`
		}
		if err != nil || xml.Unmarshal([]byte(svg), &file) != nil || strings.Contains(svg, "var(") {
			t.Fatalf("%s: %v in %s", link, err, svg)
		}
		expect.Says(t, file.Description, want.words)
		expect.Same(t, len(file.Frames), want.frames)
		expect.Same(t, strings.Contains(svg, "<tspan"), !strings.Contains(link, "panes"))
	}
}

func TestPicturesOfTheStrategies(t *testing.T) {
	for keys, want := range map[string][]string{
		"n=20&step=1000000":                    {"199,635 placements · Solved", "145 placements · Solved", "1,377 times"},
		"n=8&from=0&to=20":                     {"steps 0 to 20", "<animate", "20 placements · "},
		"n=4&from=1000":                        {"8 placements · Solved"},
		"n=6&strategy=forward&step=4":          {"Safe squares left: 1 in row 4, 0 in row 5.", `data-part="wiped-out"`},
		"n=8&strategy=repair&step=10":          {`data-part="counts"`},
		"n=1000&strategy=repair":               {`data-part="dots"`, "Move 43:", "No queen is attacked"},
		"n=1000&strategy=repair&from=0&to=1e6": {"steps 1,000 to 1,043"},
	} {
		svg, err := svgAt(t, "view=strategies&"+keys)
		if err != nil || strings.Contains(svg, "var(") {
			t.Fatalf("%s: %v", keys, err)
		}
		for _, part := range want {
			if !strings.Contains(svg, part) {
				t.Errorf("%s lacks %q", keys, part)
			}
		}
	}
}

func TestAnAnimationOfNoStepsIsRefused(t *testing.T) {
	l := learner.Embed("n=4")
	l.Timeline().Playback().From = 79
	_, err := l.Subject().Picture(t.Context(), &l.Browser, true)
	expect.Says(t, err, "ends at step 78")
}

func TestPaperHasTheContentAndNoControls(t *testing.T) {
	for link, want := range map[string]string{
		"n=4&step=7&panes=size,board,caption,controls,solutions,code": "for q in found]|",
		"view=practice&exercise=algorithm&step=22":                    "Your move.",
		"view=strategies&n=20":                                        "Fewest first|",
	} {
		paper, _ := url.PathUnescape(regexp.MustCompile(`media="print"[^>]*xml,([^"]*)"`).FindStringSubmatch(stillAt(t, link))[1])
		drawn := wordsIn(t, paper)
		expect.Says(t, drawn, want)
		if found := regexp.MustCompile(`Play|Step \d+ of|live figure|Solutions so far`).FindString(drawn); found != "" {
			t.Errorf("%s: paper has %q", link, found)
		}
	}
}

func TestAnAuthorsColoursReachPicturesAndStills(t *testing.T) {
	const link = "n=4&step=7&colours=background:101820,shading:123456,diagonal:abcdef"
	svg, _ := svgAt(t, link)
	still, _ := url.PathUnescape(strings.ReplaceAll(stillAt(t, link), "100%", "100"))
	for _, colour := range []string{"#101820", "#123456", "#abcdef", "#eeecf5"} { // The last is the dark theme's text.
		expect.Says(t, svg, colour)
		expect.Says(t, still, colour)
	}
	expect.Same(t, strings.Contains(still, "prefers-color-scheme"), false)
}

func TestASlideHasColouredCodeThatHoldsStill(t *testing.T) {
	svg, _ := shapedAt(t, "n=4&from=1&to=33&lang=java&panes=board,caption,code,tree", true)
	expect.Says(t, svg, `viewBox="0 0 1280 720"`)
	expect.Says(t, svg, `<tspan fill="#7a2fb0">for`)
	expect.Says(t, wordsIn(t, svg), "Step 31 of 78|")
	places := regexp.MustCompile(`y="(\d+)"><tspan>cols\[c\] = diag\[r - c \+ n\] = anti\[r \+ c\] = </tspan><tspan fill="#7a5a00">false`).FindAllStringSubmatch(svg, -1)
	expect.Same(t, len(places), 33)
	for step, place := range places {
		if place[1] != places[0][1] {
			t.Errorf("at step %d the loop's last line has moved from %s to %s", step+1, places[0][1], place[1])
		}
	}
}

func TestAnOwnBoardsStillIsTheWholeFigure(t *testing.T) {
	still := stillAt(t, "view=board&queens=r0c0,r2c2&marks=r3c1&lines=r0c0-r2c2,r0c0-r1c2&caption="+url.QueryEscape(`<i>é&"*{{`))
	wordsIn(t, still)
	expect.Same(t, []string{expect.Part(still, "attack-diagonal"), expect.Part(still, "lines")}, []string{"M50 50 250 250", "M50 50 250 150"})
	expect.Says(t, still, "Row 3, column 1 is marked. A line goes from row 0, column 0 to row 2, column 2.")
	expect.Says(t, still, `<span dir="auto">&#60;i&#62;&#233;&#38;&#34;&#42;&#123;&#123;</span>`)
	if needs := regexp.MustCompile(`style|src|href|script|var\(--[a-mo-z]`).FindString(still); needs != "" {
		t.Errorf("it has %q", needs)
	}
}
