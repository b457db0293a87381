// Package count counts the solutions of a board without visiting them.
//
// It meets in the middle. The board is cut into four quadrants. A half is two
// quadrants that fit side by side, and a solution is a top half and a bottom
// half that fit. A job fixes which columns the top uses, lists its tops and
// bottoms, and counts the pairs that fit, hundreds at a time. Jobs share
// nothing, so a count splits into shards that can run anywhere.
//
// [Count] uses every core. A [Counter] runs shards on the calling goroutine.
// [Classes] turns a count into the number of solutions up to symmetry.
//
// Long work calls its context's Err method every millisecond or so, and stops
// with that error.
package count

// The stages, a file for each:
//
//	board.go     a group of queens as one mask of diagonals
//	jobs.go      the jobs, an eighth of the whole by symmetry
//	quadrant.go  the ways to fill a quadrant
//	half.go      two quadrants joined
//	sieve.go     halves split so that most pairs never meet
//	block.go     one half against 256 others at once
//	filter.go    the inner loops that the stages share
