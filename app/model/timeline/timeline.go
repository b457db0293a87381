// Package timeline moves along a search: by step, to a goal, or by playing. The controls, the code and the
// tree are written against its interfaces, so they serve every kind of search.
package timeline

import (
	"math"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// A Timeline is a search that stands at one of its steps. It points into the new state that an update is
// making, and so must not change slices or maps that earlier states share.
type Timeline interface {
	// Playback returns the timeline's own [Player]. Embedding a Player provides it.
	Playback() *Player
	Position() Position
	// Forward moves on by some steps. It stops short at a solution, so that each is seen.
	Forward(steps int64)
	Back()
	// Seek goes to a goal, or to the nearest step of the stretch. If that takes
	// longer than a frame, it starts a jump, and stays where it is until that ends.
	Seek(goal Goal, within Stretch, fx *task.Effects)
	CancelJump()
}

// NoEnd is the last step of a search whose length is not known.
const NoEnd = math.MaxInt64

// A Position is where a timeline stands.
type Position struct {
	N          int
	Step, Last int64
	AtEnd      bool
	// Kind says what the step did, as package trace names it. Square is where, or is off the board if the step has no square.
	Kind   string
	Square solver.Square
	// Queens holds the queen's column in each row, from the top.
	Queens []int
	// Found counts the solutions so far, and Solutions all of them, or is NoEnd.
	Found, Solutions int64
	// Marks holds the step of every solution, if they are few. FalseMarks holds the steps at which a faulty
	// program stores a board that is not a solution.
	Marks, FalseMarks []int64
	Jump              Jump
}

func (p Position) AtSolution() bool { return p.Kind == "solution" }

// Counter says where the timeline is: "Step 78 of 283".
func (p Position) Counter() string {
	text := "Step " + words.Number(p.Step)
	if p.Last != NoEnd {
		text += " of " + words.Number(p.Last)
	}
	return text
}

// A Jump is a seek that takes longer than a frame.
type Jump struct {
	UnderWay bool
	Reached  int64
	// Fraction is how much of the way is done, from 0 to 1, or -1 if its length is not known.
	Fraction float64
	// MayNotEnd says that reaching the goal may take hours or longer.
	MayNotEnd bool
}

// A Stretch is the first and the last step that a reader can reach.
type Stretch struct{ From, To int64 }

var Whole = Stretch{0, NoEnd}

// A Goal is a step to go to. Each is also the action that goes there.
type Goal interface{ isGoal() }

type (
	// ToStep is the step with a number.
	ToStep int64
	// ToSolution is the step that finds a solution, counting from 1.
	ToSolution int64
	// ToPlacement is the step that places the last of some queens: a column for each row.
	ToPlacement []int
)

func (ToStep) isGoal()      {}
func (ToSolution) isGoal()  {}
func (ToPlacement) isGoal() {}
