package draw

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

func init() { register(layout.Sets, setsPane) }

func setsPane(s *walkthrough.State, _ Props) ui.Node {
	sets := s.Sets()
	var rows []ui.Node
	if sets.Corner != "" {
		rows = append(rows, ui.Cached(setHeadings{sets.Corner, sets.Headings}))
	}
	for _, row := range sets.Rows {
		rows = append(rows, ui.Cached(setRow(row)))
	}
	return ui.El("div", "stack",
		ui.Cached(keySwitches{s.Overlay.Keys}),
		ui.Scroller("The sets' entries", "both", ui.El("table", "sets", ui.El("tbody", "", rows...))),
		ui.Para("hint note", sets.Note),
	)
}

type keySwitches struct{ written []solver.Constraint }

func (k keySwitches) Draw() ui.Node {
	toggle := func(along solver.Constraint) ui.Node {
		return ui.Toggle(words.Key(along), slices.Contains(k.written, along), walkthrough.ToggleKeys(along))
	}
	const name = "Write on the squares"
	return ui.Group(name, ui.El("span", "hint", ui.Text(name)), toggle(solver.Diagonal), toggle(solver.AntiDiagonal)).Class("corner")
}

type setRow walkthrough.SetRow

func (row setRow) Draw() ui.Node {
	cells := []ui.Node{ui.El("th", "", ui.Text(row.Title)).Attr("scope", "row")}
	for _, entry := range row.Entries {
		cells = append(cells, &setEntry{Entry: entry})
	}
	if row.Entries == nil {
		cells = append(cells, ui.El("td", "hint", ui.Text("empty")))
	}
	return ui.Toned(ui.El("tr", "", cells...), row.Tone)
}

type setHeadings struct {
	Corner   string
	Headings []string
}

func (h setHeadings) Draw() ui.Node {
	cells := []ui.Node{ui.El("th", "", ui.Text(h.Corner)).Attr("scope", "row")}
	for _, heading := range h.Headings {
		cells = append(cells, ui.El("td", "", ui.Text(heading)))
	}
	return ui.El("tr", "hint", cells...)
}

type setEntry struct {
	app.Compo
	Entry walkthrough.Entry
}

var spokenStatus = map[string]string{"blocks": ", blocks this try", "new": ", just added", "phantom": ", left by a phantom"}

func (e *setEntry) Render() ui.Node {
	entry := e.Entry
	chip := ui.El("span", "chip", ui.Text(entry.Text))
	if entry.HasLine {
		chip = ui.El("button", "chip", ui.Text(entry.Text), ui.El("small", "", ui.Text(entry.Index)), ui.El("span", "unseen", ui.Text(spokenStatus[entry.Status]))).
			Attr("type", "button").
			On("pointerenter", e.light).On("focus", e.light)
		ui.On(ui.OnLeave(chip, walkthrough.DimLine{}), "blur", walkthrough.DimLine{})
	}
	if entry.Status != "" {
		chip.Attr("data-status", entry.Status)
	}
	if entry.Status == "blocks" || entry.Status == "new" {
		chip.Attr("data-follow", entry.Line.Through)
	}
	return ui.El("td", "", chip)
}

func (e *setEntry) light(ctx app.Context, _ app.Event) { ui.Send(ctx, e.Entry.Line) }
