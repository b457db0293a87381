package search

import (
	"maps"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// A SolutionCache holds the solutions that are on screen, by number, and no others.
// A missing one is sought from the nearest that is at hand.
type SolutionCache struct {
	held   map[int64]trace.Cursor
	seek   backgroundSeek
	sought int64 // the number that seek is after
}

// A Solution is one of a search's solutions. Its Columns are nil until it has been found.
type Solution struct {
	Number  int64
	Columns solver.Solution
}

func (c *SolutionCache) Get(number int64) Solution {
	if cursor, ok := c.held[number]; ok && cursor.Step().Found == number {
		return Solution{number, cursor.Step().Columns()}
	}
	return Solution{Number: number}
}

func (c *SolutionCache) GetAll(numbers []int64) []Solution {
	var solutions []Solution
	for _, number := range numbers {
		solutions = append(solutions, c.Get(number))
	}
	return solutions
}

// StepOf returns the step that finds a solution, or 0 if that is not held.
func (c *SolutionCache) StepOf(number int64) int64 { return c.held[number].Step().Number }

// Reached is the step that the seek for a missing solution has come to.
func (c *SolutionCache) Reached() int64 { return c.seek.at.Step().Number }

// Fill finds as many of the wanted solutions as it can within a frame, and starts a task for the next one.
// from is any cursor of the same search, from which a seek may start.
func (c *SolutionCache) Fill(wanted []int64, from trace.Cursor, fx *task.Effects) {
	missing := slices.DeleteFunc(slices.Clone(wanted), func(k int64) bool { _, ok := c.held[k]; return ok })
	if slices.Contains(missing, c.sought) {
		return
	}
	c.seek, c.sought = backgroundSeek{}, 0
	if len(missing) == 0 {
		return
	}
	cursor := c.nearest(missing[0], from)
	if _, indexed := cursor.Last(); !indexed && cursor.Step().Found > missing[0] {
		slices.Reverse(missing)
		cursor = c.nearest(missing[0], from)
	}
	c.held = c.heldAmong(wanted)
	for _, k := range missing {
		goal := trace.ToSolution(k)
		found := SeekQuickly(&cursor, goal)
		if !found {
			c.seek, c.sought = backgroundSeek{fx.NewRun(), goal, cursor}, k
			return
		}
		c.held[k] = cursor
	}
}

func (c *SolutionCache) heldAmong(numbers []int64) map[int64]trace.Cursor {
	kept := make(map[int64]trace.Cursor, len(numbers))
	for _, k := range numbers {
		if cursor, ok := c.held[k]; ok {
			kept[k] = cursor
		}
	}
	return kept
}

func (c *SolutionCache) nearest(k int64, best trace.Cursor) trace.Cursor {
	distance := func(c trace.Cursor) int64 { return max(c.Step().Found-k, k-c.Step().Found) }
	for _, cursor := range c.held {
		if distance(cursor) < distance(best) {
			best = cursor
		}
	}
	return best
}

// Task seeks a missing solution. The owner wraps its progress in an action that calls [SolutionCache.Sought].
func (c *SolutionCache) Task(wrap func(Progress) task.Action) task.Task { return c.seek.task(wrap) }

// Sought takes in the task's progress. If the search ended before the solution, it
// returns how many there are.
func (c *SolutionCache) Sought(progress Progress) (total int64, ended bool) {
	c.seek.at = progress.at
	if !progress.arrived {
		return 0, false
	}
	c.held = maps.Clone(c.held)
	c.held[c.sought] = progress.at
	total = progress.at.Step().Found
	return total, total < c.sought
}
