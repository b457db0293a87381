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

// Each stage is a file that opens with its idea. Read them in this order: board, jobs,
// quadrant, half, sieve and block. The inner loops that they share are in filter.go.
