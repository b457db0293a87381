package solver

import "slices"

// Symmetries returns the solution as it is; turned clockwise by a quarter, a
// half and three quarters; and then the left-to-right mirror images of those
// four. All are solutions, and a symmetric board repeats among them.
func (s Solution) Symmetries() [8]Solution {
	var images [8]Solution
	last := len(s) - 1
	turned := slices.Clone(s)
	for turn := range 4 {
		images[turn], images[4+turn], turned = turned, make(Solution, len(s)), make(Solution, len(s))
		for row, col := range images[turn] {
			turned[col], images[4+turn][row] = last-row, last-col
		}
	}
	return images
}
