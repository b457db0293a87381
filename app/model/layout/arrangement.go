package layout

import "slices"

// Heights are those of a narrow widget and of a wide one, or of a card in them.
type Heights struct{ Narrow, Wide int }

// An Arrangement is where the panes of a widget stand.
type Arrangement struct {
	Board bool
	// Across, if set, is the height of a board that takes the whole width, as a race does. The other panes are then under it.
	Across Heights
	// Beside is the height of all that stands beside the board, or under it on a narrow screen.
	Beside int
	// Caption is the caption's share of that.
	Caption int
	// Cards lie below the other panes, or beside the board if nothing else is there.
	Cards []Pane
}

func Arrange(panes []Pane) (a Arrangement) {
	for _, pane := range all {
		switch {
		case !slices.Contains(panes, pane):
		case pane == Board:
			a.Board = true
		case pane.IsCard():
			a.Cards = append(a.Cards, pane)
		default:
			a.Beside += pane.Heights().Wide
		}
	}
	if slices.Contains(panes, Caption) {
		a.Caption = Caption.Heights().Wide
	}
	return a
}

// SetCaption changes the height of the caption, if there is one.
func (a *Arrangement) SetCaption(height int) {
	if a.Caption > 0 {
		a.Beside, a.Caption = a.Beside-a.Caption+height, height
	}
}

// BoardAtSide reports whether a wide widget has a column for its board.
func (a Arrangement) BoardAtSide() bool { return a.Board && a.Across == Heights{} }

// CardsBesideBoard reports whether a wide widget has its cards beside the board, where they are as narrow as on a phone.
func (a Arrangement) CardsBesideBoard() bool { return a.BoardAtSide() && a.Beside == 0 }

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

// Heights returns the room that the whole widget takes, inside its border.
func (a Arrangement) Heights() Heights {
	var cards Heights
	for _, card := range a.Cards {
		cards.Narrow += Gap + card.Heights().Narrow
		cards.Wide += Gap + card.Heights().Wide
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
