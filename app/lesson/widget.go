package lesson

import (
	"slices"

	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
)

// Widget is the state that a page has only when it is a figure inside someone else's page, its host.
type Widget struct {
	On       bool
	Panes    []layout.Pane
	Autoplay bool
	// NoMenus hides the menus and buttons of the cards.
	NoMenus bool
	// Call is the number of the host's latest call.
	Call int

	keys          link.Reader // the latest link
	hostColours   palette.Palette
	narration     narration
	reducedMotion bool
	offScreen     bool
	awaited       bool // the host is waiting for a jump, which must therefore go on while off screen
}

// NewWidget returns the state of a widget opened at a link. It has no preferences,
// so that every reader sees what the author chose.
func NewWidget(link string, reducedMotion bool) State {
	return newState(State{Widget: Widget{On: true, reducedMotion: reducedMotion}}, link)
}

func (s *State) openWidget(keys link.Reader) {
	s.readWidgetKeys(keys)
	s.route(readSpeed(keys))
	s.autoplay()
}

func (s *State) readWidgetKeys(keys link.Reader) {
	s.Widget.keys = keys.Quiet()
	s.Widget.Panes = link.Choices(keys, "panes", layout.WidgetDefaults(), layout.ForWidgets())
	s.Widget.NoMenus = !keys.FlagUnlessOff("menus")
	s.Widget.Autoplay = keys.Flag("autoplay")
	s.Timeline().Playback().Loop = keys.Flag("loop")
}

func readSpeed(keys link.Reader) timeline.SetSpeed {
	return timeline.SetSpeed(keys.Number("speed", timeline.DefaultSpeed, 1, timeline.MaxSpeed))
}

func (s *State) autoplay() {
	s.route(timeline.Play(s.Widget.Autoplay && !s.Widget.reducedMotion && s.View.Plays()))
}

// Restyle reads from a link only the keys for how the figure looks and plays, so the reader keeps their place.
type Restyle string

func (a Restyle) apply(s *State) {
	s.Effects.Notices = nil
	was, keys := *s, link.Read(string(a), s.Effects.AddNotice)
	s.Theme = link.Choice(keys, "theme", s.Prefs.Theme, Themes)
	s.Share.Colours = palette.Read(keys)
	s.readWidgetKeys(keys)
	speed := readSpeed(keys)

	// The reader's choices stand until the author changes that very key.
	changed := func(key string) bool { return keys.Value(key) != was.Widget.keys.Value(key) }
	s.Walkthrough.ChangeListing(func() {
		s.Walkthrough.OpenListing(keys, s.Prefs.Language)
		if !changed("method") {
			s.Walkthrough.Method = was.Walkthrough.Method
		}
		if !changed("lang") {
			s.Walkthrough.Language = was.Walkthrough.Language
		}
	})
	if changed("lang") && s.View == Code {
		s.route(yourcode.SetLanguage(link.Choice(keys, "lang", "", language.Running)))
	}
	if changed("speed") {
		s.route(speed)
	}
	if s.Widget.Autoplay != was.Widget.Autoplay {
		s.autoplay()
	}
}

// HostColours are those that the style sheet of a widget's host gives it.
type HostColours palette.Palette

func (a HostColours) apply(s *State) { s.Widget.hostColours = palette.Palette(a) }

// Colours returns the author's: those of the link or, if it has none, those of a widget's host.
func (s *State) Colours() palette.Palette {
	if len(s.Share.Colours) > 0 {
		return s.Share.Colours
	}
	return s.Widget.hostColours
}

// OnScreen says whether any of the widget is in view. Out of view it does no work.
type OnScreen bool

func (a OnScreen) apply(s *State) { s.Widget.offScreen = !bool(a) }

// A Call is an action that the host has asked for, and waits to see drawn.
type Call struct {
	ID     int
	Action task.Action
}

func (a Call) apply(s *State) {
	s.apply(a.Action)
	s.Widget.Call, s.Widget.awaited = a.ID, true
}

// An ElementState is the property state of <n-queens>, and the detail of its events step and solution.
type ElementState struct {
	N      int    `json:"n"`
	Step   int64  `json:"step"`
	Kind   string `json:"kind"`
	Row    *int   `json:"row"`
	Col    *int   `json:"col"`
	Queens []int  `json:"queens"`
	Found  int64  `json:"solutionsFound"`
}

// ElementState returns what a host may know of the timeline, and of the board on show.
func (s *State) ElementState() ElementState {
	at := s.Timeline().Position()
	if s.View.behaviour().timeline(s) == nil {
		at.Queens = board.Columns(s.Board().Scene.Queens)
	}
	state := ElementState{N: at.N, Step: at.Step, Kind: at.Kind, Queens: append([]int{}, at.Queens...), Found: at.Found}
	if at.Square.On(at.N) {
		state.Row, state.Col = &at.Square.Row, &at.Square.Col
	}
	return state
}

// Events returns what a host should hear about one update.
func Events(before, after *State) []task.Event {
	events := slices.Clone(after.Effects.Events)
	was, now := before.Timeline().Position(), after.Timeline().Position()
	if was.N == now.N && was.Step == now.Step && was.Kind == now.Kind && slices.Equal(was.Queens, now.Queens) {
		return events
	}
	events = append(events, task.Event{Name: "step", Detail: after.ElementState()})
	if now.AtSolution() {
		events = append(events, task.Event{Name: "solution", Detail: after.ElementState()})
	}
	return events
}
