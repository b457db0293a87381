package lesson

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
)

// A View is one of the app's screens. Its value is its name in links.
type View string

// The views, in the order of their tabs. Each has a file in this package, and a drawing in package app.
var (
	Walkthrough = addView("walkthrough", viewTraits{title: "Walkthrough", behaviour: walkthroughView{}, plays: true, panes: layout.ForWidgets(),
		cards: []layout.Pane{layout.Code, layout.Stack, layout.Sets, layout.Tree, layout.DryRun, layout.Cost},
		needs: map[string][]layout.Pane{
			"mistake": {layout.Code}, "method": {layout.Code}, "lang": {layout.Code}, "line": {layout.Code, layout.Stack}, "numbers": {layout.Sets},
		},
		next: Next{"practice", "place the queens yourself"}})
	Strategies = addView("strategies", viewTraits{title: "Strategies", behaviour: strategiesView{}, plays: true, panes: strategiesPanes,
		cards: []layout.Pane{layout.Entrants, layout.Code, layout.Cost}, openAtFirst: []layout.Pane{layout.Code},
		next: Next{"solutions", "see all the solutions, and count them"}})
	Solutions = addView("solutions", viewTraits{title: "Solutions", behaviour: solutionsView{}, panes: stagePanes,
		cards: []layout.Pane{layout.Symmetry, layout.Export}, needs: map[string][]layout.Pane{"format": {layout.Export}},
		next: Next{"practice", "find one yourself"}})
	Practice = addView("practice", viewTraits{title: "Practice", behaviour: practiceView{}, panes: stagePanes,
		cards: []layout.Pane{layout.Puzzles, layout.Homework},
		next:  Next{"code", "write the search, and watch it run"}})
	Code = addView("code", viewTraits{title: "Your code", behaviour: codeView{}, plays: true,
		next: Next{"strategies", "see how much work smarter searches save"}})
	Check = addView("check", viewTraits{tabOf: "code", behaviour: checkView{},
		next: Next{"code", "run the program itself, and see where it goes wrong"}})
	Grade = addView("grade", viewTraits{tabOf: "code", behaviour: gradeView{},
		next: Next{"walkthrough", "show the class a mistake in the walkthrough"}})
	Board = addView("board", viewTraits{behaviour: boardView{}, panes: []layout.Pane{layout.Board, layout.Caption},
		next: Next{"walkthrough", "watch the search"}})
)

// stagePanes are those of a view whose cards cannot be chosen singly, since they come with its controls.
var stagePanes = []layout.Pane{layout.Size, layout.Board, layout.Caption, layout.Controls}

// Next is the view that a learner would go on to, and what they would do there.
type Next struct {
	View     View
	Activity string
}

type viewTraits struct {
	// title is on the view's tab. A view with no title has no tab of its own.
	title string
	// tabOf, if set, is the view whose tab this one shares.
	tabOf     View
	behaviour behaviour
	// plays says that the view's timeline has the controls, and so shortcuts, autoplay and loops.
	plays bool
	// panes are those that Share lets an author choose from.
	panes []layout.Pane
	// cards are those that a reader of the app can open, and openAtFirst those that a newcomer finds open.
	cards, openAtFirst []layout.Pane
	// needs lists the cards that a link's key opens, since its effect could not be seen or undone without them.
	needs map[string][]layout.Pane
	next  Next
}

// A behaviour joins a view's features to the state. Embedding [plainView] gives defaults.
type behaviour interface {
	// These three are called whichever view is on show.

	// start prepares the features of a new state.
	start(*State)
	// setSearch hands the features State.Search, when the size has changed or its index is built.
	setSearch(*State)
	// update applies an action, and reports whether one of the view's features took it.
	update(*State, task.Action) bool

	// open reads a link.
	open(*State, link.Reader)
	// addKeys writes the address, which may also keep the user's place in the walkthrough.
	addKeys(*State, *link.Keys)
	// addSharedKeys writes a link for someone else: all that the view shows, and nothing more.
	addSharedKeys(*State, *link.Keys)
	// follow is called after every action, to start the work that the state now needs.
	follow(*State)
	tasks(*State) []task.Task
	// timeline returns nil if the view shows none.
	timeline(*State) timeline.Timeline
	// board returns what the view's board shows. Its scene has size 0 if there is none.
	board(*State) board.Content
	// lacks reports whether one of the view's panes has nothing to show for now.
	lacks(*State, layout.Pane) bool
	// hasOwnSize reports whether the board ignores the shared size. The shortcuts for the size are then off.
	hasOwnSize(*State) bool
}

// plainView has nothing to prepare or follow, no timeline and no board.
type plainView struct{}

func (plainView) start(*State)                      {}
func (plainView) setSearch(*State)                  {}
func (plainView) follow(*State)                     {}
func (plainView) timeline(*State) timeline.Timeline { return nil }
func (plainView) board(*State) board.Content        { return board.Content{} }
func (plainView) lacks(*State, layout.Pane) bool    { return false }
func (plainView) hasOwnSize(*State) bool            { return false }

var (
	views    []View
	traitsOf = map[View]viewTraits{}
)

func addView(view View, traits viewTraits) View {
	views, traitsOf[view] = append(views, view), traits
	return view
}

// Views lists the views, the default first.
func Views() []View { return slices.Clip(views) }

func (v View) behaviour() behaviour { return traitsOf[v].behaviour }

func (v View) Title() string { return traitsOf[v].title }

// Tab returns the view whose tab is lit for this one.
func (v View) Tab() View { return cmp.Or(traitsOf[v].tabOf, v) }

func (v View) Plays() bool { return traitsOf[v].plays }

func (v View) Next() Next { return traitsOf[v].next }

// Timeline returns the one on show. For a view with none it returns the walkthrough's, which a widget's methods then move.
func (s *State) Timeline() timeline.Timeline {
	if shown := s.View.behaviour().timeline(s); shown != nil {
		return shown
	}
	return &s.Walkthrough
}

// AwaitsJump reports whether what is on show waits for a jump.
func (s *State) AwaitsJump() bool {
	shown := s.View.behaviour().timeline(s)
	return shown != nil && shown.Position().Jump.UnderWay
}

// Board returns what the view's board shows, with the pointer on it.
func (s *State) Board() board.Content {
	content := s.View.behaviour().board(s)
	s.narrate(&content)
	s.Pointer.Mark(&content.Scene)
	return content
}
