package shapes

// A Picture is what a file shows in place of a lone board.
type Picture struct {
	width, height int
	shapes        []Shape
	// Wide, if set, shows the same in a room that is far wider than it is high.
	Wide *Picture
}

// fileBoard is the width of a picture in a file.
const fileBoard = 480

// Draw draws the picture.
func (p *Picture) Draw() Shape {
	return shape("svg", "viewBox", numbers(0, 0, p.width, p.height)).withChildren(p.shapes...)
}

// placed makes a drawing a part of a picture.
func (s Shape) placed(x, y, width, height int) Shape {
	return s.with("x", num(x), "y", num(y), "width", num(width), "height", num(height))
}

// SquarePicture is a square drawing, such as a [Cloud]'s, as a picture.
func SquarePicture(drawing Shape) *Picture {
	return &Picture{width: fileBoard, height: fileBoard, shapes: []Shape{drawing.placed(0, 0, fileBoard, fileBoard)}}
}
