package solver_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
)

func TestMain(m *testing.M) { oracle.RunSeeded(m) }

func squareOn(n int) *rapid.Generator[solver.Square] {
	return rapid.Custom(func(t *rapid.T) solver.Square {
		return solver.Square{Row: rapid.IntRange(0, n-1).Draw(t, "row"), Col: rapid.IntRange(0, n-1).Draw(t, "col")}
	})
}

func TestAttacksMatchTheRulesOfChess(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, solver.MaxN).Draw(t, "n")
		queens := rapid.SliceOfN(squareOn(n), 0, 8).Draw(t, "queens")
		var want []solver.Square
		for i := range n * n {
			target := solver.Square{Row: i / n, Col: i % n}
			var from []solver.Square
			for _, queen := range queens {
				if oracle.Attacks(queen.Row, queen.Col, target.Row, target.Col) {
					from = append(from, queen)
				}
			}
			attacks := solver.Attackers(queens, target)
			if !slices.EqualFunc(attacks, from, func(a solver.Attack, q solver.Square) bool { return a.From == q }) {
				t.Fatalf("attackers of %v: got %v, want %v", target, attacks, from)
			}
			if len(from) > 0 {
				want = append(want, target)
			}
		}
		if got, _ := solver.Attacked(n, queens); !slices.Equal(got, want) {
			t.Fatalf("attacked: got %v, want %v", got, want)
		}
	})
}

func TestAttacksNameTheirLine(t *testing.T) {
	queen := solver.Square{Row: 2, Col: 2}
	for target, want := range map[solver.Square]solver.Constraint{
		{Row: 5, Col: 2}: solver.Column,
		{Row: 4, Col: 4}: solver.Diagonal,
		{Row: 3, Col: 1}: solver.AntiDiagonal,
		{Row: 2, Col: 0}: solver.Row,
	} {
		if got, ok := queen.Attacks(target); !ok || got != want {
			t.Errorf("%v: got %v, %v; want %v", target, got, ok, want)
		}
	}
}
