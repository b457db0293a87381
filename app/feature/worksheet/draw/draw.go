// Package draw draws the worksheet, which shows only on paper.
package draw

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/feature/worksheet"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// PrintButton opens the browser's print dialog. Ctrl+P prints the same pages.
func PrintButton(s *worksheet.State) ui.Node {
	button := ui.Usable(ui.TextIn("button", "Print a worksheet").Attr("type", "button"), s.Ready())
	return button.On("click", func(ctx app.Context, _ app.Event) {
		if !ctx.JSSrc().Call("hasAttribute", "aria-disabled").Bool() {
			app.Window().Call("setTimeout", app.Window().Get("print")) // It blocks until the dialog closes.
		}
	})
}

// Pages draws the puzzles, the dry run and the key, each on a page of its own.
func Pages(s *worksheet.State) ui.Node { return ui.Cached(pages(s.Sheet)) }

type pages worksheet.Sheet

func (p pages) Draw() ui.Node {
	sheet := worksheet.Sheet(p)
	if sheet.N == 0 {
		return ui.El("div", "")
	}
	return ui.El("div", "worksheet", puzzlePage(sheet), dryRunPage(sheet), keyPage(sheet))
}

func page(title string, body ...ui.Node) ui.Node {
	return ui.El("section", "", append([]ui.Node{ui.TextIn("h2", title)}, body...)...)
}

func nameLine() ui.Node { return ui.Para("name", "Name") }

func diagram(n int, queens []solver.Square, label string) ui.Node {
	scene := board.Scene{N: n, Queens: queens}
	return ui.El("figure", "", ui.TextIn("figcaption", label), ui.Picture(shapes.Small(scene), board.Describe(scene)))
}

func puzzlePage(sheet worksheet.Sheet) ui.Node {
	var boards []ui.Node
	for i, puzzle := range sheet.Puzzles {
		label := fmt.Sprintf("%d. %s", i+1, puzzle.Instruction())
		boards = append(boards, diagram(sheet.N, puzzle.Given, label))
	}
	return page("N-Queens: place the queens", nameLine(),
		ui.Para("", fmt.Sprintf("A queen attacks along its row, its column and both diagonals. "+
			"Add queens to each board until it has %d, and none attacks another.", sheet.N)),
		ui.El("div", "puzzle-boards", boards...))
}

func dryRunPage(sheet worksheet.Sheet) ui.Node {
	var scratch []ui.Node
	for range 3 {
		scratch = append(scratch, diagram(sheet.N, nil, ""))
	}
	return page("N-Queens: be the algorithm", nameLine(),
		ui.Para("", fmt.Sprintf("Backtracking fills the %d × %[1]d board from row 0 down. In each row it tries the columns from the left, "+
			"and places a queen on the first that is safe. If none is left, it backtracks: it lifts the queen of the row above, "+
			"and tries the next column there. It does the same after a solution. Complete the table, with one line for each move.", sheet.N)),
		dryRunTable(sheet.DryRun, worksheet.WorkedRows),
		ui.El("div", "small-boards", scratch...))
}

func dryRunTable(rows []worksheet.DryRow, filled int) ui.Node {
	line := func(tag string, texts ...string) ui.Node {
		var cells []ui.Node
		for _, text := range texts {
			cells = append(cells, ui.TextIn(tag, text))
		}
		return ui.El("tr", "", cells...)
	}
	lines := []ui.Node{line("th", "Move", "Row", "Columns tried", "Result")}
	for i, row := range rows {
		if i >= filled {
			row = worksheet.DryRow{}
		}
		lines = append(lines, line("td", words.Number(i+1), row.Row, row.Tried, row.Result))
	}
	return ui.El("table", "", ui.El("tbody", "", lines...))
}

func keyPage(sheet worksheet.Sheet) ui.Node {
	var boards []ui.Node
	for i, puzzle := range sheet.Puzzles {
		for _, solution := range puzzle.Key {
			boards = append(boards, diagram(sheet.N, solution.Squares(), fmt.Sprintf("%d. %v", i+1, solution)))
		}
	}
	return page("N-Queens: the answers", ui.Note("", sheet.KeyNote()), ui.El("div", "small-boards", boards...), dryRunTable(sheet.DryRun, len(sheet.DryRun)))
}
