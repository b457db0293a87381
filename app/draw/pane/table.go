package pane

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/table"
)

// Table draws a table. Its class picks its look in the style sheet.
func Table(class string, t table.Table) ui.Node {
	var caption, head ui.Node
	var rows []ui.Node
	if t.Caption != "" {
		caption = ui.TextIn("caption", t.Caption)
	}
	switch {
	case t.Headings == nil:
	case t.Chips:
		rows = append(rows, ui.Cached(chipHeadings(t.Headings)))
	default:
		var headings []ui.Node
		for _, heading := range t.Headings {
			headings = append(headings, ui.TextIn("th", heading).Attr("scope", "col"))
		}
		head = ui.El("thead", "", ui.El("tr", "", headings...))
	}
	for _, row := range t.Rows {
		rows = append(rows, &tableRow{Row: row, Chips: t.Chips, Leave: t.Leave})
	}
	return ui.El("table", class, caption, head, ui.El("tbody", "", rows...))
}

// chipHeadings is a row that numbers the chips below it. Its first text says what the numbers count.
type chipHeadings []string

func (headings chipHeadings) Draw() ui.Node {
	cells := []ui.Node{ui.TextIn("th", headings[0]).Attr("scope", "row")}
	for _, heading := range headings[1:] {
		cells = append(cells, ui.Code("td", heading))
	}
	return ui.El("tr", "hint", cells...)
}

type tableRow struct {
	app.Compo
	Row   table.Row
	Chips bool
	Leave task.Action
}

func (r *tableRow) Render() ui.Node {
	row := r.Row
	var cells []ui.Node
	if row.Title != "" {
		var subtitle ui.Node
		if row.Subtitle != "" {
			subtitle = ui.El("small", "hint", ui.Text(row.Subtitle))
		}
		cells = append(cells, ui.El("th", "", ui.Text(row.Title), subtitle).Attr("scope", "row"))
	}
	if row.Whole > 0 {
		bar := ui.SVG("rect", "height", "100%", "rx", "3", "width", ui.Percent(0, row.Part, row.Whole))
		cells = append(cells, ui.El("td", "", ui.SVG("svg", "aria-hidden", "true").Body(bar)))
	}
	for i, cell := range row.Cells {
		switch {
		case cell.Status == table.Hint:
			cells = append(cells, ui.TextIn("td", cell.Text).Class("hint"))
		case r.Chips:
			cells = append(cells, &chip{Cell: cell, Leave: r.Leave})
		case row.Choose != nil && i == len(row.Cells)-1:
			// The button lets the keyboard choose the row: its click bubbles up to the row's handler.
			cells = append(cells, ui.El("td", "", ui.El("button", "plain", ui.Text(cell.Text)).Attr("type", "button")))
		default:
			cells = append(cells, ui.TextIn("td", cell.Text))
		}
	}
	line := ui.Toned(ui.El("tr", "", cells...), row.Tone)
	if row.Choose != nil {
		line.On("click", r.choose)
	}
	if row.Current {
		line.Attr("aria-current", "step").Attr("data-follow", row.Choose)
	}
	return ui.Flag(line, "data-ahead", row.Faint)
}

func (r *tableRow) choose(ctx app.Context, _ app.Event) { ui.Send(ctx, r.Row.Choose) }

type chip struct {
	app.Compo
	Cell  table.Cell
	Leave task.Action
}

var spokenStatus = map[table.Status]string{table.Blocks: ", blocks this try", table.New: ", just added", table.Phantom: ", left by a queen that was lifted"}

func (c *chip) Render() ui.Node {
	cell := c.Cell
	box := ui.El("span", "chip", ui.Text(cell.Text))
	if cell.Point != nil {
		box = ui.Code("button", cell.Text).Class("chip").Attr("type", "button").Attr("aria-label", cell.String()+spokenStatus[cell.Status]).
			On("pointerenter", c.point).On("focus", c.point)
		if cell.Index != "" {
			box.Attr("data-index", cell.Index)
		}
		ui.OnLeave(box, c.Leave)
	}
	if cell.Status != "" {
		box.Attr("data-status", cell.Status)
	}
	if cell.Status == table.Blocks || cell.Status == table.New {
		box.Attr("data-follow", fmt.Sprint(cell.Point))
	}
	return ui.El("td", "", box)
}

func (c *chip) point(ctx app.Context, _ app.Event) { ui.Send(ctx, c.Cell.Point) }
