// Package placing is the exercise "Place the queens": a free board with undo, hints and puzzles.
package placing

import (
	"maps"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/search"
	"github.com/nqueens/nqueens/solver"
)

// Exercise is the exercise's name in links and events.
const Exercise = "place"

type State struct {
	work
	search     search.Search
	otherSizes map[int]work
	remembers  bool
	attempts   []attempt // as they are stored
	savedInTab attempt
}

// New returns an exercise that has yet to be given its search. If remembers is true,
// it stores the learner's boards, and opening a link loses none of them.
func New(remembers bool) State { return State{remembers: remembers} }

// work is what a learner has done on the board of one size.
type work struct {
	position
	Completability Completability

	past, future []position
	hint         hintStage
	help         help
	puzzle       task.Task
	saved        attempt // the stored attempt that the next will replace, if any
}

// A position is what Undo goes back to.
type position struct {
	// Given queens stay where they are. Own queens are the learner's, the latest last.
	Given, Own []solver.Square
	byApp      bool
}

// help is what a learner has been shown of a puzzle. Undo does not take it back.
type help struct {
	Hints    int  `json:"hints,omitempty"`
	Finished bool `json:"finished,omitempty"`
	// Linked is how many queens came from a link.
	Linked int `json:"linked,omitempty"`
}

func (s *State) N() int { return s.search.N() }

// SetSearch takes up a search's index, or goes to the board of another size. The
// old board is kept, so that a slip of the size slider loses nothing.
func (s *State) SetSearch(next search.Search) {
	if next.N() == s.N() {
		s.search = next
		return
	}
	s.show(s.position)
	kept := map[int]work{}
	maps.Copy(kept, s.otherSizes)
	kept[s.N()] = s.work
	s.search, s.work, s.otherSizes = next, kept[next.N()], kept
	if s.saved.N == 0 && s.remembers {
		s.restoreAttempts()
	}
}

type action interface{ apply(*State, *task.Effects) }

func (s *State) Update(a task.Action, fx *task.Effects) (taken bool) {
	switch a := a.(type) {
	case board.Tap:
		s.toggleQueen(solver.Square(a), fx)
	case board.Drag:
		s.moveQueen(a.From, a.To, fx)
	case action:
		a.apply(s, fx)
	default:
		return false
	}
	return true
}

// Follow stores the board, and starts to analyse it. It is called after every action.
func (s *State) Follow(fx *task.Effects) {
	s.save(fx)
	s.analyseIfNeeded(fx)
}

// NeedsIndex reports whether the board is solved, since the search's index then tells which solution it is.
func (s *State) NeedsIndex() bool { return s.Solved() != nil }

func (s *State) Tasks() []task.Task { return []task.Task{s.analysisTask(), s.puzzle} }

// Queens returns the given queens and the learner's own.
func (s *State) Queens() []solver.Square { return slices.Concat(s.Given, s.Own) }

// Solved returns the solution that is on the board, if it is one.
func (s *State) Solved() solver.Solution {
	if !board.IsSolution(s.N(), s.Queens()) {
		return nil
	}
	return board.Columns(s.Queens())
}

// SolvedNumber returns the solved board's place among all solutions, if that is known.
func (s *State) SolvedNumber() (number int64, known bool) {
	if solution := s.Solved(); solution != nil {
		return s.search.NumberOf(solution)
	}
	return 0, false
}

// show puts a position on the board, and forgets the analysis of the last one. If the
// position is of another puzzle, the record of help becomes that puzzle's.
func (s *State) show(next position) {
	if !slices.Equal(next.Given, s.Given) {
		earlier, _ := s.latest(board.SquareList(next.Given), anyAttempt)
		s.help = earlier.Help
	}
	s.position, s.Completability, s.hint, s.puzzle = next, Completability{}, noHint, task.Task{}
}
