package search

import (
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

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
