// Package pictures draws the walkthrough's cards for files and stills.
package pictures

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/nqueens/nqueens/app/draw/picture"
	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/words"
)

var cards = map[layout.Pane]func(*walkthrough.State) picture.Pane{
	layout.Code:   func(s *walkthrough.State) picture.Pane { return picture.CodePane(s.Code()) },
	layout.Stack:  func(s *walkthrough.State) picture.Pane { return picture.StackPane(s.Stack()) },
	layout.Tree:   func(s *walkthrough.State) picture.Pane { return picture.TreePane(s) },
	layout.Sets:   sets,
	layout.DryRun: dryRun,
	layout.Cost:   cost,
}

// Card returns the picture of any card that a widget may have.
func Card(s *walkthrough.State, name layout.Pane) picture.Pane { return cards[name](s) }

func sets(s *walkthrough.State) picture.Pane {
	sets := s.Sets()
	var rows []picture.Row
	var sentences []string
	if sets.Corner != "" {
		rows = append(rows, picture.HeadingRow(append([]string{sets.Corner}, sets.Headings...)...))
	}
	for _, set := range sets.Rows {
		cells := []picture.Cell{{Text: set.Title, Ink: set.Tone, Bold: true}}
		for _, entry := range set.Entries {
			cells = append(cells, setEntry(entry, set.Tone))
		}
		if set.Entries == nil {
			cells = append(cells, picture.Cell{Text: "empty", Ink: "muted"})
		}
		var entries []string
		for _, cell := range cells[1:] {
			entries = append(entries, cell.Text)
		}
		rows = append(rows, picture.Row{Cells: cells})
		sentences = append(sentences, set.Title+": "+strings.Join(entries, ", ")+".")
	}
	return picture.Pane{Name: layout.Sets, Description: strings.Join(sentences, " "), Draw: func(room picture.Room) picture.Block {
		return picture.Column(picture.Table(rows, picture.Room{}), picture.Note(words.Text{{Text: sets.Note}}, room.Width))
	}}
}

func setEntry(entry walkthrough.Entry, tone string) picture.Cell {
	if tone == "" {
		tone = "ink"
	}
	cell := picture.Cell{Text: strings.TrimSpace(entry.Text + " " + entry.Index), Outline: tone}
	switch entry.Status {
	case "blocks":
		cell.Fill, cell.Ink, cell.Bold = tone, "card", true
	case "new":
		cell.Fill, cell.Bold = "highlight", true
	case "phantom":
		cell.Dashed = true
	case "skipped", "clear":
		cell.Outline, cell.Ink = "card", "muted"
	}
	return cell
}

func dryRun(s *walkthrough.State) picture.Pane {
	table, now := s.DryRun(), s.Cursor.Step().Number
	rows := []picture.Row{picture.HeadingRow("Row", "Tried", "Result")}
	description := "the search has yet to start."
	for _, line := range table.Rows {
		ink := ""
		if now < line.First {
			ink = "muted"
		}
		row := picture.Row{Current: line.First <= now && now <= line.Last}
		for _, text := range []string{line.Row, line.Tried, line.Result} {
			row.Cells = append(row.Cells, picture.Cell{Text: text, Ink: ink})
		}
		if row.Current {
			description = fmt.Sprintf("row %s, tried %s: %s.", line.Row, line.Tried, line.Result)
		}
		rows = append(rows, row)
	}
	return picture.Pane{Name: layout.DryRun, Description: description, Draw: func(room picture.Room) picture.Block {
		const mostHeight = 900 // The whole search of n = 4 fits.
		room.Height = cmp.Or(room.Height, mostHeight)
		whole := picture.Table(rows, picture.Room{})
		if !table.Earlier && !table.Later && whole.Height <= room.Height {
			return whole
		}
		note := picture.Note(words.Say("Part of a longer table."), room.Width)
		return picture.Column(picture.Table(rows, room.Less(note)), note)
	}}
}

func cost(s *walkthrough.State) picture.Pane {
	step, totals, summary := s.Cursor.Step(), s.Cost, s.Cost.Summary(s.Cursor.N())
	var whose words.Text
	if s.Mistake != "" {
		whose = words.Say(walkthrough.WhoseCost)
	}
	soFar := numberTable(picture.HeadingRow("Tries so far", "Placements", "Backtracks"), step.Tried(), step.Placed, step.Removed())
	counts := totals.Comparisons
	comparisons := numberTable(picture.HeadingRow(listing.Scan.Title(), listing.Sets.Title(), listing.Bits.Title()), counts.Scan, counts.Sets, counts.Bits)
	chart := shapes.Chart(totals.Growth, s.Cursor.N())
	return picture.Pane{Name: layout.Cost, Description: summary, Draw: func(room picture.Room) picture.Block {
		return picture.Column(
			soFar,
			picture.Note(whose, room.Width),
			picture.Heading("What pruning buys", room.Width),
			picture.Drawing(chart, picture.Room{Width: room.Width}),
			picture.Note(words.Text{{Text: summary}}, room.Width),
			picture.Heading(fmt.Sprint("Comparisons in the whole search, n = ", totals.N), room.Width),
			comparisons,
		)
	}}
}

func numberTable(headings picture.Row, numbers ...int64) picture.Block {
	var row picture.Row
	for _, number := range numbers {
		row.Cells = append(row.Cells, picture.Cell{Text: words.Number(number), Bold: true})
	}
	return picture.Table([]picture.Row{headings, row}, picture.Room{})
}
