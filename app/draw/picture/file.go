package picture

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/words"
)

// A File is a standalone SVG of one frame, or of several that play in a loop.
type File struct {
	Title, Description string
	Frames             []Frame
	// FrameTime is how long each frame shows. The last stays for Rest more.
	FrameTime, Rest time.Duration
	Dark            bool
}

// A Frame is what is drawn of one position. Any part may be missing.
type Frame struct {
	// Board is an svg element.
	Board   *shapes.Shape
	Caption words.Text
	Panes   []Pane
}

const (
	fileBoard, filePane, fileMargin = 480, 600, 12
	fontFamily                      = "-apple-system,BlinkMacSystemFont,Segoe UI,Roboto,Noto Sans,Arial,sans-serif"
)

// SVG returns the file's text. It needs no style sheet, script or font of ours,
// so it also works, and plays, inside an <img>. The board and its caption are on
// the left, and the panes on the right.
func (f File) SVG() string {
	var stages, panes [][]Block
	for _, frame := range f.Frames {
		stages, panes = append(stages, frame.stageBlocks()), append(panes, frame.paneBlocks())
	}
	left, right := steadyColumns(stages), steadyColumns(panes)
	panesAt := fileMargin
	if left[0].Width > 0 && right[0].Width > 0 {
		panesAt += left[0].Width + 2*fileMargin
	}
	width := max(fileMargin+left[0].Width, panesAt+right[0].Width) + fileMargin
	height := max(left[0].Height, right[0].Height) + 2*fileMargin

	root := shapes.New("svg", "xmlns", shapes.Namespace, "viewBox", fmt.Sprint(0, 0, width, height), "width", width, "height", height,
		"role", "img", "font-family", fontFamily, "font-size", paneSize, "fill", shapes.Colour("ink")).WithChildren(
		shapes.New("title").WithText(f.Title),
		shapes.New("desc").WithText(f.Description),
		shapes.New("rect", "width", width, "height", height, "rx", fileMargin, "fill", shapes.Colour("card")),
	)
	for i := range f.Frames {
		root.Append(f.shownInTurn(shapes.New("g").WithChildren(left[i].at(fileMargin, fileMargin), right[i].at(panesAt, fileMargin)), i))
	}
	return withPlainColours(root, f.Dark).Markup() + "\n"
}

func (f Frame) stageBlocks() (blocks []Block) {
	if f.Board != nil {
		blocks = append(blocks, Drawing(*f.Board, Room{Width: fileBoard}))
	}
	if f.Caption != nil {
		blocks = append(blocks, paragraph(f.Caption, captionSize, fileBoard, "ink"))
	}
	return blocks
}

func (f Frame) paneBlocks() (blocks []Block) {
	for _, pane := range f.Panes {
		block := Column(Heading(pane.Name.Title(), filePane), pane.Draw(Room{Width: filePane}))
		block.Height += gap
		blocks = append(blocks, block)
	}
	return blocks
}

// steadyColumns makes a column of each frame's blocks. Each block gets the most room
// that it needs in any frame, so that nothing moves as the frames change.
func steadyColumns(frames [][]Block) (columns []Block) {
	rooms := make([]Room, len(frames[0]))
	for _, blocks := range frames {
		for i, block := range blocks {
			rooms[i] = Room{max(rooms[i].Width, block.Width), max(rooms[i].Height, block.Height)}
		}
	}
	for _, blocks := range frames {
		for i, room := range rooms {
			blocks[i].Width, blocks[i].Height = room.Width, room.Height
		}
		columns = append(columns, Column(blocks...))
	}
	return columns
}

// shownInTurn shows a frame during its turn. A viewer that cannot animate shows the first.
func (f File) shownInTurn(group shapes.Shape, i int) shapes.Shape {
	if len(f.Frames) == 1 {
		return group
	}
	whole := time.Duration(len(f.Frames))*f.FrameTime + f.Rest
	start := func(frame int) string {
		return strconv.FormatFloat(float64(frame)*f.FrameTime.Seconds()/whole.Seconds(), 'f', 6, 64)
	}
	values, times := "none;inline;none", "0;"+start(i)+";"+start(i+1)
	switch i {
	case 0:
		values, times = "inline;none", "0;"+start(1)
	case len(f.Frames) - 1:
		values, times = "none;inline", "0;"+start(i)
	}
	turn := shapes.New("animate", "attributeName", "display", "calcMode", "discrete",
		"values", values, "keyTimes", times, "dur", fmt.Sprint(whole.Milliseconds(), "ms"), "repeatCount", "indefinite")
	initial, _, _ := strings.Cut(values, ";")
	group.Append(turn)
	return group.With("display", initial)
}
