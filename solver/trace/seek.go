package trace

import (
	"cmp"
	"context"
	"errors"
	"slices"
)

// A Goal picks out a step. It is negative for the steps before that one, zero
// for the step itself, and positive for those after. A seek relies on that order.
type Goal func(Step) int

// ToStep is the goal of step k.
func ToStep(k int64) Goal {
	return func(s Step) int { return cmp.Compare(s.Number, k) }
}

// ToSolution is the goal of the step that finds solution k, counting from 1.
func ToSolution(k int64) Goal {
	return func(s Step) int {
		if s.Found == k && s.Kind != Solution {
			return 1
		}
		return cmp.Compare(s.Found, k)
	}
}

// ToPlacement is the goal of the step that places the last of the given queens,
// which are a column for each row from the top.
func ToPlacement(columns []int) Goal {
	return func(s Step) int {
		// Tries come in lexicographic order. Lifting a queen, or finding a
		// solution, comes after every try below it.
		const afterAllBelow = 1 << 8
		path := s.Columns()
		switch s.Kind {
		case Blocked, Throw:
			path = append(path, s.Square.Col)
		case Remove:
			path = append(path, s.Square.Col, afterAllBelow)
		case Solution:
			path = append(path, afterAllBelow)
		}
		return slices.Compare(path, columns)
	}
}

// jumpsPerCheck is about a fifth of a millisecond of native work.
const jumpsPerCheck = 128

// Seek moves to the goal, or to the first or last step if the goal lies beyond
// them. If ctx ends first, Seek returns its error and leaves the cursor at a
// step on its way there; calling it again goes on from that place. Every call
// makes some progress, even if ctx has already ended.
func (c *Cursor) Seek(ctx context.Context, goal Goal) error {
	if goal == nil {
		return errors.New("a seek needs a goal")
	}
	if goal(c.step) == 0 {
		return nil
	}
	start := c.startOfSeek(goal)
	if c.index != nil && c.faulty == nil && start != c.step {
		start.skipSubtrees(c.n, goal)
	}
	c.step = start
	if err := c.jumpToJustBefore(ctx, goal); err != nil {
		return err
	}
	for goal(c.step) < 0 {
		previous := c.step
		if !c.Forward() || goal(c.step) > 0 {
			c.step = previous
			break
		}
	}
	return nil
}

// startOfSeek returns the known step from which the goal is quickest to reach.
func (c *Cursor) startOfSeek(goal Goal) Step {
	behind := goal(c.step) > 0
	if c.index != nil {
		if checkpoint := c.index.before(goal); behind || checkpoint.Number > c.step.Number {
			return checkpoint
		}
		return c.step
	}
	// A faulty search steps back by replaying, so it replays once and not for each step.
	if goal(firstStep) >= 0 || behind && c.faulty != nil {
		return firstStep
	}
	return c.step
}

// skipSubtrees moves from a checkpoint towards the goal, over every large subtree that
// ends before it. Measuring a subtree is many times quicker than stepping through it.
func (s *Step) skipSubtrees(n int, goal Goal) {
	const fewestRows = 7 // A smaller subtree is walked.
	if s.Kind != Place || n-s.depth <= fewestRows {
		return
	}
	measurer := new(subtreeMeasurer)
	for next := *s; n-s.depth > fewestRows && next.forward(n) && goal(next) <= 0; *s = next {
		if next.Kind != Place {
			continue
		}
		after := next
		after.stepOver(n, measurer.measure(n, nodeOf(n, &next)))
		if goal(after) <= 0 {
			next = after
		}
	}
}

// jumpToJustBefore stops less than one jump short of the goal, or at an end of the trace.
func (c *Cursor) jumpToJustBefore(ctx context.Context, goal Goal) error {
	for jumps := 1; ; jumps++ {
		next, moved := c.step, false
		switch {
		case goal(next) > 0:
			moved = c.faulty == nil && next.backMany(c.n)
		case c.faulty != nil:
			moved = c.faulty.forward(c.n, &next) && goal(next) < 0
		default:
			moved = next.forwardMany(c.n) && goal(next) < 0
		}
		if !moved {
			return nil
		}
		c.step = next
		if jumps%jumpsPerCheck == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
	}
}
