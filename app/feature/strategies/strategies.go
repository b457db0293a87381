// Package strategies is the view in which cleverer searches race the plain one. It
// has three modes: the race, one strategy up close, and a repair of a large board.
package strategies

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/strategies/large"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver/strategy"
)

// A Strategy is a way to find a solution. Its value is its name in links.
type Strategy string

const (
	Plain   = Strategy(strategy.Plain)
	Forward = Strategy(strategy.Forward)
	Fewest  = Strategy(strategy.Fewest)
	Repair  = Strategy("repair")
)

// All lists the strategies. Those that backtrack are in the order of [compute.Rules].
var All = []Strategy{Plain, Forward, Fewest, Repair}

// A Mode is one of the view's three screens.
type Mode uint8

const (
	Racing Mode = iota
	UpClose
	LargeBoard
)

type State struct {
	Mode Mode
	// Entrants are the two or more strategies of the race, and Subject the one that is seen up close.
	Entrants []Strategy
	Subject  Strategy
	Seed     int64

	Race  Race
	Large large.State
	Cost  Cost
}

const defaultSeed = 1

// New returns a view that has yet to be given a size.
func New() State {
	return State{Entrants: All, Subject: Forward, Seed: defaultSeed, Race: Race{Player: timeline.NewPlayer()}, Large: large.New()}
}

// Chosen returns the strategies that are on show.
func (s *State) Chosen() []Strategy {
	switch s.Mode {
	case UpClose:
		return []Strategy{s.Subject}
	case LargeBoard:
		return []Strategy{Repair}
	}
	return s.Entrants
}

func (s *State) Timeline() timeline.Timeline {
	if s.Mode == LargeBoard {
		return &s.Large
	}
	return &s.Race
}

// Board returns what the view shows in place of a board.
func (s *State) Board() board.Content {
	if s.Mode == LargeBoard {
		return s.Large.Board()
	}
	return s.Race.board()
}

type action interface{ apply(*State, *task.Effects) }

func (s *State) Update(a task.Action, fx *task.Effects) (taken bool) {
	own, taken := a.(action)
	if taken {
		own.apply(s, fx)
	}
	return taken || s.Large.Update(a, fx)
}

// Follow starts the work that the panes on show need. It is called after every action.
func (s *State) Follow(shown layout.Layout, fx *task.Effects) {
	if s.Mode == LargeBoard {
		return
	}
	s.Race.enter(s.Chosen(), s.Seed)
	s.Race.runAhead(shown.Shows(layout.Controls), fx)
	if shown.Shows(layout.Cost) {
		s.Cost.measureNext(s.Seed, fx)
	} else {
		s.Cost.run = 0
	}
}

// Lacks reports whether this mode has no place for one of the view's cards.
func (m Mode) Lacks(card layout.Pane) bool {
	return card == layout.Code && m != UpClose || card == layout.Entrants && m != Racing || card == layout.Cost && m == LargeBoard
}

func (s *State) Tasks() []task.Task {
	if s.Mode == LargeBoard {
		return []task.Task{s.Large.Task()}
	}
	return append(s.Race.tasks(), s.Cost.task())
}

type SetMode Mode

func (a SetMode) apply(s *State, fx *task.Effects) {
	if s.Mode == Mode(a) {
		return
	}
	timeline.Stop(s.Timeline())
	s.Mode = Mode(a)
	if s.Mode == LargeBoard {
		s.Large.Show(s.Large.N, s.Seed, fx)
	}
}

// LookAt shows one strategy up close, at the race's step.
type LookAt Strategy

func (a LookAt) apply(s *State, fx *task.Effects) {
	SetMode(UpClose).apply(s, fx)
	s.Subject = Strategy(a)
}

// ToggleEntrant adds a strategy to the race, or takes it out unless only one would be left.
type ToggleEntrant Strategy

func (a ToggleEntrant) apply(s *State, _ *task.Effects) {
	entrants := slices.DeleteFunc(slices.Clone(All), func(other Strategy) bool {
		return slices.Contains(s.Entrants, other) == (other == Strategy(a))
	})
	if len(entrants) > 1 {
		s.Entrants = entrants
	}
}

// SetSeed sets the number that decides repair's random choices.
type SetSeed int64

func (a SetSeed) apply(s *State, fx *task.Effects) {
	if a < 0 {
		fx.ShowToast("A seed is a whole number, 0 or more.")
		return
	}
	s.Seed = int64(a)
	if s.Mode == LargeBoard {
		s.Large.Show(s.Large.N, s.Seed, fx)
	}
}

type NextSeed struct{}

func (NextSeed) apply(s *State, fx *task.Effects) { SetSeed(max(s.Seed+1, 0)).apply(s, fx) }

// Demonstrate plays the race on a board of some size from its start, at a speed that ends it in seconds.
type Demonstrate int

func (n Demonstrate) apply(_ *State, fx *task.Effects) {
	var speed task.Action = timeline.Accelerate{}
	if n < 10 {
		speed = timeline.SetSpeed(10)
	}
	fx.Then(board.SetSize(n), timeline.Restart, speed, timeline.Play(true))
}
