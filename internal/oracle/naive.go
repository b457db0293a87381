// Package oracle gives tests the right answers: a naive search that shares no
// code with the solver, and tables of known results.
package oracle

import (
	"iter"
	"slices"
)

// A Step is one event of the naive search. Row and Col are -1 for a solution.
type Step struct {
	Kind     string
	Row, Col int
	Queens   []int
}

// Attacks reports whether queens on two different squares attack each other.
func Attacks(r1, c1, r2, c2 int) bool {
	dr, dc := r1-r2, c1-c2
	return (dr != 0 || dc != 0) && (dr == 0 || dc == 0 || dr == dc || dr == -dc)
}

// Steps runs the textbook recursion and reports all that it does.
func Steps(n int) iter.Seq[Step] {
	return func(yield func(Step) bool) { search(n, []int{}, yield) }
}

func search(n int, queens []int, yield func(Step) bool) bool {
	row := len(queens)
	if row == n {
		return yield(Step{"solution", -1, -1, queens})
	}
	for col := range n {
		safe := true
		for r, c := range queens {
			safe = safe && !Attacks(r, c, row, col)
		}
		if !safe {
			if !yield(Step{"blocked", row, col, queens}) {
				return false
			}
			continue
		}
		placed := append(slices.Clone(queens), col)
		if !yield(Step{"place", row, col, placed}) || !search(n, placed, yield) || !yield(Step{"remove", row, col, queens}) {
			return false
		}
	}
	return true
}

// Solutions returns every solution of size n, in order.
func Solutions(n int) [][]int {
	var solutions [][]int
	for step := range Steps(n) {
		if step.Kind == "solution" {
			solutions = append(solutions, step.Queens)
		}
	}
	return solutions
}
