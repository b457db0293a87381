package picture

import (
	"slices"
	"strconv"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/model/layout"
)

// paper returns an SVG file of the figure's content alone, small enough to stand beside a page's text.
func (s Still) paper() string {
	const wholeWidth, wideCard = 680, 440
	onPaper, frame := columns{board: 170, left: 200, right: 280, captionSize: 12, margin: 1, captionRight: s.Panes == nil}, s.Frame
	if slices.Contains(s.Cards, layout.Code) || slices.Contains(s.Cards, layout.Cost) {
		onPaper.right = wideCard
	}
	if s.WideBoard != nil {
		frame.Board, onPaper.board = s.WideBoard, Drawing(*s.WideBoard, Room{wholeWidth, onPaper.left}).Width
	}
	if s.CaptionIsChild {
		frame.Caption = nil
	}
	content := onPaper.draw([]Frame{frame})[0]
	root := document(content).With("preserveAspectRatio", "xMinYMin").WithChildren(compact(withLargerAxes(content.at(0, 0))))
	root.Append(shapes.New("style").WithText(colourRule(root.Markup(), s.Colours.OnPaper())))
	return root.Markup()
}

// withLargerAxes keeps the numbers of a small board's rows and columns legible. Those of two digits have no room to grow.
func withLargerAxes(shape shapes.Shape) shapes.Shape {
	if size, _ := strconv.Atoi(shape.Attr("font-size")); shape.Attr("data-part") == "axes" && len(shape.Text) <= 2*10 {
		return without(shape, "font-size").With("font-size", size*8/5)
	}
	shape.Children = slices.Clone(shape.Children)
	for i, child := range shape.Children {
		shape.Children[i] = withLargerAxes(child)
	}
	return shape
}
