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
	buttons, labels := element("g", attrs("fill", "none", "stroke", shapes.Colour("line"))), element("g", nil)
	left := 0.0
	for _, glyph := range []string{"start", "previous", "back", "", "forward", "next", "end"} {
		width, fill := 1.0, []string(nil)
		label := element("svg", attrs("x", percent((left+.5)/widths), "y", top+8, "overflow", "visible"),
			element("path", attrs("transform", "translate(-10)", "d", shapes.Glyphs[glyph])))
		if glyph == "" {
			width, fill = playWidth, attrs("fill", shapes.Colour("ink"))
			label = textElement("text", attrs("x", "50%", "y", top+23, "text-anchor", "middle", "font-weight", 600, "fill", shapes.Colour("card")), "Play")
		}
		box := attrs("x", percent((left+.05)/widths), "y", top, "width", percent((width-.1)/widths), "height", height, "rx", 8)
		buttons.Children = append(buttons.Children, element("rect", append(box, fill...)))
		labels.Children = append(labels.Children, label)
		left += width
	}
	return element("svg", nil,
		element("rect", attrs("x", "2%", "y", track-3, "width", "96%", "height", 6, "rx", 3, "fill", shapes.Colour("line"))),
		element("circle", attrs("cx", thumb, "cy", track, "r", 8)),
		buttons, labels,
		textElement("text", attrs("x", "100%", "y", 91, "text-anchor", "end", "fill", shapes.Colour("muted")), c.Counter),
	)
}
