package infer

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// A slot is one name in one function. Each call has its own variable for it.
type slot struct {
	function int
	name     string
}

const mostSlots = 100

// variableReadings returns the best reading of each name that holds something like a board.
func variableReadings(log *runlog.Log, n int) []*Search {
	var slots []slot
	variables := map[slot][]*runlog.Variable{}
	for _, variable := range log.Variables {
		at := slot{log.Frames[variable.Frame].Function, variable.Name}
		if variables[at] == nil && len(slots) < mostSlots && holdsItems(log, variable) {
			slots = append(slots, at)
		}
		if slices.Contains(slots, at) {
			variables[at] = append(variables[at], variable)
		}
	}
	var readings []*Search
	for _, at := range slots {
		reading := readSlot(log, history(log, variables[at]), at.name, n)
		if reading != nil {
			reading.isGlimpsed = !slices.ContainsFunc(variables[at], func(v *runlog.Variable) bool { return len(v.Changes) > 1 || log.SameFunctionCaller(v.Frame) >= 0 })
		}
		namesake := slices.IndexFunc(readings, func(other *Search) bool { return other.Variable == at.name })
		switch {
		case reading == nil:
		case namesake < 0:
			readings = append(readings, reading)
		case !reading.isGlimpsed && (readings[namesake].isGlimpsed || better(reading, readings[namesake]) < 0):
			readings[namesake] = reading
		}
	}
	return readings
}

func holdsItems(log *runlog.Log, variable *runlog.Variable) bool {
	return slices.ContainsFunc(variable.Changes, func(change runlog.Change) bool { return len(log.Values[change.Value].Items) > 0 })
}

// history returns the values that a slot has over time, always in its innermost call. If each call has
// its own copy of the board, the caller's copy thus comes back when a call returns.
func history(log *runlog.Log, variables []*runlog.Variable) []runlog.Change {
	var events []int
	for _, variable := range variables {
		for _, change := range variable.Changes {
			events = append(events, change.Event)
		}
		events = append(events, log.Frames[variable.Frame].End)
	}
	slices.Sort(events)
	var changes []runlog.Change
	var live []*runlog.Variable
	for _, event := range slices.Compact(events) {
		for len(variables) > 0 && variables[0].Changes[0].Event <= event {
			live, variables = append(live, variables[0]), variables[1:]
		}
		for len(live) > 0 && log.Frames[live[len(live)-1].Frame].End <= event {
			live = live[:len(live)-1]
		}
		if len(live) == 0 {
			continue
		}
		value := live[len(live)-1].At(event)
		if value != 0 && (len(changes) == 0 || changes[len(changes)-1].Value != value) {
			changes = append(changes, runlog.Change{Event: event, Value: value})
		}
	}
	return changes
}

// readSlot returns the best reading of a history, or nil if it is no board.
func readSlot(log *runlog.Log, changes []runlog.Change, name string, n int) *Search {
	// The form is chosen by the start of the history, and only that form reads the rest.
	const sample = 2000
	var numbers []int
	for _, change := range changes[:min(len(changes), sample)] {
		numbers = append(numbers, change.Value)
	}
	areAllPairs := !slices.ContainsFunc(numbers, func(number int) bool { return len(log.Values[number].Items) != 2 })
	var best *Search
	for _, form := range shape.Forms(log.Values, numbers) {
		if form.Kind != shape.Grid && form.Kind != shape.Pairs && n > 2 && areAllPairs {
			continue // The value is one square's row and column, and not a list of two columns.
		}
		for _, keepsOld := range []bool{false, true} {
			if keepsOld && form.Kind != shape.Columns {
				continue
			}
			reading := &Search{N: n, Variable: name, Form: form, keepsOld: keepsOld}
			if !reading.read(log, changes[:len(numbers)]) {
				continue
			}
			if best != nil && reading.isSlight && !best.isSlight {
				continue
			}
			if best == nil || best.isSlight && !reading.isSlight || !best.sievesFullBoards() && (reading.sievesFullBoards() || reading.score > best.score) {
				best = reading
			}
		}
	}
	if best == nil || !best.read(log, changes) {
		return nil
	}
	best.ID = "variable " + name
	best.Label = words.Say("%s", words.Code(name))
	return best
}

// sievesFullBoards reports whether every position is a full board and some are solutions, as when a program tests
// permutations. Such a reading wins whatever its score, which is low because most of its boards clash.
func (s *Search) sievesFullBoards() bool {
	return !slices.ContainsFunc(s.Moves, func(move Move) bool { return len(move.Queens) != s.N }) &&
		slices.ContainsFunc(s.Moves, func(move Move) bool { return board.IsPeaceful(move.Queens) })
}

// read turns a variable's changes into moves, and reports whether they look like a search.
func (s *Search) read(log *runlog.Log, changes []runlog.Change) bool {
	s.Moves, s.misreadings = nil, 0
	var before []solver.Square
	// If a list of columns never loses a queen and changes one entry at a time,
	// the program overwrites its queens and never lifts them.
	isOverwritten, isReplaced := s.Form.Kind == shape.Columns, false
	for i, change := range changes {
		held, isBoard := s.Form.Read(log.Values, change.Value, s.N)
		if !isBoard {
			s.misreadings++
			continue
		}
		queens := inOrderOfComing(held, s.At(change.Event))
		if s.keepsOld {
			queens = downToChange(held, before, i == 0)
		}
		s.addMove(change.Event, queens)
		kept := len(slices.DeleteFunc(slices.Clone(held), func(queen solver.Square) bool { return !slices.Contains(before, queen) }))
		isOverwritten = isOverwritten && (i == 0 || len(held) >= len(before) && len(held)-kept <= 1)
		isReplaced, before = isReplaced || kept < len(before), held
	}
	if s.keepsOld != (isOverwritten && isReplaced) && s.Form.Kind == shape.Columns {
		return false
	}
	positions := s.measure()
	hasTwoQueens := slices.ContainsFunc(s.Moves, func(move Move) bool { return len(move.Queens) > 1 && board.IsPeaceful(move.Queens) })
	isGridOfQueens := s.Form.Kind == shape.Grid && s.Form.Mark != "" && s.misreadings == 0
	s.isSlight = !(positions > 2 && hasTwoQueens || isGridOfQueens)
	return s.score > 0
}

// inOrderOfComing returns the queens that are held, with those that were there before at the front.
func inOrderOfComing(held, before []solver.Square) []solver.Square {
	queens := slices.DeleteFunc(slices.Clone(before), func(queen solver.Square) bool { return !slices.Contains(held, queen) })
	for _, queen := range held {
		if !slices.Contains(queens, queen) {
			queens = append(queens, queen)
		}
	}
	return queens
}

// downToChange leaves out the rows below the one that was just written.
func downToChange(held, before []solver.Square, isFirst bool) []solver.Square {
	if isFirst {
		return nil
	}
	for i := len(held) - 1; i >= 0; i-- {
		if !slices.Contains(before, held[i]) {
			return held[:i+1]
		}
	}
	return held
}
