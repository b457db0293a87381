package strategies

import (
	"strings"

	"github.com/nqueens/nqueens/app/draw/picture"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/words"
)

// CardPicture returns the picture of the code or of the cost.
func (s *State) CardPicture(card layout.Pane) picture.Pane {
	if card == layout.Code {
		return picture.CodePane(s.Race.Lanes[0].Code())
	}
	cost, n := &s.Cost, s.Race.N
	work := cost.Table(n)
	sentences := []string{work.Caption + "."}
	for _, name := range All {
		if effort, known := cost.Effort(name, cost.TableN(n), cost.Listing); known {
			sentences = append(sentences, name.Title()+": "+words.Plural(effort.Placed, "placement")+".")
		}
	}
	return picture.Pane{Name: layout.Cost, Description: strings.Join(sentences, " "), Draw: func(room picture.Room) picture.Block {
		const widestChart = 440
		blocks := []picture.Block{
			picture.Note(words.Say("Placements to the first solution, over n, on a log scale."), room.Width),
			picture.Drawing(cost.Chart(n), picture.Room{Width: min(room.Width, widestChart)}),
			picture.Heading(work.Caption, room.Width),
			picture.Table(work, picture.Room{}),
		}
		for _, caveat := range cost.Caveats() {
			blocks = append(blocks, picture.Note(caveat, room.Width))
		}
		return picture.Column(blocks...)
	}}
}
