package shapes

import "github.com/nqueens/nqueens/app/model/board"

// Shading draws the attacked squares. One opaque tint hides the chequer, so that the safe squares stand
// out. A dot on each is the second cue, for paper and for eyes that cannot tell the tint.
func Shading(s board.Scene) []Shape {
	if s.Solved {
		s.Shaded = nil // Every other square is attacked, and shading them all would only dull the solution.
	}
	offset := Side / 2
	if s.Keys != nil {
		offset = Side / 7 // The middle of the square holds a number.
	}
	// A run of squares is one dashed line, whose dashes are so short that their round caps make dots.
	var dots Path
	for first, length := range runs(s.Shaded) {
		dots.Add('M', Side*first.Col+offset, Side*first.Row+offset)
		dots.Add('h', Side*(length-1)+1)
	}
	return []Shape{
		Squares(s.Shaded).Filled("shade", "shade"),
		dots.Stroked("shade-dots", "piece", min(5+s.N*2/3, 20)).With("stroke-opacity", ".45", "stroke-dasharray", "0.1 99.9", "stroke-linecap", "round"),
	}
}
