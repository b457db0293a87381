package lesson

import (
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/feature/worksheet"
	"github.com/nqueens/nqueens/solver/trace"
)

// followWorksheet keeps a worksheet ready while Practice is on show, since the browser's Print prints it there.
func (s *State) followWorksheet() {
	if s.View == Practice && !s.Widget.On {
		given := s.Practice.Placing.Given
		if s.Practice.InQuiz() {
			given = nil
		}
		s.Worksheet.Follow(s.Search.N(), given, &s.Effects)
	}
}

func (s *State) worksheetTask() task.Task {
	return s.Worksheet.Task(worksheet.Sources{Puzzle: placing.MakePuzzle, DryRun: firstDryRows})
}

func firstDryRows(n int) (rows []worksheet.DryRow) {
	var search walkthrough.State
	search.Cursor, _ = trace.New(n) // A sheet's size is valid.
	for _, row := range search.DryRun().Rows {
		rows = append(rows, worksheet.DryRow{Row: row.Row, Tried: row.Tried, Result: row.Result})
	}
	return rows
}
