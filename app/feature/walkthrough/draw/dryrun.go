package draw

import (
	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/timeline"
)

func dryRunPane(s *walkthrough.State, _ Props) ui.Node {
	run := s.DryRun()
	buttons := []ui.Node{ui.TextButton("Copy as Markdown", walkthrough.CopyDryRun{})}
	if run.Earlier || run.Later {
		buttons = append(buttons,
			ui.Usable(ui.Repeatable(ui.TextButton("Earlier rows", timeline.ToStep(run.Rows[0].First-1))), run.Earlier),
			ui.Usable(ui.Repeatable(ui.TextButton("Later rows", timeline.ToStep(run.Rows[len(run.Rows)-1].Last+1))), run.Later))
	}
	return ui.El("div", "stack",
		ui.El("div", "row corner", buttons...),
		ui.Scroller("The dry run's rows", "down", pane.Table("dry-run", run.Table(s.Cursor.Step().Number))),
	)
}
