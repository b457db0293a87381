package table

import (
	"testing"

	"github.com/nqueens/nqueens/internal/expect"
)

func TestATurnedTableHasItsTitlesAsHeadings(t *testing.T) {
	counts := Table{Rows: []Row{{Title: "Tries", Cells: Cells("7")}, {Title: "Placements", Cells: Cells("2")}}}
	expect.Same(t, counts.Turned(), Table{
		Headings: []string{"Tries", "Placements"},
		Rows:     []Row{{Cells: []Cell{{Text: "7", Status: Strong}, {Text: "2", Status: Strong}}}},
	})
}
