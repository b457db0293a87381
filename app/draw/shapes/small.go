package shapes

import (
	"slices"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

// Thumbnail draws queens small. Past 8×8 a crown would be a smudge, and slow to draw, so each is a dot.
func Thumbnail(n int, list []solver.Square) Shape {
	var pieces path
	if n <= 8 {
		pieces = queens(list)
	} else {
		for _, queen := range list {
			x, y := centre(queen)
			pieces.circle(x, y, side*45/100)
		}
	}
	return shape("svg", "viewBox", numbers(0, 0, side*n, side*n)).withChildren(append(chequers(n), pieces.filled("queens", "piece"))...)
}

// Small draws a scene's queens and clashes, with numbers that can be read on a card.
func Small(scene board.Scene) Shape {
	n := scene.N
	margin, every := 14*n, 1
	if n > 12 {
		margin, every = 9*n, (n+15)/16
	}
	return shape("svg", "viewBox", numbers(-margin, -margin, margin+side*n, margin+side*n)).withChildren(slices.Concat(chequers(n), []Shape{
		squares(scene.Clashing).filled("clashing", "clash-square"),
		attackLines(scene.Attacks, min(n, 12)),
		queens(scene.Queens).filled("queens", "piece"),
		axes(scene, margin, every),
	})...)
}
