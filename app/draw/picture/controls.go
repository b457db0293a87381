package picture

import (
	"fmt"

	"github.com/nqueens/nqueens/app/draw/shapes"
)

// Controls are a timeline's slider and buttons in a still. They lie where the live ones
// will, so that a press on one can be passed on once the widget has loaded.
type Controls struct {
	// Done is how far the slider has come, from 0 to 1.
	Done    float64
	Counter string
	Height  int
}

func (c Controls) draw() shapes.Shape {
	const (
		track, top, height = 14, 32, 36
		playWidth, widths  = 1.8, 7.8 // in the widths of the other buttons
	)
	percent := func(fraction float64) string { return fmt.Sprintf("%.1f%%", 100*fraction) }
	thumb := percent(.03 + .94*c.Done)
	buttons, labels := shapes.New("g", "fill", "none", "stroke", shapes.Colour("line")), shapes.New("g")
	left := 0.0
	for _, glyph := range []string{"start", "previous", "back", "", "forward", "next", "end"} {
		width, fill := 1.0, []any(nil)
		label := shapes.New("svg", "x", percent((left+.5)/widths), "y", top+8, "overflow", "visible").WithChildren(
			shapes.New("path", "transform", "translate(-10)", "d", shapes.Glyphs[glyph]))
		if glyph == "" {
			width, fill = playWidth, []any{"fill", shapes.Colour("accent")}
			label = shapes.New("text", "x", "50%", "y", top+23, "text-anchor", "middle", "font-weight", 600, "fill", shapes.Colour("card")).WithText("Play")
		}
		box := shapes.New("rect", "x", percent((left+.05)/widths), "y", top, "width", percent((width-.1)/widths), "height", height, "rx", 8)
		if isJump := glyph != "" && glyph != "back" && glyph != "forward"; !isJump { // A jump's button has no outline.
			buttons.Append(box.With(fill...))
		}
		labels.Append(label)
		left += width
	}
	return shapes.New("svg").WithChildren(
		shapes.New("rect", "x", "2%", "y", track-3, "width", "96%", "height", 6, "rx", 3, "fill", shapes.Colour("line")),
		shapes.New("circle", "cx", thumb, "cy", track, "r", 8),
		buttons, labels,
		shapes.New("text", "x", "100%", "y", 91, "text-anchor", "end", "fill", shapes.Colour("muted")).WithText(c.Counter),
	)
}
