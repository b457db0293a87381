package pane

import (
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/model/board"
)

// Caption is the sentence under the board. A screen reader hears it, unless it changes too fast.
func Caption(content board.Content) ui.Node {
	live := "polite"
	if content.TooFastToAnnounce {
		live = "off"
	}
	return ui.El("p", "caption", ui.Spans(content.Caption)...).Attr("aria-live", live).Attr("aria-atomic", true)
}
