package draw

import (
	"slices"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/feature/strategies/large"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/words"
)

func largeBoard(s *strategies.State, page pane.Page, modes ui.Node) ui.Node {
	l := &s.Large
	stage := ui.El("div", "stage",
		page.If(layout.Board, cloud(l)),
		page.If(layout.Caption, pane.Caption(page.Board)),
		page.If(layout.Controls, largeControls(l)),
		page.If(layout.Board, ui.Para("hint sight", l.Sight())),
	).Attr("tabindex", -1)
	return screen(modes, page.If(layout.Size, ui.Cached(largeSize{l.N, !page.ByAuthor})),
		page.Split("Repair a board of "+words.Plural(l.N, "queen"), "", stage, resultCard(l, choice(page, seedField(s.Seed))), zoomCard(l)))
}

type largeSize struct {
	n        int
	suggests bool // a widget has no room for sizes to try
}

func (s largeSize) Draw() ui.Node {
	var sizes []ui.Node
	for _, n := range []int{3, 1000, 1_000_000} {
		sizes = append(sizes, ui.Toggle(words.Number(n), n == s.n, large.SetSize(n)))
	}
	var suggestions ui.Node
	if s.suggests {
		suggestions = ui.Tabs("Sizes to try", sizes...)
	}
	return ui.Group("Board size", ui.NumberField("n", int64(s.n), func(n int64) task.Action { return large.SetSize(n) }), suggestions)
}

func largeControls(l *large.State) ui.Node {
	var wait ui.Node
	switch l.Phase {
	case large.Running:
		wait = ui.Busy(ui.Progress("Rows filled", l.Filled()), ui.TextButton("Cancel", large.SetRunning(false)))
	case large.Stopped:
		wait = ui.Busy(ui.Hint("The run has stopped."), ui.TextButton("Run again", large.SetRunning(true)))
	}
	return pane.ControlsOrWait(l, wait)
}

func resultCard(l *large.State, seed ui.Node) ui.Node {
	conflicts, shown := l.Conflicts()
	download := ui.Usable(ui.TextButton("Download", large.Download{}), l.Phase == large.Confirmed)
	return ui.Card("Result", download.Attr("aria-label", "Download the solution"),
		ui.El("p", "result", ui.Words(l.Result())).Attr("role", "status"),
		ui.El("dl", "statistics",
			ui.Statistic("Conflicts at the start", words.Number(conflicts[0])),
			ui.Statistic("Move", words.Number(shown)),
			ui.Statistic("Conflicts now", words.Number(conflicts[shown])),
		),
		ui.El("div", "conflicts", ui.Drawing(conflictChart(conflicts, shown))),
		ui.Para("hint aside", "A conflict is two queens that attack each other. Each bar counts the conflicts after one move. "+
			"The board shows the moves much more slowly than the computer made them."),
		seed,
	)
}

func zoomCard(l *large.State) ui.Node {
	conflicts, shown := l.Conflicts()
	return ui.Card("Look closer", nil,
		ui.Row(
			ui.NumberField("Go to row", int64(l.MiddleRow()), func(row int64) task.Action { return large.GoToRow(row) }),
			ui.Usable(ui.TextButton("Find a conflict", large.FindConflict{}), conflicts[shown] > 0),
			ui.Usable(ui.TextButton("Whole board", large.ZoomWhole), !l.ShowsWhole()),
		).On("click", ui.RevealBoard),
		ui.Para("hint", "Zoom with the mouse wheel, two fingers or a double click. Drag to move. On the board, the keys are +, −, 0 and the arrows. "+
			"An attacked queen has a ring. Step back to see some."),
	).Class("aside")
}

// conflictChart draws the conflicts after each move as bars, dark as far as the one on show.
func conflictChart(conflicts []int, shown int) shapes.Shape {
	const width, height, base = 4200, 900, 10
	most := max(slices.Max(conflicts), 1)
	spacing := min(width/len(conflicts), 200)
	var done, ahead, floor shapes.Path
	floor.Rect(0, height, width, base)
	for i, count := range conflicts {
		bars := &ahead
		if i <= shown {
			bars = &done
		}
		tall := height * count / most
		bars.Rect(i*spacing, height-tall, spacing*4/5, tall)
	}
	return shapes.Canvas(0, 0, width, height+base).WithChildren(
		ahead.Filled("ahead", "line"), done.Filled("done", "danger"), floor.Filled("floor", "faint"))
}
