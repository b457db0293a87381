package board

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// Pointer is the square that the user points at, by mouse, finger or arrow keys.
type Pointer struct {
	// Square is kept while the pointer is away, so that the arrow keys go on from it.
	Square solver.Square
	Active bool
	// Pressed is where a press began, while Pressing.
	Pressed  solver.Square
	Pressing bool
}

type (
	// PointAt points at a square. One that is off the board points at nothing.
	PointAt solver.Square
	// MovePointer moves by some rows and columns, as far as the board's edge.
	MovePointer struct{ Rows, Cols int }
	PointAway   struct{}
	// Press is the pointer going down on a square, which may be off the board.
	Press solver.Square
	// Release is the pointer coming up: a [Tap] on the same square, or else a [Drag].
	Release solver.Square
	// CancelPress ends a press with no move, as when a finger goes on to scroll.
	CancelPress struct{}
	// TapPointed taps the square that the arrow keys have reached.
	TapPointed struct{}
	// MoveQueenByKey is a [Drag] from the square that is pointed at to its neighbour.
	MoveQueenByKey MovePointer
)

// The pointer turns presses and keys into these gestures, which the view handles.
type (
	Tap solver.Square
	// Drag goes from a square to another, which may be off the board.
	Drag struct{ From, To solver.Square }
)

// Update applies an action on a board of size n, and reports whether it was the pointer's.
func (p *Pointer) Update(action task.Action, n int, fx *task.Effects) bool {
	switch a := action.(type) {
	case PointAt:
		p.pointAt(solver.Square(a), n)
	case MovePointer:
		p.pointAt(solver.Square{Row: min(max(p.Square.Row+a.Rows, 0), n-1), Col: min(max(p.Square.Col+a.Cols, 0), n-1)}, n)
	case PointAway:
		p.Active = false
	case Press:
		p.pointAt(solver.Square(a), n)
		p.Pressed, p.Pressing = p.Square, p.Active
	case Release:
		p.release(solver.Square(a), fx)
	case CancelPress:
		p.Pressing = false
	case TapPointed:
		p.Active = p.Square.On(n) // The square may be left over from a larger board.
		if p.Active {
			fx.Then(Tap(p.Square))
		}
	case MoveQueenByKey:
		if to := (solver.Square{Row: p.Square.Row + a.Rows, Col: p.Square.Col + a.Cols}); to.On(n) && p.Square.On(n) {
			fx.Then(Drag{p.Square, to})
		}
	default:
		return false
	}
	return true
}

func (p *Pointer) pointAt(square solver.Square, n int) {
	p.Active = square.On(n)
	if p.Active {
		p.Square = square
	}
}

func (p *Pointer) release(to solver.Square, fx *task.Effects) {
	switch {
	case p.Pressing && p.Pressed == to:
		fx.Then(Tap(to))
	case p.Pressing:
		fx.Then(Drag{p.Pressed, to})
	}
	p.Pressing = false
}

// Mark outlines the square that is pointed at.
func (p Pointer) Mark(scene *Scene) {
	if p.Active && p.Square.On(scene.N) {
		scene.Pointer = []solver.Square{p.Square}
	}
}

// SquareFacts tells the keys and the attackers of the square that a scene points at.
func SquareFacts(scene Scene) words.Text {
	if scene.Pointer == nil {
		return nil
	}
	square := scene.Pointer[0]
	standing := "No queen attacks it"
	attacks := solver.Attackers(scene.Queens, square)
	if attacks != nil {
		var from []string
		for _, a := range attacks[:min(len(attacks), 4)] {
			from = append(from, fmt.Sprintf("%s (%s)", words.Square(a.From), words.Line(a.Along)))
		}
		if more := len(attacks) - len(from); more > 0 {
			from = append(from, fmt.Sprint(more, " more"))
		}
		standing = "Attacked from " + words.List(from, "and")
	}
	if slices.Contains(scene.Queens, square) {
		standing = "A queen stands here. " + standing
	}
	return words.Say("{strong:%s}: {diagonal:%s}, {anti:%s}. %s.", words.Capital(words.Square(square)),
		words.Equation(square, solver.Diagonal), words.Equation(square, solver.AntiDiagonal), standing)
}
