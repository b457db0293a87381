package share

import (
	"slices"

	"github.com/nqueens/nqueens/app/draw/picture"
	"github.com/nqueens/nqueens/app/feature/gallery"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/model/layout"
)

// Heights returns the room that a widget takes. A view with no choice of panes may grow past it.
func (s Subject) Heights() layout.Heights {
	if s.HasPicture() {
		return s.Arrangement().Heights()
	}
	height := layout.GrowingView
	if _, isEditor := s.Feature.(*yourcode.State); isEditor {
		height = layout.Margins + layout.Editor
	}
	return layout.Heights{Narrow: height, Wide: height}
}

func (s Subject) Arrangement() layout.Arrangement {
	a := layout.Arrange(s.offeredOf(s.Panes))
	a.SetCaption(max(a.Caption, s.CaptionRoom))
	if s.IsDiagram() {
		a.Across = layout.Heights{Narrow: layout.OwnBoard + layout.Gap, Wide: layout.OwnBoard + layout.Gap}
		a.SetCaption(picture.CaptionRoom(s.Board().Caption))
		return a
	}
	if s.shows(layout.Controls) {
		ofTimeline, others := s.controlsHeights()
		a.Beside += ofTimeline + others - layout.Controls.Heights().Wide
	}
	switch f, ok := s.Feature.(*strategies.State); {
	case !ok || f.Mode == strategies.UpClose:
	case f.Mode == strategies.LargeBoard:
		a.Cards = nil
		if a.Board {
			a.Beside += layout.SightLine
		}
	default: // A race has two lanes abreast where it is narrow, and all in a row where it is wide.
		a.Cards = slices.DeleteFunc(a.Cards, func(card layout.Pane) bool { return card == layout.Code })
		rows := (len(f.Race.Lanes) + 1) / 2
		a.Across = layout.Heights{Narrow: rows*(layout.NarrowLane+layout.Gap) - layout.Gap, Wide: layout.WideLane}
	}
	return a
}

// controlsHeights divides the pane "controls" into the timeline's slider and buttons, and the view's other buttons and cards.
func (s Subject) controlsHeights() (ofTimeline, others int) {
	ofTimeline = layout.Controls.Heights().Wide
	switch f := s.Feature.(type) {
	case *walkthrough.State:
		if s.shows(layout.Code) || s.shows(layout.Stack) || f.ByLine {
			ofTimeline += layout.LineControls
		}
	case *strategies.State:
		if f.Mode == strategies.LargeBoard {
			others = layout.CardsBox
		}
	case *gallery.State:
		return 0, layout.ButtonRow + layout.CardsBox
	case *placing.State, *quiz.State:
		if _, inQuiz := f.(*quiz.State); inQuiz || s.shows(layout.Size) {
			return 0, layout.ButtonRow + layout.TwoExerciseCards
		}
		return 0, layout.ButtonRow + layout.OneExerciseCard
	}
	return ofTimeline, others
}
