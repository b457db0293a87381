package picture

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/words"
)

// The sizes of text, in pixels.
const (
	captionSize = 15
	paneSize    = 13
)

// spanWidth estimates the width of some words in Verdana or DejaVu Sans, erring on the wide side.
func spanWidth(span words.Span, size int) int {
	if span.Tone == "code" {
		return (len([]rune(span.Text))*tenGlyphs*size/codeSize + 9) / 10
	}
	hundredths := 0
	for _, glyph := range span.Text {
		switch {
		case strings.ContainsRune(" \u00a0ijl.,’", glyph):
			hundredths += 36
		case strings.ContainsRune("frtI:;!()[]", glyph):
			hundredths += 45
		case 'a' <= glyph && glyph <= 'z' && glyph != 'm' && glyph != 'w', '0' <= glyph && glyph <= '9':
			hundredths += 64
		case strings.ContainsRune("mMW…—", glyph):
			hundredths += 100
		default:
			hundredths += 84
		}
	}
	if span.Tone != "" {
		hundredths += hundredths / 7 // Words with a tone are bold.
	}
	return (hundredths*size + 99) / 100
}

// wrap breaks a text into lines at its spaces, since SVG does not.
func wrap(text words.Text, size, width int) []words.Text {
	var lines []words.Text
	used := 0
	for _, word := range splitAtSpaces(text) {
		wordWidth := 0
		for _, part := range word {
			wordWidth += spanWidth(part, size)
		}
		if lines == nil || used+wordWidth > width {
			lines, used = append(lines, nil), 0
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], word...)
		used += wordWidth
	}
	return lines
}

// splitAtSpaces returns each word with the space after it. A word may change its tone midway.
func splitAtSpaces(text words.Text) (split []words.Text) {
	ended := true
	for _, span := range text {
		for part := range strings.SplitAfterSeq(span.Text, " ") {
			if part == "" {
				continue
			}
			if ended {
				split = append(split, nil)
			}
			split[len(split)-1] = append(split[len(split)-1], words.Span{Text: part, Tone: span.Tone})
			ended = strings.HasSuffix(part, " ")
		}
	}
	return split
}

// runs draws spans as elements, one for each stretch of a tone. A tone is "strong",
// "code" or the name of a colour.
func runs(text words.Text) (drawn []shapes.Shape) {
	for _, span := range text {
		run := shapes.New("tspan")
		switch span.Tone {
		case "":
		case "strong":
			run = run.With("font-weight", 700)
		case "code":
			run = run.With("font-family", monospace)
		default:
			run = run.With("font-weight", 700, "fill", shapes.Colour(span.Tone))
		}
		if drawn == nil || !slices.Equal(drawn[len(drawn)-1].Attrs, run.Attrs) {
			drawn = append(drawn, run)
		}
		drawn[len(drawn)-1].Text += span.Text
	}
	return drawn
}

func paragraph(text words.Text, size, width int, ink string) Block {
	lineHeight := size * 7 / 5
	block := Block{Width: width}
	for _, line := range wrap(text, size, width) {
		place := shapes.New("text", "y", block.Height+size, "font-size", size, "fill", shapes.Colour(ink))
		block.Shapes = append(block.Shapes, place.WithChildren(runs(line)...))
		block.Height += lineHeight
	}
	return block
}

func Heading(text string, width int) Block {
	return paragraph(words.Text{{Text: text, Tone: "strong"}}, paneSize+1, width, "ink")
}

// Note is a paragraph of quiet text.
func Note(text words.Text, width int) Block { return paragraph(text, paneSize, width, "muted") }
