package scan

const traits = RowLike | ListLike | Numeric | Uniform

// traitsOf works out what every reader asks about a chain's values.
func (t *Text) traitsOf(values []Value) (flags Flags) {
	if len(values) == 0 {
		return 0
	}
	var zeros, ones, large, negative, holes, vacant int
	var unusual Value
	uniform, severalUnusual := true, false
	for _, v := range values {
		uniform = uniform && v == values[0]
		switch {
		case v == 0:
			zeros++
		case v == 1:
			ones++
		case v < 0:
			negative++
		case v.IsNumber():
			large++
		case v == None:
			holes++
		case t.Role(v) == Vacant:
			vacant++
		case t.Role(v) == Unusual:
			severalUnusual, unusual = severalUnusual || unusual != 0 && unusual != v, v
		}
	}
	count, numbers := len(values), zeros+ones+large+negative
	numberedQueen := count > 3 && zeros+holes+vacant == count-1
	amongMinusOnes := count > 3 && negative == count-1 && zeros+large == 0
	if negative == 0 && !severalUnusual && (large == 0 || numberedQueen) || amongMinusOnes {
		flags |= RowLike
	}
	if numbers == count {
		flags |= Numeric
	}
	if 2*(numbers+holes) > count && (numbers == count || holes > 0 || flags&RowLike == 0) {
		flags |= ListLike
	}
	if uniform {
		flags |= Uniform
	}
	return flags
}

// A Fit is how well numbers would do as the columns of a board.
type Fit int

// The fits, from the worst.
const (
	OffBoard    Fit = iota
	OnBoard         // counted from 0 or from 1
	EveryColumn     // once each
)

// Range returns the least and the greatest of the numbers among values, and how they fit a board.
func Range(values []Value) (least, most int, fit Fit) {
	least, most = int(Huge), -1
	var numbers, sum int64
	var seen, twice uint64
	for _, v := range values {
		if v.IsNumber() {
			least, most, numbers, sum = min(least, int(v)), max(most, int(v)), numbers+1, sum+int64(v)
			twice |= seen & (1 << uint32(v))
			seen |= 1 << uint32(v)
		}
	}
	switch {
	case int(numbers) < len(values) || least < 0 || most-min(least, 1) >= len(values):
		return least, most, OffBoard
	case twice != 0 || 2*sum != numbers*int64(least+most): // Above 63, the sum stands in for the bits.
		return least, most, OnBoard
	}
	return least, most, EveryColumn
}

// FitOf returns how values fit a board.
func FitOf(values []Value) Fit {
	_, _, fit := Range(values)
	return fit
}
