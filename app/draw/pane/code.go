package pane

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// Code is a listing, with the current step's lines lit. The note goes under its last line, and may be nil.
func Code(code timeline.Code, colours listing.Colours, note ui.Node) ui.Node {
	return ui.Scroller("The program", ui.El("div", "", &codeListing{Code: code, colours: colours}, note)).Class("program")
}

type codeListing struct {
	app.Compo
	Code    timeline.Code
	colours listing.Colours

	parsed listing.ID
	lines  []colouredLine
}

type colouredLine struct {
	listing.Line
	colours string
}

func (c *codeListing) Render() ui.Node {
	if c.parsed != c.Code.Listing {
		c.parsed, c.lines = c.Code.Listing, nil
		colours := strings.Split(c.colours(c.Code.Listing), "\n")
		for i, line := range c.Code.Listing.Lines() {
			c.lines = append(c.lines, colouredLine{line, colours[i]})
		}
	}
	var lines []ui.Node
	for i := range c.lines {
		line := codeLine{line: &c.lines[i], LineMark: c.Code.Marks[i], blocking: -1}
		if line.Lit {
			line.blocking = c.Code.Blocking
		}
		lines = append(lines, ui.Cached(line))
	}
	return ui.Untranslated(ui.El("code", "listing", lines...))
}

type codeLine struct {
	line *colouredLine // a pointer, which is quick to compare
	timeline.LineMark
	blocking int
}

func (l codeLine) Draw() ui.Node {
	var tokens []ui.Node
	for _, token := range l.line.Tokens(l.line.colours) {
		span := ui.El("span", "", ui.Verbatim(token.Text))
		if token.Clause >= 0 {
			ui.Flag(ui.Toned(span, words.Tone(solver.Constraint(token.Clause))), "data-blocks", token.Clause == l.blocking)
		} else if token.Colour != ' ' {
			span.Attr("data-syntax", string(token.Colour))
		}
		tokens = append(tokens, span)
	}
	line := ui.El("span", "line", tokens...)
	ui.Flag(line, "data-changed", l.line.Changed)
	ui.Flag(line, "data-ran", l.Ran)
	ui.Flag(line, "data-pointed", l.Pointed)
	if l.Note != "" {
		line.Attr("data-note", l.Note) // Drawn by the style sheet, so that it is not copied with the code.
	}
	if l.Lit {
		line.Attr("aria-current", "step")
	}
	if l.Lit || l.Pointed {
		line.Attr("data-follow", l.line.Text)
	}
	return line
}

// LitLine is the one line that says most about a step, for a screen with no room for the listing.
func LitLine(code timeline.Code, colours listing.Colours) ui.Node {
	lit := slices.IndexFunc(code.Marks, func(mark timeline.LineMark) bool { return mark.Lit && mark.Note != "" })
	if lit < 0 {
		lit = slices.IndexFunc(code.Marks, func(mark timeline.LineMark) bool { return mark.Lit })
	}
	line := colouredLine{code.Listing.Lines()[lit], strings.Split(colours(code.Listing), "\n")[lit]}
	indent := len(line.Text) - len(strings.TrimLeft(line.Text, " \t"))
	line.Text, line.colours = line.Text[indent:], line.colours[indent:]
	return ui.Untranslated(ui.El("code", "lit-line", codeLine{line: &line, LineMark: code.Marks[lit], blocking: code.Blocking}.Draw()))
}
