package picture

// columns is a layout that takes just the room that it needs. The board and its caption are on the
// left, the first card is on the right, and each further card goes under the shorter of the two.
type columns struct {
	board, left, right, captionSize, margin int
	// captionRight puts the caption in the right column, for a picture that should be low.
	captionRight bool
}

var onScreen = columns{board: 480, left: 480, right: 600, captionSize: 15, margin: 12}

// draw returns blocks of one size.
func (c columns) draw(frames []Frame) []Block {
	var left, right []series
	if frames[0].Board != nil {
		left = append(left, each(frames, func(f Frame) Block { return Drawing(*f.Board, Room{Width: c.board}) }))
	}
	switch caption := each(frames, func(f Frame) Block { return paragraph(f.Caption, c.captionSize, c.left, "ink") }); {
	case caption.room.Height == 0:
	case c.captionRight:
		right = append(right, caption)
	default:
		left = append(left, caption)
	}
	for i := range frames[0].Panes {
		card := func(width int) series {
			return each(frames, func(f Frame) Block {
				block := f.Panes[i].headed(Room{Width: width})
				block.Height += gap
				return block
			})
		}
		if right != nil && stack(left).room.Height < stack(right).room.Height {
			left = append(left, card(c.left))
		} else {
			right = append(right, card(c.right))
		}
	}

	first, second := stack(left), stack(right)
	rightAt := c.margin + first.room.Width
	if left != nil && right != nil {
		rightAt += 3 * gap
	}
	drawn := make([]Block, len(frames))
	for i := range drawn {
		drawn[i] = Block{Width: rightAt + second.room.Width + c.margin, Height: max(first.room.Height, second.room.Height) + 2*c.margin}
		drawn[i].Shapes = append(first.at(i, c.margin, c.margin), second.at(i, rightAt, c.margin)...)
	}
	return drawn
}

// headed draws a card under its title.
func (p Pane) headed(room Room) Block {
	heading := Heading(p.Name.Title(), room.Width)
	return Column(heading, p.Draw(room.Less(heading)))
}
