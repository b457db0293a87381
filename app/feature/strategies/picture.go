package strategies

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/draw/picture"
	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/words"
)

const pictureWidth = 480

// BoardPicture draws what a file shows for this view's board, and puts it into words.
func (s *State) BoardPicture() (drawing shapes.Shape, description string) {
	if s.Mode == LargeBoard {
		cloud := placed(s.Large.Cloud().Draw(), 0, 0, pictureWidth, pictureWidth)
		return shapes.Canvas(0, 0, pictureWidth, pictureWidth).WithChildren(cloud), s.Large.Sight()
	}
	lanes := s.Race.Lanes
	if len(lanes) == 1 {
		return lanes[0].closePicture()
	}
	var sentences []string
	for _, lane := range lanes {
		sentences = append(sentences, fmt.Sprintf("%s: %s. %s. %s", lane.Strategy.Title(), lane.Count(), lane.Status(), board.Describe(lane.Scene())))
	}
	return s.Race.Picture(2), strings.Join(sentences, " ")
}

func (l *Lane) closePicture() (drawing shapes.Shape, description string) {
	scene := l.closeScene()
	drawing, description = shapes.Board(scene), board.Describe(scene)
	if l.Strategy == Repair {
		return drawing, description
	}
	const side = pictureWidth * 100 / (100 + countsShare)
	counts := placed(l.SafeCounts(), side, 0, pictureWidth-side, side)
	return shapes.Canvas(0, 0, pictureWidth, side).WithChildren(placed(drawing, 0, 0, side, side), counts), description + " " + l.SafeSquares()
}

// Picture draws the lanes under their titles, so many abreast.
func (r *Race) Picture(abreast int) shapes.Shape {
	const gap, text = 16, 44
	const width = (pictureWidth - gap) / 2
	var parts []shapes.Shape
	for i, lane := range r.Lanes {
		x, y := i%abreast*(width+gap), i/abreast*(text+width+gap)
		parts = append(parts,
			shapes.Label(x, y+15, lane.Strategy.Title()).With("font-size", "15", "font-weight", "700", "fill", shapes.Colour("ink")),
			shapes.Label(x, y+35, lane.Count()+" · "+lane.Status()).With("font-size", "13", "fill", shapes.Colour("muted")),
			placed(SmallBoard(lane.Scene()), x, y+text, width, width),
		)
	}
	rows := (len(r.Lanes) + abreast - 1) / abreast
	return shapes.Canvas(0, 0, abreast*(width+gap)-gap, rows*(text+width+gap)-gap).WithChildren(parts...)
}

// placed gives a drawing its rectangle inside a larger one.
func placed(drawing shapes.Shape, x, y, width, height int) shapes.Shape {
	return drawing.With("x", x, "y", y, "width", width, "height", height)
}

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

// SmallBoard draws a scene small enough to stand beside three others, with no numbers.
// Every scene gets the same elements, so that the page has only attributes to update.
func SmallBoard(scene board.Scene) shapes.Shape {
	n, thin := scene.N, 2*shapes.StrokeWidth(scene.N)
	const mostCrowns = 16
	pieces := shapes.Queens(scene.Queens)
	if n > mostCrowns {
		pieces = shapes.Dots(scene.Queens, shapes.Side*40/100)
	}
	return shapes.Canvas(0, 0, shapes.Side*n, shapes.Side*n).WithChildren(slices.Concat(shapes.Chequers(n), shapes.Shading(scene), []shapes.Shape{
		shapes.Squares(scene.Solution()).Filled("solved", "gold"),
		shapes.Squares(scene.Clashing).Filled("clashing", "clash-square"),
		shapes.OpenRow(scene, thin*2/3),
		shapes.AttackLines(scene.Attacks, thin*2/3),
		pieces.Filled("queens", "piece"),
	})...)
}

// countsShare is the width of [Lane.SafeCounts], in percent of its board's width. The style sheet has the same number.
const countsShare = 9

// SafeCounts draws how many safe squares each row has left, to stand at the right of
// the lane's board. A zero stands out, and so does the row that the search fills next.
func (l *Lane) SafeCounts() shapes.Shape {
	n := l.n
	width, size := shapes.FullWidth(n)*countsShare/100, min(4*n, 80)
	var zeroBoxes, chosenBox shapes.Path
	plain, boxed := shapes.NumberLayer{Size: size}, shapes.NumberLayer{Size: size}
	for row, count := range board.SafeSquares(n, l.queens) {
		y, height := shapes.Side*row+shapes.Side/2, min(2*size, shapes.Side-6)
		switch {
		case count == board.NoCount:
		case count == 0:
			zeroBoxes.Rect(width/8, y-height/2, width*3/4, height)
			boxed.Add(width/2, y, count)
		case row == l.nextRow && !l.deadEnd:
			chosenBox.Rect(width/8, y-height/2, width*3/4, height)
			boxed.Add(width/2, y, count)
		default:
			plain.Add(width/2, y, count)
		}
	}
	headingSize := shapes.AxisMargin(n)/2 + 1
	return shapes.Canvas(0, -shapes.AxisMargin(n), width, shapes.FullWidth(n)).With("font-weight", "700").WithChildren(
		shapes.Label(width/2, shapes.Baseline(-shapes.AxisMargin(n)/2, headingSize), "safe").
			With("font-size", headingSize, "font-weight", "400", "text-anchor", "middle", "fill", shapes.Colour("muted")),
		zeroBoxes.Filled("wiped-out", "danger"),
		chosenBox.Filled("chosen-row", "ink"),
		plain.Filled("counts", "ink"),
		boxed.Filled("boxed-counts", "card"),
	)
}
