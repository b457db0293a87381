package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/internal/app/figure"
	"github.com/nqueens/nqueens/internal/app/lesson"
	"github.com/nqueens/nqueens/internal/app/listing"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

var (
	methodOptions   = options(listing.Methods, listing.Method.Title)
	languageOptions = options(listing.Languages, listing.Language.Title)
	mistakeOptions  = append([]option{{"", "No mistake"}},
		options(trace.Mistakes(), func(m trace.Mistake) string { return listing.Describe(m).Title })...)
)

func codePane(s *lesson.State, colours Colours) app.UI {
	program := s.Program()
	return el("div", "stack",
		el("div", "row corner",
			menu("Method", methodOptions, string(program.Method), func(v string) lesson.Action { return lesson.SetMethod(v) }),
			menu("Language", languageOptions, string(program.Language), func(v string) lesson.Action { return lesson.SetLanguage(v) }),
			menu("Mistake", mistakeOptions, string(program.Mistake), func(v string) lesson.Action { return lesson.SetMistake(v) }),
			textButton("Copy", lesson.CopyCode{}).Attr("aria-label", "Copy the program"),
		),
		faultNote(s),
		scroller("The program", "down", &codeListing{Program: program, Role: s.Walk.CodeRole(), Blocking: s.BlockingClause(), colours: colours}),
		para("hint", program.Language.CountingNote()),
	)
}

func faultNote(s *lesson.State) app.UI {
	mistake := s.Program().Mistake
	if mistake == "" {
		return el("div", "")
	}
	fault := listing.Describe(mistake)
	var next app.UI = para("hint", "It does no harm on this board. Try a larger one.")
	if s.Walk.FirstWrong > 0 {
		next = textButton("Go to the first wrong step", lesson.Seek(s.Walk.FirstWrong)).Attr("data-reveals", "listing")
	}
	return el("div", "fault", el("p", "", text(fault.Effect+" "), el("strong", "", text("Fix: ")), text(fault.Fix)), next)
}

type codeListing struct {
	app.Compo
	Program  listing.ID
	Role     string
	Blocking int // the clause to light, or -1
	colours  Colours
}

func (c *codeListing) Render() app.UI {
	colours := strings.Split(c.colours(c.Program), "\n")
	var lines []app.UI
	for i, line := range c.Program.Lines() {
		drawn := &codeLine{Line: line, Colours: colours[i], Lit: line.Role == c.Role, Blocking: -1}
		if drawn.Lit {
			drawn.Blocking = c.Blocking
		}
		lines = append(lines, drawn)
	}
	return el("code", "listing", lines...)
}

type codeLine struct {
	app.Compo
	Line     listing.Line
	Colours  string
	Lit      bool
	Blocking int
}

func (l *codeLine) Render() app.UI {
	var tokens []app.UI
	for _, token := range l.Line.Tokens(l.Colours) {
		span := el("span", "", text(token.Text))
		if token.Clause >= 0 {
			flag(toned(span, figure.Tone(solver.Constraint(token.Clause))), "data-blocks", token.Clause == l.Blocking)
		} else if token.Colour != ' ' {
			span.Attr("data-syntax", string(token.Colour))
		}
		tokens = append(tokens, span)
	}
	line := flag(el("span", "line", tokens...), "data-changed", l.Line.Changed)
	if l.Lit {
		line.Attr("aria-current", "step").Attr("data-follow", l.Line.Text)
	}
	return line
}
