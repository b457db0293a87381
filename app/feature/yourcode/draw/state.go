package draw

import (
	"strings"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/feature/yourcode/playback"
	"github.com/nqueens/nqueens/app/judge/program/recording"
)

// stateCards shows the program's calls, variables, tree and output.
func stateCards(s *yourcode.State) ui.Node {
	p, moment := &s.Playhead, s.Playhead.Moment()
	return ui.El("div", "panes",
		ui.Card("Call stack", nil, pane.Stack(p)).Attr("data-pane", "stack"),
		ui.Card("Variables", nil, ui.Scroller("Variables", variables(moment, p.Pointer()))).Attr("data-pane", "variables"),
		searchOrOutput(s, moment))
}

func variables(moment recording.Moment, pointer *recording.Pointer) ui.Node {
	var rows []ui.Node
	for _, scope := range playback.Scopes(moment) {
		rows = append(rows, ui.Code("h3", scope.Name).Class("hint"))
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

var indirections = map[string]struct{ sign, meaning string }{
	"reference": {"&", "A reference: it is another variable itself, and no copy"},
	"pointer":   {"*", "A pointer: this is what it points to"},
}

// mostChips keeps a long list, such as that of the solutions, from filling the pane.
const mostChips = 24

func (r variableRow) Draw() ui.Node {
	v := r.Variable
	var parts []ui.Node
	chip := func(text string, changed, blamed bool) {
		chip := ui.Code("span", text).Class("value")
		switch {
		case blamed:
			chip.Attr("data-status", "blamed").Attr("title", "The verdict is about this value")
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
	if v.Shared {
		parts = append(parts, ui.Hint("its rows are one and the same"))
	}
	name := ui.Code("code", v.Name)
	if indirect, isIndirect := indirections[v.Indirect]; isIndirect {
		name = ui.Code("code", indirect.sign+v.Name).Attr("title", indirect.meaning)
	}
	isGrid := v.Kind == recording.List && v.Items != nil && strings.HasPrefix(v.Items[0].Text, "[")
	row := ui.El("p", "variable", name, ui.Flag(ui.El("span", "values", parts...), "data-rows", isGrid))
	ui.Flag(ui.Flag(row, "data-changed", v.Changed), "data-items", v.Items != nil)
	if r.Blamed {
		row.Attr("data-follow", v.Name+r.BlamedItem)
	}
	return row
}

func searchOrOutput(s *yourcode.State, moment recording.Moment) ui.Node {
	showsOutput := s.ShowsOutput || !s.Playhead.HasTree()
	var body []ui.Node
	var searchTab ui.Node
	if s.Playhead.HasBoard() {
		searchTab = ui.Toggle("Its search", !showsOutput, yourcode.ShowOutput(false))
	} else if s.Playhead.HasTree() {
		searchTab = ui.Toggle("Its calls", !showsOutput, yourcode.ShowOutput(false))
	}
	if showsOutput {
		body = []ui.Node{ui.Scroller("Its output", output(moment.Output))}
	} else {
		body = pane.Tree(&s.Playhead)
	}
	tabs := ui.Tabs("Show", searchTab, ui.Toggle("Its output", showsOutput, yourcode.ShowOutput(true)))
	return ui.El("section", "card", append([]ui.Node{tabs}, body...)...).Attr("data-pane", "tree").Attr("tabindex", -1)
}

// output shows the end of what has been printed, since a browser takes long to lay out much.
func output(printed string) ui.Node {
	const longest = 8_000
	if printed == "" {
		return ui.Para("hint", "It has printed nothing so far.")
	}
	end := ui.El("div", "").Attr("data-follow", len(printed))
	if len(printed) > longest {
		printed = "…" + strings.ToValidUTF8(printed[len(printed)-longest:], "")
	}
	return ui.El("div", "", ui.Code("pre", printed), end)
}
