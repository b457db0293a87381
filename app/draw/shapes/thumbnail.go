package shapes

import (
	"slices"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

// Thumbnail draws a tiny board. Past 8×8 a crown would be a smudge, and slow to draw, so each queen is a dot.
func Thumbnail(n int, list []solver.Square) Shape {
	pieces := Dots(list, Side*45/100)
	if n <= 8 {
		pieces = Queens(list)
	}
	return Canvas(0, 0, Side*n, Side*n).WithChildren(append(Chequers(n), pieces.Filled("queens", "piece"))...)
}

// Small draws a scene's queens and clashes, with numbers that can be read on a card.
func Small(scene board.Scene) Shape {
	n := scene.N
	margin, every := 14*n, 1
	if n > 12 {
		margin, every = 9*n, (n+15)/16
	}
	return Canvas(-margin, -margin, margin+Side*n, margin+Side*n).WithChildren(slices.Concat(Chequers(n), []Shape{
		Squares(scene.Clashing).Filled("clashing", "clash-square"),
		AttackLines(scene.Attacks, min(n, 12)),
		Queens(scene.Queens).Filled("queens", "piece"),
		axes(n, margin, every),
	})...)
}
