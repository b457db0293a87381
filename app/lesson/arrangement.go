package lesson

import (
	"slices"

	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/model/layout"
)

// stagePanes are all that a view has if its cards come and go with its controls.
var stagePanes = []layout.Pane{layout.Size, layout.Board, layout.Caption, layout.Controls}

// own returns those of some panes that the view has.
func (v View) own(panes []layout.Pane) []layout.Pane {
	return slices.DeleteFunc(slices.Clone(panes), func(pane layout.Pane) bool { return !slices.Contains(v.Panes(), pane) })
}

func (s *State) arrangement() layout.Arrangement {
	a, shown := layout.Arrange(s.View.own(s.Widget.Panes)), s.Layout()
	if shown.Shows(layout.Controls) {
		a.Beside += s.controlsHeight() - layout.Controls.Heights().Wide
	}
	if s.View != Strategies {
		return a
	}
	switch s.Strategies.Mode {
	case strategies.UpClose:
	case strategies.LargeBoard:
		a.Cards = nil
		if a.Board {
			a.Beside += layout.SightLine
		}
	default:
		a.Cards = slices.DeleteFunc(a.Cards, func(card layout.Pane) bool { return card == layout.Code })
		rows := (len(s.Strategies.Race.Lanes) + 1) / 2
		a.Across = layout.Heights{Narrow: rows*(layout.NarrowLane+layout.Gap) - layout.Gap, Wide: layout.WideLane}
	}
	return a
}

// controlsHeight is the room of all that comes with the pane "controls".
func (s *State) controlsHeight() int {
	switch {
	case s.View == Solutions:
		return layout.ButtonRow + layout.CardsBox
	case s.View == Practice && (s.Layout().Shows(layout.Size) || s.Practice.InQuiz()):
		return layout.ButtonRow + layout.TwoExerciseCards
	case s.View == Practice:
		return layout.ButtonRow + layout.OneExerciseCard
	case s.View == Strategies && s.Strategies.Mode == strategies.LargeBoard:
		return s.timelineHeight() + layout.CardsBox
	}
	return s.timelineHeight()
}

// timelineHeight is the room of the slider and the buttons under it.
func (s *State) timelineHeight() int {
	shown, height := s.Layout(), layout.Controls.Heights().Wide
	if s.View == Walkthrough && (shown.Shows(layout.Code) || shown.Shows(layout.Stack) || s.Walkthrough.ByLine) {
		height += layout.LineControls
	}
	return height
}

// WidgetHeights returns the room that a widget takes. A view with no panes may take more.
func (s *State) WidgetHeights() layout.Heights {
	if s.View == Code {
		return layout.Heights{Narrow: layout.Margins + layout.Editor, Wide: layout.Margins + layout.Editor}
	}
	if s.View.Panes() == nil {
		return layout.Heights{Narrow: layout.GrowingView, Wide: layout.GrowingView}
	}
	return s.arrangement().Heights()
}
