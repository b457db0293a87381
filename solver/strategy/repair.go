package strategy

import (
	"context"
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/solver"
)

// MaxRepairN is the size of the largest board that a [Repair] takes.
const MaxRepairN = 1_000_000

const (
	movesPerQueen = 3
	maxStarts     = 100
)

// A Repair is a run of the min-conflicts method. It starts by filling the rows
// from the top, each at its least attacked square. Then, move by move, it picks
// an attacked queen, and puts it on the least attacked square of its row, which
// may be where it stood. The seed decides every choice among equals, in the same
// way on every platform. After 3n moves it starts again, and after 100 starts it
// gives up, which proves nothing about the board.
//
// Make one with [NewRepair]. It takes about ten bytes for each queen, however
// long it runs, and must not be copied.
type Repair struct {
	n      int
	seed   uint64
	random random

	columns   []int32 // of the rows that are filled
	unused    []int32 // the columns that no queen has taken while the rows are filled
	counts    attackCounts
	attacked  []int // the rows of the queens under attack, in order
	conflicts int

	latest         solver.Square
	starts, moves  int // moves count from the latest start
	placed, tested int64
}

// NewRepair returns a run that is at the empty board of size n. The error wraps
// [solver.ErrSize] unless 1 ≤ n ≤ [MaxRepairN].
func NewRepair(n int, seed uint64) (*Repair, error) {
	if n < 1 || n > MaxRepairN {
		return nil, fmt.Errorf("%w: n is %d, and must be 1 to %d to repair", solver.ErrSize, n, MaxRepairN)
	}
	r := &Repair{n: n, seed: seed, columns: make([]int32, n), unused: make([]int32, n)}
	r.rewind()
	return r, nil
}

// Placed counts the placements so far: n for each start, and one for each move.
func (r *Repair) Placed() int64 { return r.placed }

// Tested counts the squares that a straightforward program has tested so far: a
// row for each placement, and every queen's square whenever the board is full.
func (r *Repair) Tested() int64 { return r.tested }

// Progress returns which start this is, from 1, and the moves made since it.
func (r *Repair) Progress() (start, moves int) { return r.starts, r.moves }

// Latest returns the square of the latest placement, or {-1, -1} before the first.
func (r *Repair) Latest() solver.Square { return r.latest }

// Conflicts counts the pairs of queens that attack each other.
func (r *Repair) Conflicts() int { return r.conflicts }

// Attacked returns the queens that are under attack, from the top row down.
func (r *Repair) Attacked() []solver.Square {
	queens := make([]solver.Square, len(r.attacked))
	for i, row := range r.attacked {
		queens[i] = solver.Square{Row: row, Col: int(r.columns[row])}
	}
	return queens
}

// Columns returns the column of each queen on the board, from the top row down.
func (r *Repair) Columns() []int {
	columns := make([]int, len(r.columns))
	for row, col := range r.columns {
		columns[row] = int(col)
	}
	return columns
}

// Solved reports whether every row has a queen, and none is attacked.
func (r *Repair) Solved() bool { return len(r.columns) == r.n && r.conflicts == 0 && r.n > 0 }

// Forward makes the next placement. It reports false, and stays, if the board is
// solved or the run has given up.
func (r *Repair) Forward() bool {
	switch {
	case len(r.columns) < r.n:
		r.fillNextRow()
	case r.conflicts == 0:
		return false
	case r.moves < movesPerQueen*r.n:
		r.moveAnAttackedQueen()
	case r.starts < maxStarts:
		r.clearBoard()
		r.fillNextRow()
	default:
		return false
	}
	r.placed++
	r.tested += int64(r.n)
	if len(r.columns) == r.n {
		r.tested += int64(r.n)
	}
	return true
}

// Seek goes to the given number of placements, or to the first or last if it
// lies beyond them. To go back, it runs again from the seed. If ctx ends first,
// Seek returns its error and leaves the run on its way there; calling it again
// goes on from that place.
func (r *Repair) Seek(ctx context.Context, placed int64) error {
	if placed < r.placed && r.n > 0 {
		r.rewind()
	}
	for r.placed < placed && r.Forward() {
		// Moves and the last rows of a start take long enough to check after each.
		slow := len(r.columns) > r.n-slowRows
		if (slow || r.placed%placementsPerCheck == 0) && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

// slowRows is about how many rows at the end of a start may have no safe square.
const slowRows = 100

func (r *Repair) rewind() {
	r.random, r.latest = random(r.seed), solver.Square{Row: -1, Col: -1}
	r.starts, r.placed, r.tested = 0, 0, 0
	r.clearBoard()
}

func (r *Repair) clearBoard() {
	r.columns, r.unused = r.columns[:0], r.unused[:r.n]
	for col := range r.unused {
		r.unused[col] = int32(col)
	}
	r.counts, r.attacked, r.conflicts = newAttackCounts(r.n), nil, 0
	r.starts++
	r.moves = 0
}

// fillNextRow looks for a safe square by trying unused columns at random, which
// takes three tries on average. Only if that fails does it look through the row.
// Giving every safe square the same chance matters: on a board of a million it
// leaves about six conflicts, where quicker, biased draws leave a hundred.
func (r *Repair) fillNextRow() {
	const tries = 128
	row := len(r.columns)
	r.columns = r.columns[:row+1]
	for range tries {
		i := r.random.below(len(r.unused))
		if col := int(r.unused[i]); r.counts.diagonalsAreFree(row, col) {
			r.takeUnused(i)
			r.place(row, col)
			return
		}
	}
	r.placeLeastAttacked(row)
	if i := slices.Index(r.unused, r.columns[row]); i >= 0 {
		r.takeUnused(i)
	}
}

func (r *Repair) takeUnused(i int) {
	last := len(r.unused) - 1
	r.unused[i] = r.unused[last]
	r.unused = r.unused[:last]
}

func (r *Repair) moveAnAttackedQueen() {
	row := r.attacked[r.random.below(len(r.attacked))]
	from := int(r.columns[row])
	r.counts.remove(row, from)
	r.conflicts -= r.counts.at(row, from)
	r.placeLeastAttacked(row)
	r.attacked = slices.DeleteFunc(r.attacked, func(row int) bool {
		const itself = 3
		return r.counts.at(row, int(r.columns[row])) == itself
	})
	r.moves++
}

func (r *Repair) placeLeastAttacked(row int) {
	col := r.counts.leastAttacked(row, &r.random)
	r.noteConflicts(row, col)
	r.place(row, col)
}

func (r *Repair) place(row, col int) {
	r.columns[row] = int32(col)
	r.counts.add(row, col)
	r.latest = solver.Square{Row: row, Col: col}
}

// noteConflicts records the conflicts that a queen is about to have on a square.
func (r *Repair) noteConflicts(row, col int) {
	attackers := r.counts.at(row, col)
	r.conflicts += attackers
	for other := 0; attackers > 0; other++ {
		across, down := int(r.columns[other])-col, other-row
		if (across == 0 || across == down || across == -down) && down != 0 {
			r.noteAttacked(other)
			r.noteAttacked(row)
			attackers--
		}
	}
}

func (r *Repair) noteAttacked(row int) {
	if i, found := slices.BinarySearch(r.attacked, row); !found {
		r.attacked = slices.Insert(r.attacked, i, row)
	}
}
