package picture

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/model/layout"
)

// This file lays frames out for a screen of 16:9, in type that the back of a room can read.

const (
	slideWidth, slideHeight = 1280, 720
	slideMargin             = 32
	counterSize             = 18
	// cardScale is how much larger than on a page a card is drawn, where it fits.
	cardScale = 1.55
)

// A cell is a rectangle of a slide.
type cell struct{ x, y, width, height int }

// cutLeft and cutTop divide a cell in two, with a margin between the parts.
func (c cell) cutLeft(width int) (left, rest cell) {
	return cell{c.x, c.y, width, c.height}, cell{c.x + width + slideMargin, c.y, c.width - width - slideMargin, c.height}
}

func (c cell) cutTop(height int) (top, rest cell) {
	return cell{c.x, c.y, c.width, height}, cell{c.x, c.y + height + 2*gap, c.width, c.height - height - 2*gap}
}

// A deck is the slides of some frames, while they are being laid out.
type deck struct {
	frames []Frame
	slides []Block
}

func slides(frames []Frame) []Block {
	d := deck{frames, make([]Block, len(frames))}
	for i, frame := range frames {
		counter := shapes.Label(slideWidth-slideMargin, slideHeight-slideMargin/2, frame.Counter)
		d.slides[i] = Block{Width: slideWidth, Height: slideHeight, Shapes: []shapes.Shape{
			counter.With("text-anchor", "end", "font-size", counterSize, "fill", shapes.Colour("muted")),
		}}
	}
	whole := cell{slideMargin, slideMargin * 3 / 4, slideWidth - 2*slideMargin, slideHeight - 2*slideMargin}
	if frames[0].Panes == nil {
		d.boardBesideCaption(whole)
	} else {
		d.boardBesideCards(d.captionAtFoot(whole))
	}
	return d.slides
}

// place scales a part to fit a cell, up to a limit. across and down are the shares of any spare room that go before it.
func (d deck) place(part series, in cell, mostScale, across, down float64) {
	width, height := float64(part.room.Width), float64(part.room.Height)
	scale := min(mostScale, float64(in.width)/width, float64(in.height)/height)
	x, y := float64(in.x)+across*(float64(in.width)-scale*width), float64(in.y)+down*(float64(in.height)-scale*height)
	for i, block := range part.blocks {
		group := shapes.New("g", "transform", fmt.Sprintf("translate(%.0f,%.0f) scale(%.3f)", x, y, scale))
		d.slides[i].Shapes = append(d.slides[i].Shapes, group.WithChildren(block.Shapes...))
	}
}

func (d deck) boards(in cell) series {
	return each(d.frames, func(f Frame) Block { return Drawing(*f.Board, Room{in.width, in.height}) })
}

// captions takes smaller type, from a size down, until the longest fits a room.
func (d deck) captions(size int, room Room) series {
	for ; ; size -= 2 {
		drawn := each(d.frames, func(f Frame) Block { return paragraph(f.Caption, size, room.Width, "ink") })
		if drawn.room.Height <= room.Height || size <= paneSize {
			return drawn
		}
	}
}

func (d deck) boardBesideCaption(free cell) {
	const captionSize, widestBoard = 36, 760
	hasCaption := slices.ContainsFunc(d.frames, func(f Frame) bool { return f.Caption.String() != "" })
	if d.frames[0].Board != nil {
		in := free
		if hasCaption {
			in, free = free.cutLeft(d.boards(cell{width: widestBoard, height: free.height}).room.Width)
		}
		d.place(d.boards(in), in, 1, .5, .5)
	}
	if hasCaption {
		d.place(d.captions(captionSize, Room{free.width, free.height}), free, 1, 0, .5)
	}
}

// captionAtFoot returns the room that is left above the caption.
func (d deck) captionAtFoot(free cell) cell {
	const captionSize, mostHeight, counterWidth = 26, 76, 160
	captions := d.captions(captionSize, Room{free.width - counterWidth, mostHeight})
	if captions.room.Height == 0 {
		return free
	}
	free.height += slideMargin / 2
	above, foot := free.cutTop(free.height - captions.room.Height - 2*gap)
	d.place(captions, foot, 1, 0, 0)
	return above
}

// boardBesideCards gives the code, or else the tallest card, a column of its own. The lowest of
// the rest goes under the board, unless it is too tall for that, and any others take a third column.
func (d deck) boardBesideCards(free cell) {
	const wideColumn, narrowColumn = 500, 340
	var cards []layout.Pane
	for _, pane := range d.frames[0].Panes {
		cards = append(cards, pane.Name)
	}
	need := func(card layout.Pane) int {
		if card == layout.Code {
			return slideHeight
		}
		return card.Heights().Wide
	}
	slices.SortFunc(cards, func(a, b layout.Pane) int { return need(b) - need(a) })
	first, others, underBoard := cards[:1], cards[1:], []layout.Pane(nil)
	hasBoard, width := d.frames[0].Board != nil, wideColumn
	if last := len(others) - 1; hasBoard && last >= 0 && others[last] != layout.Cost {
		others, underBoard = others[:last], others[last:]
	}
	if hasBoard && len(others) > 0 {
		width = narrowColumn
	}
	if hasBoard {
		var in, under cell
		if in, free = free.cutLeft(width); len(underBoard) > 0 {
			in, under = in.cutTop(min(in.width, in.height*4/7))
			d.cards(underBoard, under)
		}
		d.place(d.boards(in), in, 1, .5, .5)
	}
	if len(others) > 0 {
		var rest cell
		free, rest = free.cutLeft(free.width - width - slideMargin)
		d.cards(others, rest)
	}
	d.cards(first, free)
}

func (f Frame) pane(name layout.Pane) Pane {
	return f.Panes[slices.IndexFunc(f.Panes, func(p Pane) bool { return p.Name == name })]
}

// cards shares a column among some cards, by the heights that they have in a widget.
func (d deck) cards(names []layout.Pane, free cell) {
	heights := 0
	for _, name := range names {
		heights += name.Heights().Wide
	}
	for _, name := range names {
		var in cell
		in, free = free.cutTop((free.height+2*gap)*name.Heights().Wide/heights - 2*gap)
		heights -= name.Heights().Wide
		// A card in a narrow column is drawn smaller, since it would otherwise wrap every line.
		// A card that is too tall is drawn smaller too, which fits more words on each of its lines.
		const narrowest, leastScale = 400, .7
		roomAt := func(scale float64) Room { return Room{int(float64(in.width) / scale), int(float64(in.height) / scale)} }
		scale := min(cardScale, float64(in.width)/narrowest)
		for last := d.frames[len(d.frames)-1].pane(name); scale > leastScale && last.onSlide(roomAt(scale)).Height > roomAt(scale).Height; {
			scale -= .05
		}
		d.place(each(d.frames, func(f Frame) Block { return f.pane(name).onSlide(roomAt(scale)) }), in, scale, .5, .5)
	}
}

// onSlide leaves out the titles of the code and the tree, which speak for themselves and need the room.
func (p Pane) onSlide(room Room) Block {
	if p.Name == layout.Code || p.Name == layout.Tree {
		return p.Draw(room)
	}
	return p.headed(room)
}
