package words

import (
	"fmt"

	"github.com/nqueens/nqueens/solver"
)

// Square names a square: "row 1, column 3".
func Square(square solver.Square) string {
	return fmt.Sprintf("row %d, column %d", square.Row, square.Col)
}

// Tone is the name of a constraint's colour, the same in every pane.
func Tone(along solver.Constraint) string {
	return [...]string{"column", "diagonal", "anti", "row"}[along]
}

// Line names a kind of line, in its tone, for use in [Say].
func Line(along solver.Constraint) string {
	return "{" + Tone(along) + ":" + [...]string{"column", "diagonal", "anti-diagonal", "row"}[along] + "}"
}

// Key is the formula that is constant along a kind of line. Its spaces do not break.
func Key(along solver.Constraint) string {
	return [...]string{"c", "r\u00a0−\u00a0c", "r\u00a0+\u00a0c", "r"}[along]
}

// Equation gives a square's key along a kind of line: "r − c = −1".
func Equation(square solver.Square, along solver.Constraint) string {
	return Key(along) + "\u00a0=\u00a0" + Signed(square.Key(along))
}

// Because returns the words that follow "is blocked" to name the attacks on a square, for use in [Say].
func Because(attacks []solver.Attack) string {
	if len(attacks) == 1 {
		a := attacks[0]
		return fmt.Sprintf(": the queen in row %d is on the same %s (%s)", a.From.Row, Line(a.Along), Equation(a.To, a.Along))
	}
	var rows []string
	for _, a := range attacks[:min(len(attacks), 3)] {
		rows = append(rows, fmt.Sprintf("%d (%s)", a.From.Row, Line(a.Along)))
	}
	return " by the queens in rows " + List(rows, "and")
}
