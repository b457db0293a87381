package lesson

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/share/snippet"
	"github.com/nqueens/nqueens/app/words"
)

// Share is the dialog that turns the current state into a link, a widget or a picture.
// All of them derive from [State.WidgetKeys], so they cannot disagree. It only reads the
// rest of the state, so the app is as it was when the dialog closes.
type Share struct {
	Open  bool
	Panes []layout.Pane
	// Loop says that the figure plays the stretch again and again.
	Loop bool
	timeline.Stretch
	Menus, WithStill, LoadOnPress bool
	// Preview holds the preview's attributes. They change with the author's choices,
	// and not with moves made in the preview, which would interrupt it.
	Preview link.Keys

	home    snippet.Site // where this copy of the app is
	view    View         // for which the panes were chosen
	moved   *State       // a widget at the place to which the preview has been moved, if it has
	still   sharedStill
	waiting task.Action // what was asked for before it could be made
}

// SetHome says where this copy of the app is.
type SetHome string

func (a SetHome) apply(s *State) { s.Share.home = snippet.Site(a) }

// Site returns the address that the snippets name: the author's own, if they have given one.
func (s *State) Site() snippet.Site {
	own, err := snippet.ReadSite(s.Prefs.Site)
	if s.Prefs.Site == "" || err != nil {
		return s.Share.home
	}
	return own
}

// SetSite changes and remembers the author's own address. Nothing stands for this copy's.
type SetSite string

func (a SetSite) apply(s *State) {
	site, err := snippet.ReadSite(string(a))
	if err != nil {
		s.Effects.ShowToast(words.Capital(err.Error()))
		return
	}
	if a == "" || site == s.Share.home {
		site = ""
	}
	s.setPref(func(p *Prefs) { p.Site = string(site) })
}

// ShowShare opens or closes the dialog.
type ShowShare bool

func (a ShowShare) apply(s *State) {
	s.Share.Open, s.Share.waiting, s.Share.moved = bool(a), nil, nil
	if !a {
		return
	}
	if s.Share.view != s.View {
		s.Share.view, s.Share.Panes, s.Share.WithStill = s.View, s.View.own(layout.WidgetDefaults()), true
		if s.View == Solutions {
			s.Share.Panes = layout.Toggled(s.Share.Panes, layout.Controls) // One solution, without the gallery.
		}
	}
	const suggestedSteps = 30
	s.Share.Loop, s.Share.From = false, 0
	ShareTo(max(s.placeToShare(), suggestedSteps)).apply(s)
	ShareFrom(s.Share.To - suggestedSteps).apply(s)
}

// placeToShare is the step that the link names, which a long jump has yet to reach.
func (s *State) placeToShare() int64 {
	return readQuietly(s.Link()).Number("step", 0, 0, link.NoLimit)
}

// SharePane adds a pane to the figure, or takes it away unless it is the last.
type SharePane layout.Pane

func (a SharePane) apply(s *State) {
	panes := layout.Toggled(s.Share.Panes, layout.Pane(a))
	if len(panes) > 0 {
		s.Share.Panes = panes
	}
	s.updatePreview()
}

// The dialog's switches.
type (
	// ShareLoop switches between a position and a loop.
	ShareLoop bool
	// ShareMenus shows or hides the cards' menus and buttons.
	ShareMenus bool
	// ShareStill says whether the element holds a still.
	ShareStill bool
	// ShareLoadOnPress says whether the element waits for a press before it loads.
	ShareLoadOnPress bool
)

func (a ShareLoop) apply(s *State) {
	s.Share.Loop = bool(a)
	s.updatePreview()
}

func (a ShareMenus) apply(s *State) {
	s.Share.Menus = bool(a)
	s.updatePreview()
}

func (a ShareStill) apply(s *State)       { s.Share.WithStill = bool(a) }
func (a ShareLoadOnPress) apply(s *State) { s.Share.LoadOnPress = bool(a) }

// ShareFrom and ShareTo move one end of the stretch, which pushes the other along.
type (
	ShareFrom int64
	ShareTo   int64
)

func (a ShareFrom) apply(s *State) {
	s.Share.From = min(max(int64(a), 0), timeline.LastStep(s.shared().Timeline()))
	s.Share.To = max(s.Share.To, s.Share.From)
	s.updatePreview()
}

func (a ShareTo) apply(s *State) {
	s.Share.To = min(max(int64(a), 0), timeline.LastStep(s.shared().Timeline()))
	s.Share.From = min(s.Share.From, s.Share.To)
	s.updatePreview()
}

func (s *State) updatePreview() { s.Share.Preview = s.WidgetKeys() }

// PreviewAt says which link the preview has been moved to. What the dialog gives out follows it.
type PreviewAt string

func (a PreviewAt) apply(s *State) {
	if !s.Share.Open || !s.HasPicture() {
		return
	}
	moved := s.shared().widgetAt(string(a))
	moved.Prefs, moved.Theme = s.Prefs, s.Theme // These decide whether a link names its language and theme.
	next := *s
	next.Share.moved = &moved
	if moved.View != s.View || slices.Equal(next.WidgetKeys(), s.WidgetKeys()) {
		return // The steps that a loop plays are no move.
	}
	s.Share.moved = &moved
	if s.Share.Loop {
		ShareTo(s.Share.To).apply(s) // The new search may be shorter.
	}
}

// shared returns the state whose place is being shared: the app's, until the preview is moved.
func (s *State) shared() *State { return cmp.Or(s.Share.moved, s) }

// HasCards reports whether the figure has any pane that may have menus.
func (share *Share) HasCards() bool { return slices.ContainsFunc(share.Panes, layout.Pane.IsCard) }

// WidgetKeys returns the shared figure's attributes.
func (s *State) WidgetKeys() link.Keys {
	keys := s.shared().sharedKeys()
	keys.Add("panes", link.List(s.Share.Panes), link.List(s.View.own(layout.WidgetDefaults())))
	keys.Add("menus", s.Share.Menus || !s.Share.HasCards(), true)
	if s.Share.Loop {
		keys.Remove("step", "line")
		keys.Add("from", s.Share.From, nil)
		keys.Add("to", s.Share.To, nil)
		keys.Add("speed", s.Timeline().Playback().Speed, timeline.DefaultSpeed)
		keys.Add("autoplay", true, nil)
		keys.Add("loop", true, nil)
	}
	return keys
}
