package trace

import (
	"cmp"
	"context"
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

// stridesPerCheck is about a fifth of a millisecond of native work.
const stridesPerCheck = 128

// Seek moves to the goal, or to the first or last step if the goal lies beyond
// them. If ctx ends first, Seek returns its error and leaves the cursor part of
// the way there; calling it again goes on from that place.
func (c *Cursor) Seek(ctx context.Context, goal Goal) error {
	if goal(c.step) == 0 {
		return nil
	}
	if c.index != nil {
		if landmark := c.index.before(goal); landmark.Number > c.step.Number || goal(c.step) > 0 {
			c.step = landmark
		}
	} else if goal(firstStep) >= 0 {
		c.step = firstStep
	}
	forward := goal(c.step) < 0
	for strides := 1; (goal(c.step) < 0) == forward && c.engine.stride(c.n, &c.step, forward, c.index); strides++ {
		if strides%stridesPerCheck == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	for goal(c.step) < 0 && c.Forward() {
	}
	for goal(c.step) > 0 && c.Back() {
	}
	return nil
}
