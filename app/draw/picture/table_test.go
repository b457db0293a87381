package picture

import (
	"regexp"
	"testing"

	"github.com/nqueens/nqueens/app/model/table"
	"github.com/nqueens/nqueens/internal/expect"
)

func TestALowTableKeepsItsHeadingsAndTheRowsAroundTheCurrentOne(t *testing.T) {
	letters := table.Table{Headings: []string{"Letter"}}
	for _, letter := range "abcdefg" {
		letters.Rows = append(letters.Rows, table.Row{Cells: table.Cells(string(letter)), Current: letter == 'e'})
	}
	markup := Table(letters, Room{Height: 4 * rowHeight}).at(0, 0).Markup()
	var shown []string
	for _, text := range regexp.MustCompile(`>(\w+)</text>`).FindAllStringSubmatch(markup, -1) {
		shown = append(shown, text[1])
	}
	expect.Same(t, shown, []string{"Letter", "d", "e", "f"})
}
