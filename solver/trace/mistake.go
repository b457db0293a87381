package trace

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/solver"
)

// A Mistake is a bug that learners write. The empty Mistake is the right program.
type Mistake string

// The mistakes that [NewFaulty] can run.
const (
	NoUnmark        Mistake = "no-unmark"         // the sets keep a lifted queen
	NegativeIndex   Mistake = "negative-index"    // r − c indexes an array with no offset
	NoColumn        Mistake = "no-column"         // the column is never tested
	NoDiagonal      Mistake = "no-diagonal"       // r − c is never tested
	NoAntiDiagonal  Mistake = "no-anti-diagonal"  // r + c is never tested
	AbsDiagonal     Mistake = "abs-diagonal"      // |r − c| is the diagonal's key
	AdjacentRowOnly Mistake = "adjacent-row-only" // diagonals are tested against the previous row alone
	IntegerSlope    Mistake = "integer-slope"     // a slope of 1 is tested with truncating division
	NoCopy          Mistake = "no-copy"           // the working board is stored without a copy
	FirstOnly       Mistake = "first-only"        // the search returns at its first solution
)

// Mistakes lists every mistake.
func Mistakes() []Mistake {
	return []Mistake{
		NoUnmark, NegativeIndex, NoColumn, NoDiagonal, NoAntiDiagonal,
		AbsDiagonal, AdjacentRowOnly, IntegerSlope, NoCopy, FirstOnly,
	}
}

// MaxFaultyIndexed is the largest board on which a faulty cursor is indexed.
// On a larger one, each step back replays the search from its start.
const MaxFaultyIndexed = 7

// NewFaulty returns a cursor at step 0 of a program with the given mistake.
func NewFaulty(n int, m Mistake) (Cursor, error) {
	if m == "" {
		return New(n)
	}
	if !slices.Contains(Mistakes(), m) {
		return Cursor{}, fmt.Errorf("unknown mistake %q", string(m))
	}
	if err := solver.CheckSize(n); err != nil {
		return Cursor{}, err
	}
	program := newFaultySearch(n, m)
	c := Cursor{n: n, step: firstStep, faulty: program}
	if n <= MaxFaultyIndexed {
		c.index = program.buildIndex(n)
	}
	return c, nil
}

// Key returns the number under which the program files a square's line, and
// whether it ever tests that kind of line.
func (m Mistake) Key(square solver.Square, along solver.Constraint) (key int, tested bool) {
	key = square.Key(along)
	switch along {
	case solver.Column:
		return key, m != NoColumn
	case solver.Diagonal:
		if m == AbsDiagonal {
			key = max(key, -key)
		}
		return key, m != NoDiagonal
	case solver.AntiDiagonal:
		return key, m != NoAntiDiagonal
	}
	return key, false
}

// believedAttack returns the line along which the program believes that a queen
// attacks the target.
func (m Mistake) believedAttack(queen, target solver.Square) (solver.Constraint, bool) {
	rows, cols := target.Row-queen.Row, target.Col-queen.Col
	switch {
	case cols != 0 && m == AdjacentRowOnly && rows > 1:
		return 0, false
	case cols != 0 && m == IntegerSlope && rows/cols == 1:
		return solver.Diagonal, true
	case cols != 0 && m == IntegerSlope && rows/cols == -1:
		return solver.AntiDiagonal, true
	}
	for along := solver.Column; along < solver.Row; along++ {
		held, tested := m.Key(queen, along)
		if key, _ := m.Key(target, along); tested && key == held {
			return along, true
		}
	}
	return 0, false
}

// Mistake returns the mistake in the cursor's program, if it has one.
func (c Cursor) Mistake() Mistake {
	if c.faulty == nil {
		return ""
	}
	return c.faulty.mistake
}

// Phantoms returns the queens that are off the board but still in the sets,
// which only [NoUnmark] leaves.
func (c Cursor) Phantoms() []solver.Square {
	if c.Mistake() != NoUnmark {
		return nil
	}
	standing := c.step.Queens()
	return slices.DeleteFunc(slices.Clone(c.faulty.marked[:c.step.Placed]), func(queen solver.Square) bool {
		return slices.Contains(standing, queen)
	})
}

// FirstWrongStep returns the number of the step at which the cursor's program
// parts from the right search. It reports false if it never does on this board,
// or if the cursor is not indexed.
func (c Cursor) FirstWrongStep() (int64, bool) {
	program := c.faulty
	if program == nil || c.index == nil {
		return 0, false
	}
	faulty, right := firstStep, firstStep
	for right.forward(c.n) {
		ended := !program.forward(c.n, &faulty)
		// NoCopy takes the right steps, but lifting a queen spoils a stored board.
		spoilt := program.mistake == NoCopy && faulty.Found > 0 && faulty.Kind == Remove
		if ended || spoilt || faulty != right {
			return faulty.Number, true
		}
	}
	return 0, false
}
