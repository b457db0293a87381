package strategy

import (
	"slices"

	"github.com/nqueens/nqueens/solver"
)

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
