package picture

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/model/layout"
)

// An Inline is a whole figure as markup, for one that has nothing to press. It needs no script, style sheet or other file.
type Inline struct {
	Frame
	// Description puts the board into words, and State is the JSON that the element gives a script.
	Description, State string
	Colours            palette.Palette
}

// HTML returns a <span> for the slot "still" of <n-queens>.
//
// Unlike a [Still] it is no image, so the caption is the page's own text, and the page's colours reach the board. It has
// no style, which a strict Content-Security-Policy would block, and no block, which would end a <p> that Markdown puts around it.
func (f Inline) HTML() string {
	var parts []string
	if f.Board != nil {
		// The corners are painted in the colour around the board, which is not known here.
		board := *f.Board
		board.Children = slices.DeleteFunc(slices.Clone(board.Children), func(layer shapes.Shape) bool { return layer.Attr("data-part") == "corners" })
		theme := f.Colours.OnPaper()
		theme["muted"] = "currentColor"
		board = coloured(board, theme).With("width", layout.OwnBoard, "height", layout.OwnBoard, "role", "img", "aria-label", f.Description)
		parts = append(parts, strings.ReplaceAll(board.Markup(), "−", inert("−"))+"<br/>")
	}
	if f.Caption != nil {
		parts = append(parts, `<span dir="auto">`+inert(f.Caption.String())+"</span><br/>")
	}
	return fmt.Sprintf(`<span slot="still" data-nqueens="%s">%s</span>`, inert(f.State), strings.Join(parts, ""))
}
