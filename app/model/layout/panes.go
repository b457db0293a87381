// Package layout holds the table of panes, and says which are on show.
package layout

import "slices"

// A Pane is a part of a view that a widget's author may choose, or a reader may open.
// Its value is its name in links and in stored preferences.
type Pane string

// The panes, in the order that they appear.
var (
	Size      = add("size", traits{title: "Size", heights: Heights{40, 40}})
	Board     = add("board", traits{title: "Board", byDefault: true})
	Caption   = add("caption", traits{title: "Caption", heights: Heights{72, 72}, byDefault: true})
	Controls  = add("controls", traits{title: "Controls", heights: Heights{104, 104}, byDefault: true})
	Solutions = add("solutions", traits{title: "Solutions", heights: Heights{100, 100}, byDefault: true})
	Entrants  = add("entrants", traits{title: "Who races", card: true, withControls: true})
	Code      = add("code", traits{title: "Code", heights: Heights{280, 480}, card: true})
	Stack     = add("stack", traits{title: "Call stack", about: "The calls that have not returned yet", heights: Heights{210, 210}, card: true})
	Sets      = add("sets", traits{title: "Sets", about: "What the program remembers about its queens", heights: Heights{210, 190}, card: true})
	Tree      = add("tree", traits{title: "Search tree", about: "Every queen that the search places", heights: Heights{280, 340}, card: true})
	DryRun    = add("table", traits{title: "Dry run", about: "The search as a table, as you would write it by hand", heights: Heights{300, 300}, card: true})
	Cost      = add("cost", traits{title: "Cost", about: "How much work the search does", heights: Heights{620, 660}, card: true})
	Symmetry  = add("symmetry", traits{title: "Turned and mirrored", card: true, withControls: true})
	Export    = add("export", traits{title: "Copy or download", card: true, withControls: true})
	Puzzles   = add("puzzles", traits{title: "Puzzles", card: true, withControls: true})
	Homework  = add("homework", traits{title: "Homework", card: true, withControls: true})
)

type traits struct {
	title string
	// about says what a card shows, if its title leaves a newcomer to guess.
	about string
	// heights are the room that the pane takes in a widget.
	heights   Heights
	card      bool
	byDefault bool // a widget has it unless its author chooses others
	// withControls says that an author cannot choose this card. If a widget has it, it comes with the controls.
	withControls bool
}

var (
	notCards     = where(func(t traits) bool { return !t.card })
	withControls = where(func(t traits) bool { return t.withControls })
)

var (
	all      []Pane
	traitsOf = map[Pane]traits{}
)

func add(pane Pane, t traits) Pane {
	all, traitsOf[pane] = append(all, pane), t
	return pane
}

func where(holds func(traits) bool) (panes []Pane) {
	for _, pane := range all {
		if holds(traitsOf[pane]) {
			panes = append(panes, pane)
		}
	}
	return panes
}

func (p Pane) Title() string { return traitsOf[p].title }

func (p Pane) About() string { return traitsOf[p].about }

// Heights are the room that the pane takes in a widget. The two differ only for a card.
func (p Pane) Heights() Heights { return traitsOf[p].heights }

// IsCard reports whether the pane is a card with a heading. In a widget, cards lie below the rest.
func (p Pane) IsCard() bool { return traitsOf[p].card }

// ForWidgets lists the panes that an author may choose.
func ForWidgets() []Pane { return where(func(t traits) bool { return !t.withControls }) }

// WidgetDefaults lists the panes of a widget whose author has not chosen.
func WidgetDefaults() []Pane { return where(func(t traits) bool { return t.byDefault }) }

// All lists every pane.
func All() []Pane { return slices.Clip(all) }

// WideScreen is the media query for a screen on which cards stand beside the board. The style sheets repeat it.
const WideScreen = "(width >= 64rem)"
