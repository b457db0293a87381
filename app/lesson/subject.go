package lesson

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/share"
)

func (s State) Subject() share.Subject {
	features := map[View]any{Walkthrough: &s.Walkthrough, Strategies: &s.Strategies, Solutions: &s.Gallery, Practice: s.Practice.shown(), Code: &s.YourCode, Board: &s.Diagram}
	shown := s.Layout()
	return share.Subject{
		View: string(s.View), Feature: features[s.View], Offered: traitsOf[s.View].panes, Panes: s.Widget.Panes,
		OpenCards: slices.DeleteFunc(slices.Clone(traitsOf[s.View].cards), func(card layout.Pane) bool { return !shown.Shows(card) }),
		Theme:     string(s.Theme), OwnSite: s.Prefs.Site, Timeline: s.Timeline(), Jumping: s.AwaitsJump(),
		Colours: s.Colours(), CaptionRoom: s.Widget.narration.room, Plays: s.View.Plays(),
		ElementState: func() string {
			encoded, _ := json.Marshal(s.ElementState()) // It holds plain data.
			return string(encoded)
		},
		Board: s.Board, Keys: s.sharedKeys, AddCards: func(keys *link.Keys) { s.addCards(s.View, keys) }, WidgetAt: s.widgetAt,
		After: func(ctx context.Context, env task.Env, a task.Action) (share.Subject, error) {
			next := Update(s, a)
			err := next.FinishWork(ctx, env)
			return next.Subject(), err
		},
	}
}

// widgetAt opens a widget at a link. Its search sets out from this state's step, which may have taken minutes to reach.
func (s *State) widgetAt(link string) share.Subject {
	widget := NewWidget("", true)
	widget.Index = s.Index
	widget.setSize(s.Search.N())
	if s.Walkthrough.Mistake == "" {
		widget.Walkthrough.Cursor = s.Walkthrough.Cursor
	}
	widget.Practice.Quiz.Cursor = s.Practice.Quiz.Cursor
	widget = Update(widget, Open(link))
	widget.Prefs, widget.Theme = s.Prefs, s.Theme // These decide whether its links name a language and a theme.
	return widget.Subject()
}

// FinishWork pauses a widget, and does at once all the slow work that a picture of it would wait for.
func (s *State) FinishWork(ctx context.Context, env task.Env) error {
	// The controls and the list of solutions are left out meanwhile, since they start work whose results no picture shows.
	panes := s.Widget.Panes
	defer func() { s.Widget.Panes = panes }()
	s.Widget.Panes = slices.DeleteFunc(slices.Clone(panes), func(pane layout.Pane) bool { return pane == layout.Controls || pane == layout.Solutions })
	s.Index.Cancel()
	*s = Update(*s, timeline.Play(false))

	for ctx.Err() == nil {
		tasks := append([]task.Task{s.Index.Task()}, s.View.behaviour().tasks(s)...)
		next := slices.IndexFunc(tasks, func(t task.Task) bool { return t.Run != 0 })
		if next < 0 {
			break
		}
		tasks[next].Do(ctx, env, func(a task.Action) { *s = Update(*s, a) })
	}
	return ctx.Err()
}
