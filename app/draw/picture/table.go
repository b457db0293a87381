package picture

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/words"
)

// A Row is one line of a table.
type Row struct {
	Cells   []Cell
	Current bool
}

// A Cell is a few words in a table. Its colours are named as in the theme.
type Cell struct {
	Text string
	Ink  string // "ink" if empty
	Bold bool
	// Outline, if set, centres the words in a box, which may have a Fill and be Dashed.
	Outline, Fill string
	Dashed        bool
}

// HeadingRow names a table's columns.
func HeadingRow(headings ...string) (row Row) {
	for _, heading := range headings {
		row.Cells = append(row.Cells, Cell{Text: heading, Ink: "muted"})
	}
	return row
}

const (
	rowHeight   = 24
	cellPadding = 6
)

// Table draws rows with their columns lined up. The first row always shows.
func Table(rows []Row, room Room) Block {
	current := slices.IndexFunc(rows[1:], func(row Row) bool { return row.Current })
	rows = slices.Concat(rows[:1], around(rows[1:], current, rowHeight, max(room.Height-rowHeight, 0)))

	var widths []int
	for _, row := range rows {
		for i, cell := range row.Cells {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], cell.width())
		}
	}
	table := Block{Height: rowHeight * len(rows)}
	for _, width := range widths {
		table.Width += width
	}
	for i, row := range rows {
		x, y := 0, rowHeight*i
		if row.Current {
			table.Shapes = append(table.Shapes, rectangle(0, y, table.Width, rowHeight, "highlight"), rectangle(0, y, 3, rowHeight, "ink"))
		}
		for column, cell := range row.Cells {
			table.Shapes = append(table.Shapes, cell.draw(x, y, widths[column])...)
			x += widths[column]
		}
	}
	return table
}

func (c Cell) width() int {
	span := words.Span{Text: c.Text}
	if c.Bold {
		span.Tone = "strong"
	}
	return spanWidth(span, paneSize) + 3*cellPadding
}

func (c Cell) draw(x, y, width int) (drawn []shapes.Shape) {
	const baseline = 17
	style := attrs("x", x+cellPadding)
	if c.Outline != "" {
		box := rectangle(x+2, y+2, width-4, rowHeight-4, cmp.Or(c.Fill, "card"))
		box.Attrs = append(box.Attrs, "stroke", colour(c.Outline))
		if c.Dashed {
			box.Attrs = append(box.Attrs, "stroke-dasharray", "3")
		}
		drawn, style = append(drawn, box), attrs("x", x+width/2, "text-anchor", "middle")
	}
	style = append(style, attrs("y", y+baseline)...)
	if c.Ink != "" {
		style = append(style, "fill", colour(c.Ink))
	}
	if c.Bold {
		style = append(style, "font-weight", "700")
	}
	return append(drawn, textElement("text", style, c.Text))
}
