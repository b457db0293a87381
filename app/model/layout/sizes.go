package layout

import (
	"fmt"
	"strings"
)

// A widget has one height where it is narrow and one where it is wide, so that a page can keep room for it
// before it loads. The sizes that make up those heights, in pixels, are written only here and in the table of panes.
const (
	// WideFrom is the least width at which other panes stand beside the board.
	WideFrom = 560
	// Border is drawn by the element on each side of a widget.
	Border = 1
	// Margins is the height that the panes leave: the padding above and below, and the link to the app.
	Margins            = 2*padding + linkToApp
	padding, linkToApp = 12, 28
	// Gap is above each card, and between the rows of a race's lanes.
	Gap = 8
	// BoardRoom is the board's height. Above cards in a narrow widget, it is SmallBoardRoom.
	BoardRoom, SmallBoardRoom = 288, 220
	// OwnBoard is the width and the height of an author's own board, which fits the narrowest page.
	OwnBoard = 280
	// LineControls is the row that the controls gain for going line by line.
	LineControls = 32
	// ButtonRow holds the controls of a view that has no timeline.
	ButtonRow = 44
	// The cards that come with a view's controls scroll in a box of one of these heights.
	CardsBox, OneExerciseCard, TwoExerciseCards = 420, 260, 460
	// SightLine is the line that says which part of a large board is in sight.
	SightLine = 32
	// NarrowLane and WideLane are the height of a race's lane in a narrow widget and in a wide one.
	NarrowLane, WideLane = 224, 280
	// Editor is all of "Run my code" until it has a run to show. The tutorial's exercise fits in it.
	Editor = 664
	// GrowingView is a guess at the whole height of a view that grows with what it shows.
	GrowingView = 560
)

// FillSizes replaces each env(--name) in a style sheet by the size with that name.
// Custom properties would not do, since a media query cannot read them.
func FillSizes(css string) string {
	for name, size := range map[string]int{
		"wide-from": WideFrom, "wide-element-from": WideFrom + 2*Border, "border": Border,
		"padding": padding, "link-to-app": linkToApp, "gap": Gap, "board-room": BoardRoom, "small-board-room": SmallBoardRoom,
		"size": Size.Heights().Wide, "solutions": Solutions.Heights().Wide,
		"controls": Controls.Heights().Wide, "line-controls": LineControls, "button-row": ButtonRow,
		"cards-box": CardsBox, "one-exercise-card": OneExerciseCard, "two-exercise-cards": TwoExerciseCards,
		"sight-line": SightLine, "narrow-lane": NarrowLane, "wide-lane": WideLane, "editor": Editor, "own-board": OwnBoard,
	} {
		css = strings.ReplaceAll(css, "env(--"+name+")", fmt.Sprint(size, "px"))
	}
	return css
}
