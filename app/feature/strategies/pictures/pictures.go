// Package pictures draws the cards of the Strategies view for files and stills.
package pictures

import (
	"strings"

	"github.com/nqueens/nqueens/app/draw/picture"
	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/words"
)

// Card returns the picture of the code or of the cost.
func Card(s *strategies.State, name layout.Pane) picture.Pane {
	if name == layout.Code {
		return picture.CodePane(s.Race.Lanes[0].Code())
	}
	cost, n := &s.Cost, s.Race.N
	rows := []picture.Row{picture.HeadingRow("Strategy", "Placements", "Squares tested")}
	sentences := []string{cost.TableTitle(n) + "."}
	for _, strategy := range strategies.All {
		placed, tested := "–", "–"
		if effort, known := cost.Effort(strategy, cost.TableN(n), cost.Listing); known {
			placed, tested = words.Number(effort.Placed), words.Number(effort.Tested)
			sentences = append(sentences, strategy.Title()+": "+words.Plural(effort.Placed, "placement")+".")
		}
		rows = append(rows, picture.Row{Cells: []picture.Cell{{Text: strategy.Title()}, {Text: placed}, {Text: tested}}})
	}
	return picture.Pane{Name: layout.Cost, Description: strings.Join(sentences, " "), Draw: func(room picture.Room) picture.Block {
		const widestChart = 440
		blocks := []picture.Block{
			picture.Note(words.Say("Placements to the first solution, over n, on a log scale."), room.Width),
			picture.Drawing(cost.Chart(n), picture.Room{Width: min(room.Width, widestChart)}),
			picture.Heading(cost.TableTitle(n), room.Width),
			picture.Table(rows, picture.Room{}),
		}
		for _, caveat := range cost.Caveats() {
			blocks = append(blocks, picture.Note(caveat, room.Width))
		}
		return picture.Column(blocks...)
	}}
}
