package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// This file reads and writes the parts of a board in a link.

// SquareList writes squares as in r3c1,r4c3.
func SquareList(squares []solver.Square) string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = fmt.Sprintf("r%dc%d", square.Row, square.Col)
	}
	return link.List(names)
}

// ReadSquares is [ParseSquares] for a link's key, with a notice if any was left out. The noun names what a square holds.
func ReadSquares(keys link.Reader, key, noun string, n, most int, taken []solver.Square) []solver.Square {
	squares, exact := ParseSquares(keys.Value(key), n, most, taken)
	if !exact {
		keys.Complain(key, fmt.Sprintf("up to %d different squares from r0c0 to r%dc%[2]d", most, n-1), words.Plural(len(squares), noun))
	}
	return squares
}

// ParseSquares reads a [SquareList], with any separators. It leaves out what is not a square of the
// board, is repeated or taken, or is one too many. The taken squares count towards the most.
func ParseSquares(list string, n, most int, taken []solver.Square) (squares []solver.Square, exact bool) {
	exact = true
	for name := range strings.FieldsFuncSeq(strings.ReplaceAll(list, "r", ",r"), link.Separates) {
		rest, named := strings.CutPrefix(name, "r")
		row, col, _ := strings.Cut(rest, "c")
		square := solver.Square{Row: indexOrNone(row), Col: indexOrNone(col)}
		if !named || !square.On(n) || slices.Contains(taken, square) || slices.Contains(squares, square) || len(taken)+len(squares) == most {
			exact = false
		} else {
			squares = append(squares, square)
		}
	}
	return squares, exact
}

func indexOrNone(digits string) int {
	if index, err := strconv.Atoi(digits); err == nil {
		return index
	}
	return -1
}

// Numbered holds a scene's Keys for each value of the link's key "numbers".
var Numbered = map[string][]solver.Constraint{"diagonal": {solver.Diagonal}, "anti": {solver.AntiDiagonal}}

// ReadNumbers returns the value of the key "numbers", or "" if the squares have none.
func ReadNumbers(keys link.Reader) string {
	return link.Choice(keys, "numbers", "", []string{"diagonal", "anti"})
}

// NumbersOf returns the value of the key "numbers" for a scene's Keys.
func NumbersOf(keys []solver.Constraint) string {
	for name, named := range Numbered {
		if slices.Equal(keys, named) {
			return name
		}
	}
	return ""
}
