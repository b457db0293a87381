package shapes

import (
	"slices"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

// Lane draws a scene small enough to stand beside three others, with no numbers.
// Like [Board], it always has the same elements.
func Lane(scene board.Scene) Shape {
	n, thin := scene.N, 2*strokeWidth(scene.N)
	var solved []solver.Square
	var row path
	if scene.Solved {
		solved = scene.Queens
	}
	for _, open := range scene.OpenRow {
		row.rect(0, side*open, side*n, side)
	}
	const mostCrowns = 16
	pieces := queens(scene.Queens)
	if n > mostCrowns {
		pieces = nil
		for _, queen := range scene.Queens {
			x, y := centre(queen)
			pieces.circle(x, y, side*40/100)
		}
	}
	return shape("svg", "viewBox", numbers(0, 0, side*n, side*n)).withChildren(slices.Concat(chequers(n), []Shape{
		squares(scene.Shaded).filled("shade", "shade"),
		squares(solved).filled("solved", "gold"),
		squares(scene.Clashing).filled("clashing", "clash-square"),
		row.stroked("open-row", "piece", thin*2/3),
		attackLines(scene.Attacks, thin*2/3),
		pieces.filled("queens", "piece"),
	})...)
}

// A Runner is one lane of a race, with its words.
type Runner struct {
	Scene         board.Scene
	Title, Status string
}

// RacePicture puts the lanes two abreast, or all in a row where that suits.
func RacePicture(runners []Runner) *Picture {
	picture := lanesAbreast(runners, 2)
	picture.Wide = lanesAbreast(runners, len(runners))
	return picture
}

func lanesAbreast(runners []Runner, abreast int) *Picture {
	const gap, text = 16, 44
	const width = (fileBoard - gap) / 2
	rows := (len(runners) + abreast - 1) / abreast
	picture := &Picture{width: abreast*(width+gap) - gap, height: rows*(text+width+gap) - gap}
	for i, runner := range runners {
		x, y := i%abreast*(width+gap), i/abreast*(text+width+gap)
		picture.shapes = append(picture.shapes,
			label(x, y+15, runner.Title).with("font-size", "15", "font-weight", "700", "fill", themeColour("ink")),
			label(x, y+35, runner.Status).with("font-size", "13", "fill", themeColour("muted")),
			Lane(runner.Scene).placed(x, y+text, width, width),
		)
	}
	return picture
}
