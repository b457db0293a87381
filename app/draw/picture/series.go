package picture

import "github.com/nqueens/nqueens/app/draw/shapes"

// A series is one part of a picture, as each frame has it. The part gets the most room
// that it needs in any frame, so that nothing moves as the frames change.
type series struct {
	blocks []Block
	room   Room
}

func each(frames []Frame, draw func(Frame) Block) (s series) {
	for _, frame := range frames {
		s.add(draw(frame))
	}
	return s
}

func (s *series) add(block Block) {
	s.blocks = append(s.blocks, block)
	s.room = Room{max(s.room.Width, block.Width), max(s.room.Height, block.Height)}
}

// stack puts parts one under another.
func stack(parts []series) (s series) {
	for i := 0; parts != nil && i < len(parts[0].blocks); i++ {
		var blocks []Block
		for _, part := range parts {
			blocks = append(blocks, Block{part.blocks[i].Shapes, part.room.Width, part.room.Height})
		}
		s.add(Column(blocks...))
	}
	return s
}

// at places the part in one frame, if there is such a part.
func (s series) at(frame, x, y int) []shapes.Shape {
	if s.blocks == nil {
		return nil
	}
	return []shapes.Shape{s.blocks[frame].at(x, y)}
}
