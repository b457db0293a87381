package layout

import "slices"

// A Layout says which panes are on show.
type Layout struct {
	// Folds is true where the reader opens and closes cards, and false where an author has chosen.
	Folds bool

	listed []Pane // the folded panes, or else the chosen ones
}

// Folding is the layout of the app, which has every pane.
func Folding(folded []Pane) Layout { return Layout{Folds: true, listed: folded} }

// Chosen is the layout of a widget.
func Chosen(panes []Pane) Layout { return Layout{listed: panes} }

// Shows reports whether a pane's content is on show.
func (l Layout) Shows(pane Pane) bool { return slices.Contains(l.listed, pane) != l.Folds }

// Fold is the action that opens or closes a card.
type Fold Pane

// Toggled returns a new list that has the pane only if the old one did not, in the order of the table.
func Toggled(panes []Pane, pane Pane) []Pane {
	return slices.DeleteFunc(slices.Clone(all), func(p Pane) bool { return slices.Contains(panes, p) == (p == pane) })
}
