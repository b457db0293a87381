package layout

import "slices"

// A Layout says which panes are on show.
type Layout struct {
	// ByAuthor says that the panes are a widget's, which its author has chosen.
	ByAuthor bool
	// Switches are the cards that a reader of the app can open and close.
	Switches []Pane

	shown []Pane
}

// Switched is the layout of a view of the app: every pane that is no card, and the open ones among some cards.
func Switched(cards, open []Pane) Layout {
	return Layout{Switches: cards, shown: slices.Concat(notCards, Among(cards, open))}
}

// Chosen is the layout of a widget.
func Chosen(panes []Pane) Layout {
	if slices.Contains(panes, Controls) {
		panes = slices.Concat(panes, withControls)
	}
	return Layout{ByAuthor: true, shown: panes}
}

// Shows reports whether a pane is on show.
func (l Layout) Shows(pane Pane) bool { return slices.Contains(l.shown, pane) }

// HasOpenSwitch reports whether the reader has opened any card.
func (l Layout) HasOpenSwitch() bool { return slices.ContainsFunc(l.Switches, l.Shows) }

// Switch is the action that opens or closes a card.
type Switch Pane

// Toggled returns a new list that has the pane only if the old one did not, in the order of the table.
func Toggled(panes []Pane, pane Pane) []Pane {
	return slices.DeleteFunc(slices.Clone(all), func(p Pane) bool { return slices.Contains(panes, p) == (p == pane) })
}

// Among returns a new list of those panes that are also in another list.
func Among(panes, others []Pane) []Pane {
	return slices.DeleteFunc(slices.Clone(panes), func(p Pane) bool { return !slices.Contains(others, p) })
}

// Columns puts the cards on show into columns, one for each group that has any. If they
// are all of one group, the last gets a column of its own, so that none is wider than it needs.
func (l Layout) Columns(groups ...[]Pane) (columns [][]Pane) {
	for _, group := range groups {
		if cards := Among(group, l.shown); len(cards) > 0 {
			columns = append(columns, cards)
		}
	}
	if len(columns) == 1 && len(columns[0]) > 1 {
		last := len(columns[0]) - 1
		return [][]Pane{columns[0][:last], columns[0][last:]}
	}
	return columns
}
