package picture

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/words"
)

// paneSize is the size of a card's text, in pixels.
const paneSize = 13

const firstIdeograph, firstEmoji = '\u2e80', '\U0001f000'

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
		case unicode.Is(unicode.Mn, glyph): // An accent lies on the letter before it.
		case glyph >= firstEmoji:
			hundredths += 130
		case strings.ContainsRune("mMW…—@%", glyph), glyph >= firstIdeograph:
			hundredths += 102
		default:
			hundredths += 84
		}
	}
	if span.Tone != "" {
		hundredths += hundredths / 7 // Words with a tone are bold.
	}
	return (hundredths*size + 99) / 100
}

// wrap breaks a text into lines between its words, since SVG does not.
func wrap(text words.Text, size, width int) []words.Text {
	var lines []words.Text
	used := 0
	for _, word := range splitIntoWords(text, func(part words.Span) bool { return spanWidth(part, size) <= width }) {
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

// splitIntoWords returns each word with the space after it. A word may change its tone midway. One that does not
// fit a line is split into its letters, which also serves Chinese and the other scripts that have no spaces.
func splitIntoWords(text words.Text, fits func(words.Span) bool) (split []words.Text) {
	ended := true
	for _, span := range text {
		for part := range strings.SplitAfterSeq(span.Text, " ") {
			parts := []string{part}
			if !fits(words.Span{Text: part, Tone: span.Tone}) {
				parts = letters(part)
			}
			for _, piece := range parts {
				if piece == "" {
					continue
				}
				if ended {
					split = append(split, nil)
				}
				split[len(split)-1] = append(split[len(split)-1], words.Span{Text: piece, Tone: span.Tone})
				ended = strings.HasSuffix(piece, " ") || len(parts) > 1
			}
		}
	}
	return split
}

// letters splits a word wherever a line may end. An accent, and one mark of punctuation, stay with the letter before them.
func letters(word string) (split []string) {
	afterLetter := false
	for _, glyph := range word {
		isPunctuation := unicode.In(glyph, unicode.Po, unicode.Pe)
		if !afterLetter || !isPunctuation && !unicode.IsMark(glyph) {
			split = append(split, "")
		}
		split[len(split)-1] += string(glyph)
		afterLetter = !isPunctuation
	}
	return split
}

// CaptionRoom returns a height that holds a caption in a widget of any width.
func CaptionRoom(caption words.Text) int {
	const size, lineHeight, narrowest = 13, 18, 254
	return lineHeight * len(wrap(caption, size, narrowest))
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
	block, rightToLeft := Block{Width: width}, readsRightToLeft(text.String())
	for _, line := range wrap(text, size, width) {
		place := shapes.New("text", "y", block.Height+size, "font-size", size, "fill", shapes.Colour(ink))
		if rightToLeft {
			place = place.With("x", width, "direction", "rtl")
		}
		block.Shapes = append(block.Shapes, place.WithChildren(runs(line)...))
		block.Height += lineHeight
	}
	return block
}

// readsRightToLeft goes by the first letter, as HTML's dir="auto" does. SVG has no such setting.
func readsRightToLeft(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }))
	return unicode.In(first, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana)
}

func Heading(text string, width int) Block {
	return paragraph(words.Text{{Text: text, Tone: "strong"}}, paneSize+1, width, "ink")
}

// Note is a paragraph of quiet text.
func Note(text words.Text, width int) Block { return paragraph(text, paneSize, width, "muted") }
