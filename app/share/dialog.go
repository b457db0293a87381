package share

import (
	"slices"

	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
)

// Dialog is the state of "Share or embed". Its snippets and pictures all derive from
// [Dialog.WidgetKeys], so they cannot disagree. Its methods are handed the app, which they only read.
type Dialog struct {
	Open  bool
	Way   Way
	Panes []layout.Pane
	// Loop says that the figure plays the stretch again and again.
	Loop bool
	timeline.Stretch
	Menus, WithStill, LoadOnPress bool
	// Slide says that the picture is for a screen of 16:9.
	Slide bool
	// Colours are the author's. The address holds them, so that a reload keeps them.
	Colours palette.Palette
	Packing Packing
	// Preview holds the preview's attributes. They change with the author's choices,
	// and not with moves made in the preview, which would interrupt it.
	Preview link.Keys

	home      Site     // where this copy of the app is
	chosenFor string   // the view and its open cards when the panes were chosen
	moved     *Subject // a widget at the place to which the preview has been moved, if it has
	drawing   drawing
	waiting   task.Action // a copy or an export that was asked for before it could be made
}

// A Way is one of the dialog's three tabs. It is also the action that shows that tab.
type Way uint8

const (
	AsLink Way = iota
	AsPicture
	AsFigure
)

// The actions that set the dialog's choices.
type (
	// Show opens or closes the dialog.
	Show bool
	// ShowAs opens it at one of its tabs.
	ShowAs Way
	// TogglePane adds a pane to the figure, or takes it away unless it is the last.
	TogglePane layout.Pane
	// SetLoop switches between a position and a loop.
	SetLoop bool
	// SetFrom and SetTo move one end of the loop, which pushes the other along.
	SetFrom int64
	SetTo   int64
	// These set the dialog's Menus, WithStill, LoadOnPress and Slide.
	SetMenus       bool
	SetStill       bool
	SetLoadOnPress bool
	SetSlide       bool
	// SetColour changes one of the author's colours, and ResetColours goes back to ours.
	SetColour struct {
		Name   string
		Colour palette.Colour
	}
	ResetColours struct{}
	// PreviewAt says which link the preview has been moved to. The snippets and pictures follow it.
	PreviewAt string
)

// Update applies an action, and reports whether it was one of this package's.
func (d *Dialog) Update(action task.Action, app Subject, fx *task.Effects) bool {
	switch a := action.(type) {
	case SetStill:
		d.WithStill = bool(a)
	case SetLoadOnPress:
		d.LoadOnPress = bool(a)
	case SetSlide:
		d.Slide = bool(a)
	case ShowAs:
		fx.Then(Show(true), Way(a))
	case ExportSteps:
		d.exportSteps(a, app, fx)
	case CancelSteps:
		d.Packing = Packing{}
	case packedSoFar:
		d.Packing.Done = float64(a)
	case packed:
		d.Packing = Packing{}
		fx.ShowToast(a.outcome)
	case PreviewAt:
		d.followPreview(string(a), app)
	case SetHome:
		d.home = Site(a)
	case SetSite:
		d.setSite(string(a), fx)
	case CopySnippet:
		d.copySnippet(a, app, fx)
	case Export:
		d.export(a, app, fx)
	case drawn:
		d.drawing.drawn, d.drawing.run = a, 0
	default:
		return d.changeFigure(action, app)
	}
	return true
}

// changeFigure is Update for the actions that the preview must show.
func (d *Dialog) changeFigure(action task.Action, app Subject) bool {
	switch a := action.(type) {
	case Show:
		d.Open, d.moved, d.drawing, d.waiting, d.Packing = bool(a), nil, drawing{}, nil, Packing{}
		if !d.Open {
			return true
		}
		d.suggestChoices(app)
	case Way:
		d.Way = a
	case TogglePane:
		if panes := layout.Toggled(d.Panes, layout.Pane(a)); len(panes) > 0 {
			d.Panes = panes
		}
	case SetLoop:
		d.Loop = bool(a)
	case SetColour:
		d.Colours = d.Colours.With(a.Name, a.Colour)
	case ResetColours:
		d.Colours = nil
	case SetMenus:
		d.Menus = bool(a)
	case SetFrom:
		d.From = d.subject(app).nearestStep(int64(a))
		d.To = max(d.To, d.From)
	case SetTo:
		d.To = d.subject(app).nearestStep(int64(a))
		d.From = min(d.From, d.To)
	default:
		return false
	}
	d.Preview = d.WidgetKeys(app)
	return true
}

// suggestChoices starts from the cards on show, keeps the panes that were last chosen for the same view and cards, and offers a loop that ends at the app's step.
func (d *Dialog) suggestChoices(app Subject) {
	if shown := app.View + " " + link.List(app.OpenCards); d.chosenFor != shown {
		d.chosenFor, d.Panes, d.WithStill, d.Slide = shown, app.offeredOf(slices.Concat(layout.WidgetDefaults(), app.OpenCards)), true, app.Plays
		if _, ok := app.Feature.(*gallery.State); ok {
			d.Panes = layout.Toggled(d.Panes, layout.Controls) // This shares one solution, without the gallery.
		}
	}
	if d.Way == AsPicture && !app.HasPicture() {
		d.Way = AsLink
	}
	const loopSteps = 31                                                             // Four queens then reach their first solution.
	step := link.ReadQuietly(app.Keys().String()).Number("step", 0, 0, link.NoLimit) // During a long jump, only the link has the step.
	d.Loop, d.To = false, app.nearestStep(max(step, loopSteps))
	d.From = app.nearestStep(d.To - loopSteps)
}

func (s Subject) nearestStep(step int64) int64 {
	return min(max(step, 0), timeline.LastStep(s.Timeline))
}

func (d *Dialog) followPreview(link string, app Subject) {
	if !d.Open || !app.HasPicture() {
		return
	}
	next := *d
	next.moved = new(d.subject(app).WidgetAt(link))
	if next.moved.View != app.View || slices.Equal(next.WidgetKeys(app), d.WidgetKeys(app)) {
		return // A loop reports each step that it plays, and those change no key.
	}
	d.moved = next.moved
	if d.Loop {
		d.changeFigure(SetTo(d.To), app) // The new search may end sooner.
	}
}

// subject returns what is being shared: the app, until the preview is moved.
func (d *Dialog) subject(app Subject) Subject {
	if d.moved != nil {
		return *d.moved
	}
	return app
}

// HasCards reports whether the figure has any pane that may have menus.
func (d *Dialog) HasCards() bool { return slices.ContainsFunc(d.Panes, layout.Pane.IsCard) }

// WidgetKeys returns the shared figure's attributes.
func (d *Dialog) WidgetKeys(app Subject) link.Keys {
	keys := d.subject(app).Keys()
	keys.Add("panes", link.List(d.Panes), link.List(app.offeredOf(layout.WidgetDefaults())))
	keys.Add("menus", d.Menus || !d.HasCards(), true)
	if d.Loop {
		keys.Remove("step", "line")
		keys.Add("from", d.From, nil)
		keys.Add("to", d.To, nil)
		keys.Add("speed", app.Timeline.Playback().Speed, timeline.DefaultSpeed)
		keys.Add("autoplay", true, nil)
		keys.Add("loop", true, nil)
	}
	d.Colours.AddKey(&keys)
	return keys
}
