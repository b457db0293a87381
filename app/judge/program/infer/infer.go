// Package infer finds the search in a recorded run, with no help from the program.
//
// A reading is one way to take queens from the run. A variable that is shaped like a board shows what
// the program holds. The call stack, with one column from each recursive call, shows what the program
// means to do, even if it has no board. A reading scores by the number of clash-free positions that it
// passes through, since a wrong reading passes through few.
package infer

import (
	"cmp"
	"slices"
	"sort"

	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// A Search is a run, read as queens that come and go.
type Search struct {
	ID    string
	Label words.Text
	N     int
	// Variable names the variable that the queens are read from. It is empty if they are read from the call stack.
	Variable string
	Form     shape.Form
	Moves    []Move
	// Tries are empty if no loop was found that goes through the squares. Cursor names that loop's variable.
	Tries  []Try
	Cursor string
	// Stays are the tries whose queen the search gives up, and the variable keeps. Each has the square that is kept.
	Stays []Try

	// keepsOld says that the variable keeps the queens that were lifted, until they are overwritten.
	keepsOld bool
	// isSlight says that the variable passes through too few positions to show by itself that it is a board.
	isSlight bool
	// isGlimpsed says that the variable is a helper's parameter, which shows the board only now and then.
	isGlimpsed bool
	// misreadings counts the values that could not be read as a position.
	misreadings int
	score       float64
	clashing    int // different positions with a clash
}

// A Move is a change of position. The queens are in the order in which they came.
type Move struct {
	Event  int
	Queens []solver.Square
}

// A Try is a turn of the loop that considers one square.
type Try struct {
	runlog.Turn
	Square solver.Square
	Queens []solver.Square // before it
	// Placed is the event at which the square got its queen, or −1 if it was refused.
	Placed int
}

type Searches struct {
	// Readings are in order, from the best to draw.
	Readings []*Search
	// Meant is the reading that best shows the program's decisions. It is nil if there are no readings.
	Meant *Search
}

// ReachSolution reports whether any reading passes through a solution.
func (s Searches) ReachSolution() bool {
	return slices.ContainsFunc(s.Readings, func(search *Search) bool { return search.FirstSolution() >= 0 })
}

// FirstSolution returns the index of the first move that makes a solution, or −1.
func (s *Search) FirstSolution() int {
	return slices.IndexFunc(s.Moves, func(move Move) bool { return board.IsSolution(s.N, move.Queens) })
}

const mostReadings = 4

// Find returns the ways to read a run of size n as a search.
func Find(log *runlog.Log, n int) Searches {
	stack := stackReading(log, n)
	readings := slices.DeleteFunc(variableReadings(log, n), func(s *Search) bool { return s.isSlight && (stack == nil || !s.holds(stack)) })
	slices.SortStableFunc(readings, better)
	readings = readings[:min(len(readings), mostReadings)]
	for _, reading := range readings {
		reading.findTries(log)
	}
	if stack != nil {
		stack.orientLike(readings)
		readings = append(readings, stack)
	}
	if len(readings) == 0 {
		return Searches{}
	}
	// On a tie a variable comes before the stack, since the learner knows it by name.
	slices.SortStableFunc(readings, better)
	meant := readings[0]
	if stack != nil && 2*stack.score >= meant.score && (len(stack.Tries) > 0 || len(meant.Tries) == 0) {
		meant = stack
	}
	if at := slices.IndexFunc(readings, func(s *Search) bool { return stack != nil && s.holds(stack) }); at >= 0 {
		held := readings[at].beside(stack)
		readings = slices.Insert(slices.Delete(readings, at, at+1), 0, held)
	}
	readings = append(readings, readings[0].transposed())
	return Searches{readings, meant}
}

func better(a, b *Search) int {
	rank := map[shape.Kind]int{shape.Grid: 0, shape.Pairs: 1, shape.Columns: 2, shape.Bits: 2, "": 3}
	rankOf := func(s *Search) int {
		if s.keepsOld {
			return len(rank)
		}
		return rank[s.Form.Kind]
	}
	return cmp.Or(cmp.Compare(b.score, a.score), a.clashing-b.clashing, rankOf(a)-rankOf(b), len(a.Moves)-len(b.Moves))
}

// IsHeld reports whether the program itself puts down and lifts every queen of the reading, in a variable.
func (s *Search) IsHeld() bool { return s.Variable != "" && !s.keepsOld && !s.isGlimpsed }

// Refuses reports whether the loop through the squares is seen to refuse any.
func (s *Search) Refuses() bool {
	return slices.ContainsFunc(s.Tries, func(try Try) bool { return try.Placed < 0 })
}

// At returns the position just after an event.
func (s *Search) At(event int) []solver.Square {
	later := s.MoveAfter(event)
	if later == 0 {
		return nil
	}
	return s.Moves[later-1].Queens
}

// MoveAfter returns the index of the first move after an event.
func (s *Search) MoveAfter(event int) int {
	return sort.Search(len(s.Moves), func(i int) bool { return s.Moves[i].Event > event })
}

// Key returns a map key that two positions share exactly if they have the same queens.
func Key(queens []solver.Square) string {
	squares := make([]rune, len(queens))
	for i, queen := range queens {
		squares[i] = rune(queen.Row*solver.MaxN + queen.Col)
	}
	slices.Sort(squares)
	return string(squares)
}

func (s *Search) addMove(event int, queens []solver.Square) {
	if !slices.Equal(queens, s.At(event)) {
		s.Moves = append(s.Moves, Move{event, queens})
	}
}

// measure sets the score, and returns the number of different positions.
func (s *Search) measure() int {
	seen := map[string]bool{}
	s.score, s.clashing = 0, 0
	for _, move := range s.Moves {
		key := Key(move.Queens)
		switch {
		case seen[key]:
		case board.IsPeaceful(move.Queens):
			s.score += float64(len(move.Queens))
		default:
			s.clashing++
		}
		seen[key] = true
	}
	readable := float64(len(s.Moves)) / float64(max(len(s.Moves)+s.misreadings, 1))
	s.score *= readable * readable
	// Two kinds of variable score less. One that keeps lifted queens shows positions that the search never
	// had, and one that never loses a single queen is probably built only for the output.
	if s.keepsOld || s.Variable != "" && !s.liftsOneAtATime() {
		s.score *= 0.6
	}
	return len(seen)
}

func (s *Search) liftsOneAtATime() bool {
	for i := 1; i < len(s.Moves); i++ {
		if len(s.Moves[i].Queens) == len(s.Moves[i-1].Queens)-1 {
			return true
		}
	}
	return false
}
