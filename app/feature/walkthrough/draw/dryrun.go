package draw

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
)

func init() { register(layout.DryRun, dryRunPane) }

func dryRunPane(s *walkthrough.State, _ Props) ui.Node {
	table, now := s.DryRun(), s.Cursor.Step().Number
	var rows []ui.Node
	for _, row := range table.Rows {
		rows = append(rows, &dryRow{Row: row, Current: row.First <= now && now <= row.Last, Ahead: now < row.First})
	}
	buttons := []ui.Node{ui.TextButton("Copy as Markdown", walkthrough.CopyDryRun{})}
	if table.Earlier || table.Later {
		buttons = append(buttons,
			ui.Usable(ui.Repeatable(ui.TextButton("Earlier rows", timeline.ToStep(table.Rows[0].First-1))), table.Earlier),
			ui.Usable(ui.Repeatable(ui.TextButton("Later rows", timeline.ToStep(table.Rows[len(table.Rows)-1].Last+1))), table.Later))
	}
	return ui.El("div", "stack",
		ui.El("div", "row corner", buttons...),
		ui.Scroller("The dry run's rows", "down", ui.El("table", "dry-run", tableHead("Row", "Tried", "Result"), ui.El("tbody", "", rows...))),
	)
}

func tableHead(headings ...string) ui.Node {
	var cells []ui.Node
	for _, heading := range headings {
		cells = append(cells, ui.El("th", "", ui.Text(heading)).Attr("scope", "col"))
	}
	return ui.El("thead", "", ui.El("tr", "", cells...))
}

type dryRow struct {
	app.Compo
	Row            walkthrough.DryRow
	Current, Ahead bool
}

// The button is for the keyboard. Its click reaches the row, as any other does.
func (r *dryRow) Render() ui.Node {
	row := ui.El("tr", "",
		ui.El("td", "", ui.Text(r.Row.Row)),
		ui.El("td", "", ui.Text(r.Row.Tried)),
		ui.El("td", "", ui.El("button", "plain", ui.Text(r.Row.Result)).Attr("type", "button")),
	).On("click", r.choose)
	if r.Current {
		row.Attr("aria-current", "step").Attr("data-follow", r.Row.Last)
	}
	return ui.Flag(row, "data-ahead", r.Ahead)
}

func (r *dryRow) choose(ctx app.Context, _ app.Event) { ui.Send(ctx, timeline.ToStep(r.Row.Last)) }
