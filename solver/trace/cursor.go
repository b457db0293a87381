package trace

import "github.com/nqueens/nqueens/solver"

// A Cursor is a place in the trace of a search. Its size is fixed, and a copy
// moves independently. Make one with [New]. The zero Cursor has no board, and does not move.
type Cursor struct {
	n      int
	step   Step
	faulty *faultySearch // nil for the right program
	index  *index        // nil until the whole trace has been surveyed
}

// New returns a cursor at step 0 of the search of size n. Up to n = 12 it is
// indexed; see [Cursor.Last].
func New(n int) (Cursor, error) {
	if err := solver.CheckSize(n); err != nil {
		return Cursor{}, err
	}
	return Cursor{n: n, step: firstStep, index: sharedIndex(n)}, nil
}

// N returns the size of the board.
func (c Cursor) N() int { return c.n }

// Step returns the step that the cursor is at.
func (c Cursor) Step() Step { return c.step }

// Forward moves to the next step. It reports false if there is none.
func (c *Cursor) Forward() bool {
	if c.faulty != nil {
		return c.faulty.forward(c.n, &c.step)
	}
	return c.step.forward(c.n)
}

// Back moves to the previous step. It reports false at step 0.
func (c *Cursor) Back() bool {
	if c.faulty != nil {
		return c.faulty.back(c.n, &c.step, c.index)
	}
	return c.step.back(c.n)
}

// Last returns the final step, if the cursor is indexed. An indexed cursor
// seeks anywhere in milliseconds; any other has to walk there.
func (c Cursor) Last() (Step, bool) {
	if c.index == nil {
		return Step{}, false
	}
	return c.index.last, true
}

// Blockers returns the attacks that made this step [Blocked], and nil for any
// other kind.
func (c Cursor) Blockers() []solver.Attack {
	if c.step.Kind != Blocked {
		return nil
	}
	if c.faulty != nil {
		return c.faulty.blockers(&c.step, c.step.Square)
	}
	return solver.Attackers(c.step.Queens(), c.step.Square)
}

// Choices returns the columns that the program accepts in a row, given the
// queens that now stand above it. It returns nil for a row below the open one.
func (c Cursor) Choices(row int) []int {
	if row < 0 || row > c.step.depth || row >= c.n {
		return nil
	}
	above := c.step
	for above.depth > row {
		above.pop()
	}
	var choices []int
	for col := range c.n {
		accepted := above.held.Attacked(row)>>col&1 == 0
		if c.faulty != nil {
			accepted = c.faulty.blockers(&above, solver.Square{Row: row, Col: col}) == nil
		}
		if accepted {
			choices = append(choices, col)
		}
	}
	return choices
}
