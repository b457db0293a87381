package infer

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/solver"
)

// A placement is a move that adds one queen during a turn of a loop.
type placement struct {
	event, turn int
	before      []solver.Square
	square      solver.Square
}

// A coordinate works out the row, or the column, of the square that a loop's turn considers.
type coordinate func(turn runlog.Turn, before []solver.Square) int

// findTries finds the loop that places the queens, and the variables that hold their rows and columns.
// From those variables it learns which square each of the loop's other turns refused.
func (s *Search) findTries(log *runlog.Log) {
	placements := s.placements(log)
	if len(placements) == 0 || s.keepsOld {
		return
	}
	loop := log.Turns[placements[0].turn].Loop
	var frames []int
	for _, p := range placements {
		frames = append(frames, log.Turns[p.turn].Frame)
	}
	numbers := numbersIn(log, frames, fromZero, fromOne, asBit)
	rowOf := func(square solver.Square) int { return square.Row }
	row, rowName := s.coordinate(log, placements, numbers, rowOf)
	col, colName := s.coordinate(log, placements, numbers, func(square solver.Square) int { return square.Col })
	if row == nil || col == nil || rowName == "" && colName == "" {
		return
	}
	// If every queen is on the main diagonal, one variable matches both row and column by chance. Look for another for the row.
	if rowName == colName {
		others := slices.DeleteFunc(numbers, func(variable number) bool { return variable.name == colName })
		if other, name := s.coordinate(log, placements, others, rowOf); other != nil {
			row, rowName = other, name
		}
	}
	s.Cursor = colName
	if colName == "" || slices.Contains(log.Sites[loop].Writes, rowName) {
		s.Cursor = rowName
	}
	placed := map[int]int{}
	for _, p := range slices.Backward(placements) {
		placed[p.turn] = p.event
	}
	for index, turn := range log.Turns {
		if turn.Loop != loop {
			continue
		}
		before := s.At(turn.Start)
		try := Try{turn, solver.Square{Row: row(turn, before), Col: col(turn, before)}, before, -1}
		if event, isPlaced := placed[index]; isPlaced {
			try.Placed = event
		}
		// A turn that moves some other queen, or that never ended, has refused nothing.
		isRefusal := s.MoveAfter(turn.Start) == s.MoveAfter(turn.End-1) && turn.End < len(log.Events)
		if try.Square.On(s.N) && (try.Placed >= 0 || isRefusal) {
			s.Tries = append(s.Tries, try)
		}
	}
	if s.Form.Kind == shape.Columns {
		s.orientByName()
	}
}

// placements returns the placements of the loop that makes the most of them.
func (s *Search) placements(log *runlog.Log) []placement {
	byLoop := map[int][]placement{}
	var most []placement
	var before []solver.Square
	for _, move := range s.Moves {
		turn := log.Events[move.Event].Turn
		if turn >= 0 && len(move.Queens) == len(before)+1 && slices.Equal(move.Queens[:len(before)], before) {
			loop := log.Turns[turn].Loop
			byLoop[loop] = append(byLoop[loop], placement{move.Event, turn, before, move.Queens[len(before)]})
			if len(byLoop[loop]) > len(most) {
				most = byLoop[loop]
			}
		}
		before = move.Queens
	}
	return most
}

// coordinate finds what predicts the row, or the column, of every placement: a variable, whose name it
// also returns, or the number of queens so far. It returns nil if nothing does.
func (s *Search) coordinate(log *runlog.Log, placements []placement, numbers []number, of func(solver.Square) int) (coordinate, string) {
	foretells := func(guess coordinate) bool {
		return !slices.ContainsFunc(placements, func(p placement) bool { return guess(log.Turns[p.turn], p.before) != of(p.square) })
	}
	// A loop's own variable is preferred to the number of queens, since a program may try every row for each queen.
	for _, loopsOnly := range []bool{true, false} {
		for _, variable := range numbers {
			guess := func(turn runlog.Turn, _ []solver.Square) int {
				return variable.at(log, turn.Frame, decisionPoint(log, turn))
			}
			if (!loopsOnly || isLoopVariable(log, placements[0].turn, variable.name)) && foretells(guess) {
				return guess, variable.name
			}
		}
		for _, guess := range []coordinate{
			func(_ runlog.Turn, before []solver.Square) int { return len(before) },
			func(_ runlog.Turn, before []solver.Square) int { return s.N - 1 - len(before) },
		} {
			if foretells(guess) {
				return guess, ""
			}
		}
	}
	return nil, ""
}

// isLoopVariable reports whether a name is set by a turn's loop, or by one around it in the same call.
func isLoopVariable(log *runlog.Log, turn int, name string) bool {
	for frame := log.Turns[turn].Frame; turn >= 0 && log.Turns[turn].Frame == frame; turn = log.Turns[turn].Outer {
		if slices.Contains(log.Sites[log.Turns[turn].Loop].Writes, name) {
			return true
		}
	}
	return false
}

// decisionPoint returns a turn's first test or call, by which time it has worked out its square.
func decisionPoint(log *runlog.Log, turn runlog.Turn) int {
	for event := turn.Start + 1; event < turn.End; event++ {
		if kind := log.Events[event].Kind; kind == runlog.Test || kind == runlog.Call {
			return event
		}
	}
	return turn.End - 1
}
