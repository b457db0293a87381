package picture

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/words"
)

type codeLine struct {
	indent       int // in characters
	spans        []codeSpan
	lit, changed bool
}

// A codeSpan is part of a line. Only a constraint's test has a tone.
type codeSpan struct {
	words.Span
	colour   string
	blocking bool // it is the test that refused the square
	note     bool // it is a remark about the line, and no part of the program
}

const (
	monospace                = "Menlo,Consolas,monospace"
	codeSize, codeLineHeight = 12, 17
	// tenGlyphs is the width of ten characters in the widest of the common monospaced fonts.
	tenGlyphs = 73
	gutter    = 14
	// hangingIndent sets off the rest of a line that was too long, in characters.
	hangingIndent = 3
)

// drawCode draws a listing. Long lines wrap, and a narrow room halves the indentation.
func drawCode(lines []codeLine, room Room) Block {
	const narrow = 60
	columns := (room.Width - gutter) * 10 / tenGlyphs
	var rows []codeLine
	for _, line := range lines {
		if columns < narrow {
			line.indent /= 2
		}
		if room.Height > 0 {
			line = line.steady(columns)
		}
		rows = append(rows, line.wrapped(columns)...)
	}
	rows = inSight(rows, room.Height/codeLineHeight)

	listing := shapes.New("g", "font-family", monospace, "font-size", codeSize)
	for i, row := range rows {
		listing.Append(row.draw(codeLineHeight*i, room.Width)...)
	}
	return Block{Shapes: []shapes.Shape{listing}, Width: room.Width, Height: codeLineHeight * len(rows)}
}

// inSight cuts a listing to some rows, unless that is 0, and shows where it was cut. It keeps the test of a square in
// the middle for as long as the lit line is then in sight, so that the code holds still from one step to the next.
func inSight(rows []codeLine, fitting int) []codeLine {
	if fitting == 0 || len(rows) <= fitting {
		return rows
	}
	lit := max(slices.IndexFunc(rows, func(row codeLine) bool { return row.lit }), 0)
	middle := slices.IndexFunc(rows, func(row codeLine) bool {
		return slices.ContainsFunc(row.spans, func(span codeSpan) bool { return span.Tone != "" })
	})
	if reach := fitting/2 - 2; middle < 0 || lit < middle-reach || lit > middle+reach {
		middle = lit
	}
	first := firstAround(middle, fitting, len(rows))
	shown := slices.Clone(rows[first : first+fitting])
	more := codeLine{spans: []codeSpan{{Span: words.Span{Text: "…"}, colour: "muted"}}}
	if first > 0 {
		shown[0] = more
	}
	if first+fitting < len(rows) {
		shown[fitting-1] = more
	}
	return shown
}

// steady keeps a note from taking another row, which would push the lines below it down for one
// step. The note then takes the place of the line's comment, or is left out.
func (l codeLine) steady(columns int) codeLine {
	last := len(l.spans) - 1
	if last < 0 || !l.spans[last].note {
		return l
	}
	bare, uncommented := l, l
	bare.spans = l.spans[:last]
	uncommented.spans = slices.DeleteFunc(slices.Clone(l.spans), func(span codeSpan) bool { return span.colour == "muted" && !span.note })
	for _, noted := range []codeLine{l, uncommented} {
		if len(noted.wrapped(columns)) == len(bare.wrapped(columns)) {
			return noted
		}
	}
	return bare
}

// wrapped breaks a line at spaces. A constraint's test stays in one piece, as does a comment that fits a row.
func (l codeLine) wrapped(columns int) []codeLine {
	rows := []codeLine{{indent: l.indent, lit: l.lit, changed: l.changed}}
	used := l.indent
	for _, span := range l.spans {
		pieces := []string{span.Text}
		if fits := l.indent+hangingIndent+len([]rune(span.Text)) <= columns; span.Tone == "" && (span.colour != "muted" || !fits) {
			pieces = strings.SplitAfter(span.Text, " ")
		}
		for _, piece := range pieces {
			length := len([]rune(piece))
			if used+length > columns && rows[len(rows)-1].spans != nil && strings.Trim(piece, " :;") != "" {
				used = l.indent + hangingIndent
				rows = append(rows, codeLine{indent: used, lit: l.lit, changed: l.changed})
			}
			span.Text = piece
			rows[len(rows)-1].write(span)
			used += length
		}
	}
	return rows
}

// write appends a span to the line, joining it to the last one if they look alike.
func (l *codeLine) write(span codeSpan) {
	if last := len(l.spans) - 1; last >= 0 && l.spans[last].Tone == "" && span.Tone == "" && l.spans[last].colour == span.colour && span.note == l.spans[last].note {
		l.spans[last].Text += span.Text
	} else {
		l.spans = append(l.spans, span)
	}
}

func (l codeLine) draw(top, width int) (drawn []shapes.Shape) {
	baseline := top + codeSize + 1
	mark := func(sign, wash string) []shapes.Shape {
		return []shapes.Shape{rectangle(0, top, width, codeLineHeight, wash), shapes.Label(3, baseline, sign)}
	}
	switch {
	case l.lit && l.changed:
		drawn = mark("!", "highlight")
	case l.lit:
		drawn = mark("›", "highlight")
	case l.changed:
		drawn = mark("!", "danger-wash")
	}
	text := shapes.New("text", "x", gutter+l.indent*tenGlyphs/10, "y", baseline)
	if len(l.spans) == 1 && l.spans[0].Tone+l.spans[0].colour == "" {
		text.Text = l.spans[0].Text
		return append(drawn, text)
	}
	for _, span := range l.spans {
		run := runs(words.Text{span.Span})[0]
		if span.blocking {
			run = run.With("text-decoration", "underline")
		}
		if span.colour != "" {
			run = run.With("fill", shapes.Colour(span.colour))
		}
		if span.note {
			run = run.With("font-family", fontFamily, "font-style", "italic")
		}
		text.Append(run)
	}
	return append(drawn, text)
}
