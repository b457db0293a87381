// Package search is the backtracking search as the features share it: its index, seeks that take longer than a
// frame, and the solutions that are on screen.
package search

import (
	"context"
	"iter"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// A Search is the right program's search of one board. The zero Search has size 0.
type Search struct{ start trace.Cursor }

func (s Search) N() int { return s.start.N() }

func (s Search) Start() trace.Cursor { return s.start }

// Total returns the number of solutions. It is known once the search is indexed.
func (s Search) Total() (total int64, known bool) {
	last, known := s.start.Last()
	return last.Found, known
}

// NumberOf returns a solution's place in the list of all, if the search is indexed.
func (s Search) NumberOf(solution solver.Solution) (number int64, known bool) {
	cursor := s.start
	if _, known = cursor.Last(); known {
		SeekQuickly(&cursor, trace.ToPlacement(solution))
	}
	return cursor.Step().Found + 1, known
}

// EverySolution lists a small board's solutions for as long as ctx lasts.
func EverySolution(ctx context.Context, n int) iter.Seq[solver.Solution] {
	return func(yield func(solver.Solution) bool) {
		solutions, _ := solver.Solutions(n)
		solutions(func(solution solver.Solution) bool { return ctx.Err() == nil && yield(solution) })
	}
}

// Finished reports whether a cursor is at its last step.
func Finished(c trace.Cursor) bool { return !c.Forward() }

// Scene shows a cursor's position, and what its step did.
func Scene(c trace.Cursor) board.Scene {
	step := c.Step()
	scene := board.Shaded(c.N(), step.Queens())
	scene.Phantoms = c.Phantoms()
	if step.Square.On(c.N()) {
		scene.MarkAt, scene.OpenRow = step.Square, []int{step.Square.Row}
	}
	switch step.Kind {
	case trace.Place:
		scene.Mark = board.Placed
		scene.Attacks = solver.Attackers(scene.Queens, step.Square)
	case trace.Blocked, trace.Throw:
		scene.Mark, scene.Attacks = board.Refused, c.Blockers()
	case trace.Remove:
		scene.Mark = board.Lifted
	case trace.Solution:
		board.MarkClashes(&scene)
		scene.Solved = scene.Clashing == nil
	}
	return scene
}
