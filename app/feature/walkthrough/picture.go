package walkthrough

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/nqueens/nqueens/app/draw/picture"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/words"
)

// CardPicture returns the picture of any card that a widget may have.
func (s *State) CardPicture(card layout.Pane) picture.Pane {
	switch card {
	case layout.Code:
		return picture.CodePane(s.Code())
	case layout.Stack:
		return picture.StackPane(s.Stack())
	case layout.Tree:
		return picture.TreePane(s)
	case layout.Sets:
		return s.Sets().picture()
	case layout.DryRun:
		return s.DryRun().picture(s.Cursor.Step().Number)
	case layout.Cost:
		return s.costPicture()
	}
	panic("no picture of " + card)
}

func (sets Sets) picture() picture.Pane {
	var sentences []string
	for _, row := range sets.Rows {
		var entries []string
		for _, cell := range row.Cells {
			entries = append(entries, cell.String())
		}
		sentences = append(sentences, row.Title+": "+strings.Join(entries, ", ")+".")
	}
	return picture.Pane{Name: layout.Sets, Description: strings.Join(sentences, " "), Draw: func(room picture.Room) picture.Block {
		return picture.Column(picture.Table(sets.Table, picture.Room{}), picture.Note(words.Text{{Text: sets.Note}}, room.Width))
	}}
}

func (d DryRun) picture(step int64) picture.Pane {
	rows, description := d.Table(step), "the search has yet to start."
	for i, row := range d.Rows {
		if rows.Rows[i].Current {
			description = fmt.Sprintf("row %s, tried %s: %s.", row.Row, row.Tried, row.Result)
		}
	}
	return picture.Pane{Name: layout.DryRun, Description: description, Draw: func(room picture.Room) picture.Block {
		const mostHeight = 900 // The whole search of n = 4 fits.
		room.Height = cmp.Or(room.Height, mostHeight)
		whole := picture.Table(rows, picture.Room{})
		if !d.Earlier && !d.Later && whole.Height <= room.Height {
			return whole
		}
		note := picture.Note(words.Say("Part of a longer table."), room.Width)
		return picture.Column(picture.Table(rows, room.Less(note)), note)
	}}
}

// SavingTitle heads the chart of the Cost card.
const SavingTitle = "How much work backtracking saves"

func (s *State) costPicture() picture.Pane {
	soFar, summary, chart := s.SoFar(), s.Cost.Summary(s.Cursor.N()), s.Cost.Chart(s.Cursor.N())
	heading, comparisons := s.Cost.Table()
	var whose words.Text
	if s.Mistake != "" {
		whose = words.Say(WhoseCost)
	}
	return picture.Pane{Name: layout.Cost, Description: summary, Draw: func(room picture.Room) picture.Block {
		return picture.Column(
			picture.Table(soFar.Turned(), picture.Room{}),
			picture.Note(whose, room.Width),
			picture.Heading(SavingTitle, room.Width),
			picture.Drawing(chart, picture.Room{Width: room.Width, Height: room.Height / 2}),
			picture.Note(words.Text{{Text: summary}}, room.Width),
			picture.Heading(heading, room.Width),
			picture.Table(comparisons.Turned(), picture.Room{}),
		)
	}}
}
