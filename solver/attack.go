package solver

// A Square is a place on the board.
type Square struct{ Row, Col int }

// A Constraint is a kind of line that two queens may not share.
type Constraint uint8

// The search tests the first three, in this order. It needs no test of the
// fourth, because it puts one queen in each row.
const (
	Column Constraint = iota
	Diagonal
	AntiDiagonal
	Row
)

// On reports whether s is on a board of size n.
func (s Square) On(n int) bool {
	return 0 <= s.Row && s.Row < n && 0 <= s.Col && s.Col < n
}

// Key returns the number that s shares with every square on its line of the
// given kind: c, r − c, r + c or r.
func (s Square) Key(along Constraint) int {
	switch along {
	case Column:
		return s.Col
	case Diagonal:
		return s.Row - s.Col
	case AntiDiagonal:
		return s.Row + s.Col
	default:
		return s.Row
	}
}

// Attacks reports whether a queen on s attacks t, and along which line. Queens
// between them give no shelter. A queen does not attack its own square.
func (s Square) Attacks(t Square) (Constraint, bool) {
	if s != t {
		for along := Column; along <= Row; along++ {
			if s.Key(along) == t.Key(along) {
				return along, true
			}
		}
	}
	return 0, false
}

// An Attack is a queen's threat to a square.
type Attack struct {
	From, To Square
	Along    Constraint
}

// Attackers returns the attacks on target, in the order of queens.
func Attackers(queens []Square, target Square) []Attack {
	var attacks []Attack
	for _, queen := range queens {
		if along, ok := queen.Attacks(target); ok {
			attacks = append(attacks, Attack{queen, target, along})
		}
	}
	return attacks
}

// Clashes returns one attack for each pair of queens that share a line, from
// the earlier queen to the later.
func Clashes(queens []Square) []Attack {
	var clashes []Attack
	for i, queen := range queens {
		clashes = append(clashes, Attackers(queens[:i], queen)...)
	}
	return clashes
}

// Attacked returns the squares of an n×n board that one queen or more attacks,
// row by row. The queens may clash.
func Attacked(n int, queens []Square) ([]Square, error) {
	if err := CheckSize(n); err != nil {
		return nil, err
	}
	var attacked [MaxN][MaxN]bool
	for _, queen := range queens {
		for row := range n {
			if row == queen.Row {
				for col := range n {
					attacked[row][col] = attacked[row][col] || col != queen.Col
				}
				continue
			}
			reach := row - queen.Row
			for _, col := range [...]int{queen.Col - reach, queen.Col, queen.Col + reach} {
				if 0 <= col && col < n {
					attacked[row][col] = true
				}
			}
		}
	}
	var squares []Square
	for row := range n {
		for col := range n {
			if attacked[row][col] {
				squares = append(squares, Square{row, col})
			}
		}
	}
	return squares, nil
}
