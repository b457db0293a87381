// Package share turns what a page shows into links, snippets to paste and pictures, and works
// out how much room a widget takes. It knows the page only as a [Subject].
package share

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/diagram"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
)

// A Subject is what the app or a widget shows at one moment. It never changes.
type Subject struct {
	// View is the view's name in links, and Feature points to the state of the feature on show.
	View    string
	Feature any
	// Offered are the view's panes that an author may choose, and Panes those that a widget has.
	Offered, Panes []layout.Pane
	// OpenCards are the cards on show.
	OpenCards []layout.Pane
	Theme     string
	Colours   palette.Palette
	// CaptionRoom is the height that the longest of an author's captions for steps needs.
	CaptionRoom int
	// Plays says that the view has steps to play.
	Plays bool
	// OwnSite is the address at which the author publishes the site, if they have given one.
	OwnSite  string
	Timeline timeline.Timeline
	// Jumping says that the page has yet to reach the step that its link names.
	Jumping bool

	Board func() board.Content
	// ElementState returns the JSON of what a script may know of a widget.
	ElementState func() string
	// Keys returns those of a link that holds all that the view shows, and nothing more.
	Keys func() link.Keys
	// AddCards adds the key that opens the same cards in the app, if a link needs it.
	AddCards func(*link.Keys)
	// WidgetAt returns a widget opened at a link.
	WidgetAt func(link string) Subject
	// After returns a widget as it is once an action and the slow work that follows are done.
	After func(context.Context, task.Env, task.Action) (Subject, error)
}

// HasPicture reports whether the view's link names a position to draw. A link to "Run my code"
// does not: it holds only the program, whatever board a run has shown.
func (s Subject) HasPicture() bool { return s.Offered != nil }

// IsDiagram reports whether the view is an author's own board, which has nothing for a reader to press.
func (s Subject) IsDiagram() bool {
	_, is := s.Feature.(*diagram.State)
	return is
}

func (s Subject) shows(pane layout.Pane) bool { return slices.Contains(s.Panes, pane) }

// offeredOf leaves out the panes that the view does not have.
func (s Subject) offeredOf(panes []layout.Pane) []layout.Pane { return layout.Among(panes, s.Offered) }
