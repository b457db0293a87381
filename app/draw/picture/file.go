package picture

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"time"

	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/words"
)

// A File is a standalone SVG of one frame, or of several that play in a loop.
type File struct {
	Title, Description string
	Frames             []Frame
	// First is the step that the first frame of a loop shows.
	First int64
	// FrameTime is how long each frame shows. The last stays for Rest more.
	FrameTime, Rest time.Duration
	Dark            bool
	Colours         palette.Palette
	// Slide says that the frames fill a screen of 16:9. Otherwise they take just the room that they need.
	Slide bool
}

// A Frame is what is drawn of one position. Any part may be missing.
type Frame struct {
	// Board is an svg element.
	Board   *shapes.Shape
	Caption words.Text
	Panes   []Pane
	// Counter says which step this is. Only a slide shows it.
	Counter string
}

const fontFamily = "-apple-system,BlinkMacSystemFont,Segoe UI,Roboto,Noto Sans,Arial,sans-serif"

// SVG returns the file's text. It needs no style sheet, script or font of ours, so it also works, and plays, inside an <img>.
func (f File) SVG() string {
	drawn := f.draw()
	groups := make([]shapes.Shape, len(drawn))
	for i, frame := range drawn {
		groups[i] = f.shownInTurn(frame.at(0, 0), i)
	}
	return f.markup(Block{groups, drawn[0].Width, drawn[0].Height})
}

// EachSVG yields each frame as a file of its own, with all in the same place as in the others.
func (f File) EachSVG() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, frame := range f.draw() {
			if !yield(f.markup(frame)) {
				return
			}
		}
	}
}

// Scale is how many pixels a unit of the file needs to be sharp. A slide then has 1920 by 1080.
func (f File) Scale() float64 {
	if f.Slide {
		return 1.5
	}
	return 3
}

func (f File) draw() []Block {
	if f.Slide {
		return slides(f.Frames)
	}
	return onScreen.draw(f.Frames)
}

func (f File) markup(content Block) string {
	background := shapes.New("rect", "width", content.Width, "height", content.Height, "fill", shapes.Colour("card"))
	if !f.Slide {
		background = background.With("rx", onScreen.margin)
	}
	root := document(content).With("role", "img").WithChildren(
		shapes.New("title").WithText(f.Title), shapes.New("desc").WithText(f.Description), background)
	root.Append(content.Shapes...)
	return coloured(root, f.Colours.Plain(f.Dark)).Markup() + "\n"
}

// document returns an empty root element with room for a block.
func document(b Block) shapes.Shape {
	return shapes.Canvas(0, 0, b.Width, b.Height).With("xmlns", shapes.Namespace, "width", b.Width, "height", b.Height,
		"font-family", fontFamily, "font-size", paneSize, "fill", shapes.Colour("ink"))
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
