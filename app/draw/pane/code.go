package pane

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// Code is a listing, with the current step's lines lit. The note goes under its last line, and may be nil.
func Code(code timeline.Code, note ui.Node) ui.Node {
	var drawn []ui.Node
	lines := code.Listing.Lines()
	for i := range lines {
		line := codeLine{line: &lines[i], LineMark: code.Marks[i], blocking: -1}
		if line.Lit {
			line.blocking = code.Blocking
		}
		drawn = append(drawn, ui.Cached(line))
	}
	return ui.Scroller("The program", ui.El("div", "", ui.Untranslated(ui.El("code", "listing", drawn...)), note)).Class("program")
}

type codeLine struct {
	line *listing.Line // a pointer, which is quick to compare
	timeline.LineMark
	blocking int
}

func (l codeLine) Draw() ui.Node {
	var tokens []ui.Node
	for _, token := range l.line.Tokens() {
		span := ui.El("span", "", ui.Verbatim(token.Text))
		if token.Clause >= 0 {
			ui.Flag(ui.Toned(span, words.Tone(solver.Constraint(token.Clause))), "data-blocks", token.Clause == l.blocking)
		} else if token.Syntax != "" {
			span.Attr("data-syntax", token.Syntax)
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
func LitLine(code timeline.Code) ui.Node {
	lit := slices.IndexFunc(code.Marks, func(mark timeline.LineMark) bool { return mark.Lit && mark.Note != "" })
	if lit < 0 {
		lit = slices.IndexFunc(code.Marks, func(mark timeline.LineMark) bool { return mark.Lit })
	}
	line := code.Listing.Lines()[lit]
	line.Text = strings.TrimLeft(line.Text, " \t")
	return ui.Untranslated(ui.El("code", "lit-line", codeLine{line: &line, LineMark: code.Marks[lit], blocking: code.Blocking}.Draw()))
}
