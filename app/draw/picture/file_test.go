package picture

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

type parsedFile struct {
	Title  string `xml:"title"`
	Frames []struct {
		Display string `xml:"display,attr"`
		Lines   []struct {
			Runs []string `xml:"tspan"`
		} `xml:"g>g>text"`
		Animate struct {
			Values   string `xml:"values,attr"`
			KeyTimes string `xml:"keyTimes,attr"`
			Duration string `xml:"dur,attr"`
		} `xml:"animate"`
	} `xml:"g"`
}

var twoQueens = shapes.Board(board.Scene{N: 4, Queens: []solver.Square{{}, {Row: 1, Col: 2}}, Shaded: []solver.Square{{Col: 1}}})

func parse(t *testing.T, f File) (parsed parsedFile) {
	t.Helper()
	if err := xml.Unmarshal([]byte(f.SVG()), &parsed); err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestAFileNeedsNoStyleSheet(t *testing.T) {
	for dark, card := range map[bool]string{false: `fill="#ffffff"`, true: `fill="#201f2b"`} {
		svg := File{Frames: []Frame{{Board: &twoQueens}, {Board: &twoQueens}}, FrameTime: time.Second, Dark: dark}.SVG()
		if strings.Contains(svg, "var(") || strings.Contains(svg, `d=""`) || !strings.Contains(svg, card) || strings.Count(svg, `data-part="shade-dots"`) != 2 {
			t.Errorf("dark %t: got %s", dark, svg)
		}
	}
}

func TestTextStaysTextAndIsWrapped(t *testing.T) {
	const markup = `</text><script>"a" & 'b'</script>`
	caption := words.Text{{Text: strings.Repeat("one two three ", 12)}, {Text: markup, Tone: "strong"}}
	got := parse(t, File{Title: markup, Frames: []Frame{{Caption: caption}}})
	var lines []string
	for _, line := range got.Frames[0].Lines {
		lines = append(lines, strings.Join(line.Runs, ""))
	}
	if got.Title != markup || strings.Join(lines, "") != caption.String() || len(lines) != 4 {
		t.Errorf("got the title %q and the lines %q", got.Title, lines)
	}
	if still := (Still{Frame: Frame{Caption: caption}, Description: markup}).HTML(); strings.Contains(still, "<script") || strings.Contains(still, "%3Cscript") {
		t.Errorf("got the still %s", still)
	}
}

func TestFramesTakeTurnsAndTheLastRests(t *testing.T) {
	frames := slices.Repeat([]Frame{{Board: &twoQueens}}, 3)
	var got []string
	for _, frame := range parse(t, File{Frames: frames, FrameTime: 1500 * time.Millisecond, Rest: 1500 * time.Millisecond}).Frames {
		got = append(got, strings.Join([]string{frame.Display, frame.Animate.Values, frame.Animate.KeyTimes, frame.Animate.Duration}, " "))
	}
	want := []string{
		"inline inline;none 0;0.250000 6000ms",
		"none none;inline;none 0;0.250000;0.500000 6000ms",
		"none none;inline 0;0.500000 6000ms",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTextWithNoSpacesIsWrappedToo(t *testing.T) {
	for _, text := range []string{strings.Repeat("皇后不能互相攻击。", 12), strings.Repeat("x", 200), strings.Repeat(".", 300)} {
		lines := wrap(words.Text{{Text: text}}, 15, 200)
		var joined string
		for _, line := range lines {
			joined += line.String()
			if width := spanWidth(words.Span{Text: line.String()}, 15); width > 200 || strings.HasPrefix(line.String(), "。") {
				t.Errorf("the line %q is %d wide", line.String(), width)
			}
		}
		if joined != text {
			t.Errorf("got %q", joined)
		}
	}
}

func TestTextFromRightToLeftStartsAtTheRight(t *testing.T) {
	for text, want := range map[string]bool{"2 מלכות.": true, "Two מלכות.": false} {
		if svg := (File{Frames: []Frame{{Caption: words.Text{{Text: text}}}}}).SVG(); strings.Contains(svg, `x="480" direction="rtl"`) != want {
			t.Errorf("got %s", svg)
		}
	}
}
