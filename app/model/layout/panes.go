// Package layout holds the table of panes, and says which are on show.
package layout

// A Pane is a part of a view that a widget's author may choose or a reader may fold.
// Its value is its name in links and in stored preferences.
type Pane string

// The panes, in the order that they appear.
var (
	Size      = add("size", traits{title: "Size", heights: Heights{40, 40}})
	Board     = add("board", traits{title: "Board", byDefault: true})
	Caption   = add("caption", traits{title: "Caption", heights: Heights{72, 72}, byDefault: true})
	Controls  = add("controls", traits{title: "Controls", heights: Heights{104, 104}, byDefault: true})
	Solutions = add("solutions", traits{title: "Solutions", heights: Heights{100, 100}, byDefault: true})
	Intro     = add("intro", traits{title: "New to this puzzle? Start here", card: open, appOnly: true})
	Code      = add("code", traits{title: "Code", heights: Heights{280, 480}, card: openIfRoomy})
	Stack     = add("stack", traits{title: "Call stack", heights: Heights{210, 210}, card: openIfRoomy, place: BesideCode})
	Sets      = add("sets", traits{title: "Sets", heights: Heights{210, 190}, card: openIfRoomy, place: BesideCode})
	Tree      = add("tree", traits{title: "Search tree", heights: Heights{280, 340}, card: openIfRoomy, place: BesideCode})
	DryRun    = add("table", traits{title: "Dry run", heights: Heights{300, 300}, card: folded, place: Below})
	Cost      = add("cost", traits{title: "Cost", heights: Heights{620, 660}, card: folded, place: Below})
	Shortcuts = add("keys", traits{title: "Keyboard shortcuts", card: folded, place: Below, appOnly: true})
)

type traits struct {
	title string
	// heights are the room that the pane takes in a widget.
	heights   Heights
	card      cardStart
	place     Place
	byDefault bool // a widget has it unless its author chooses others
	appOnly   bool
}

// A Place is a column of cards, where the screen is wide enough for columns.
type Place string

// The places. The zero Place is beside the board.
const (
	BesideBoard Place = ""
	BesideCode  Place = "beside-code"
	Below       Place = "below"
)

// Places lists the places in their order on the page.
var Places = []Place{BesideBoard, BesideCode, Below}

func (p Place) Cards() []Pane {
	return where(func(t traits) bool { return t.card != noCard && t.place == p })
}

// cardStart says whether a pane is a card, and if so whether it is open on a first visit.
type cardStart uint8

const (
	noCard cardStart = iota
	open
	openIfRoomy
	folded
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

// Heights are the room that the pane takes in a widget. The two differ only for a card.
func (p Pane) Heights() Heights { return traitsOf[p].heights }

// IsCard reports whether the pane is a card with a heading. In a widget, cards lie below the rest.
func (p Pane) IsCard() bool { return traitsOf[p].card != noCard }

// ForWidgets lists the panes that an author may choose.
func ForWidgets() []Pane { return where(func(t traits) bool { return !t.appOnly }) }

// WidgetDefaults lists the panes of a widget whose author has not chosen.
func WidgetDefaults() []Pane { return where(func(t traits) bool { return t.byDefault }) }

// FoldedAtFirst lists the cards that are folded on a first visit. roomy says that there is room beside the board.
func FoldedAtFirst(roomy bool) []Pane {
	return where(func(t traits) bool { return t.card == folded || t.card == openIfRoomy && !roomy })
}

// WideScreen is the media query for a screen on which cards stand beside the board. The style sheets repeat it.
const WideScreen = "(width >= 64rem)"
