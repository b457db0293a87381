// Package table describes the call stack, the sets, the dry run and the costs as data.
// Package pane draws a table on the page, and package picture draws it in a file.
package table

import (
	"strings"

	"github.com/nqueens/nqueens/app/effect/task"
)

// A Table is rows of cells, under column headings if it has any.
type Table struct {
	Caption  string
	Headings []string
	Rows     []Row
	// Chips says that each cell is an entry of its row's set, and is drawn in a box of its own.
	Chips bool
	// Leave is the action for when the user stops pointing at a cell.
	Leave task.Action
}

type Row struct {
	// Title, if set, names the row in a cell before the others. Only the page shows its Subtitle.
	Title, Subtitle string
	// Tone is the name of the row's colour, if it has one.
	Tone  string
	Cells []Cell
	// Current marks the row that the search is at, and Faint a row that it is not yet or no longer in.
	Current, Faint bool
	// If Whole is set, the page draws a bar before the cells, filled as far as Part.
	Part, Whole int64
	// Choose, if set, is the action for a click on the row.
	Choose task.Action
}

type Cell struct {
	Text string
	// Index is where an array keeps a set's entry, if that is not the entry's own value.
	Index  string
	Status Status
	// Point, if set, is the action for when the user points at the cell.
	Point task.Action
}

func (c Cell) String() string { return strings.TrimSpace(c.Text + " " + c.Index) }

// A Status makes a cell stand out or fade. The style sheet uses the same names.
type Status string

// The statuses. All but the first two are for a table of chips.
const (
	Strong  Status = "strong"
	Hint    Status = "hint"    // a remark, which is never drawn as a chip
	Blocks  Status = "blocks"  // the entry that refused the square being tried
	New     Status = "new"     // an entry that this step added
	Phantom Status = "phantom" // an entry that a faulty program failed to remove
	Differs Status = "differs" // an entry that was compared, and did not match
	Skipped Status = "skipped" // an entry that was not compared
	Clear   Status = "clear"   // a bit that is not set
)

func Cells(texts ...string) (cells []Cell) {
	for _, text := range texts {
		cells = append(cells, Cell{Text: text})
	}
	return cells
}

// Turned lays a table of one value in each row on its side, so that the titles head the columns.
func (t Table) Turned() Table {
	turned := Table{Rows: make([]Row, 1)}
	for _, row := range t.Rows {
		turned.Headings = append(turned.Headings, row.Title)
		turned.Rows[0].Cells = append(turned.Rows[0].Cells, Cell{Text: row.Cells[0].Text, Status: Strong})
	}
	return turned
}
