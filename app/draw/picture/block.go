// Package picture draws boards and panes for use outside the app: as SVG files, and
// as the stills that stand in for a widget until it is live. Nothing here can ask a
// browser to measure, so text is laid out for the widest of the common fonts.
package picture

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/model/layout"
)

// A Block is some shapes, and the room that they take from the origin, in pixels.
type Block struct {
	Shapes        []shapes.Shape
	Width, Height int
}

// A Room is the space that a pane is drawn for. A long list shows only what fits
// around its current row, unless Height is 0.
type Room struct{ Width, Height int }

// Less returns the room that is left in a [Column] that also holds some blocks.
func (r Room) Less(blocks ...Block) Room {
	if r.Height > 0 {
		r.Height = max(r.Height-Column(blocks...).Height-gap, rowHeight)
	}
	return r
}

// A Pane is the picture of a card.
type Pane struct {
	Name layout.Pane
	// Description puts the picture into words, for screen readers.
	Description string
	Draw        func(Room) Block
}

func rectangle(x, y, width, height int, fill string) shapes.Shape {
	return shapes.New("rect", "x", x, "y", y, "width", width, "height", height, "rx", 4, "fill", shapes.Colour(fill))
}

// at moves the block's origin.
func (b Block) at(x, y int) shapes.Shape {
	return shapes.New("g", "transform", fmt.Sprintf("translate(%d,%d)", x, y)).WithChildren(b.Shapes...)
}

const gap = 8

// Column puts blocks one under another.
func Column(blocks ...Block) (column Block) {
	for _, block := range blocks {
		if block.Height == 0 {
			continue
		}
		if column.Shapes != nil {
			column.Height += gap
		}
		column.Shapes = append(column.Shapes, block.at(0, column.Height))
		column.Width = max(column.Width, block.Width)
		column.Height += block.Height
	}
	return column
}

// Drawing scales an svg element to fit a room.
func Drawing(svg shapes.Shape, room Room) Block {
	width, height := sizeOf(svg)
	block := Block{Width: room.Width, Height: room.Width * height / width}
	if room.Height > 0 && block.Height > room.Height {
		block = Block{Width: room.Height * width / height, Height: room.Height}
	}
	block.Shapes = []shapes.Shape{without(svg, "width", "height").With("width", block.Width, "height", block.Height)}
	return block
}

func sizeOf(svg shapes.Shape) (width, height int) {
	var left, top int
	_, _ = fmt.Sscan(svg.Attr("viewBox"), &left, &top, &width, &height) // Every drawing has a viewBox.
	return width, height
}

func without(shape shapes.Shape, names ...string) shapes.Shape {
	kept := shape
	kept.Attrs = nil
	for pair := range slices.Chunk(shape.Attrs, 2) {
		if !slices.Contains(names, pair[0]) {
			kept.Attrs = append(kept.Attrs, pair...)
		}
	}
	return kept
}

// around returns as many rows as fit a height, with the current one near their middle.
func around[Row any](rows []Row, current, rowHeight, height int) []Row {
	fitting := max(height/rowHeight, 1)
	if height == 0 || len(rows) <= fitting {
		return rows
	}
	first := firstAround(current, fitting, len(rows))
	return rows[first : first+fitting]
}

// firstAround returns the first of the rows that fit, out of some more, if one is to be near their middle.
func firstAround(middle, fitting, all int) int { return min(max(middle-fitting/2, 0), all-fitting) }
