package picture

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/model/table"
	"github.com/nqueens/nqueens/app/words"
)

const (
	rowHeight   = 24
	cellPadding = 6
)

// Table draws a table with its columns lined up. If the room is too low, it keeps the
// headings and the rows around the current one.
func Table(t table.Table, room Room) Block {
	current := slices.IndexFunc(t.Rows, func(row table.Row) bool { return row.Current })
	rows := around(t.Rows, current, rowHeight, max(room.Height-rowHeight, 0))
	if t.Headings != nil {
		rows = slices.Concat([]table.Row{{Cells: table.Cells(t.Headings...), Faint: true}}, rows)
	}

	var widths []int
	styled := make([][]styledCell, len(rows))
	for i, row := range rows {
		styled[i] = styleRow(row, t.Chips)
		for column, cell := range styled[i] {
			if column == len(widths) {
				widths = append(widths, 0)
			}
			widths[column] = max(widths[column], cell.width())
		}
	}
	block := Block{Height: rowHeight * len(rows)}
	for _, width := range widths {
		block.Width += width
	}
	for i, row := range rows {
		x, y := 0, rowHeight*i
		if row.Current {
			block.Shapes = append(block.Shapes, rectangle(0, y, block.Width, rowHeight, "highlight"), rectangle(0, y, 3, rowHeight, "ink"))
		}
		for column, cell := range styled[i] {
			block.Shapes = append(block.Shapes, cell.draw(x, y, widths[column])...)
			x += widths[column]
		}
	}
	return block
}

// A styledCell is a cell with the look that the style sheet gives it on the page.
type styledCell struct {
	text string
	// These name colours of the theme. A cell with an outline is centred in a box.
	ink, outline, fill string
	bold, dashed       bool
}

func styleRow(row table.Row, chips bool) (styled []styledCell) {
	if row.Title != "" {
		styled = append(styled, styledCell{text: row.Title, ink: row.Tone, bold: chips})
	}
	for _, cell := range row.Cells {
		c := styledCell{text: cell.String()}
		if chips {
			c.outline = cmp.Or(row.Tone, "ink")
		}
		switch cell.Status {
		case table.Strong:
			c.bold = true
		case table.Blocks:
			c.fill, c.ink, c.bold = c.outline, "card", true
		case table.New:
			c.fill, c.bold = "highlight", true
		case table.Phantom:
			c.dashed = true
		case table.Skipped, table.Clear:
			c.outline, c.ink = "card", "muted"
		}
		if row.Faint || cell.Status == table.Hint {
			c.outline, c.ink = "", "muted"
		}
		styled = append(styled, c)
	}
	return styled
}

func (c styledCell) width() int {
	span := words.Span{Text: c.text}
	if c.bold {
		span.Tone = "strong"
	}
	return spanWidth(span, paneSize) + 3*cellPadding
}

func (c styledCell) draw(x, y, width int) (drawn []shapes.Shape) {
	const baseline = 17
	text := shapes.New("text", "x", x+cellPadding)
	if c.outline != "" {
		box := rectangle(x+2, y+2, width-4, rowHeight-4, cmp.Or(c.fill, "card")).With("stroke", shapes.Colour(c.outline))
		if c.dashed {
			box = box.With("stroke-dasharray", "3")
		}
		drawn, text = append(drawn, box), shapes.New("text", "x", x+width/2, "text-anchor", "middle")
	}
	text = text.With("y", y+baseline)
	if c.ink != "" {
		text = text.With("fill", shapes.Colour(c.ink))
	}
	if c.bold {
		text = text.With("font-weight", "700")
	}
	return append(drawn, text.WithText(c.text))
}
