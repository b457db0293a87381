package picture

import (
	"fmt"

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
	hasCaption := d.captions(captionSize, Room{free.width, free.height}).room.Height > 0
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

// boardBesideCards gives the first card a column of its own. A second goes under the board, and more take a third column.
func (d deck) boardBesideCards(free cell) {
	const wideColumn, narrowColumn = 500, 340
	cards := make([]int, len(d.frames[0].Panes))
	for i := range cards {
		cards[i] = i
	}
	first, others := cards[:1], cards[1:]
	width := wideColumn
	if len(others) > 1 {
		width = narrowColumn
	}
	if d.frames[0].Board != nil {
		var in, under cell
		in, free = free.cutLeft(width)
		if len(others) > 0 {
			in, under = in.cutTop(min(in.width, in.height*4/7))
			d.cards(others[:1], under)
			others = others[1:]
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

// cards shares a column among some of the frames' cards.
func (d deck) cards(chosen []int, free cell) {
	for i, card := range chosen {
		var in cell
		remaining := len(chosen) - i
		in, free = free.cutTop((free.height+2*gap)/remaining - 2*gap)
		// A card in a narrow column is drawn smaller, since it would otherwise wrap every line.
		const narrowest = 400
		scale := min(cardScale, float64(in.width)/narrowest)
		room := Room{int(float64(in.width) / scale), int(float64(in.height) / scale)}
		d.place(each(d.frames, func(f Frame) Block { return f.Panes[card].onSlide(room) }), in, scale, .5, .5)
	}
}

// onSlide leaves out the titles of the code and the tree, which speak for themselves and need the room.
func (p Pane) onSlide(room Room) Block {
	if p.Name == layout.Code || p.Name == layout.Tree {
		return p.Draw(room)
	}
	return p.headed(room)
}
