package layout

// A widget has one height where it is narrow and one where it is wide, so that a page
// can keep its room before it loads. widget.css and embed.js follow these sizes, in pixels.
const (
	// WideFrom is the least width at which other panes stand beside the board.
	WideFrom = 560
	// Margins are those above and below the panes, with the link to the app.
	Margins = 52
	// BoardRoom is the board's, and SmallBoardRoom its room above cards on a narrow screen.
	BoardRoom, SmallBoardRoom = 288, 220
	// LineControls is the row that the controls gain for going line by line.
	LineControls = 32
	// CardGap is above each card.
	CardGap = 8
	// ViewHeight is about the room that a view takes if it grows with what it shows.
	ViewHeight = 560
	// EditorHeight is the room of "Run my code" until it has a run to show. It fits the tutorial's exercise.
	EditorHeight = 716
)

// Heights are those of a narrow widget and of a wide one, or of a card in them.
type Heights struct{ Narrow, Wide int }

// An Arrangement is where the panes of a widget stand.
type Arrangement struct {
	Board bool
	// Across, if set, is the room of a board that takes the whole width, with the rest under it.
	Across Heights
	// Beside is the height of all that stands beside the board, or under it on a narrow screen.
	Beside int
	// Cards lie below both, or beside the board if nothing else does.
	Cards []Pane
}

// Arrange places some panes.
func Arrange(panes []Pane) (a Arrangement) {
	for _, pane := range all {
		switch {
		case !Chosen(panes).Shows(pane):
		case pane == Board:
			a.Board = true
		case pane.IsCard():
			a.Cards = append(a.Cards, pane)
		default:
			a.Beside += pane.Heights().Wide
		}
	}
	return a
}

// BoardAtSide reports whether a wide widget has a column for its board.
func (a Arrangement) BoardAtSide() bool { return a.Board && a.Across == Heights{} }

// CardsBesideBoard reports whether a wide widget has its cards in a narrow column.
func (a Arrangement) CardsBesideBoard() bool { return a.BoardAtSide() && a.Beside == 0 }

// BoardHeights returns the board's room.
func (a Arrangement) BoardHeights() Heights {
	switch {
	case !a.Board:
		return Heights{}
	case !a.BoardAtSide():
		return a.Across
	case a.Cards != nil:
		return Heights{SmallBoardRoom, BoardRoom}
	}
	return Heights{BoardRoom, BoardRoom}
}

// Heights returns the whole widget's.
func (a Arrangement) Heights() Heights {
	var cards Heights
	for _, card := range a.Cards {
		cards.Narrow += CardGap + card.Heights().Narrow
		cards.Wide += CardGap + card.Heights().Wide
	}
	board := a.BoardHeights()
	wide := board.Wide + a.Beside + cards.Wide
	switch {
	case a.CardsBesideBoard():
		wide = max(board.Wide, cards.Narrow)
	case a.BoardAtSide():
		wide = max(board.Wide, a.Beside) + cards.Wide
	}
	return Heights{Margins + board.Narrow + a.Beside + cards.Narrow, Margins + wide}
}
