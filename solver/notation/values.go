package notation

import (
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// maxArea is the most values that one board has.
const maxArea = solver.MaxN * solver.MaxN

// Traits are what every shape asks about some values. They are worked out once for each run.
type traits uint8

const (
	// rowLike values could be a grid's row: marks, zeros and ones, empty squares
	// and one queen that carries its number, or one queen among −1s.
	rowLike  traits = 1 << iota
	listLike        // most are numbers, or holes where numbers belong
	numeric         // all are numbers
	uniform         // all are the same
)

func (r *reader) is(run int, t traits) bool { return r.traits[run]&t != 0 }

func (r *reader) traitsOf(values []scan.Value) (t traits) {
	if len(values) == 0 {
		return 0
	}
	var zeros, ones, large, negative, holes, vacant, different int
	var odd scan.Value
	first, manyOdd := values[0], false
	for _, v := range values {
		r.pace.Spend(1)
		if v != first {
			different++
		}
		switch {
		case v == 0:
			zeros++
		case v == scan.None:
			holes++
		case !v.IsNumber():
			if role := r.roles[v.Code()]; role == scan.Vacant {
				vacant++
			} else if role == scan.Unusual {
				manyOdd, odd = manyOdd || odd != 0 && odd != v, v
			}
		case v == 1:
			ones++
		case v < 0:
			negative++
		default:
			large++
		}
	}
	count, numbers := len(values), zeros+ones+large+negative
	if negative == 0 && !manyOdd && (large == 0 || count > 3 && zeros+holes+vacant == count-1) ||
		count > 3 && negative == count-1 && zeros+large == 0 {
		t |= rowLike
	}
	if numbers == count {
		t |= numeric
	}
	if 2*(numbers+holes) > count && (numbers == count || holes > 0 || t&rowLike == 0) {
		t |= listLike
	}
	if different == 0 {
		t |= uniform
	}
	return t
}

// count returns how many of values have a role.
func (r *reader) count(values []scan.Value, role scan.Role) (count int) {
	for _, v := range values {
		if r.pace.Spend(1); r.roles[v.Code()] == role {
			count++
		}
	}
	return count
}

// A spread is how some numbers lie.
type spread struct {
	least, most int
	fit         fit
}

// A fit is how well numbers would do as the columns of a board.
type fit int

const (
	offBoard    fit = iota
	onBoard         // counted from 0 or from 1
	everyColumn     // once each
)

func (r *reader) spreadOf(values []scan.Value) spread {
	least, most, numbers, sum := int(scan.Huge), -1, 0, 0
	var seen, twice uint64
	for _, v := range values {
		r.pace.Spend(1)
		if v.IsNumber() {
			least, most, numbers, sum = min(least, int(v)), max(most, int(v)), numbers+1, sum+int(v)
			twice |= seen & (1 << uint16(v))
			seen |= 1 << uint16(v)
		}
	}
	switch count := len(values); {
	case numbers < count || least < 0 || most-min(least, 1) >= count:
		return spread{least, most, offBoard}
	case twice != 0 || 2*sum != count*(least+most): // The sum stands in above 63.
		return spread{least, most, onBoard}
	}
	return spread{least, most, everyColumn}
}
