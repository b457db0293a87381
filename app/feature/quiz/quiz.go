// Package quiz is the exercise "Be the algorithm": the learner makes the search's moves.
package quiz

import (
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// Exercise is the exercise's name in links and events.
const Exercise = "algorithm"

// State is a [timeline.Timeline]. Moving it to a step starts a new game there.
type State struct {
	search.Playhead
	Game

	miss      miss // the latest wrong answer to the current question
	remembers bool
	games     []Game // as they are stored
	saved     Game   // the stored game that the next will replace, if any
	// length is the game's number of moves when this round is over: 0 if that is not known.
	length   int
	measured bool
}

// New returns a quiz that has yet to be given its search. If remembers is true, it stores
// the learner's games, and opening a link loses none of them.
func New(remembers bool) State {
	return State{Playhead: search.Playhead{Player: timeline.NewPlayer()}, remembers: remembers}
}

// SetSearch goes to the latest game on a board of another size, or else takes up the search's index.
func (s *State) SetSearch(next search.Search, fx *task.Effects) {
	if next.N() == s.Cursor.N() {
		s.UseIndex(next, fx)
		return
	}
	s.Begin(next.Start())
	s.resumeLatest(fx)
}

// resume shows a game. If the game has not begun, [State.Follow] begins it once the search has reached its step.
func (s *State) resume(game Game, fx *task.Effects) {
	s.setGame(game)
	timeline.Seek(s, timeline.ToStep(game.Step), fx)
}

func (s *State) setGame(game Game) { s.Game, s.saved, s.miss, s.measured = game, Game{}, miss{}, false }

func (s *State) StartAt(step int64, fx *task.Effects) { s.resume(Game{Step: step}, fx) }

type action interface{ apply(*State, *task.Effects) }

func (s *State) Update(a task.Action, fx *task.Effects) (taken bool) {
	switch a := a.(type) {
	case board.Tap:
		s.answerSquare(solver.Square(a), fx)
	case board.Drag: // Queens move only as the search moves them.
	case action:
		a.apply(s, fx)
	default:
		return false
	}
	return true
}

// Follow stores the game, and begins another whenever something other than an answer
// has moved the search. It is called after every action.
func (s *State) Follow(fx *task.Effects) {
	if s.Jumping() {
		return
	}
	if s.N == 0 || s.Step != s.Cursor.Step().Number {
		if search.Finished(s.Cursor) { // It has no move left to ask for.
			timeline.Seek(s, timeline.ToStep(0), fx)
		}
		step := s.Cursor.Step().Number
		s.setGame(Game{N: s.Cursor.N(), From: step, Step: step, Round: Round{From: step}})
	}
	if !s.measured {
		s.measure()
	}
	s.save(fx)
}

func (s *State) measure() {
	s.length, s.measured = s.Moves, true
	if s.Round.Over {
		return
	}
	left := movesToNextSolution(s.Cursor)
	s.length += left
	if left == 0 {
		s.length = 0
	}
}

// Length returns how many moves the game will have when this round is over, if that is known.
func (s *State) Length() (moves int, known bool) { return s.length, s.measured && s.length > 0 }

// NeedsIndex reports whether a long jump is under way, which the search's index would end at once.
func (s *State) NeedsIndex() bool { return s.Jumping() }

func movesToNextSolution(c trace.Cursor) int {
	start := c.Step()
	goal := start.Found + 1
	if start.Kind == trace.Place && start.Square.Row == c.N()-1 {
		goal++ // A board that is already full has had its solution.
	}
	if !search.SeekQuickly(&c, trace.ToSolution(goal)) {
		return 0
	}
	end := c.Step()
	return int(end.Placed + end.Removed() - start.Placed - start.Removed())
}

// Tasks carries out a long jump to the game's step.
func (s *State) Tasks() []task.Task {
	return []task.Task{s.JumpTask(func(progress search.Progress) task.Action { return jumped(progress) })}
}

type jumped search.Progress

func (a jumped) apply(s *State, _ *task.Effects) { s.Jumped(search.Progress(a)) }

// Retry begins a new game where this one began.
type Retry struct{}

func (Retry) apply(s *State, fx *task.Effects) {
	if s.Played() {
		s.StartAt(s.Game.From, fx)
	}
}

// NextRound goes on from the solution that ended a round.
type NextRound struct{}

func (NextRound) apply(s *State, _ *task.Effects) {
	if s.Round.Over && !search.Finished(s.Cursor) {
		s.Round, s.measured = Round{From: s.Step}, false
	}
}
