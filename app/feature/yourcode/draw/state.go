package draw

import (
	"strings"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/feature/yourcode/playback"
	"github.com/nqueens/nqueens/app/judge/program/recording"
)

// stateCards shows the program's calls, variables, tree and output, or else what Run will do.
func stateCards(s *yourcode.State) ui.Node {
	p := &s.Playhead
	if !p.Recorded() {
		return ui.El("div", "panes", ui.Cached(intro{}))
	}
	moment := p.Moment()
	card := func(name, title string, body ui.Node) ui.Node {
		return ui.El("section", "card", ui.TextIn("h2", title), body).Attr("data-pane", name).Attr("tabindex", -1)
	}
	return ui.El("div", "panes",
		card("stack", "Call stack", pane.Stack(p)),
		card("variables", "Variables", ui.Scroller("Variables", "down", variables(moment, p.Pointer()))),
		searchOrOutput(s, moment))
}

func variables(moment recording.Moment, pointer *recording.Pointer) ui.Node {
	var rows []ui.Node
	for _, scope := range playback.Scopes(moment) {
		rows = append(rows, ui.El("h3", "hint", ui.Text(scope.Name)))
		for _, variable := range scope.Variables {
			row := variableRow{Variable: variable}
			if pointer != nil && pointer.Variable == variable.Name {
				row.Blamed, row.BlamedItem = true, pointer.Item
			}
			rows = append(rows, ui.Cached(row))
		}
	}
	return ui.El("div", "variables", rows...)
}

type variableRow struct {
	Variable   recording.Variable
	Blamed     bool
	BlamedItem string
}

// mostChips keeps a long list, such as that of the solutions, from filling the pane.
const mostChips = 24

func (r variableRow) Draw() ui.Node {
	v := r.Variable
	var parts []ui.Node
	chip := func(text string, changed, blamed bool) {
		chip := ui.El("span", "value", ui.Text(text))
		switch {
		case blamed:
			chip.Attr("data-status", "blamed").Attr("title", "In question")
		case changed:
			chip.Attr("data-status", "changed").Attr("title", "Just changed")
		}
		parts = append(parts, chip)
	}
	for _, item := range v.Items[:min(len(v.Items), mostChips)] {
		chip(item.Text, item.Changed && v.Changed, r.Blamed && item.Text == r.BlamedItem)
	}
	switch {
	case v.Items == nil:
		chip(v.Text, v.Changed, r.Blamed)
	case v.Cut || len(v.Items) > mostChips:
		parts = append(parts, ui.Hint("…"))
	}
	isGrid := v.Kind == recording.List && v.Items != nil && strings.HasPrefix(v.Items[0].Text, "[")
	row := ui.El("p", "variable", ui.TextIn("code", v.Name), ui.Flag(ui.El("span", "values", parts...), "data-rows", isGrid))
	ui.Flag(ui.Flag(row, "data-changed", v.Changed), "data-items", v.Items != nil)
	if r.Blamed {
		row.Attr("data-follow", v.Name+r.BlamedItem)
	}
	return row
}

func searchOrOutput(s *yourcode.State, moment recording.Moment) ui.Node {
	showsOutput := s.ShowsOutput || !s.Playhead.HasBoard()
	var body, searchTab ui.Node
	if s.Playhead.HasBoard() {
		searchTab = ui.Toggle("Its search", !showsOutput, yourcode.ShowOutput(false)).Class("plain")
	}
	if showsOutput {
		body = ui.Scroller("Its output", "down", output(moment.Output))
	} else {
		body = pane.Tree(&s.Playhead)
	}
	tabs := ui.Group("Show", searchTab, ui.Toggle("Its output", showsOutput, yourcode.ShowOutput(true)).Class("plain")).Class("tabs")
	return ui.El("section", "card", tabs, body).Attr("data-pane", "tree").Attr("tabindex", -1)
}

// output shows the end of what has been printed, since a browser takes long to lay out much.
func output(printed string) ui.Node {
	const longest = 8_000
	if printed == "" {
		return ui.Para("hint", "It has printed nothing up to this point.")
	}
	end := ui.El("div", "").Attr("data-follow", len(printed))
	if len(printed) > longest {
		printed = "…" + strings.ToValidUTF8(printed[len(printed)-longest:], "")
	}
	return ui.El("div", "", ui.TextIn("pre", printed), end)
}

type intro struct{}

func (intro) Draw() ui.Node {
	parts := []ui.Node{ui.TextIn("h2", "What Run does")}
	for _, point := range yourcode.Introduction {
		parts = append(parts, ui.Sentence(point))
	}
	return ui.El("section", "card prose about", parts...)
}
